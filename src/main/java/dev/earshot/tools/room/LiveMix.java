package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.score.Dialogue;
import dev.earshot.score.EventTable;
import dev.earshot.tools.scene.SceneHeader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One lasting engine, and all that the page has started on it. For one thread at a time. */
final class LiveMix implements AutoCloseable {
  private static final double STOP_SECONDS = 0.1;
  private static final double CAPTION_SECONDS = 2;
  private static final double LOOK_SECONDS = 0.2;

  /** A play that the engine would not take. */
  record Refused(String sound, Refusal reason) {}

  final Audio audio;
  final LiveBuses buses;

  private final OfflineOutput output = OfflineOutput.stereo(SceneHeader.DEFAULT_RATE);
  private final Engine engine;
  private final LiveSounds sounds;
  private final LiveScores scores;
  private final LiveTreatments treatments;
  private final List<SoundEvent> raised = new ArrayList<>();

  /** The request that last started or steered each item, or the event that started it. */
  private final Map<Item, AuditionRequest> causes = new LinkedHashMap<>();

  /** As the page last sent them. An event may have set another value since. */
  private final Map<String, Double> params = new HashMap<>();

  private @Nullable SoundEvent caption;
  private double nextLookAtFiles;

  LiveMix(AudioBuilder builder) {
    audio = builder.output(output).open();
    engine = Internals.engine(audio);
    buses = new LiveBuses(engine);
    sounds = new LiveSounds(audio);
    scores = new LiveScores(audio);
    treatments = new LiveTreatments(audio, sounds);
    audio.onEvent(this::hear);
    // In the background, so that a later play need not hold up those that are sounding.
    engine.loadAll();
  }

  private void hear(SoundEvent event) {
    raised.add(event);
    if (event.type() == SoundEvent.Type.CAPTION && !event.text().orElse("").isEmpty()) {
      caption = event;
    }
  }

  float[] render(int frames) {
    // A saved audio file is decoded in the background, and an offline engine does not say when.
    if (audio.time() >= nextLookAtFiles) {
      nextLookAtFiles = audio.time() + LOOK_SECONDS;
      followSave();
    }
    treatments.update();
    float[] samples = output.render(frames);
    audio.update();
    raised.clear();
    return samples;
  }

  List<Refused> play(AuditionRequest asked) {
    audio.update();
    raised.clear();
    causes.put(asked.item(), asked);
    setParameters(asked);
    switch (asked.item().type()) {
      case SOUND -> sounds.play(asked.id(), asked.options().withSeed(asked.seed()));
      case SCORE -> scores.start(asked.id());
      case EVENT -> emit(asked);
      case LINE -> {
        Line line = Line.all(engine.bank()).getOrDefault(asked.id(), Line.UNKNOWN);
        Dialogue.of(audio).say(line.speaker(), line.text(), asked.id());
      }
      case SNAPSHOT, BUS -> treatments.apply(asked);
    }
    audio.update();
    return raised.stream()
        .filter(event -> event.type() == SoundEvent.Type.REFUSED)
        .map(event -> new Refused(event.sound(), event.reason().orElseThrow()))
        .toList();
  }

  /** Changes an item if it is on, and the engine's parameters in any case. */
  void steer(AuditionRequest asked) {
    causes.put(asked.item(), asked);
    setParameters(asked);
    if (asked.item().type() == Item.Type.SOUND) {
      sounds.steer(asked.id(), asked.options().withSeed(asked.seed()));
    } else if (treatments.isOn(asked.item())) {
      treatments.apply(asked);
    }
  }

  private void setParameters(AuditionRequest asked) {
    if (asked.item().type() != Item.Type.SOUND) {
      asked.options().params().forEach(this::setParameter);
    }
  }

  private void setParameter(String name, Double value) {
    if (!value.equals(params.put(name, value))) {
      audio.param(name, value);
    }
  }

