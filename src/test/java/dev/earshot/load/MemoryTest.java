package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.support.Rig;
import java.lang.ref.WeakReference;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class MemoryTest {
  /** A low rate keeps the lines small: 640 kB whole, and 32 kB for an opening. */
  private static final int RATE = 8000;

  private final TakeFiles files =
      new TakeFiles()
          .put("line.wav", RATE, 10 * RATE, TakeFiles.sine(200, RATE), TakeFiles.sine(300, RATE));

  private SoundBank lines(int from, int to) {
    IntStream.range(from, to).forEach(i -> files.copy("line.wav", i + ".wav"));
    return files.bank(
        IntStream.range(from, to)
            .mapToObj(i -> "{id: '%d', bus: 'dialogue', pitch: 0, close: '%d.wav'}".formatted(i, i))
            .collect(Collectors.joining(",", "{samples: [", "]}")));
  }

  private static Recording recording(Audio audio, String id) {
    Engine engine = Internals.engine(audio);
    Sample sample = engine.bank().samples().get(id);
    return engine.samples().recording(sample, sample.close().get(0));
  }

  @ParameterizedTest
  @ValueSource(longs = {40_000_000, 4_000_000, 0})
  void noneOfThreeHundredLinesFailsAndTheBudgetHolds(long budget) {
    Rig rig = new Rig(Audio.builder().bank(lines(0, 300)).mix("dry").memoryBudget(budget));
    assertThat(rig.audio.loading().await().failures()).isEmpty();
    assertThat(rig.audio.loading().bytes()).isBetween(budget * 9 / 10, budget);
    for (String id : new String[] {"0", "299"}) {
      rig.audio.play(id).seek(9);
      assertThat(rig.render(1.1).between(0.5, 0.9).amplitudeAt(200)).isCloseTo(0.5, within(0.005));
    }
  }

  @Test
  void aLaterBankGetsRoomFromTheLargestFilesAndItsShortEffectIsHeldWhole() {
    files.put("tap.wav", RATE, RATE, TakeFiles.sine(200, RATE));
    Rig rig = new Rig(Audio.builder().bank(lines(0, 2)).memoryBudget(1_280_000));
    assertThat(rig.audio.loading().await().bytes()).isEqualTo(1_280_000);
    rig.audio.addBank(files.bank("{samples: [{id: 'tap', bus: 'ui', close: 'tap.wav'}]}"));
    assertThat(rig.audio.loading().await().bytes()).isEqualTo(640_000 + 32_000 + 32_000);
    assertThat(recording(rig.audio, "tap").isStreamed()).isFalse();
  }

  @Test
  void aFileThatMayNotBeStreamedIsNotCutForOthers() {
    SoundBank held =
        files.bank("{samples: [{id: 'held', bus: 'ui', close: 'line.wav', stream: false}]}");
    Rig rig = new Rig(Audio.builder().bank(held).bank(lines(0, 20)).memoryBudget(1_000_000));
    assertThat(rig.audio.loading().await().bytes()).isLessThanOrEqualTo(1_000_000);
    assertThat(recording(rig.audio, "held").isStreamed()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRemovedBanksSamplesAreFreedAlthoughTheGameKeepsTheVoice(boolean stopped) {
    SoundBank level = lines(0, 1);
    Rig rig = new Rig(Audio.builder().mix("dry"));
    rig.audio.addBank(level);
    Voice voice = rig.audio.play("0").seek(9.5);
    WeakReference<float[]> samples = new WeakReference<>(recording(rig.audio, "0").held(0));
    rig.render(0.2);
    if (stopped) {
      voice.stop();
    }
    rig.render(0.4);
    rig.audio.removeBank(level);
    // The loader's thread may still be on its way out, with the file in hand.
    LoadingTest.awaitState(
        () -> {
          System.gc();
          return samples.get() == null;
        });
    assertThat(voice.time()).isCloseTo(stopped ? 9.7 : 10, within(0.02));
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void stoppedStreamsCloseTheirFilesWithNoFurtherCall() {
    Rig rig =
        new Rig(
            files
                .engine("{samples: [{id: 's', bus: 'ui', close: 'line.wav', stream: true}]}")
                .maxVoices(100));
    IntStream.range(0, 100).forEach(i -> rig.audio.play("s").seek(1));
    rig.render(0.01);
    assertThat(files.stillOpen).hasValue(100);
    rig.audio.stopAll(0);
    rig.render(0.05);
    assertThat(files.stillOpen).hasValue(0);
  }
}
