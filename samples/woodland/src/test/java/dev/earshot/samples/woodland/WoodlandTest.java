package dev.earshot.samples.woodland;

import static dev.earshot.testing.SoundAssert.assertSound;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Tape;
import dev.earshot.testing.SoundClip;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

class WoodlandTest {
  /** What one bus plays for a walker who stands still. */
  private static float[] heard(String muted, double place, int seed) {
    Tape tape = new Tape();
    Walk walk = new Walk();
    walk.place = place;
    try (WoodlandSound sound =
        new WoodlandSound(walk, Audio.builder().seed(seed).output(tape.output()))) {
      sound.audio.bus(muted).mute(true);
      tape.runTo(1);
      return tape.runTo(21);
    }
  }

  private static SoundClip clip(float[] stereo) {
    return SoundClip.of(stereo, 2, Tape.RATE);
  }

  private static double likeness(float[] a, float[] b) {
    double both = 0;
    double first = 0;
    double second = 0;
    for (int i = 0; i < a.length; i++) {
      both += a[i] * b[i];
      first += a[i] * a[i];
      second += b[i] * b[i];
    }
    return both / Math.sqrt(first * second);
  }

  @Test
  void theWalkGoesIntoBattleByAFillAndResumesAfterIt() {
    Tape tape = new Tape();
    // The wolves come out at 13 s and go back at 21 s. Each change then waits, and has its fill.
    assertThat(Woodland.record(tape, 1))
        .containsExactly(
            " 0.0 s  explore at bar 0, beat 0",
            "17.5 s  battle at bar 0, beat 0",
            "25.8 s  explore at bar 6, beat 0");
    assertThat(tape.peakDecibels()).isBetween(-15.0, -1.0);
  }

  @Test
  void theMusicHasNoGapAndTheBattleIsLouder() {
    SoundClip explore = clip(heard("ambience", 0, 1));
    for (double from = 0; from < 19; from += 0.5) {
      assertSound(explore.between(from, from + 0.5)).hasMomentaryLoudnessBetween(-42, -18);
    }
    assertThat(clip(heard("ambience", Walk.DEN, 1)).loudness()).isGreaterThan(explore.loudness());
  }

  @Test
  void theForestDiffersWithTheSeedAndWithTime() {
    float[] forest = heard("music", 0, 1);
    assertThat(likeness(forest, heard("music", 0, 2))).isCloseTo(0, within(0.05));
    for (int seconds = 1; seconds <= 10; seconds++) {
      int lag = 2 * seconds * Tape.RATE;
      float[] later = Arrays.copyOfRange(forest, lag, forest.length);
      assertThat(likeness(later, forest)).isCloseTo(0, within(0.05));
    }
  }

  @Test
  void theBirdsFallSilentNearTheWolves() {
    assertThat(clip(heard("music", 0, 1)).momentaryLoudness())
        .isGreaterThan(clip(heard("music", Walk.DEN, 1)).momentaryLoudness() + 3);
  }
}
