package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A loop's change from its fallback to its file. */
@Timeout(120)
class FallbackLoopsTest {
  private static final String BANK =
      """
      {loops: [{id: 'hum', bus: 'world', volume: 0.25, source: {kind: 'osc', frequency: 1300}}],
       samples: [
         {id: 'low', bus: 'world', loop: true, close: 'low.wav', fallback: 'hum'},
         {id: 'high', bus: 'world', loop: true, close: 'high.wav', fallback: 'hum'},
         {id: 'bed', bus: 'world', loop: true, close: 'bed.wav', fallback: 'hums'},
         {id: 'theme', bus: 'music', loop: true, close: 'count.wav', fallback: 'hum'}],
       sets: [{id: 'either', variants: ['low', 'high']},
              {id: 'hums', variants: ['hum'], rate: [1, 1.0001]},
              {id: 'both', play: 'all', variants: ['bed', 'either']}]}
      """;

  private final TakeFiles files =
      new TakeFiles()
          .tone("low.wav", 200, 0.5)
          .tone("high.wav", 400, 0.5)
          .tone("bed.wav", 800, 0.5)
          .put("count.wav", Rig.RATE, 240_000, TakeFiles.counter());
  private final ClockedOutput out = new ClockedOutput(2);

  private Audio openHeldBack(long seed) {
    files.gate = new CountDownLatch(1);
    return files.engine(BANK).seed(seed).output(out).open();
  }

  private void letIn(Audio audio) {
    files.gate.countDown();
    audio.loading().await();
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 7, 8})
  void aSetKeepsTheVariantThatItPicked(long seed) {
    Rig loaded = new Rig(files.engine(BANK).seed(seed));
    Audio audio = openHeldBack(seed);
    Voice first = audio.play("either");
    out.render(0.1);
    letIn(audio);
    Voice firstLoaded = loaded.audio.play("either");
    double pitch = loaded.render(0.5).between(0.3, 0.5).pitch();
    assertThat(out.render(0.5).between(0.3, 0.5).pitch()).isCloseTo(pitch, within(1.0));

    first.stop();
    firstLoaded.stop();
    audio.play("either");
    assertThat(out.render(0.5).between(0.3, 0.5).pitch()).isCloseTo(600 - pitch, within(1.0));
  }

  /** The fallback of {@code bed} draws a number that its file does not, so the pick may move. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void noFallbackIsLeftInASetOfSets(long seed) {
    Audio audio = openHeldBack(seed);
    audio.play("both", Play.defaults().volume(0.5));
    out.render(0.1);
    letIn(audio);
    Clip clip = out.render(0.5).between(0.3, 0.5);

    assertThat(clip.amplitudeAt(1300)).isLessThan(1e-4);
    assertThat(clip.amplitudeAt(800)).isCloseTo(0.25, within(0.002));
    assertThat(clip.amplitudeAt(200) + clip.amplitudeAt(400)).isCloseTo(0.25, within(0.002));
  }

  @Test
  void aLoopKeepsItsTimeAsItMovesFromItsFallbacksBusToItsOwn() {
    Audio audio = openHeldBack(1);
    Voice theme = audio.play("theme");
    out.blocks(100);
    audio.bus("world").pause(true);
    out.blocks(50);
    audio.bus("world").pause(false);
    out.blocks(100);
    letIn(audio);
    audio.bus("world").mute(true);
    assertThat(TakeFiles.frameOf(out.blocks(100)[2 * 99 * 128])).isEqualTo(299 * 128);

    audio.bus("music").mute(true);
    assertThat(out.render(0.2).between(0.1, 0.2).peak()).isZero();
    assertThat(theme.isPlaying()).isTrue();
  }
}
