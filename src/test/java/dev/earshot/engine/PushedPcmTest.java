package dev.earshot.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import com.sun.management.ThreadMXBean;
import dev.earshot.Audio;
import dev.earshot.PcmFormat;
import dev.earshot.PcmWriter;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import dev.earshot.support.Spurs;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.FutureTask;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Voices whose samples the game writes. */
@Timeout(120)
class PushedPcmTest {
  private static final String BANK =
      """
      {curves: {near: {model: 'linear', range: 10}},
       sounds: [{id: 'beep', bus: 'world', duration: 1, layers: [{source: {kind: 'noise'}, envelope: [[0, 0, 'set']]}]}]}
      """;
  private static final PcmFormat STEREO = PcmFormat.of(Rig.RATE, 2).prebuffer(0);
  private static final int BLOCK = Mix.BLOCK_FRAMES;

  private final Rig rig = Rig.dry(BANK);

  /** The same cosine in every channel, so that it starts at its peak. */
  private static float[] tone(double hertz, int rate, int channels, double seconds) {
    float[] samples = new float[channels * (int) Math.round(seconds * rate)];
    for (int i = 0; i < samples.length; i++) {
      int frame = i / channels;
      samples[i] = (float) (0.5 * Math.cos(2 * Math.PI * hertz * frame / rate));
    }
    return samples;
  }

  private static float[] noise(int count) {
    Random random = new Random(count);
    float[] samples = new float[count];
    for (int i = 0; i < count; i++) {
      samples[i] = random.nextFloat() - 0.5f;
    }
    return samples;
  }

  private PcmWriter play(PcmFormat format, Play play, float[] samples) {
    PcmWriter writer = rig.audio.playPcm("pcm", format, play);
    assertThat(writer.write(samples, 0, samples.length)).isEqualTo(samples.length);
    return writer;
  }

  private static float[] after(float[] samples, int index) {
    return Arrays.copyOfRange(samples, index, samples.length);
  }

  @Test
  void floatsComeOutAsTheyWentInHoweverTheyAreCut() {
    float[] samples = noise(2 * 60_000);
    PcmWriter writer = rig.audio.playPcm("pcm", STEREO.buffer(0.02), Play.defaults());
    Random random = new Random(1);
    float[] heard = new float[samples.length - 2 * 60_000 % (2 * BLOCK)];
    int written = 0;
    for (int at = 0; at < heard.length; at += 2 * BLOCK) {
      while (written < samples.length && writer.available() > 0) {
        int count = Math.min(samples.length - written, 2 * random.nextInt(400));
        written += writer.offer(samples, written, count);
      }
      System.arraycopy(rig.out.render(BLOCK), 0, heard, at, 2 * BLOCK);
    }
    assertThat(Arrays.mismatch(heard, samples)).isEqualTo(heard.length);
    assertThat(writer.underruns()).isZero();
  }

  @Test
  void shortsAreScaledToFullScale() {
    PcmWriter writer = rig.audio.playPcm("pcm", STEREO, Play.defaults());
    assertThat(writer.write(new short[] {9, -32_768, 16_384, 1, -8192, 9}, 1, 4)).isEqualTo(4);
    assertThat(rig.out.render(2)).containsExactly(-1, 0.5f, 1 / 32_768f, -0.25f);
  }

  @ParameterizedTest
  @CsvSource({"8000, 3000, 1", "44100, 15000, 1", "96000, 10000, 1", "32000, 5000, 1.25"})
  void anyRateIsResampledCleanly(int rate, double hertz, double speed) {
    play(PcmFormat.of(rate, 2), Play.defaults().rate(speed), tone(hertz, rate, 2, 0.3));
    Spurs spurs = new Spurs(after(rig.frames(512 + Spurs.FRAMES).right, 512), hertz * speed);
    assertThat(spurs.level()).isCloseTo(Clip.decibels(0.5), within(0.5));
    assertThat(spurs.worstBelow(18_000) - spurs.level()).isLessThan(-70);
  }

