package dev.earshot.space;

import static dev.earshot.space.Scenery.HIGH;
import static dev.earshot.space.Scenery.LOW;
import static dev.earshot.space.Scenery.level;
import static dev.earshot.space.Scenery.pan;
import static dev.earshot.space.Scenery.settled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.Recipe;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Coordinates, falloffs, cones, extent and several listeners, in the open air. */
class PlacesTest {
  private static final String NATURAL = "falloff: 'natural',";
  private static final Vector3f UP = new Vector3f(0, 1, 0);
  private static final Vector3f AHEAD = new Vector3f(0, 0, -1);

  private static AudioBuilder engine(String more) {
    return Rig.builder("{" + Scenery.sounds(more) + "}");
  }

  private static Clip heard(AudioBuilder engine, Play where) {
    Rig rig = new Rig(engine);
    rig.audio.play("tones", where);
    return settled(rig);
  }

  @ParameterizedTest
  @CsvSource({"0.2, 1", "1, 1", "8, 0.125", "80, 0.0125", "95.05, 0.00526", "100, 0"})
  void theInverseCurveIsMinOverDistance(float metres, double gain) {
    assertThat(level(heard(engine(NATURAL), Play.at(0, 0, -metres)), LOW))
        .isCloseTo(gain, withinPercentage(1));
  }

  @ParameterizedTest
  @CsvSource({"5, 0.65", "10, 0.3", "25, 0.15", "50, 0"})
  void aDrawnCurveGoesThroughItsPoints(float metres, double gain) {
    AudioBuilder engine =
        engine("falloff: {model: 'points', points: [[0, 1], [10, 0.3], [40, 0]]},");
    assertThat(level(heard(engine, Play.at(0, 0, -metres)), LOW))
        .isCloseTo(gain, withinPercentage(1));
  }

  @Test
  void aLoopThatIsLouderFromAfarWakesAsTheListenerLeaves() {
    Rig rig = new Rig(engine("falloff: {model: 'points', points: [[42, 0], [44, 1]]},"));
    Voice voice = rig.audio.play("tones", Play.at(0, 0, -40));
    rig.audio.listener(0, 0, 1, 0);
    assertThat(voice.isVirtual()).isTrue();
    rig.audio.listener(0, 0, 5, 0);
    assertThat(level(settled(rig), LOW)).isCloseTo(1, within(0.01));
  }

  @Test
  void aScreenInPixelsSoundsLikeTheGroundInMetres() {
    Rig flat = new Rig(engine(NATURAL).distanceMode(DistanceMode.XY).unitsPerMetre(32));
    Rig ground = new Rig(engine(NATURAL));
    flat.audio.doppler(1);
    ground.audio.doppler(1);
    flat.audio.listener(320, 64);
    ground.audio.listener(10, 0, -2, 0);
    flat.audio.play("clap", Play.at(256, 128, 999));
    ground.audio.play("clap", Play.at(8, 0, -4));
    flat.audio.play("tones", Play.at(416, 192)).velocity(-640, 320);
    ground.audio.play("tones", Play.at(13, 0, -6)).velocity(-20, 0, -10);
    Clip heard = flat.render(0.3);
    assertThat(pan(heard)).isGreaterThan(0.2);
    assertThat(heard.left).isEqualTo(ground.render(0.3).left);
  }

  @Test
  void aFlatGamesCameraTurnsOnTheScreen() {
    Rig rig = new Rig(engine("").distanceMode(DistanceMode.XY));
    rig.audio.play("tones", Play.at(0, 10));
    rig.audio.listener(new Vector3f(0, 0, 50), AHEAD, UP);
    assertThat(pan(settled(rig))).isCloseTo(0, within(1e-3));
    rig.audio.listener(new Vector3f(0, 0, 50), AHEAD, new Vector3f(1, 0, 0));
    assertThat(pan(settled(rig))).isCloseTo(-0.85, within(1e-3));
  }

