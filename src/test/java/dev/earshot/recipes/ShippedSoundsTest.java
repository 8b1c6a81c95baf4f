package dev.earshot.recipes;

import static dev.earshot.testing.SoundAssert.assertSound;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundPlan;
import dev.earshot.Voice;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.testing.SoundClip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The banks that were designed for Earshot, as rendered. */
class ShippedSoundsTest {
  private static final List<String> BANKS =
      List.of("cards", "ui", "arcade", "foley", "weather", "creatures");
  private static final int RATE = 48_000;
  private static final int SEEDS = 4;

  private static Stream<String> sounds(boolean loops) {
    return BANKS.stream()
        .flatMap(bank -> Shipped.bank(bank).sounds().values().stream())
        .filter(sound -> ((Sound.Single) sound).loops() == loops)
        .map(Sound::id);
  }

  static Stream<String> oneShots() {
    return sounds(false);
  }

  static Stream<String> everySound() {
    return Stream.concat(sounds(false), sounds(true));
  }

  private static SoundPlan plan(String id, int seed) {
    return Planner.planSound(SoundBank.shipped().recipe(id), PlanInput.seed(seed)).orElseThrow();
  }

  private static float[] samples(String id, Play play, double seconds) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().mix("dry").output(out).open()) {
      audio.play(id, play);
      return out.render((int) (seconds * RATE));
    }
  }

  private static float[] whole(String id, int seed) {
    return samples(id, Play.defaults().seed(seed), plan(id, seed).length().orElseThrow());
  }

  private static SoundClip clip(float[] samples) {
    return SoundClip.of(samples, 2, RATE);
  }

  /** 1 for the same waveform at any gain, and near 0 for unrelated ones. */
  private static double likeness(float[] a, float[] b) {
    return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
  }

  private static double dot(float[] a, float[] b) {
    return IntStream.range(0, Math.min(a.length, b.length)).mapToDouble(i -> a[i] * b[i]).sum();
  }

  @ParameterizedTest
  @MethodSource("oneShots")
  void aOneShotVariesAtASteadyLoudnessAndEndsCleanly(String id) {
    List<float[]> plays =
        IntStream.rangeClosed(1, SEEDS).mapToObj(seed -> whole(id, seed)).toList();
    for (float[] play : plays) {
      assertSound(clip(play)).hasPeakAtMost(-3).startsBetween(0, 0.06).endsQuietly();
    }
    var loudness =
        plays.stream().mapToDouble(play -> clip(play).momentaryLoudness()).summaryStatistics();
    assertThat(loudness.getMax() - loudness.getMin()).isLessThan(4.5);
    assertThat(
            IntStream.range(1, SEEDS)
                .mapToDouble(i -> likeness(plays.get(0), plays.get(i)))
                .average()
                .orElseThrow())
        .isLessThan(0.9);
  }

  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#beds")
  void aLoopPlaysWithNoParameterVariesAndGrowsWithItsOwn(String id) {
    float[] calm = samples(id, Play.defaults().seed(1), 3);
    assertThat(likeness(calm, samples(id, Play.defaults().seed(2), 3))).isLessThan(0.9);

    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().mix("dry").output(out).open()) {
      Voice voice = audio.play(id, Play.defaults().seed(1));
      out.render(RATE / 10);
      audio.param(Starters.parameter(id), 1);
      assertSound(SoundClip.render(out, 2.9))
          .hasPeakAtMost(-3)
          .hasMomentaryLoudnessBetween(clip(calm).momentaryLoudness() + 2, -19);
      voice.stop();
      assertSound(SoundClip.render(out, 0.5).between(0.25, 0.5)).isSilent();
    }
  }

  @Test
  void cardsSitAmongTheStarters() {
    for (String id : SoundBank.shipped("cards").ids()) {
      for (int seed = 1; seed <= SEEDS; seed++) {
        assertSound(clip(whole(id, seed))).hasMomentaryLoudnessBetween(-34, -19);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("everySound")
  void aPositionPlacesIt(String id) {
    SoundClip near = clip(samples(id, Play.at(new Vector3f(3, 0, 0)).seed(1), 0.2));
    SoundClip far = clip(samples(id, Play.at(new Vector3f(-30, 0, 0)).seed(1), 0.2));
    assertSound(near).hasBalanceBetween(0.8, 1);
    assertSound(far).hasBalanceBetween(-1, -0.8).hasPeakAtMost(near.peakDb() - 6);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"card_flip", "card_draw_deck", "card_draw_discard", "card_deal", "card_shuffle"})
  void paperIsBroadNoiseAndNotABeep(String id) {
    Spectrum spectrum = new Spectrum(new Waveform(whole(id, 1), 2, RATE));
    for (double hertz = 200; hertz < 12_000; hertz *= 1.06) {
      assertThat(spectrum.share(hertz, hertz * 1.12)).as("%.0f Hz", hertz).isLessThan(0.3);
    }
    assertThat(spectrum.share(1_500, 12_000)).isGreaterThan(0.15);
  }

  @ParameterizedTest
  @ValueSource(strings = {"card_place", "card_knock", "door_close", "impact_body", "thunder_far"})
  void aThunkIsMostlyBass(String id) {
    assertThat(new Spectrum(new Waveform(whole(id, 1), 2, RATE)).share(0, 500)).isGreaterThan(0.6);
  }

  @Test
  void noBankHidesAnothersSound() {
    assertThat(Shipped.NAMES.stream().flatMap(name -> SoundBank.shipped(name).ids().stream()))
        .doesNotHaveDuplicates();
  }

  @Test
  void theManualListsEverySound() throws IOException {
    String manual = Files.readString(Path.of("docs/sounds.md"));
    assertThat(SoundBank.shipped().ids())
        .allSatisfy(id -> assertThat(manual).contains("`" + id + "`"));
  }
}
