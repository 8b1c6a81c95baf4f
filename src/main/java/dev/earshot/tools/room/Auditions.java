package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.SoundPlan;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.tools.criteria.Criteria;
import dev.earshot.tools.criteria.Criterion;
import dev.earshot.tools.criteria.Subject;
import dev.earshot.tools.scene.Performance;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.SceneHeader;
import dev.earshot.tools.scene.ScenePlayer;
import dev.earshot.tools.scene.SceneReader;
import dev.earshot.tools.scene.SceneRun;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders and measures one item. Each has a new engine, so it equals {@code earshot render}. */
final class Auditions {
  private static final int RATE = SceneHeader.DEFAULT_RATE;
  private static final int MOST_SECONDS = 30;

  /** {@code scene} is what was rendered, for any item but a sound. */
  private record Played(
      @Nullable Refusal refusal,
      @Nullable String plan,
      @Nullable String scene,
      List<Parts.Part> parts,
      List<String> warnings) {}

  /** {@code incomplete} says that files are missing from it. */
  private record Recorded(boolean incomplete, List<String> warnings) {}

  private record Figures(
      double seconds, double peak, double loudness, double centroid, double balance) {}

  private final AuditionRequest asked;
  private final Banks.Saved banks;
  private final RoomSetup setup;

  Auditions(byte[] request, Banks.Saved banks, RoomSetup setup) {
    this.banks = banks;
    this.setup = setup;
    asked = AuditionRequest.read(request, banks.merged());
  }

  String play(TempWav wav) throws IOException {
    OfflineOutput output = OfflineOutput.stereo(RATE);
    try (Audio audio = engine().output(output).open()) {
      List<SoundEvent> events = new ArrayList<>();
      audio.onEvent(events::add);
      boolean isSound = asked.item().type() == Item.Type.SOUND;
      String scene = isSound ? null : AuditionScene.of(asked, banks.merged());
      Performance performance =
          scene == null
              ? untilOver(audio, audio.play(asked.id(), asked.play()))
              : perform(scene, audio);
      audio.update();
      String plan = first(events, SoundEvent::plan).map(SoundPlan::toJson).orElse(null);

      FloatBuffer heard = FloatBuffer.allocate((MOST_SECONDS + 1) * RATE * output.channels());
      Rendering rendering = new Rendering(output, performance);
      String cut = wav.record(rendering, MOST_SECONDS, (piece, n) -> heard.put(piece, 0, n));
      float[] samples = Arrays.copyOf(heard.array(), heard.position());
      Figures figures = measure(new Waveform(samples, output.channels(), RATE));
      List<String> warnings = warnings(audio);
      Optional.ofNullable(cut).ifPresent(warnings::add);
      Refusal refusal = first(events, event -> event.voice().refusal()).orElse(null);
      List<Parts.Part> parts = Parts.of(asked, banks.merged());
      return Json.write(Json.joined(new Played(refusal, plan, scene, parts, warnings), figures));
    }
  }

  /** As on the command line, a room's bed plays in a scene but not under a sound alone. */
  private AudioBuilder engine() {
    Bank bank = banks.merged();
    Bank heard = asked.item().type() == Item.Type.SOUND ? bank.withoutBeds() : bank;
    return setup.engineOn(heard, asked.mix()).seed(asked.seed());
  }

  private static <T> Optional<T> first(
      List<SoundEvent> events, Function<SoundEvent, Optional<T>> field) {
    return events.stream().flatMap(event -> field.apply(event).stream()).findFirst();
  }

  private Performance perform(String scene, Audio audio) {
    Problems problems = new Problems("scene");
    List<Node> lines = TreeParser.parseAll(scene.getBytes(StandardCharsets.UTF_8), problems, 0);
    // Its names have been checked, and it is meant to have no end.
    Consumer<String> unheeded = warning -> {};
    return new ScenePlayer(
        SceneReader.read(lines, problems, Path.of(""), banks.files(), unheeded),
        new SceneRun(audio),
        unheeded);
  }

  /** With a sound, also of the files that this seed passes over. */
  private List<String> warnings(Audio audio) {
    Engine engine = Internals.engine(audio);
    if (asked.item().type() == Item.Type.SOUND
        && !(engine.bank().find(asked.id()) instanceof Sound.Sequence)) {
      Families.files(Families.of(Stream.of(asked.id()), engine.bank()))
          .forEach(sample -> engine.samples().await(sample, MOST_SECONDS));
    }
    List<String> warnings = new ArrayList<>(audio.loading().failures());
    if (banks.recorded() && !warnings.isEmpty()) {
      warnings.clear();
      warnings.add(
          "A recording's audio files play only in the Scene view; give the game's bank with --bank to hear them here.");
    }
    warnings.addAll(audio.loading().warnings());
    return warnings;
  }

  private static Performance untilOver(Audio audio, Voice voice) {
    boolean loops = Internals.result(voice) instanceof VoiceControl control && control.loops();
    return frame -> {
      if (loops && frame >= Performance.LOOP_SECONDS * RATE && voice.isPlaying()) {
        voice.stop(Performance.LOOP_FADE_SECONDS);
      }
      return !voice.isPlaying() && audio.isIdle() ? frame : Long.MAX_VALUE;
    };
  }

  String criteria() {
    return bench().measure(Set.of(Criterion.values())).toJson();
  }

  /** The three seconds of C10. */
  String ear(TempWav wav) throws IOException {
    Waveform sound = bench().audition();
    wav.record(sound);
    try (Audio audio = engine().output(OfflineOutput.stereo(RATE)).open()) {
      List<String> warnings = warnings(audio);
      boolean incomplete = !audio.loading().failures().isEmpty();
      if (incomplete) {
        warnings.add(
            "This recording is not of the sound as it is meant to be: where a file did not load, it has the fallback or silence.");
      }
      return Json.write(Json.joined(new Recorded(incomplete, warnings), measure(sound)));
    }
  }

  private Criteria bench() {
    if (asked.item().type() != Item.Type.SOUND) {
      throw new Rejection(400, "The criteria measure only sounds.");
    }
    Subject subject = new Subject(asked.id(), asked.play(), Map.of(), List.of());
    return new Criteria(this::engine, subject, setup.queueSeconds());
  }

  private static Figures measure(Waveform sound) {
    return sound.isSilent()
        ? new Figures(sound.seconds(), Double.NaN, Double.NaN, Double.NaN, Double.NaN)
        : new Figures(
            sound.seconds(),
            sound.peakDb(),
            new Loudness(sound).momentaryMax(),
            new Spectrum(sound).centroid(),
            sound.balance());
  }
}