  @Test
  void surroundIsFoldedDown() {
    float[] frame = {0.1f, 0.2f, 0.1f, 0.9f, 0.3f, 0};
    play(PcmFormat.of(Rig.RATE, 6).prebuffer(0), Play.defaults(), frame);
    assertThat(rig.out.render(1))
        .containsExactly(new float[] {0.1f + 0.7071f * 0.4f, 0.2f + 0.07071f}, within(1e-6f));
  }

  @Test
  void roomIsWhatAnOfferTakesAndComesBackAsItPlays() {
    PcmWriter writer = rig.audio.playPcm("pcm", STEREO.buffer(0.1), Play.defaults());
    assertThat(writer.available()).isEqualTo(9600);
    assertThat(writer.offer(new short[20_000], 0, 20_000)).isEqualTo(9600);
    assertThat(writer.offer(new float[2], 0, 2)).isZero();
    assertThat(writer.queued()).isEqualTo(0.1);
    rig.frames(10 * BLOCK);
    assertThat(writer.available()).isEqualTo(20 * BLOCK);
    assertThat(writer.queued()).isEqualTo((4800.0 - 10 * BLOCK) / Rig.RATE);
  }

  @ParameterizedTest
  @ValueSource(ints = {16_000, 48_000, 96_000})
  void runningDryFadesIsCountedAndLosesNothing(int rate) {
    float[] burst = tone(100, rate, 2, 0.1);
    PcmWriter writer = rig.audio.playPcm("pcm", PcmFormat.of(rate, 2), Play.defaults());
    rig.render(0.1);
    assertThat(writer.underruns()).as("before the first write").isZero();
    writer.write(burst, 0, burst.length);
    rig.render(0.1);
    Clip heard = rig.render(0.2);
    assertThat(heard.between(0.07, 0.2).peak()).isZero();
    assertThat(writer.underruns()).isEqualTo(1);
    assertThat(writer.voice().isPlaying()).isTrue();
    assertThat(writer.voice().time()).isCloseTo(0.1, within(1e-4));

    writer.write(burst, 0, burst.length);
    Clip again = rig.render(0.3);
    assertThat(again.between(0.06, 0.14).amplitudeAt(100)).isCloseTo(0.5, within(0.01));
    // Both bursts begin and end at 0.5, and the tone's own largest step is 0.0065.
    assertThat(heard.then(again).largestStep()).isLessThan(0.01);
    assertThat(writer.underruns()).isEqualTo(2);
    assertThat(writer.voice().time()).isCloseTo(0.2, within(1e-4));
  }

  @ParameterizedTest
  @CsvSource({"0, true", "0.05, false"})
  void thePrebufferRidesOutLatePackets(double prebuffer, boolean runsDry) {
    PcmFormat format = PcmFormat.of(16_000, 1).prebuffer(prebuffer);
    PcmWriter writer = rig.audio.playPcm("pcm", format, Play.defaults());
    float[] packet = tone(200, 16_000, 1, 0.02);
    Random random = new Random(3);
    int now = 0;
    for (int i = 0; i < 100; i++) {
      int arrival = Math.max(now, 960 * i + (i == 0 ? 0 : random.nextInt(1900)));
      rig.frames(arrival - now);
      now = arrival;
      assertThat(writer.offer(packet, 0, packet.length)).isEqualTo(packet.length);
    }
    assertThat(writer.underruns() > 0).isEqualTo(runsDry);
  }

  @Test
  void aFewSamplesAreHeardAfterThePrebufferAndAFullBufferAtOnce() {
    play(STEREO.prebuffer(0.1), Play.defaults(), noise(20));
    assertThat(rig.render(0.2).firstSound()).isBetween(4800, 4800 + BLOCK);
    play(STEREO.prebuffer(0.1).buffer(0.01), Play.defaults(), noise(960));
    assertThat(rig.render(0.2).firstSound()).isZero();
  }

