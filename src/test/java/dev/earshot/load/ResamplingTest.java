package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Resampler;
import dev.earshot.internal.rendering.pcm.Decoding;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.source.RenderContext;
import dev.earshot.internal.rendering.source.TakeSource;
import dev.earshot.internal.text.Warnings;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Spurs;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The resampler's figures, on what the engine renders. */
class ResamplingTest {
  private static final String BANK = "{samples: [{id: 's', bus: 'music', pitch: 0, %s}]}";

  /** Past the opening of a streamed file, which is in memory. */
  private static final int STREAMED_FROM_SECONDS = 1;

  /** Past the ringing of a tone's abrupt start. */
  private static final int SETTLED = 256;

  private static final int HEARD = SETTLED + Spurs.FRAMES;

  private static Clip play(TakeFiles files, String fields, Play play, int frames) {
    return play(files, 0, fields, play, frames);
  }

  private static Clip play(TakeFiles files, int offset, String fields, Play play, int frames) {
    String take = "close: {url: 's.wav', offset: " + offset + "}, ";
    Rig rig = new Rig(files.engine(BANK.formatted(take + fields)));
    rig.audio.play("s", play);
    Clip clip = rig.frames(frames);
    rig.audio.close();
    return clip;
  }

  /** What is heard of a tone in a file, scaled so that a perfect copy has an amplitude of 1. */
  private static float[] tone(int fileRate, double hertz, double rate, boolean stream) {
    int offset = stream ? STREAMED_FROM_SECONDS : 0;
    int start = offset * fileRate;
    int frames = start + (int) ((HEARD + 64) * rate * fileRate / Rig.RATE) + 64;
    IntToDoubleFunction sine = TakeFiles.sine(hertz, fileRate);
    IntToDoubleFunction late = frame -> frame < start ? 0 : sine.applyAsDouble(frame - start);
    TakeFiles files = new TakeFiles().put("s.wav", fileRate, frames, late, late);
    float[] heard =
        play(files, offset, "stream: " + stream, Play.defaults().rate(rate), HEARD).left;
    float[] scaled = new float[Spurs.FRAMES];
    for (int i = 0; i < scaled.length; i++) {
      scaled[i] = 2 * heard[SETTLED + i];
    }
    return scaled;
  }

  private static IntToDoubleFunction noise(long seed) {
    Random random = new Random(seed);
    return frame -> random.nextFloat() - 0.5f;
  }

  @ParameterizedTest
  @CsvSource({
    "22050, false",
    "44100, false",
    "48000, false",
    "96000, false",
    "44100, true",
    "96000, true"
  })
  void tonesKeepTheirLevelAndSpursAre70DecibelsDown(int fileRate, boolean stream) {
    for (double rate : new double[] {0.5, 0.61, 0.75, 0.944, 1, 1.001, 1.0884, 1.25}) {
      for (double share : new double[] {0.02, 0.11, 0.167, 0.227, 0.29, 0.34, 0.375, 0.4}) {
        double heard = share * fileRate * rate;
        Spurs spurs = new Spurs(tone(fileRate, share * fileRate, rate, stream), heard);
        String what = share * fileRate + " Hz at rate " + rate;
        assertThat(spurs.worstBelow(18_000)).as(what).isLessThan(-70);
        if (heard <= 20_000) {
          assertThat(spurs.level()).as(what).isCloseTo(0, within(0.5));
        }
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "22050, false",
    "44100, false",
    "48000, false",
    "96000, false",
    "44100, true",
    "96000, true"
  })
  void whatFoldsBackIs60DecibelsDown(int fileRate, boolean stream) {
    for (double rate : new double[] {0.7, 1, 1.2, 1.5, 2, 2.37, 3.1, 4}) {
      for (double share : new double[] {0.08, 0.157, 0.21, 0.313, 0.4, 0.417, 0.45, 0.49}) {
        double hertz = share * fileRate;
        if (share > 0.4 && (fileRate - hertz) * rate < Rig.RATE / 2.0) {
          // Its mirror image is in the filter's transition, and is not folded.
          continue;
        }
        assertThat(new Spurs(tone(fileRate, hertz, rate, stream), hertz * rate).worstBelow(18_000))
            .as("%s Hz at rate %s", hertz, rate)
            .isLessThan(-60);
      }
    }
  }

  @Test
  void theFastestRateIsStillClean() {
    int fileRate = Rig.RATE * Resampler.FASTEST / 4;
    Spurs kept = new Spurs(tone(fileRate, 2500, 4, false), 10_000);
    assertThat(kept.level()).isCloseTo(0, within(0.1));
    assertThat(kept.worstBelow(18_000)).isLessThan(-70);
    assertThat(new Spurs(tone(fileRate, 11_000, 4, false), 44_000).worstBelow(18_000))
        .isLessThan(-70);
  }

  @ParameterizedTest
  @CsvSource({"48000, 1, false", "48000, 1, true", "24000, 2, false", "96000, 0.5, true"})
  void matchingRatesAreBitExact(int fileRate, double rate, boolean stream) {
    int frames = 150_000;
    TakeFiles files = new TakeFiles().put("s.wav", fileRate, frames, noise(1), noise(2));
    int late = 48;
    Play play = Play.defaults().rate(rate).delay((double) late / Rig.RATE);
    float[] expected = new float[late + frames];
    IntToDoubleFunction right = noise(2);
    for (int i = 0; i < frames; i++) {
      expected[late + i] = (float) right.applyAsDouble(i);
    }
    assertThat(
            Arrays.mismatch(play(files, "stream: " + stream, play, late + frames).right, expected))
        .isEqualTo(-1);
  }

  @ParameterizedTest
  @CsvSource({"22050, 1", "44100, 1", "48000, 1.25", "96000, 1", "96000, 4", "384000, 4"})
  void aStreamGivesTheSameBitsAsMemory(int fileRate, double rate) {
    TakeFiles files = new TakeFiles().put("s.wav", fileRate, 3 * fileRate, noise(1), noise(2));
    String fields = "loop: {start: 1000, end: " + (3 * fileRate - 77) + "}, stream: ";
    int frames = (int) (4 * Rig.RATE / rate);
    Clip held = play(files, fields + false, Play.defaults().rate(rate), frames);
    Clip streamed = play(files, fields + true, Play.defaults().rate(rate), frames);
    assertThat(Clip.rms(held.left)).isGreaterThan(0.03);
    assertThat(Arrays.mismatch(streamed.left, held.left)).isEqualTo(-1);
    assertThat(Arrays.mismatch(streamed.right, held.right)).isEqualTo(-1);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.8, 1.7})
  void aLoopsSeamIsAsCleanAsItsMiddle(double rate) {
    IntToDoubleFunction sine = TakeFiles.sine(7000, 44_100);
    TakeFiles files = new TakeFiles().put("s.wav", 44_100, 441, sine, sine);
    float[] heard = play(files, "loop: true", Play.defaults().rate(rate), HEARD).left;
    Spurs spurs = new Spurs(Arrays.copyOfRange(heard, SETTLED, HEARD), 7000 * rate);
    assertThat(spurs.worstBelow(18_000) - spurs.level()).isLessThan(-70);
  }

