package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Environment;
import dev.earshot.Play;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import org.junit.jupiter.api.Test;

class RoomTailTest {
  private final Rig rig =
      new Rig(
          new TakeFiles()
              .tone("shot.wav", 100, 0.1)
              .tone("in.wav", 500, 0.1)
              .tone("out.wav", 900, 0.1)
              .engine(
                  """
      {samples: [{id: 'shot', bus: 'world', pitch: 0, close: ['shot.wav'],
                  tail: {indoor: ['in.wav'], outdoor: ['out.wav'], at: 0}}],
       rooms: {hut: {box: [[2, -1, -2], [6, 3, 2]], wall: 0},
               yard: {box: [[-6, -1, -2], [-2, 3, 2]], wall: 0, environment: 'outdoor'}}}
      """));

  private boolean soundsIndoors(Play where) {
    rig.audio.play("shot", where);
    Clip heard = rig.render(0.2).between(0, 0.1);
    return heard.amplitudeAt(500) > heard.amplitudeAt(900);
  }

  @Test
  void aSampleHasTheTailOfItsRoomOrElseOfTheListeners() {
    assertThat(soundsIndoors(Play.at(3, 0, 0))).isTrue();
    assertThat(soundsIndoors(Play.at(-3, 0, 0))).isFalse();
    assertThat(soundsIndoors(Play.defaults())).isFalse();
    rig.audio.listener(4, 0, 0, 0);
    assertThat(soundsIndoors(Play.defaults())).isTrue();
    assertThat(soundsIndoors(Play.at(0, 0, 0))).isFalse();
  }

  @Test
  void aPlayWithNoPlaceLeavesNoTraceOnTheNext() {
    assertThat(soundsIndoors(Play.at(3, 0, 0))).isTrue();
    assertThat(soundsIndoors(Play.defaults())).isFalse();
    assertThat(soundsIndoors(Play.at(3, 0, 0))).isTrue();
  }

  @Test
  void theGamesWordComesFirst() {
    assertThat(soundsIndoors(Play.at(3, 0, 0).environment(Environment.OUTDOOR))).isFalse();
    rig.audio.environment(Environment.OUTDOOR);
    assertThat(soundsIndoors(Play.at(3, 0, 0))).isFalse();
  }
}
