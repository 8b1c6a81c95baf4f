package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A voice that is steered in every block never takes the mixer's short cuts for steady ones. */
class SteadyVoicesTest {
  private static final List<BiConsumer<Rig, Voice>> CHANGES =
      List.of(
          (rig, voice) -> voice.volume(0.3),
          (rig, voice) -> voice.pan(-0.5),
          (rig, voice) -> voice.rate(1.5),
          (rig, voice) -> voice.rate(1),
          (rig, voice) -> voice.loop(false),
          (rig, voice) -> voice.loop(true),
          (rig, voice) -> voice.stop(0.05),
          (rig, voice) -> rig.audio.bus("world").pause(true),
          (rig, voice) -> rig.audio.bus("world").pause(false),
          (rig, voice) -> rig.audio.bus("world").rate(0.5));

  private static Rig rig() {
    return new Rig(
        new TakeFiles()
            .tone("tone.wav", 310, 0.21)
            .engine(
                """
                {samples: [{id: 'take', bus: 'world', pitch: 0, close: ['tone.wav']},
                           {id: 'part', bus: 'world', pitch: 0, close: [{url: 'tone.wav', offset: 0.01, duration: 0.15}]}],
                 sounds: [{id: 'hiss', bus: 'world', duration: 0.3, layers: [{source: {kind: 'noise'},
                   envelope: [[0, 0.2, 'set'], ['1d', 0, 'linear']]}]}]}
                """));
  }

  @ParameterizedTest
  @CsvSource({"take, false", "take, true", "part, false", "part, true", "hiss, false"})
  void theShortCutsGiveTheSameSamples(String id, boolean loops) {
    for (int seed = 0; seed < 12; seed++) {
      Random random = new Random(seed);
      Rig left = rig();
      Rig steered = rig();
      Voice alone = left.audio.play(id, Play.defaults().loop(loops));
      Voice busy = steered.audio.play(id, Play.defaults().loop(loops));
      double peak = 0;
      for (int block = 0; block < 400; block++) {
        if (random.nextInt(70) == 0) {
          BiConsumer<Rig, Voice> change = CHANGES.get(random.nextInt(CHANGES.size()));
          change.accept(left, alone);
          change.accept(steered, busy);
        }
        busy.occlusion(0);
        Clip expected = steered.frames(128);
        Clip heard = left.frames(128);
        assertThat(heard.left).as("seed %d, block %d", seed, block).isEqualTo(expected.left);
        assertThat(heard.right).isEqualTo(expected.right);
        assertThat(alone.isPlaying()).isEqualTo(busy.isPlaying());
        peak = Math.max(peak, heard.peak());
      }
      assertThat(peak).isGreaterThan(0.01);
    }
  }
}
