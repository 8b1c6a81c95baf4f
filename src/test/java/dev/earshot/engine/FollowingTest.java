package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.DistanceMode;
import dev.earshot.Occlusion;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FollowingTest {
  private static final String PLACED = "falloff: 'game_sfx', pan: true";
  private static final String BANK =
      bank(
          sounds(
              shot("tone", "world", 100, 5, PLACED),
              shot("blip", "world", 100, 0.1, PLACED),
              shot("chime", "ui", 100, 5, PLACED),
              "{id: 'hiss', bus: 'world', order: 'burst', duration: 5, layers: [{source: {kind: 'noise'},"
                  + "filters: [{type: 'lowpass', frequency: 3000}], envelope: [[0, 1, 'set']]}],"
                  + PLACED
                  + "}"),
          loops(loop("siren", "world", 1000, "pan: true")));

  private static Vector3f at(double x, double y, double z) {
    return new Vector3f((float) x, (float) y, (float) z);
  }

  private static void assertSameSound(Clip actual, Clip expected) {
    for (int i = 0; i < expected.left.length; i++) {
      assertThat(actual.left[i]).isCloseTo(expected.left[i], within(1e-4f));
      assertThat(actual.right[i]).isCloseTo(expected.right[i], within(1e-4f));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"voice", "listener", "camera"})
  void afterAMoveAVoiceSoundsAsIfItHadBeenPlannedThere(String mover) {
    Rig moved = Rig.dry(BANK);
    Rig planned = Rig.dry(BANK);
    Voice voice = moved.audio.play("hiss", Play.at(at(-4, 0, 0)));
    planned.audio.play("hiss", Play.at(at(30, 0, 0)).occlusion(0.5));
    moved.render(0.1);
    switch (mover) {
      case "voice" -> voice.position(at(30, 0, 0));
      case "listener" -> moved.audio.listener(at(-4, 0, 30), Math.PI / 2);
      default -> moved.audio.listener(at(-4, 0, 30), at(-7, 0, 0), at(0, 2, 0));
    }
    voice.occlusion(0.5);
    assertSameSound(moved.render(0.6).between(0.5, 0.6), planned.render(0.7).between(0.6, 0.7));
  }

  @Test
  void aJumpFromOneSideToTheOtherGlides() {
    Rig rig = Rig.dry(BANK);
    Voice voice = rig.audio.play("tone", Play.at(at(-3, 0, 0)).delay(360.0 / Rig.RATE));
    Clip before = rig.frames(1920);
    voice.position(at(3, 0, 0));
    assertThat(before.then(rig.render(0.2)).largestStep()).isLessThan(0.02);
  }

  @Test
  void heightCountsOnlyInThreeDimensions() {
    Rig ground = Rig.dry(BANK);
    Rig air = new Rig(Rig.builder(BANK).distanceMode(DistanceMode.THREE_D));
    ground.audio.play("tone", Play.at(at(0, 50, 0)));
    air.audio.play("tone", Play.at(at(0, 50, 0)));
    assertThat(air.render(0.1).peak() / ground.render(0.1).peak())
        .isCloseTo(1 / 11.0, within(1e-4));
  }

  @Test
  void occlusionIsAskedOnTheCallersThreadAndAgainForLongVoicesWithinTheBudget() {
    List<Float> asked = new ArrayList<>();
    double[] wall = {1};
    Thread game = Thread.currentThread();
    Occlusion callback =
        (ears, sound) -> {
          asked.add(Thread.currentThread().equals(game) ? sound.z() : Float.NaN);
          return wall[0];
        };
    Rig rig = new Rig(Rig.builder(BANK).occlusion(callback).occlusionBudget(2));
    rig.audio.play("tone", Play.at(at(0, 0, 0)));
    assertThat(rig.render(0.05).peak()).isCloseTo(0.5 * Math.sqrt(0.5), within(0.001));
    for (int z = 1; z <= 3; z++) {
      rig.audio.play("tone", Play.at(at(0, 0, z)).delay(3));
    }
    rig.audio.play("blip", Play.at(at(0, 0, 9)).delay(3));
    rig.audio.play("tone", Play.at(at(0, 0, 20)).delay(3).occlusion(0));
    rig.audio.play("tone", Play.at(at(0, 0, 9000)));
    assertThat(asked).containsExactly(0f, 1f, 2f, 3f, 9f);

    asked.clear();
    wall[0] = 0;
    rig.audio.update();
    assertThat(asked).hasSize(2);
    rig.audio.update();
    assertThat(asked).containsExactlyInAnyOrder(0f, 1f, 2f, 3f);
    assertThat(rig.render(0.4).between(0.3, 0.4).peak()).isCloseTo(Math.sqrt(0.5), within(0.001));
  }

  @Test
  void dopplerIsOffUntilAskedFor() {
    Rig rig = Rig.dry(BANK);
    Voice siren = rig.audio.play("siren", Play.at(at(0, 0, -50)).velocity(at(0, 0, 34.3)));
    assertThat(rig.render(0.3).pitch()).isCloseTo(1000, within(0.5));
    rig.audio.doppler(1);
    assertThat(rig.render(0.5).between(0.3, 0.5).pitch()).isCloseTo(1000 / 0.9, within(0.5));
    siren.velocity(at(0, 0, 0));
    rig.audio.listener(0).velocity(0, 0, 34.3f);
    assertThat(rig.render(0.5).between(0.3, 0.5).pitch()).isCloseTo(900, within(0.5));
  }

  @Test
  void withTravelDelayASoundArrivesAtTheSpeedOfSound() {
    Rig rig = Rig.dry(BANK);
    rig.audio.travelDelay(true);
    rig.audio.play("hiss", Play.defaults().distance(34.3));
    assertThat(rig.render(0.2).firstSound()).isEqualTo(4800);
  }

  @ParameterizedTest
  @CsvSource({
    "tone, 0, -9, 4",
    "tone, 9, 0, 9",
    "tone, -9, 0, 8",
    "tone, 0, 9, 6 7",
    "tone, -6, -6, 2 8",
    "tone, 0, 0, 2 3 4 6 7 8 9",
    "chime, 9, 0, 0 1"
  })
  void inSurroundAPlacedVoiceGoesToItsSpeakersAtEqualPower(
      String id, int x, int z, String speakers) {
    ClockedOutput out = new ClockedOutput(10);
    Audio audio = Rig.builder(BANK).output(out).open();
    audio.play(id, Play.at(at(x, 0, z)).distance(0).delay(0.1));
    float[] samples = out.blocks(75);
    double[] peaks = new double[10];
    for (int i = 0; i < samples.length; i++) {
      peaks[i % 10] = Math.max(peaks[i % 10], samples[i]);
    }
    assertThat(IntStream.range(0, 10).filter(c -> peaks[c] > 0.001).mapToObj(String::valueOf))
        .containsExactly(speakers.split(" ", -1));
    assertThat(Arrays.stream(peaks).map(peak -> peak * peak).sum()).isCloseTo(1, within(0.001));
  }
}