  /** The pitch leaves exactly 1, crosses it both ways, rests on it, and leaps to the fastest. */
  @ParameterizedTest
  @CsvSource({"48000, 300, false", "48000, 4000, true", "44100, 4000, false", "22050, 2000, true"})
  void aGlidingRateFollowsThePerfectTone(int fileRate, double hertz, boolean stream)
      throws IOException {
    TakeFiles files =
        new TakeFiles().put("s.wav", fileRate, 3 * fileRate, TakeFiles.sine(hertz, fileRate));
    Recording file = Decoding.read(new Asset(files, "s.wav"), stream, Long.MAX_VALUE);
    Excerpt all = new Excerpt(0, file.frames(), -1);
    Streamer streamer = new Streamer(new Warnings());
    double speed = (double) fileRate / Rig.RATE;
    TakeSource source = new TakeSource(streamer.play(file, all, 0), 0, speed);
    RenderContext block = new RenderContext(new RenderContext.Scratch());
    float[] out = new float[Block.FRAMES];
    double position = 0;
    double error = 0;
    for (int n = 0; n < 500; n++) {
      double swing = n < 10 || n / 20 == 15 ? 0 : Math.sin((n - 10) / 25.0);
      block.time = (long) n * Block.FRAMES;
      block.pitch = n == 450 ? Resampler.FASTEST : Math.pow(3, swing);
      source.render(out, block);
      for (int i = 0; i < out.length; i++) {
        double perfect = 0.5 * Math.sin(2 * Math.PI * hertz * position / fileRate);
        boolean audible = hertz * block.pitch < 24_000;
        if (block.time >= SETTLED) {
          error = Math.max(error, Math.abs(out[i] - (audible ? perfect : 0)));
        }
        position += speed * block.pitch;
      }
    }
    streamer.close();
    assertThat(Clip.decibels(error / 0.5)).isLessThan(-50);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.5, 2})
  void aDelayedTakeIsTheSameSoundLater(double rate) {
    TakeFiles files = new TakeFiles().put("s.wav", Rig.RATE, 4000, noise(1));
    float[] prompt = play(files, "", Play.defaults().rate(rate), 1000).left;
    for (int late : new int[] {1, 77, Block.FRAMES - 1}) {
      Play play = Play.defaults().rate(rate).delay((double) late / Rig.RATE);
      float[] delayed = play(files, "", play, late + 1000).left;
      assertThat(Arrays.copyOfRange(delayed, late, late + 1000))
          .containsExactly(prompt, within(1e-6f));
    }
  }
}
