package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.DistanceMode;
import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client whose sounds have positions, for a player on the tile 20, 20 of a hall. */
class PositionedClientTest extends ClientRig {
  private static final String ROOMS =
      """
      {"rooms": {"hall": {"box": [[10, -1, 18], [30, 3, 30]], "wall": 1}},
       "portals": {"door": {"between": ["hall", "outside"], "position": [16, 0, 18], "open": {"param": "door"}}}}
      """;

  @BeforeEach
  void enterTheHall() {
    client.close();
    client = SoundClient.builder(rig.audio).files(files).positioned(1).build();
    rig.audio.addBank(SoundBank.parse(ROOMS));
    rig.audio.listener(20, 0, 20, 0);
  }

  @Test
  void withinARoomTheRangeSetsTheLevelAlsoAfterAMove() {
    Clip east = hear(SoundLoop.of(5, 0, 1, 100, 9, "low"));
    assertThat(gain(east)).isCloseTo(0.5, within(0.01));
    assertThat(Clip.rms(east.right)).isGreaterThan(3 * Clip.rms(east.left));
    rig.audio.listener(27, 0, 20, 0);
    Clip west = hear(SoundLoop.of(-2, 0, 1, 100, 9, "low"));
    assertThat(gain(west)).isCloseTo(0.8, within(0.01));
    assertThat(Clip.rms(west.left)).isGreaterThan(2 * Clip.rms(west.right));
  }

  @Test
  void aSoundOutsideComesThroughTheWallOrByTheOpenDoor() {
    Clip shut = hear(Sound3.of(4, -5, 1, 0, 100, 9, "low"));
    rig.audio.param("door", 1);
    Clip open = hear(Sound3.of(4, -5, 2, 0, 100, 9, "low"));
    assertThat(gain(shut)).isLessThan(0.7 * gain(open));
    assertThat(Clip.rms(shut.right)).isGreaterThan(2 * Clip.rms(shut.left));
    assertThat(Clip.rms(open.left)).isGreaterThan(2 * Clip.rms(open.right));
  }

  @Test
  void aGlobalSoundIsInNoRoom() {
    rig.audio.addBank(
        SoundBank.parse(
            """
            {"rooms": {"cell": {"box": [[19, -1, 19], [21, 3, 21]], "reverb": {"seconds": 3}}}}
            """));
    hear(once(0, "beep"));
    assertThat(rig.render(0.1).peak()).isZero();
    hear(once(7, "beep"));
    assertThat(rig.render(0.1).peak()).isGreaterThan(1e-4);
  }

  @Test
  void onAScreenNorthIsUpAndTilesAreInPixels() {
    String bank =
        """
        {rooms: {north: {box: [[0, 400], [640, 640]], wall: 1}},
         loops: [{id: 'hum', bus: 'world', pan: true, volume: 0.25, source: {kind: 'osc', frequency: 200}}]}
        """;
    Rig flat =
        new Rig(Rig.builder(bank).mix("dry").distanceMode(DistanceMode.XY).unitsPerMetre(16));
    flat.audio.listener(320, 320);
    try (SoundClient other = SoundClient.builder(flat.audio).positioned(32).build()) {
      other.receive(SoundLoop.of(0, 3, 1, 100, 9, "hum"));
      double south = gain(flat.render(2).between(1.5, 2));
      other.receive(SoundLoop.of(0, -3, 1, 100, 9, "hum"));
      assertThat(south).isCloseTo(0.7, within(0.01));
      assertThat(gain(flat.render(2).between(1.5, 2))).isLessThan(0.7 * south);
    }
    flat.audio.close();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, -1, Double.NaN, Double.POSITIVE_INFINITY})
  void aTileHasASize(double size) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SoundClient.builder(rig.audio).positioned(size))
        .withMessageContaining("tileSize");
  }
}