  private void emit(AuditionRequest asked) {
    int before = raised.size();
    PlayOptions options = PlayOptions.DEFAULT.withSeed(asked.seed());
    Point at = asked.options().position();
    Play play = Internals.play(at == null ? options : options.withPosition(at));
    EventTable.of(audio).emit(asked.id(), asked.args(), play);
    audio.update();
    List<SoundEvent> answers = List.copyOf(raised.subList(before, raised.size()));
    for (Rule.Action action : asked.rule(engine.bank()).map(Rule::actions).orElse(List.of())) {
      adopt(action, asked, answers);
    }
  }

  /** Takes in what an event has left on, so that the page can show it and stop it. */
  private void adopt(Rule.Action action, AuditionRequest asked, List<SoundEvent> answers) {
    if (action instanceof Rule.Control control) {
      for (SoundEvent answer : answers) {
        if (answer.type() == SoundEvent.Type.START && answer.sound().equals(control.sound())) {
          sounds.adopt(answer.voice(), () -> emit(asked));
          causes.put(Item.sound(control.sound()), asked);
        }
      }
    } else if (action instanceof Rule.StartScore start) {
      scores.adopt(start.score());
      causes.put(Item.score(start.score()), asked);
    } else if (action instanceof Rule.StopScore stop) {
      scores.forget(stop.bus());
    } else if (action instanceof Rule.Snapshot snapshot) {
      String argument = snapshot.weight().argument();
      Object given = argument == null ? null : asked.args().get(argument);
      double weight = Objects.requireNonNullElse(snapshot.weight().written(), 1.0);
      if (given instanceof Boolean flag) {
        weight = flag ? 1 : 0;
      }
      treatments.adopt(snapshot.name(), given instanceof Double number ? number : weight);
      causes.put(new Item(Item.Type.SNAPSHOT, snapshot.name()), asked);
    }
  }

  void stop(Item item) {
    switch (item.type()) {
      case SOUND -> {
        treatments.letGoOf(item.id());
        sounds.stop(item.id());
      }
      case SCORE -> scores.stop(item.id());
      case LINE -> Dialogue.of(audio).stop();
      case SNAPSHOT, BUS -> treatments.stop(item);
      case EVENT -> {}
    }
  }

  void stopAll() {
    audio.stopAll(STOP_SECONDS);
    scores.forgetAll();
    treatments.stopAll();
  }

  void skip(String playlist) {
    sounds.skip(playlist);
  }

  void use(Bank saved, Set<Asset> savedAudio) {
    engine.submit(new BankCommand.UseBanks(List.of(saved)));
    savedAudio.forEach(engine.samples()::reload);
    engine.loadAll();
    followSave();
  }

  private void followSave() {
    buses.followSave();
    treatments.followSave();
    sounds.followSave();
    scores.followSave();
  }

  /** Starts here all that lasts on another engine. */
  void takeOver(LiveMix old) {
    old.buses.mixer.copyTo(buses.mixer);
    old.params.forEach(this::setParameter);
    old.playing().stream()
        .filter(Playing::lasts)
        .flatMap(playing -> Stream.ofNullable(old.causes.get(playing.item())))
        .filter(asked -> asked.item().type().ids(engine.bank()).contains(asked.id()))
        .distinct()
        .forEach(this::play);
  }

  List<Playing> playing() {
    Stream<Playing> line =
        Dialogue.of(audio).speaking().stream()
            .map(key -> new Playing(new Item(Item.Type.LINE, key), false, ""));
    return Stream.of(scores.playing(), sounds.playing(), treatments.playing(), line)
        .flatMap(some -> some)
        .toList();
  }

  /** The words to show now. */
  @Nullable String caption() {
    SoundEvent last = caption;
    return last != null
            && (last.voice().isPlaying() || audio.time() < last.time() + CAPTION_SECONDS)
        ? new Line(last.speaker().orElse(""), last.text().orElse("")).caption()
        : null;
  }

  /** Whether nothing sounds, and nothing will unless the page asks. */
  boolean isIdle() {
    return audio.isIdle()
        && Dialogue.of(audio).queued() == 0
        && Stream.concat(scores.playing(), sounds.playing()).findAny().isEmpty();
  }

  @Override
  public void close() {
    audio.close();
  }
}
