package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import org.junit.jupiter.api.Test;
import org.lwjgl.openal.SOFTLoopback;

/** The plain queue on a real OpenAL Soft whose clock the test turns. */
class GapTest {
  private static final int PERIOD = 960;

  /** A 100 Hz sine on both sources, in opposite phases on the right. */
  private static Mix sine(StreamFormat format) {
    long[] frame = {0};
    return (block, offset) -> {
      for (int i = 0; i < Mix.BLOCK_FRAMES; i++) {
        float value = (float) (0.4 * Math.sin(2 * Math.PI * 100 * frame[0]++ / 48_000));
        int at = offset + i * format.channels();
        block[at] = value;
        block[at + 1] = value;
        if (format.spatial()) {
          block[at + 2] = value;
          block[at + 3] = -value;
        }
      }
    };
  }

  private static Clip playWithStalls(StreamFormat format, int stalls) throws NoSoundException {
    // Without OpenAL's limiter, which a spatial format would turn on.
    AlDevice device =
        AlDevice.loopback(
            Natives.library(), FakeMachine.FORMAT, Speakers.STEREO, SOFTLoopback.ALC_STEREO_SOFT);
    device.attach();
    DeviceStream line = new AlQueue(device, format, 200);
    Handover handover = new Handover();
    handover.offer(line);
    Pump pump = new Pump(sine(format), format, new LatencyBounds(0.05, 0.05), handover);
    Clip played = new Clip(new float[0], new float[0]);
    float[] period = new float[2 * PERIOD];
    for (int i = 0; i < 16 * stalls + 8; i++) {
      if (i % 16 < 10) {
        pump.step(0.02, false);
      }
      device.render(period, PERIOD);
      played = played.then(Clip.ofInterleaved(period));
    }
    line.close();
    assertThat(pump.underruns()).isEqualTo(stalls);
    return played;
  }

  @Test
  void aGapFadesOutAndInWithoutAClick() throws NoSoundException {
    Clip played = playWithStalls(new StreamFormat(48_000, false), 12);
    assertThat(played.between(0.28, 0.32).peak()).as("in the gap").isZero();
    assertThat(played.between(0.34, 0.44).peak()).as("after it").isCloseTo(0.4, within(0.001));
    assertThat(played.largestStep()).isLessThan(Tones.NO_CLICK);
  }

  @Test
  void theTwoSourcesStayInStepAcrossGaps() throws NoSoundException {
    Clip played = playWithStalls(new StreamFormat(48_000, true), 5);
    assertThat(Clip.peak(played.left)).isCloseTo(0.8, within(0.001));
    assertThat(Clip.peak(played.right)).as("where they cancel").isLessThan(1e-6);
  }
}
