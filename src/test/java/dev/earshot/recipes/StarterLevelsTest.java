package dev.earshot.recipes;

import static dev.earshot.recipes.Starters.RATE;
import static dev.earshot.testing.SoundAssert.assertSound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.testing.SoundClip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class StarterLevelsTest {
  private static final int SEEDS = 8;
  private static final double MEAN_TOLERANCE_LU = 1;
  private static final double PLAY_TOLERANCE_LU = 3;
  private static final double BED_RISE_LU = 6;
  private static final double DRY_PEAK_DB = -3;

  /** A limiter that acted would leave a peak at its ceiling, -1 dBFS. */
  private static final double UNDER_THE_LIMITER_DB = -1.5;

  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#oneShots")
  void aOneShotIsAtTheLevelOfItsKind(String id) {
    double target = Kind.of(id).lufs;
    double sum = 0;
    for (int seed = 1; seed <= SEEDS; seed++) {
      SoundClip play = SoundClip.of(Starters.whole(id, seed), 2, RATE);
      assertSound(play)
          .hasPeakAtMost(DRY_PEAK_DB)
          .hasMomentaryLoudnessBetween(target - PLAY_TOLERANCE_LU, target + PLAY_TOLERANCE_LU);
      sum += play.momentaryLoudness();
    }
    assertThat(sum / SEEDS).isCloseTo(target, within(MEAN_TOLERANCE_LU));
  }

  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#beds")
  void aBedIsAtItsLevelAtBothEndsOfItsParameter(String id) {
    for (int value = 0; value <= 1; value++) {
      for (int seed = 1; seed <= 2; seed++) {
        SoundClip play = SoundClip.of(Starters.bed(id, value, seed), 2, RATE);
        assertSound(play).hasPeakAtMost(DRY_PEAK_DB);
        assertThat(play.loudness())
            .isCloseTo(Kind.BED.lufs + value * BED_RISE_LU, within(MEAN_TOLERANCE_LU));
      }
    }
  }

  /** Beside the listener, one channel has all of the sound. */
  @ParameterizedTest
  @MethodSource("dev.earshot.recipes.Starters#oneShots")
  void theDefaultMixNeverLimitsAOneShot(String id) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().seed(1).output(out).open()) {
      // Only the struck kinds come near it.
      int seeds = Kind.of(id).shape == Kind.Shape.STRUCK ? 4 : 1;
      for (int seed = 1; seed <= seeds; seed++) {
        audio.play(id, Play.at(new Vector3f(2, 0, 0)).seed(seed));
        assertSound(SoundClip.render(out, Starters.seconds(id, seed)))
            .hasPeakAtMost(UNDER_THE_LIMITER_DB);
      }
    }
  }

  @Test
  void theDefaultMixNeverLimitsAFightInAStorm() {
    List<String> events =
        List.of(
            "thunder_near",
            "creature_roar",
            "swing",
            "impact_metal",
            "arcade_explosion",
            "impact_body",
            "creature_death",
            "ui_reward");
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().seed(1).output(out).open()) {
      for (String bed : List.of("rain", "wind", "fire")) {
        audio.play(bed, Play.defaults().param(Starters.parameter(bed), 1));
      }
      IntStream.range(0, 3 * events.size())
          .forEach(
              i -> {
                audio.play("step_gravel");
                audio.play(events.get(i % events.size()));
                assertSound(SoundClip.render(out, 0.3)).hasPeakAtMost(UNDER_THE_LIMITER_DB);
              });
    }
  }

  @ParameterizedTest
  @EnumSource(Kind.class)
  void theManualGivesEachKindItsLevelAndItsSounds(Kind kind) throws IOException {
    String name = "| " + kind.name().toLowerCase(Locale.ROOT).replace('_', ' ') + " |";
    assertThat(Files.readAllLines(Path.of("docs/sounds.md")))
        .filteredOn(line -> line.toLowerCase(Locale.ROOT).startsWith(name))
        .singleElement()
        .asString()
        .contains("| −" + -kind.lufs + " |")
        .contains(kind.ids().stream().map(id -> "`" + id + "`").toList());
  }
}
