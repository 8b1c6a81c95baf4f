package dev.earshot.space;

import static dev.earshot.space.Scenery.HIGH;
import static dev.earshot.space.Scenery.LOW;
import static dev.earshot.space.Scenery.decibels;
import static dev.earshot.space.Scenery.level;
import static dev.earshot.space.Scenery.pan;
import static dev.earshot.space.Scenery.settled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.DistanceMode;
import dev.earshot.Environment;
import dev.earshot.Internals;
import dev.earshot.LoadException;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RoomsTest {
  /** A cave to the north with a door in the middle of its south wall, and a den behind it. */
  private static final String CAVE =
      """
      rooms: {cave: {box: [[0, 0, -20], [30, 8, 0]], wall: 0.9, %s},
              den: {boxes: [[[30, 0, -20], [40, 8, -10]], [[40, 0, -20], [50, 8, -10]]]}},
      portals: {door: {between: ['cave', 'outside'], position: [15, 1, 0], width: 2, open: {param: 'door'}},
                gap: {between: ['cave', 'den'], position: [30, 1, -15]}},
      """;

  private static final String REVERB = "reverb: {seconds: 2, damping: 0, wet: 0.5}";

  private static String bank(String caveFields) {
    return "{"
        + Scenery.sounds("falloff: 'natural',")
        + CAVE.formatted(caveFields)
        + "snapshots: {hush: {world: {volume: 0.25}}}}";
  }

  private static Rig cave(String caveFields, double door) {
    Rig rig = Rig.dry(bank(caveFields));
    rig.audio.param("door", door);
    return rig;
  }

  @Test
  void aSoundRoundTheCornerComesFromTheDoorAtTheWaysLengthAndDull() {
    Rig rig = cave("", 1);
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(5, 1, -10));
    Clip heard = settled(rig);
    assertThat(pan(heard)).isCloseTo(Math.sqrt(0.5), within(0.005));
    assertThat(level(heard, LOW)).isCloseTo(1 / (2 * Math.sqrt(200)), withinPercentage(1));
    assertThat(level(heard, HIGH) / level(heard, LOW)).isBetween(0.1, 0.25);
  }

  @Test
  void aSoundStraightThroughTheDoorIsAsInTheOpen() {
    Rig rig = cave("", 1);
    rig.audio.listener(15, 1, 10, 0);
    rig.audio.play("tones", Play.at(15, 1, -10));
    assertThat(level(settled(rig), HIGH)).isCloseTo(1 / 20.0, withinPercentage(1));
  }

  @Test
  void aWayMayLeadThroughSeveralRooms() {
    Rig rig = cave("", 1);
    rig.audio.listener(15, 1, 10, 0);
    rig.audio.play("tones", Play.at(45, 1, -15));
    Clip heard = settled(rig);
    assertThat(pan(heard)).isCloseTo(0, within(0.005));
    assertThat(level(heard, LOW)).isCloseTo(1 / (10 + Math.sqrt(450) + 15), withinPercentage(1));
  }

  @Test
  void withTheDoorShutItComesThroughTheWallAndTheGamesOcclusionStillApplies() {
    Rig rig =
        new Rig(Rig.builder(bank("")).occlusion((listener, sound) -> listener.x() > 5 ? 0.5 : 0));
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(5, 1, -10));
    Clip heard = settled(rig);
    assertThat(pan(heard)).isCloseTo(0, within(0.005));
    assertThat(level(heard, LOW)).isCloseTo((1 - 0.5 * 0.9) / 20, withinPercentage(1));
    rig.audio.listener(5.01f, 1, 10, 0);
    rig.audio.update();
    assertThat(level(settled(rig), LOW)).isCloseTo((1 - 0.5 * 0.95) / 20, withinPercentage(1));
  }

  @Test
  void aWallDullsARecipeThatHasNoLowpassMoreThanACornerDoes() {
    Rig rig = cave("", 0);
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(5, 1, -10));
    double throughWall = treble(settled(rig));
    assertThat(throughWall).isBetween(0.03, 0.1);
    rig.audio.param("door", 1);
    assertThat(treble(settled(rig))).isGreaterThan(2 * throughWall);
  }

  @Test
  void aFalloffWhoseOcclusionTakesNoCutoffKeepsARecipeBrightThroughAWall() {
    Rig rig =
        Rig.dry(bank("").replace("'inverse'", "'inverse', occlusion: {gain: 0.5, cutoff: 0}"));
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(5, 1, -10));
    assertThat(treble(settled(rig))).isCloseTo(1, withinPercentage(1));
  }

  @Test
  void theGamesOwnOcclusionLeavesSuchARecipeAsBright() {
    Rig rig = cave("", 0);
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(-5, 1, 10).occlusion(0.9));
    assertThat(treble(settled(rig))).isCloseTo(1, withinPercentage(1));
  }

  private static double treble(Clip clip) {
    return level(clip, HIGH) / level(clip, LOW);
  }

  @Test
  void aDoorGlidesAndHalfOpenLiesBetween() {
    Rig rig = cave("", 0);
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("hum", Play.at(5, 1, -10));
    double steady = settled(rig).largestStep();
    rig.audio.param("door", 0.5);
    assertThat(rig.render(0.3).largestStep()).isLessThan(2 * steady);
    assertThat(pan(settled(rig))).isBetween(0.25, 0.5);
  }

  @Test
  void theShorterOfTwoWaysIsTakenUntilItsDoorShuts() {
    Rig rig = Rig.dry("{" + Scenery.sounds("falloff: 'natural',") + "}");
    rig.audio.addBank(
        new LevelBuilder()
            .room("hall", Room.box(-20, -5, -30, 20, 5, -10))
            .portal("west", Portal.between("hall", "outside").position(-5, 0, -10).open("west"))
            .portal("east", Portal.between("outside", "hall").position(15, 0, -10))
            .build());
    rig.audio.param("west", 1);
    rig.audio.play("tones", Play.at(0, 0, -20));
    assertThat(pan(settled(rig))).isCloseTo(-5 / Math.sqrt(125), within(0.005));
    rig.audio.param("west", 0);
    assertThat(pan(settled(rig))).isCloseTo(15 / Math.sqrt(325), within(0.005));
  }

  @ParameterizedTest
  @ValueSource(floats = {15, 15.8f})
  void walkingThroughTheDoorChangesNothingAtOnce(float x) {
    Rig rig = cave("", 1);
    rig.audio.play("tones", Play.at(5, 1, -3));
    Clip before = null;
    for (int step = 0; step <= 120; step++) {
      rig.audio.listener(x, 1, 3 - step * 0.05f, 0);
      rig.render(step == 0 ? 0.5 : 0.08);
      Clip now = rig.render(0.02);
      if (before != null) {
        assertThat(pan(now)).isCloseTo(pan(before), within(0.08));
        assertThat(decibels(now)).isCloseTo(decibels(before), within(0.5));
      }
      before = now;
    }
  }

  /** A clap's direct sound, and then two stretches of its tail, half a second apart. */
  private static List<Clip> clap(Rig rig, Play where) {
    rig.audio.play("clap", where.seed(1));
    Clip all = rig.render(1.2);
    return List.of(all.between(0, 0.01), all.between(0.2, 0.6), all.between(0.7, 1.1));
  }

  private static List<Clip> clapInCave(float metres) {
    Rig rig = cave(REVERB, 0);
    rig.audio.listener(15, 1, -1, 0);
    return clap(rig, Play.at(15, 1, -1 - metres));
  }

  @Test
  void theReverbDecaysAsWrittenAndFallsOffMoreSlowlyThanTheDirectSound() {
    List<Clip> near = clapInCave(1);
    List<Clip> far = clapInCave(16);
    assertThat(decibels(near.get(1)) - decibels(near.get(2))).isCloseTo(15, within(2.0));
    assertThat(decibels(near.get(0)) - decibels(far.get(0))).isCloseTo(24.1, within(0.2));
    assertThat(decibels(near.get(1)) - decibels(far.get(1))).isCloseTo(12, within(0.2));
    assertThat(pan(near.get(1))).isCloseTo(0, within(0.15));
  }

  @Test
  void theReverbComesThroughThePortalAndNotThroughTheWall() {
    Rig rig = cave(REVERB, 1);
    rig.audio.listener(5, 1, 4, 0);
    Clip tail = clap(rig, Play.at(15, 1, -5)).get(1);
    assertThat(decibels(tail)).isGreaterThan(-70);
    assertThat(pan(tail)).isGreaterThan(0.45);
    rig.audio.param("door", 0);
    rig.render(1);
    assertThat(clap(rig, Play.at(15, 1, -5)).get(1).peak()).isZero();
  }

  @Test
  void onlyWhatIsInTheRoomFeedsItAndOnlyUnderItsBusesVolume() {
    Rig rig = cave(REVERB, 1);
    rig.audio.listener(15, 1, -1, 0);
    assertThat(clap(rig, Play.at(15, 1, 2)).get(1).peak()).isZero();
    assertThat(clap(rig, Play.defaults()).get(1).peak()).isZero();
    rig.audio.bus("sfx").volume(0.1);
    assertThat(decibels(clap(rig, Play.at(15, 1, -2)).get(1)))
        .isCloseTo(decibels(clapInCave(1).get(1)) - 20, within(0.1));
    assertThat(rig.audio.isIdle()).isFalse();
    rig.render(4);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void aSoundThatWalksOutOfAReverbDoesNotClick() {
    Rig rig = cave(REVERB, 1);
    rig.audio.listener(15, 1, -2, 0);
    Voice voice = rig.audio.play("hum", Play.at(15, 1, -0.1f));
    Clip steady = rig.render(3).between(1, 3);
    voice.position(15, 1, 0.1f);
    Clip leaving = rig.render(1);
    rig.audio.listener(15, 1, 2, 0);
    voice.position(15, 1, -0.1f);
    assertThat(leaving.then(rig.render(1)).largestStep()).isLessThan(2 * steady.largestStep());
  }

  @Test
  void theNearestRoomsHaveTheReverbs() {
    LevelBuilder corridor = new LevelBuilder();
    for (int i = 0; i < 20; i++) {
      corridor.room("r" + i, Room.box(4 * i, -1, -2, 4 * i + 4, 3, 2).reverb(2, 0, 0.5));
      corridor.portal(
          "p" + i,
          Portal.between("r" + i, i == 0 ? "outside" : "r" + (i - 1)).position(4 * i, 0, 0));
    }
    List<Double> tails = new ArrayList<>();
    for (double others : new double[] {0, 1e-4}) {
      Rig rig = Rig.dry("{" + Scenery.sounds("") + "}");
      rig.audio.addBank(corridor.build());
      rig.audio.listener(2, 0, 0, 0);
      for (int i = 19; i > 0 && others > 0; i--) {
        rig.audio.play("clap", Play.at(4 * i + 2, 0, 0).volume(others));
      }
      tails.add(decibels(clap(rig, Play.at(2, 0, -1)).get(1)));
    }
    assertThat(tails.get(0)).isGreaterThan(-60).isCloseTo(tails.get(1), within(0.1));
  }

  @Test
  void theSmallestRoomWins() {
    Rig rig =
        new Rig(
            Rig.builder("{" + Scenery.sounds("") + "}")
                .distanceMode(DistanceMode.XY)
                .unitsPerMetre(16));
    rig.audio.addBank(
        new LevelBuilder()
            .room("closet", Room.box(32, 32, 64, 64).wall(1))
            .room("hall", Room.box(-160, -160, 160, 160).wall(0.2))
            .build());
    Voice voice = rig.audio.play("tones", Play.at(48, 48));
    assertThat(level(settled(rig), LOW)).isCloseTo(0.5, within(0.01));
    voice.position(80, 48);
    assertThat(level(settled(rig), LOW)).isCloseTo(1, within(0.01));
    voice.position(200, 48);
    assertThat(level(settled(rig), LOW)).isCloseTo(0.9, within(0.01));
  }

  @Test
  void aBedAndASnapshotAreOnWhileAListenerIsInside() {
    Rig rig = cave("bed: 'tones', snapshot: 'hush'", 0);
    rig.audio.listener(5, 1, 5, 0);
    assertThat(settled(rig).peak()).isZero();
    rig.audio.listener(1).move(5, 1, -5, 0);
    assertThat(level(settled(rig), LOW)).isCloseTo(0.25, within(0.01));
    rig.audio.listener(6, 1, -5, 0);
    rig.audio.listener(1).remove();
    assertThat(level(settled(rig), LOW)).isCloseTo(0.25, within(0.01));
    rig.audio.listener(5, 1, 5, 0);
    assertThat(settled(rig).peak()).isZero();
    assertThat(rig.events(SoundEvent.Type.START)).hasSize(1);
  }

  @Test
  void roomsComeAndGoUnderASoundingLoop() {
    Rig rig = Rig.dry("{" + Scenery.sounds("") + "}");
    rig.audio.listener(5, 1, 10, 0);
    rig.audio.play("tones", Play.at(5, 1, -10));
    rig.render(0.2);
    SoundBank level = SoundBank.parse("{" + CAVE.formatted("") + "}");
    rig.audio.param("door", 1);
    rig.audio.addBank(level);
    assertThat(level(settled(rig), HIGH)).isBetween(0.1, 0.25);
    rig.audio.removeBank(level);
    assertThat(level(settled(rig), HIGH)).isCloseTo(1, within(0.01));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "rooms: {a: {box: [[0, 0, 0], [4, 0, 4]]}} | $.rooms.a.box: the box has no size: its corners have the same y",
        "rooms: {a: {box: [0, 0, 0, 4, 4, 4]}} | $.rooms.a.box: expected two opposite corners",
        "rooms: {a: {wall: 1}} | $.rooms.a: the field \"box\" is missing",
        "rooms: {outside: {box: [[0, 0], [1, 1]]}} | cannot have a box",
        "rooms: {a: {box: [[0, 0], [1, 1]], bed: 'clap'}} | $.rooms.a.bed: a bed must loop",
        "rooms: {cave: {box: [[0, 0], [1, 1]]}}, portals: {d: {between: ['cav', 'outside'], position: [0, 0]}} | $.portals.d.between[0]: unknown room \"cav\"",
        "portals: {d: {between: ['outside', 'outside'], position: [0, 0]}} | $.portals.d.between: a portal joins two rooms",
      })
  void aMistakeIsALoadErrorThatNamesIt(String part, String message) {
    assertThatThrownBy(() -> SoundBank.parse("{" + Scenery.sounds("") + part + "}"))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aLevelsMistakesAreNamedToo() {
    LevelBuilder level =
        new LevelBuilder()
            .room("pit", Room.box(0, 0, Float.NaN, 1))
            .portal("door", Portal.between("pit", "hal").position(0, 0));
    assertThatThrownBy(level::build)
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("$.rooms.pit")
        .hasMessageContaining("$.portals.door");
  }

  @Test
  void aFlatRoomInAWorldWithDepthIsReported() {
    SoundBank level = new LevelBuilder().room("pit", Room.box(0, 0, 4, 4)).build();
    Rig rig = Rig.dry("{}");
    assertThat(Log.during(() -> rig.audio.addBank(level)))
        .singleElement()
        .asString()
        .contains("\"pit\"", "[x, y, z]");
  }

  @Test
  void aBuiltLevelIsTheBankThatSaysTheSame() {
    String base = Scenery.sounds("") + "snapshots: {hush: {world: {volume: 0.25}}},";
    SoundBank written =
        SoundBank.parse(
            "{"
                + base
                + """
        rooms: {hall: {boxes: [[[0, 0, 0], [4, 3, 4]], [[4, 0, 0], [9, 3, 2]]], wall: 0.5, environment: 'outdoor',
                       bed: 'hum', snapshot: 'hush', reverb: {seconds: 2, damping: 0.25, wet: 0.5}},
                outside: {bed: 'tones'}},
        portals: {arch: {between: ['hall', 'outside'], position: [0, 1, 2], width: 3, open: 0.5}}}
        """);
    SoundBank built =
        new LevelBuilder(SoundBank.parse("{" + base + "}"))
            .room(
                "hall",
                Room.box(0, 0, 0, 4, 3, 4)
                    .withBox(4, 0, 0, 9, 3, 2)
                    .wall(0.5)
                    .environment(Environment.OUTDOOR)
                    .bed("hum")
                    .snapshot("hush")
                    .reverb(2, 0.25, 0.5))
            .room("outside", Room.empty().bed("tones"))
            .portal("arch", Portal.between("hall", "outside").position(0, 1, 2).width(3).open(0.5))
            .build();
    assertThat(Internals.bank(built).floorPlan()).isEqualTo(Internals.bank(written).floorPlan());
  }
}
