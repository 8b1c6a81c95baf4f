package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.SoundPlan;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.tools.criteria.Criteria;
import dev.earshot.tools.criteria.Criterion;
import dev.earshot.tools.criteria.Subject;
import dev.earshot.tools.scene.Performance;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.SceneHeader;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Renders and measures one sound. Each has a new engine, so it equals {@code earshot render}. */
final class Auditions {
  private static final int RATE = SceneHeader.DEFAULT_RATE;
  private static final int MOST_SECONDS = 30;

  private record Played(@Nullable Refusal refusal, @Nullable String plan, List<String> warnings) {}

  private record Figures(
      double seconds, double peak, double loudness, double centroid, double balance) {}

  private Auditions() {}

  static String play(AuditionRequest asked, TempWav wav) throws IOException {
    OfflineOutput output = OfflineOutput.stereo(RATE);
    try (Audio audio = asked.engines().get().output(output).open()) {
      List<SoundEvent> events = new ArrayList<>();
      audio.onEvent(events::add);
      Voice voice = audio.play(asked.sound(), asked.play());
      audio.update();
      Refusal refusal = voice.refusal().orElse(null);
      String plan =
          events.stream()
              .flatMap(event -> event.plan().stream())
              .findFirst()
              .map(SoundPlan::toJson)
              .orElse(null);

      FloatBuffer heard = FloatBuffer.allocate((MOST_SECONDS + 1) * RATE * output.channels());
      Rendering rendering = new Rendering(output, untilOver(audio, voice));
      String cut = wav.record(rendering, MOST_SECONDS, (piece, n) -> heard.put(piece, 0, n));
      float[] samples = Arrays.copyOf(heard.array(), heard.position());
      Figures figures = measure(new Waveform(samples, output.channels(), RATE));
      List<String> warnings = new ArrayList<>(failures(audio, asked));
      warnings.addAll(audio.loading().warnings());
      Optional.ofNullable(cut).ifPresent(warnings::add);
      return Json.write(Json.joined(new Played(refusal, plan, warnings), figures));
    }
  }

  private static List<String> failures(Audio audio, AuditionRequest asked) {
    List<String> failures = audio.loading().failures();
    return asked.banksAreRecorded() && !failures.isEmpty()
        ? List.of(
            "A recording's audio files play only in the Scene view; give the game's bank with --bank to hear them here.")
        : failures;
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

  static String criteria(AuditionRequest asked, double queueSeconds) {
    return criteriaFor(asked, queueSeconds).measure(Set.of(Criterion.values())).toJson();
  }

  /** The three seconds of C10. */
  static String ear(AuditionRequest asked, TempWav wav) throws IOException {
    Waveform sound = criteriaFor(asked, 0).audition();
    wav.record(sound);
    return Json.write(measure(sound));
  }

  private static Criteria criteriaFor(AuditionRequest asked, double queueSeconds) {
    Subject subject = new Subject(asked.sound(), asked.play(), Map.of(), List.of());
    return new Criteria(asked.engines(), subject, queueSeconds);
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
