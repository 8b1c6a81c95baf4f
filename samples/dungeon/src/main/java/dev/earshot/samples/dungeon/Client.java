package dev.earshot.samples.dungeon;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.remote.SoundFiles;
import dev.earshot.wire.Message;
import dev.earshot.wire.MirrorRequest;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import dev.earshot.world.SoundClient;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * A player's program. It knows the rooms but nothing of orcs or gongs, and plays whatever the
 * server names.
 */
final class Client implements Closeable {
  final Audio audio;
  final SoundClient sounds;

  private final String name;
  private final Link link;
  private final SoundFiles files;
  private final Consumer<String> log;
  private String view = "";

  Client(String name, Link link, Audio audio, SoundFiles files, Consumer<String> log) {
    this.name = name;
    this.link = link;
    this.audio = audio;
    this.files = files;
    this.log = log;
    audio.addBank(SoundBank.load(Dungeon.DATA, "dungeon/rooms.json"));
    sounds = SoundClient.builder(audio).files(files).positioned(1).maxDelay(1).build();
    audio.onEvent(event -> event.text().ifPresent(text -> note("caption: " + text)));
    link.send(MirrorRequest.create());
  }

  void act(Action action) throws IOException {
    link.finishTick("act", action.name());
  }

  void readTick() throws IOException {
    List<Message> messages = new ArrayList<>();
    view = link.readTick(messages::add);
    // Messages count from where the player now stands, so the listener moves first.
    String[] self = view.split(" ", 3);
    audio.listener(Integer.parseInt(self[0]), 0, Integer.parseInt(self[1]), 0);
    audio.param("door", view.contains("open_door") ? 1 : 0);
    for (Message message : messages) {
      if (message instanceof Sound3 || message instanceof SoundLoop) {
        note(message.toString());
      }
      sounds.receive(message);
    }
  }

  void update() {
    sounds.update();
    audio.update();
  }

  String view() {
    return view;
  }

  private void note(String text) {
    log.accept("%-7s %s".formatted(name, text));
  }

  @Override
  public void close() throws IOException {
    sounds.close();
    files.close();
    link.close();
  }
}