  @Test
  void anEndPlaysOutWhatIsQueued() {
    float[] samples = noise(2 * 4800);
    PcmWriter writer = play(STEREO.prebuffer(1), Play.defaults(), samples);
    assertThat(writer.voice().length()).isEmpty();
    writer.end();
    assertThat(writer.isOpen()).isFalse();
    assertThat(writer.available()).isZero();
    assertThat(writer.write(samples, 0, 2)).isZero();
    assertThat(writer.voice().length()).hasValue(0.1);
    assertThat(rig.out.render(4800)).isEqualTo(samples);
    assertThat(writer.voice().isPlaying()).isTrue();
    assertThat(rig.render(0.05).between(0.006, 0.05).peak()).isZero();
    assertThat(writer.voice().isPlaying()).isFalse();
    assertThat(writer.voice().time()).isEqualTo(0.1);
    assertThat(writer.underruns()).isZero();
    assertThat(rig.audio.isIdle()).isTrue();
    assertThat(rig.events())
        .extracting(SoundEvent::type)
        .containsExactly(SoundEvent.Type.START, SoundEvent.Type.END);
    assertThat(rig.events().get(0).plan().orElseThrow().toJson()).contains("\"pcm\"");
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 100})
  void anEndWhileDryEndsAtOnce(int count) {
    PcmWriter writer = play(STEREO, Play.defaults().rate(1.1), noise(count));
    rig.render(0.1);
    writer.end();
    rig.frames(2 * BLOCK);
    assertThat(writer.voice().isPlaying()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void itHasAPlaceAndABus(int channels) {
    PcmFormat format = PcmFormat.of(44_100, channels).falloff("near");
    Play right = Play.at(new Vector3f(5, 0, 0)).bus("ui");
    PcmWriter writer = play(format, right, tone(300, 44_100, channels, 3));
    Clip near = rig.render(0.2).between(0.1, 0.2);
    assertThat(Clip.peak(near.right)).isCloseTo(0.25, within(0.02));
    assertThat(Clip.peak(near.left)).isLessThan(0.1);
    writer.voice().position(new Vector3f(-20, 0, 0));
    assertThat(rig.render(0.5).between(0.4, 0.5).peak()).isLessThan(1e-4);
    writer.voice().position(new Vector3f(-5, 0, 0));
    rig.audio.bus("ui").volume(0.5);
    Clip left = rig.render(0.5).between(0.4, 0.5);
    assertThat(Clip.peak(left.left)).isCloseTo(Clip.peak(near.right) / 2, within(0.002));
  }

  @Test
  void itsOptionsApplyAndItCannotSeekOrLoop() {
    float[] samples = noise(2 * 4800);
    Play play = Play.defaults().volume(0.5).delay(50.0 / Rig.RATE).loop(true).from(0.05);
    PcmWriter writer = play(STEREO, play, samples);
    writer.end();
    float[] first = rig.out.render(50 + 1000);
    writer.voice().seek(0).loop(true);
    float[] rest = rig.out.render(3800);
    for (int i = 0; i < samples.length; i++) {
      assertThat(i < 2000 ? first[100 + i] : rest[i - 2000]).isEqualTo(samples[i] / 2);
    }
    rig.render(0.05);
    assertThat(writer.voice().isPlaying()).isFalse();
  }

  @Test
  void itsRateCanBeSteered() {
    PcmWriter writer = play(STEREO, Play.defaults().rate(0.5), tone(1000, Rig.RATE, 2, 2));
    assertThat(rig.render(0.4).between(0.1, 0.4).pitch()).isCloseTo(500, within(0.1));
    assertThat(writer.voice().time()).isCloseTo(0.2, within(1e-3));
    writer.voice().rate(2);
    assertThat(rig.render(0.5).between(0.4, 0.5).pitch()).isCloseTo(2000, within(0.1));
    assertThat(writer.voice().time()).isCloseTo(2 - writer.queued(), within(1e-3));
  }

  @Test
  void itsTimeAllowsForTheOutputsLatencyAndCatchesUpWhileDry() {
    ClockedOutput output = new ClockedOutput(2);
    output.status = output.status.withQueue(0.1, 0);
    try (Audio audio = Rig.builder(BANK).output(output).open()) {
      PcmWriter writer = audio.playPcm("pcm", STEREO, Play.defaults());
      writer.offer(noise(2 * 9600), 0, 2 * 9600);
      for (double heard : new double[] {0, 0.06, 0.14, 0.2, 0.2}) {
        output.render(0.08);
        assertThat(writer.voice().time()).isCloseTo(heard, within(0.003));
      }
    }
  }

  @Test
  void itIsNeverRefusedOrStolenAndWaitsOutAPause() {
    Rig full = new Rig(Rig.builder(BANK).maxVoices(1));
    full.audio.pause(true);
    PcmWriter writer = full.audio.playPcm("pcm", STEREO, Play.defaults().volume(0));
    float[] samples = tone(500, Rig.RATE, 2, 1);
    writer.write(samples, 0, samples.length);
    full.render(0.2);
    assertThat(writer.queued()).isEqualTo(1);
    full.audio.pause(false);
    assertThat(full.audio.play("beep").refusal()).isEmpty();
    writer.voice().volume(1);
    assertThat(full.render(0.4).between(0.3, 0.4).amplitudeAt(500)).isCloseTo(0.5, within(0.01));
    assertThat(writer.underruns()).isZero();
  }

  @Test
  void aFadingStopStillTakesSamples() {
    float[] samples = tone(500, Rig.RATE, 2, 0.1);
    PcmWriter writer = play(STEREO, Play.defaults(), samples);
    rig.render(0.05);
    writer.voice().stop(1);
    for (int i = 0; i < 4; i++) {
      assertThat(writer.write(samples, 0, samples.length)).isEqualTo(samples.length);
      rig.render(0.1);
    }
    assertThat(rig.render(0.02).amplitudeAt(500)).isCloseTo(0.5 * 0.59, within(0.01));
    rig.render(0.7);
    assertThat(writer.isOpen()).isFalse();
  }

  /** Starts a write on a thread of its own, and waits until that sleeps or is done. */
  private static Thread block(FutureTask<Integer> write) throws InterruptedException {
    Thread thread = new Thread(write);
    thread.setDaemon(true);
    thread.start();
    while (thread.getState() != Thread.State.TIMED_WAITING && !write.isDone()) {
      Thread.sleep(1);
    }
    return thread;
  }

  @ParameterizedTest
  @ValueSource(strings = {"stop", "bus", "all", "end", "close", "interrupt"})
  void aBlockedWriterIsReleasedEvenIfTheOutputStalls(String by) throws Exception {
    try (Audio audio = Rig.builder(BANK).output(new ClockedOutput(2)).open()) {
      PcmWriter writer = audio.playPcm("pcm", STEREO.buffer(0.1), Play.defaults());
      FutureTask<Integer> write =
          new FutureTask<>(() -> writer.write(new short[20_000], 0, 20_000));
      Thread thread = block(write);
      assertThat(write).isNotDone();
      switch (by) {
        case "stop" -> writer.voice().stop();
        case "bus" -> audio.bus("sfx").stop(0);
        case "all" -> audio.stopAll(0);
        case "end" -> writer.end();
        case "close" -> audio.close();
        default -> thread.interrupt();
      }
      assertThat(write.get()).isEqualTo(9600);
    }
  }

  @Test
  void aBlockedWriterFollowsTheOutput() throws Exception {
    ClockedOutput output = new ClockedOutput(2);
    try (Audio audio = Rig.builder(BANK).output(output).open()) {
      PcmWriter writer = audio.playPcm("pcm", STEREO.buffer(0.02), Play.defaults());
      float[] samples = noise(2 * BLOCK * 100);
      FutureTask<Integer> write = new FutureTask<>(() -> writer.write(samples, 0, samples.length));
      block(write);
      for (int at = 0; at < samples.length; at += 2 * BLOCK) {
        while (writer.queued() < 0.01 && !write.isDone()) {
          Thread.sleep(1);
        }
        assertThat(writer.queued()).isLessThanOrEqualTo(0.02);
        assertThat(output.blocks(1)).isEqualTo(Arrays.copyOfRange(samples, at, at + 2 * BLOCK));
      }
      assertThat(write.get()).isEqualTo(samples.length);
    }
  }

  @Test
  void offlineAWriterRunsAheadAndThenGivesUp() {
    PcmWriter writer = rig.audio.playPcm("pcm", STEREO, Play.defaults());
    float[] samples = noise(2 * 21 * Rig.RATE);
    writer.write(samples, 0, 20_000);
    rig.frames(40 * BLOCK);
    int most = 2 * (20 * Rig.RATE + 40 * BLOCK);
    List<String> log =
        Log.during(
            () ->
                assertThat(writer.write(samples, 20_000, samples.length - 20_000))
                    .isEqualTo(most - 20_000));
    assertThat(log).singleElement().asString().contains("nothing renders");
    float[] expected = Arrays.copyOfRange(samples, 2 * 40 * BLOCK, most);
    assertThat(Arrays.mismatch(rig.out.render(20 * Rig.RATE), expected)).isEqualTo(-1);
  }

  @Test
  void badInputIsReportedOnceAndHarmsNothing() {
    float[] wild = {Float.NaN, Float.NEGATIVE_INFINITY, -30_000, 0.5f, 0.25f};
    List<String> log =
        Log.during(
            () -> {
              PcmWriter writer =
                  rig.audio.playPcm("pcm", STEREO.falloff("naer"), Play.defaults().volume(0.125));
              for (int i = 0; i < 2; i++) {
                assertThat(writer.write(wild, 0, 5)).isEqualTo(4);
                assertThat(writer.offer(wild, 4, 2)).isZero();
                assertThat(writer.write(new short[2], -1, 2)).isZero();
                assertThat(writer.offer(new short[2], 1, Integer.MAX_VALUE)).isZero();
                assertThat(writer.write((float[]) null, 0, 2)).isZero();
              }
            });
    assertThat(rig.out.render(2)).containsExactly(0, 0, -0.5f, 0.0625f);
    assertThat(log).hasSize(4);
    assertThat(String.join("\n", log))
        .contains("\"near\"", "multiple of its 2 channels", "not finite", "within its array");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> PcmFormat.of(44, 2))
        .withMessage("The sample rate must be from 4000 to 384000 Hz, not 44");
    assertThatIllegalArgumentException().isThrownBy(() -> PcmFormat.of(44_100, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> STEREO.buffer(Double.NaN));
  }

  @Test
  void aRefusedPlaysWriterIsInert() {
    rig.audio.close();
    PcmWriter writer = rig.audio.playPcm("pcm", STEREO, Play.defaults());
    assertThat(writer.voice().refusal()).hasValue(Refusal.CLOSED);
    assertThat(writer.isOpen()).isFalse();
    assertThat(writer.write(new float[2], 0, 2)).isZero();
    writer.end();
  }

  @Test
  void renderingAllocatesNothing() {
    ThreadMXBean meter = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    PcmWriter writer = rig.audio.playPcm("pcm", PcmFormat.of(44_100, 2), Play.defaults());
    float[] samples = noise(2 * 4410);
    float[] out = new float[2 * 9600];
    long least = Long.MAX_VALUE;
    for (int round = 0; round < 10; round++) {
      writer.write(samples, 0, samples.length);
      long before = meter.getCurrentThreadAllocatedBytes();
      rig.out.render(out);
      least = Math.min(least, meter.getCurrentThreadAllocatedBytes() - before);
    }
    assertThat(writer.underruns()).isEqualTo(10);
    assertThat(least).isZero();
  }
}
