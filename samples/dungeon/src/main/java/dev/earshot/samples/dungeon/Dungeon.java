package dev.earshot.samples.dungeon;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.live.LiveUpdate;
import dev.earshot.samples.kit.Arguments;
import dev.earshot.samples.kit.GameWindow;
import dev.earshot.samples.kit.Tape;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Starts a server, an HTTP mirror and two clients on loopback. You are Alice. */
public final class Dungeon {
  static final AssetSource DATA = AssetSource.classPath(Dungeon.class);

  private static final String USAGE =
      """
      A server, a mirror and two clients on loopback, with sounds written on the objects.
        --archetypes FILE  archetypes that replace the built-in ones
        --home FOLDER      keeps the caches, and serves FOLDER/mirror; by default a temporary one
        --live-update      lets the sound room attach; headless, the script then plays in real time until Ctrl+C
        --max-voices N     Alice's cap on one-shots; at 1, some are refused or stolen
        --seed N           seeds the server
      """;

  private Dungeon() {}

  public static void main(String[] args) {
    Arguments.launch(args, USAGE, Dungeon::run);
  }

  private static void run(Arguments arguments) throws IOException {
    int seed = arguments.whole("--seed", 0, Integer.MAX_VALUE, 1);
    List<Path> extra = Stream.ofNullable(arguments.path("--archetypes", null)).toList();
    AudioBuilder alice = Audio.builder().maxVoices(arguments.whole("--max-voices", 1, 256, 32));
    Path scratch = Files.createTempDirectory("dungeon");
    try {
      Path home = arguments.path("--home", scratch);
      boolean live = arguments.has("--live-update");
      if (arguments.isHeadless() && !live) {
        record(alice, arguments.out("dungeon.wav"), home, extra, seed);
      } else {
        play(alice, home, extra, seed, live, arguments.isHeadless());
      }
    } finally {
      try (Stream<Path> files = Files.walk(scratch)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private static void record(AudioBuilder alice, Path out, Path home, List<Path> extra, int seed)
      throws IOException {
    Tape tape = new Tape();
    Consumer<String> log = System.out::println;
    try (Audio audio = alice.output(tape.output()).open();
        Session session = new Session(audio, home, extra, seed, log)) {
      session.runScript(tape);
      Path bobs = Path.of(out.toString().replaceFirst("(?i)\\.wav$", "") + "-bob.wav");
      tape.save(out);
      session.bobsTape.save(bobs);
      System.out.println("Wrote what Alice hears to " + out + ", and what Bob hears to " + bobs);
    }
  }

  private static void play(
      AudioBuilder alice, Path home, List<Path> extra, int seed, boolean live, boolean headless)
      throws IOException {
    List<String> latest = new CopyOnWriteArrayList<>();
    Consumer<String> log =
        line -> {
          System.out.println(line);
          latest.add(line);
          if (latest.size() > CaveScreen.LOG_LINES) {
            latest.remove(0);
          }
        };
    try (Audio audio = alice.open();
        Session session = new Session(audio, home, extra, seed, log)) {
      if (live) {
        LiveUpdate.listen(audio);
      }
      if (headless) {
        session.runEndlessly();
      } else {
        CaveScreen screen = new CaveScreen(session, latest);
        GameWindow.show("Earshot dungeon", CaveScreen.WIDTH, CaveScreen.HEIGHT, audio, screen);
      }
    }
  }
}
