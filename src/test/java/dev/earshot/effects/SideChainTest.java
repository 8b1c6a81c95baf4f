package dev.earshot.effects;

import static dev.earshot.effects.Desk.frames;
import static dev.earshot.effects.Desk.logOf;
import static dev.earshot.effects.Desk.sine;
import static dev.earshot.effects.Desk.steady;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The music is a steady 1 on the left and the gun is on the right, so the left is the gain. */
class SideChainTest {
  private static final String DUCK = "by: 'weapons', gain: 0.5, attack: 0.02, release: 0.4";

  private static Rig open(String ducks, double gunDecibels) {
    float[] gun = sine(40, Math.pow(10, gunDecibels / 20), 0.5);
    Rig rig =
        new Desk()
            .sound("music", "music", steady(1, 3), steady(0, 3))
            .sound("gun", "weapons", new float[gun.length], gun)
            .sound("step", "world", new float[gun.length], gun)
            .open("buses: {music: {duck: [%s]}}".formatted(ducks));
    rig.audio.play("music");
    rig.frames(1280);
    return rig;
  }

  private static double gainDuringAShot(Rig rig) {
    rig.audio.play("gun");
    return rig.render(0.3).left[frames(0.29)];
  }

  @Test
  void itGoesDownInItsAttackStaysStillAndComesBackInItsRelease() {
    Rig rig = open("{%s}".formatted(DUCK), -6);
    rig.audio.play("gun");
    Clip clip = rig.render(1.2);
    assertThat(clip.left[0]).isEqualTo(1);
    assertThat((double) clip.left[128 + frames(0.01)]).isCloseTo(0.75, within(0.01));
    assertThat(clip.between(0.025, 0.5).left).containsOnly(0.5f);
    assertThat((double) clip.left[frames(0.725)]).isCloseTo(0.75, within(0.01));
    assertThat(clip.between(0.935, 1.2).left).containsOnly(1f);
  }

  @ParameterizedTest
  @CsvSource({"'',-39,0.5", "'',-41,1", "threshold: -12,-11,0.5", "threshold: -12,-13,1"})
  void itActsOnlyAboveItsThreshold(String threshold, double decibels, double gain) {
    assertThat(gainDuringAShot(open("{%s, %s}".formatted(DUCK, threshold), decibels)))
        .isEqualTo(gain);
  }

  @ParameterizedTest
  @CsvSource({"weapons,1", "sfx,1", "master,0.0005"})
  void aBusCountsAsLoudAsItIsBesideTheDuckedOne(String turnedDown, double heard) {
    Rig rig = open("{%s}".formatted(DUCK), -6);
    rig.audio.bus(turnedDown).volume(0.001);
    assertThat(gainDuringAShot(rig)).isCloseTo(heard, withinPercentage(0.1));
  }

  @Test
  void aBusDucksUnderAllThatPlaysBelowAnother() {
    assertThat(gainDuringAShot(open("{by: 'sfx', gain: 0.25}", -6))).isEqualTo(0.25);
  }

  @Test
  void twoSideChainsMultiply() {
    Rig rig = open("{%s}, {by: 'world', gain: 0.25}".formatted(DUCK), -6);
    rig.audio.play("step");
    assertThat(gainDuringAShot(rig)).isEqualTo(0.125);
  }

  @Test
  void itsGainFollowsAParameterAndGlides() {
    Rig rig = open("{by: 'weapons', gain: {param: 'p', scale: -1, add: 1}}", -6);
    rig.audio.param("p", 0.25);
    assertThat(gainDuringAShot(rig)).isEqualTo(0.75);
    rig.audio.param("p", 1);
    Clip clip = rig.render(0.19);
    assertThat(new Clip(clip.left, clip.left).largestStep()).isLessThan(0.001);
    assertThat((double) clip.left[frames(0.18)]).isCloseTo(0, within(0.001));
  }

  @Test
  void theGameStartsChangesAndEndsDucking() {
    Rig rig = open("", -6);
    for (double gain : new double[] {0.25, 0.5, 1}) {
      rig.audio.bus("music").duck("weapons", gain, 0.01, 0.1);
      assertThat(gainDuringAShot(rig)).isCloseTo(gain, within(1e-4));
    }
    assertThat(logOf(() -> rig.audio.bus("music").duck("music", 0, 0, 0).duck("wepons", 0, 0, 0)))
        .contains("cannot duck under itself", "Unknown bus \"wepons\"");
  }

  @Test
  void duckingTurnsDownTheSendsToo() {
    Rig rig = open("{%s}".formatted(DUCK), -6);
    rig.audio.bus("music").send("ambience", 1);
    assertThat(gainDuringAShot(rig)).isCloseTo(1, within(1e-4));
  }
}
