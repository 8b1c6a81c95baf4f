package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.spi.AssetSource;
import dev.earshot.spi.OutputStatus;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class StreamingTest {
  private final TakeFiles files =
      new TakeFiles().put("count.wav", Rig.RATE, 240_000, TakeFiles.counter());

  private AudioBuilder engine(String fields) {
    return files.engine("{samples: [{id: 's', bus: 'music', close: 'count.wav', " + fields + "}]}");
  }

  /** Renders two blocks from a frame, and expects the counter at their end, past any fade in. */
  private void expectTheCountFrom(int frame, ClockedOutput out) {
    files.awaitStreamed("count.wav", frame + 256);
    assertThat(TakeFiles.frameOf(out.blocks(2)[510])).isEqualTo(frame + 255);
  }

  @ParameterizedTest
  @CsvSource({
    "false, 200, 800",
    "true, 200, 800",
    "true, 200, 30000",
    "true, 100000, 100600",
    "true, 0, 240000"
  })
  void afterTheIntroTheLoopsFirstFrameFollowsItsLast(boolean stream, int start, int end) {
    Rig rig =
        new Rig(engine("stream: %s, loop: {start: %d, end: %d}".formatted(stream, start, end)));
    rig.audio.play("s");
    float[] heard = rig.frames(2 * end + 5000).left;
    assertThat(IntStream.range(0, heard.length).map(i -> TakeFiles.frameOf(heard[i])).toArray())
        .isEqualTo(
            IntStream.range(0, heard.length)
                .map(i -> i < end ? i : start + (i - end) % (end - start))
                .toArray());
  }

  @Test
  void aFilesOwnLoopPointsAreUsed() {
    Rig rig =
        new Rig(
            Audio.builder()
                .mix("dry")
                .bank(SoundBank.load(AssetSource.classPath(getClass()), "load/own-loop.json")));
    Voice voice = rig.audio.play("s");
    rig.render(0.8);
    // Frames 2,205 to 6,615 at 22,050 Hz: from 0.1 s to 0.3 s.
    assertThat(voice.time()).isCloseTo(0.2, within(0.001));
  }

  @Test
  void aStreamedTakeGivesTheSameBitsAsOneInMemory() {
    files.put(
        "count.wav", 44_100, 200_000, TakeFiles.sine(440, 44_100), TakeFiles.sine(555, 44_100));
    Rig held = new Rig(engine("stream: false"));
    Rig streamed = new Rig(engine("stream: true"));
    held.audio.play("s", Play.defaults().rate(1.07));
    streamed.audio.play("s", Play.defaults().rate(1.07));
    assertThat(streamed.out.render(220_000)).isEqualTo(held.out.render(220_000));
    assertThat(streamed.audio.loading().bytes()).isLessThan(held.audio.loading().bytes() / 8);
    assertThat(streamed.audio.isIdle()).isTrue();
  }

  @Test
  void aLongFileThatTakesAreCutFromIsHeld() {
    files.put("count.wav", 8000, 8000 * 21, TakeFiles.counter());
    String sprite =
        "{samples: [{id: 's', bus: 'ui', close: {url: 'count.wav', offset: 10, duration: 1}}]}";
    assertThat(new Rig(files.engine(sprite)).audio.loading().await().bytes())
        .isEqualTo(4 * 8000 * 21);
  }

  @Test
  void aStreamComesBackAfterItsFileFailedToOpen() {
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio = engine("stream: true, loop: true").output(out).open()) {
      audio.loading().await();
      files.faults.set(1);
      audio.play("s");
      out.render(1);
      expectTheCountFrom(Rig.RATE, out);
      assertThat(files.opened).containsEntry("count.wav", 3);
    }
  }

  @Test
  void aLongFileStreamsUnasked() {
    files.put("count.wav", 8000, 8000 * 21, TakeFiles.counter());
    assertThat(new Rig(engine("")).audio.loading().await().bytes()).isEqualTo(4 * 4000);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itCanBePausedAndSoughtInBothDirections(boolean stream) {
    Rig rig = new Rig(engine("stream: " + stream));
    Voice voice = rig.audio.play("s");
    rig.frames(1280);
    voice.seek(4);
    assertThat(TakeFiles.frameOf(rig.frames(1280).left[1000])).isEqualTo(193_000);
    voice.seek(1);
    rig.frames(1280);
    voice.pause(true);
    rig.render(2);
    double held = voice.time();
    voice.pause(false);
    assertThat(TakeFiles.frameOf(rig.frames(1280).left[1000]))
        .isEqualTo(Math.round(held * Rig.RATE) + 1000);
    assertThat(held).isCloseTo(1.03, within(0.005));

    voice.seek(1e9);
    rig.frames(1280);
    assertThat(voice.isPlaying()).isFalse();
    rig.audio.close();
    assertThat(files.stillOpen).hasValue(0);
  }

  @Test
  void theTimeIsWhatIsHeardNotWhatIsRendered() {
    ClockedOutput out = new ClockedOutput(2);
    out.status = OutputStatus.sounding("test").withQueue(0.1, 0);
    Audio audio = engine("").output(out).open();
    audio.loading().await();
    Voice voice = audio.play("s");
    out.render(0.08);
    assertThat(voice.time()).isZero();
    out.render(0.92);
    assertThat(voice.time()).isCloseTo(0.9, within(0.003));
    voice.pause(true);
    out.render(0.5);
    assertThat(voice.time()).isCloseTo(1.005, within(0.003));
  }

  @Test
  void inRealTimeAThreadOfItsOwnKeepsAheadWithNoUpdateAndAStallLosesNoTime() {
    ClockedOutput out = new ClockedOutput(2);
    Audio audio = engine("stream: true").output(out).open();
    audio.loading().await();
    files.gate = new CountDownLatch(1);
    audio.play("s");
    Clip starved = out.render(1);
    assertThat(TakeFiles.frameOf(starved.left[20_000])).isEqualTo(20_000);
    assertThat(starved.between(0.6, 1).peak()).isZero();
    assertThat(starved.largestStep()).isLessThan(1e-4);

    files.gate.countDown();
    expectTheCountFrom(Rig.RATE, out);
    // It stops a ring short of the end, where the stream closes and can be waited for no more.
    for (int from = Rig.RATE + 256; from < 165_000; from += 37 * 128) {
      files.awaitStreamed("count.wav", from + 37 * 128);
      float[] heard = Clip.ofInterleaved(out.blocks(37)).left;
      assertThat(IntStream.range(0, heard.length).map(i -> TakeFiles.frameOf(heard[i])).toArray())
          .isEqualTo(IntStream.range(from, from + heard.length).toArray());
    }
    assertThat(files.threads).containsOnly("earshot-loader", "earshot-streamer");
    audio.close();
    files.await(() -> files.stillOpen.get() == 0);
  }

  @Test
  void twoHundredSeeksInASlowFileTakeAFewThreadsAndTheLastIsHeard() {
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio = engine("stream: true").output(out).open()) {
      audio.loading().await();
      files.gate = new CountDownLatch(1);
      Voice voice = audio.play("s");
      for (int i = 1; i <= 200; i++) {
        files.await(() -> files.atTheGate.get() > 0);
        voice.seek(1 + i / 100.0);
        out.blocks(4);
      }
      audio.update();
      assertThat(files.atTheGate.get()).isLessThanOrEqualTo(8);

      files.gate.countDown();
      expectTheCountFrom(3 * Rig.RATE + 512, out);
      files.await(() -> files.stillOpen.get() == 1);
    }
  }

  @Test
  void offlineAStreamLosesNothingToAnOpenThatFailsOnce() {
    Rig rig = new Rig(engine("stream: true"));
    rig.audio.play("s");
    files.faults.set(1);
    assertThat(TakeFiles.frameOf(rig.frames(24_100).left[24_050])).isEqualTo(24_050);
  }

  @Test
  void offlineAStreamComesBackOnceThereIsMemory() {
    Rig rig = new Rig(engine("stream: true"));
    rig.audio.play("s");
    files.fault = OutOfMemoryError::new;
    files.faults.set(1000);
    assertThat(rig.render(1).between(0.6, 1).peak()).isZero();
    files.faults.set(0);
    assertThat(TakeFiles.frameOf(rig.render(1).left[47_000])).isEqualTo(95_000);
  }

  @Test
  void aStreamWhoseFileHangsStarvesNoOther() {
    files.tone("slow.wav", 440, 5).gated = "slow.wav"::equals;
    String bank =
        "{samples: [{id: 'slow', bus: 'music', close: 'slow.wav', stream: true},"
            + "{id: 'quick', bus: 'music', close: 'count.wav', stream: true, loop: true}]}";
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio = files.engine(bank).output(out).open()) {
      audio.loading().await();
      files.gate = new CountDownLatch(1);
      for (int i = 0; i < 8; i++) {
        audio.play("slow");
      }
      files.await(() -> files.atTheGate.get() == 8);
      audio.play("quick");
      out.render(3);

      // Far past both openings, the counter is heard exactly, with nothing of the tone.
      expectTheCountFrom(3 * Rig.RATE, out);
      assertThat(files.opened).containsEntry("slow.wav", 1);
    } finally {
      files.gate.countDown();
    }
  }
}