  @Test
  void theOcclusionCallbackIsAskedInTheGamesCoordinates() {
    List<Vector3fc> asked = new ArrayList<>();
    Rig rig =
        new Rig(
            engine("")
                .distanceMode(DistanceMode.XY)
                .unitsPerMetre(10)
                .occlusion(
                    (listener, sound) -> {
                      asked.add(listener);
                      asked.add(sound);
                      return 0;
                    }));
    rig.audio.listener(13, 27);
    rig.audio.play("tones", Play.at(71, -3));
    assertThat(asked).containsExactly(new Vector3f(13, 27, 0), new Vector3f(71, -3, 0));
  }

  @Test
  void aSoundOverheadIsNearlyCentredAndItsPlanIsAsBefore() {
    Rig rig = new Rig(engine("").distanceMode(DistanceMode.THREE_D));
    rig.audio.play("clap", Play.at(2, 30, 0));
    assertThat(pan(rig.render(0.1))).isBetween(0.03, 0.1);
    assertThat(rig.events(SoundEvent.Type.START).get(0).plan().orElseThrow().toJson())
        .containsPattern("\"pan\": ?0.85");
  }

  @Test
  void aListenerThatLooksStraightDownMovesAndKeepsItsRight() {
    Rig rig = new Rig(engine(NATURAL));
    rig.audio.play("tones", Play.at(20, 0, -4));
    rig.audio.listener(new Vector3f(), Math.PI / 2);
    rig.audio.listener(new Vector3f(20, 5, 0), new Vector3f(0, -1, 0), UP);
    Clip heard = settled(rig);
    assertThat(level(heard, LOW)).isCloseTo(0.25, within(0.005));
    assertThat(pan(heard)).isCloseTo(0.85, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource({"0, 1, 1", "44, 1, 1", "82.5, 0.625, 0.5", "121, 0.25, 0.052", "180, 0.25, 0.052"})
  void aConeTurnsDownAndDulls(double degrees, double gain, double treble) {
    Rig rig =
        new Rig(engine("cone: {innerDegrees: 90, outerDegrees: 240, gain: 0.25, lowpass: 2000},"));
    rig.audio.listener(0, 1.7f, 0, 0);
    Voice guard = rig.audio.play("tones", Play.at(0, 0, -1).facing(0, 0, -1));
    rig.render(0.1);
    guard.facing(
        (float) Math.sin(Math.toRadians(degrees)), 0, (float) Math.cos(Math.toRadians(degrees)));
    Clip heard = settled(rig);
    assertThat(level(heard, LOW)).isCloseTo(gain, withinPercentage(1));
    assertThat(level(heard, HIGH) / gain).isCloseTo(treble, withinPercentage(5));
  }

  @Test
  void withNoFacingAConeIsHeardAlikeAllRound() {
    assertThat(level(heard(engine("cone: {gain: 0},"), Play.at(0, 0, 5)), HIGH))
        .isCloseTo(1, within(0.01));
  }

  @Test
  void aRadiusCountsFromTheSurfaceAndWidens() {
    Clip far = heard(engine(NATURAL + "radius: 10,"), Play.at(50, 0, 0));
    Clip near = heard(engine(NATURAL + "radius: 10,"), Play.at(14, 0, 0));
    Clip inside = heard(engine(NATURAL + "radius: 10,"), Play.at(8, 0, 0));
    assertThat(level(far, LOW)).isCloseTo(1 / 40.0, withinPercentage(1));
    assertThat(level(near, LOW)).isCloseTo(1 / 4.0, withinPercentage(1));
    assertThat(level(inside, LOW)).isCloseTo(1, withinPercentage(1));
    assertThat(pan(far)).isGreaterThan(0.6);
    assertThat(pan(near)).isBetween(0.1, 0.4);
    assertThat(pan(inside)).isCloseTo(0, within(1e-3));
  }

  @Test
  void aLineIsAsFarAsItsNearestPointAndNeverJumps() {
    Rig rig = new Rig(engine(NATURAL));
    // A river that runs down the right, round the far end, and back on the left.
    rig.audio.play(
        "tones",
        Play.along(
            List.of(
                new Vector3f(10, 0, 100),
                new Vector3f(10, 0, -100),
                new Vector3f(-10, 0, -100),
                new Vector3f(-10, 0, 100))));
    rig.audio.listener(8, 0, 30, 0);
    Clip bank = settled(rig);
    assertThat(level(bank, LOW)).isCloseTo(0.5, withinPercentage(1));
    assertThat(pan(bank)).isGreaterThan(0.8);
    assertThat(largestTurn(rig, x -> rig.audio.listener(8 - 16 * (float) x, 0, 30, 0)))
        .isLessThan(0.15);
    assertThat(pan(settled(rig))).isLessThan(-0.8);
  }

  /** The most that the pan changes in one of a hundred steps from 0 to 1. */
  private static double largestTurn(Rig rig, DoubleConsumer move) {
    double largest = 0;
    double before = Double.NaN;
    for (int step = 0; step <= 100; step++) {
      move.accept(step / 100.0);
      rig.render(0.08);
      double now = pan(rig.render(0.02));
      largest = step == 0 ? 0 : Math.max(largest, Math.abs(now - before));
      before = now;
    }
    return largest;
  }

  @Test
  void aSoundIsHeardOnceByWhoeverHearsItBest() {
    Rig rig = new Rig(engine(NATURAL));
    Voice voice = rig.audio.play("tones", Play.at(296, 0, 0));
    assertThat(voice.isVirtual()).isTrue();
    rig.audio.listener(3).move(300, 0, 0, 0);
    Clip second = settled(rig);
    assertThat(level(second, LOW)).isCloseTo(0.25, withinPercentage(1));
    assertThat(pan(second)).isCloseTo(-0.85, within(1e-3));
    rig.audio.listener(300, 0, 0, 0);
    assertThat(level(settled(rig), LOW)).isCloseTo(0.25, withinPercentage(1));
    rig.audio.listener(0, 0, 0, 0);
    rig.audio.listener(3).remove();
    assertThat(voice.isVirtual()).isTrue();
  }

  @Test
  void aSoundPassesFromOneListenerToAnotherWithNoJump() {
    Rig rig = new Rig(engine(NATURAL));
    rig.audio.listener(1).move(20, 0, 0, 0);
    Voice voice = rig.audio.play("tones", Play.at(5, 0, 0));
    assertThat(pan(settled(rig))).isGreaterThan(0.84);
    assertThat(largestTurn(rig, x -> voice.position(5 + 10 * (float) x, 0, 0))).isLessThan(0.15);
    assertThat(pan(settled(rig))).isLessThan(-0.84);
  }

  @Test
  void aThirdPersonGameHasTheCharactersDistanceAndTheCamerasDirection() {
    Rig rig = new Rig(engine(NATURAL));
    rig.audio.listener(0).follow(new Vector3f(0, 0, -12), new Vector3f(), AHEAD, UP);
    rig.audio.play("tones", Play.at(5, 0, -12));
    Clip heard = settled(rig);
    assertThat(level(heard, LOW)).isCloseTo(0.2, withinPercentage(1));
    assertThat(pan(heard)).isCloseTo(5 / 13.0, within(1e-3));
  }

  @Test
  void aFifthListenerIsReportedAndIgnored() {
    Rig rig = new Rig(engine(NATURAL));
    Voice voice = rig.audio.play("tones", Play.at(300, 0, 0));
    assertThat(Log.during(() -> rig.audio.listener(4).move(300, 0)))
        .singleElement()
        .asString()
        .contains("from 0 to 3");
    assertThat(voice.isVirtual()).isTrue();
  }

  @Test
  void thePlannerTakesAScreenInPixelsToo() {
    Recipe clap = SoundBank.parse("{" + Scenery.sounds(NATURAL) + "}").recipe("clap");
    PlanInput flat =
        PlanInput.seed(1)
            .distanceMode(DistanceMode.XY)
            .unitsPerMetre(32)
            .position(new Vector3f(96, 128, 7));
    PlanInput ground = PlanInput.seed(1).position(new Vector3f(3, 0, -4));
    assertThat(Planner.planSound(clap, flat).orElseThrow().toJson())
        .isEqualTo(Planner.planSound(clap, ground).orElseThrow().toJson());
  }
}
