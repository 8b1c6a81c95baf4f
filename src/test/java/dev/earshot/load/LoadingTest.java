package dev.earshot.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class LoadingTest {
  private static final String BANK =
      """
      {sounds: [{id: 'shot', bus: 'world', duration: 0.3, layers: [
         {source: {kind: 'osc', frequency: 900}, envelope: [[0, 0.25, 'set']]}]}],
       loops: [{id: 'hum', bus: 'world', volume: 0.25, source: {kind: 'osc', frequency: 1300}}],
       samples: [
         {id: 'shot', bus: 'world', pitch: 0, close: 'a.wav'},
         {id: 'bare', bus: 'world', pitch: 0, close: 'a.wav'},
         {id: 'broken', bus: 'world', close: ['a.wav', 'gone.wav'], fallback: 'shot'},
         {id: 'hum', bus: 'world', loop: true, close: 'a.wav'},
         {id: 'theme', bus: 'music', loop: true, close: 'count.wav'},
         {id: 'lost', bus: 'music', loop: true, close: 'gone.wav'}]}
      """;

  private static final String ONE =
      "{samples: [{id: 's', bus: 'world', pitch: 0, close: 'a.wav'}]}";

  private final TakeFiles files =
      new TakeFiles()
          .tone("a.wav", 200, 0.5)
          .put("count.wav", Rig.RATE, 48_000, TakeFiles.counter());
  private final ClockedOutput out = new ClockedOutput(2);

  private Audio openHeldBack() {
    files.gate = new CountDownLatch(1);
    return files.engine(BANK).output(out).open();
  }

  /** For what a loader's thread brings about with no signal; the class's timeout guards it. */
  static void awaitState(BooleanSupplier condition) {
    while (!condition.getAsBoolean()) {
      assertThat(Thread.currentThread().isInterrupted()).isFalse();
      LockSupport.parkNanos(1_000_000);
    }
  }

  private void letIn(Audio audio) {
    files.gate.countDown();
    audio.loading().await();
  }

  @Test
  void theFallbackPlaysUntilTheFilesArriveAndForGoodIfTheyFail() {
    Audio audio = openHeldBack();
    assertThat(audio.loading().progress()).isZero();
    assertThat(audio.loading().await(0.01)).isFalse();
    audio.play("shot");
    assertThat(out.render(0.4).between(0, 0.3).amplitudeAt(900)).isCloseTo(0.25, within(0.002));

    letIn(audio);
    audio.play("shot");
    audio.play("broken");
    Clip clip = out.render(0.3);
    assertThat(clip.amplitudeAt(200)).isCloseTo(0.5, within(0.002));
    assertThat(clip.amplitudeAt(900)).isCloseTo(0.25, within(0.002));
    assertThat(audio.loading().progress()).isEqualTo(1);
    assertThat(audio.loading().failures()).containsExactly("gone.wav: no such file");
    assertThat(files.threads).containsExactly("earshot-loader");
    assertThat(files.opened).containsEntry("a.wav", 1).containsEntry("count.wav", 1);
  }

  @Test
  void aLoopChangesFromItsFallbackToItsFileUnderTheSameHandle() {
    Audio audio = openHeldBack();
    Voice hum = audio.play("hum");
    assertThat(out.render(1.5).between(1.3, 1.5).amplitudeAt(1300)).isCloseTo(0.25, within(0.002));
    letIn(audio);
    hum.volume(0.5);
    Clip clip = out.render(0.5).between(0.3, 0.5);
    assertThat(clip.amplitudeAt(200)).isCloseTo(0.25, within(0.002));
    assertThat(clip.amplitudeAt(1300)).isLessThan(1e-4);
  }

  @Test
  void musicWaitsForItsFileAndStartsFromTheTopOrEndsIfItFails() {
    Audio audio = openHeldBack();
    Voice theme = audio.play("theme");
    Voice lost = audio.play("lost");
    assertThat(out.render(0.3).peak()).isZero();
    letIn(audio);
    assertThat(TakeFiles.frameOf(out.render(0.1).left[1000])).isEqualTo(1000);
    assertThat(List.of(theme.isPlaying(), lost.isPlaying())).containsExactly(true, false);
  }

  @Test
  void aSeekWhileTheFileLoadsIsKept() {
    Audio audio = openHeldBack();
    audio.play("theme").seek(0.5);
    out.render(0.2);
    letIn(audio);
    assertThat(TakeFiles.frameOf(out.render(0.45).left[20_000])).isEqualTo(44_000);
  }

  @Test
  void anOpenThatFailsOnceIsTriedAgainAndItsPlayIsHeard() {
    files.faults.set(1);
    Audio audio = files.engine(ONE).output(out).open();
    audio.play("s");
    assertThat(audio.loading().await().failures()).isEmpty();
    assertThat(out.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
  }

  @ParameterizedTest
  @CsvSource({"false, a bug in the host", "true, there is not enough memory"})
  void aFileThatHasFailedIsTriedAgainInTheBackground(boolean memory, String cause) {
    if (memory) {
      files.fault = OutOfMemoryError::new;
    }
    files.faults.set(1000);
    try (Audio audio = files.engine(ONE).output(out).open()) {
      assertThat(audio.loading().await().failures()).containsExactly("a.wav: " + cause);
      files.faults.set(0);
      awaitState(() -> audio.loading().failures().isEmpty());
      audio.play("s");
      assertThat(out.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
    }
  }

  @Test
  void offlineAPlayGivesAFailedFileAnotherTry() {
    files.faults.set(1000);
    Rig rig = new Rig(files.engine(ONE));
    assertThat(rig.audio.play("s").refusal()).contains(Refusal.NOT_LOADED);
    assertThat(files.opened).containsEntry("a.wav", 2);
    files.faults.set(0);
    rig.audio.play("s");
    assertThat(rig.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
    assertThat(rig.audio.loading().failures()).isEmpty();
  }

  @Test
  void filesWhoseOpenNeverReturnsHoldNoOtherUp() {
    files.gated = name -> !name.equals("count.wav");
    try (Audio audio = openHeldBack()) {
      awaitState(() -> audio.loading().bytes() == 4 * 48_000);
      assertThat(audio.loading().await(0)).isFalse();
    } finally {
      files.gate.countDown();
    }
  }

  @Test
  void aThreadWhoseInterruptFlagIsSetLoadsPlaysStreamsAndClosesAndKeepsTheFlag(@TempDir Path dir)
      throws IOException {
    byte[] json =
        "{samples: [{id: 's', bus: 'music', close: 'count.wav', stream: true}]}".getBytes(UTF_8);
    AssetSource touchy =
        name -> {
          if (Thread.currentThread().isInterrupted()) {
            throw new ClosedByInterruptException();
          }
          return name.endsWith(".json") ? new ByteArrayInputStream(json) : files.open(name);
        };
    Path scene = dir.resolve("run.jsonl");
    Thread.currentThread().interrupt();
    try {
      SoundBank bank = SoundBank.load(touchy, "bank.json");
      Rig rig = new Rig(Audio.builder().bank(bank).mix("dry").record(scene));
      rig.audio.play("s");
      assertThat(TakeFiles.frameOf(rig.render(0.9).left[40_000])).isEqualTo(40_000);
      rig.audio.addBank(files.bank(ONE));
      assertThat(rig.audio.loading().await(60)).isTrue();
      rig.audio.close();
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(Files.readString(scene)).contains("\"end\"");
  }

  @Test
  void leavingALevelWhileItLoadsEndsWhatWaitsAndKeepsNothing() {
    SoundBank level = files.bank(BANK);
    files.gate = new CountDownLatch(1);
    Audio audio = Audio.builder().bank(level).output(out).open();
    Voice theme = audio.play("theme");
    audio.removeBank(level);
    assertThat(theme.isPlaying()).isFalse();
    letIn(audio);
    assertThat(audio.loading().bytes()).isZero();
  }

  @Test
  void aVirtualLoopOutlivesItsBank() {
    SoundBank level = files.bank(BANK);
    Rig rig = new Rig(Audio.builder().bank(level).mix("dry"));
    Voice hum = rig.audio.play("hum", Play.defaults().volume(0));
    rig.audio.removeBank(level);
    hum.volume(1);
    assertThat(rig.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
  }

  @Test
  void offlineNoFileIsOpenedUntilAPlayNeedsIt() {
    Rig rig = new Rig(files.engine(BANK));
    assertThat(files.opened).isEmpty();
    rig.audio.play("shot");
    assertThat(rig.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
    assertThat(files.opened).containsOnlyKeys("a.wav");
  }

  @Test
  void removingABankFreesItsFilesAndLetsItsVoicesFinish() {
    SoundBank level = files.bank(BANK);
    Rig rig = new Rig(Audio.builder().mix("dry"));
    rig.audio.addBank(level);
    assertThat(rig.audio.loading().await().bytes()).isEqualTo(4 * (24_000 + 48_000));
    rig.audio.play("bare");
    rig.audio.removeBank(level);
    assertThat(rig.audio.loading().bytes()).isZero();
    assertThat(rig.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
  }

  @Test
  void aLoopOrASliceBeyondItsFileIsReported() {
    Rig rig =
        new Rig(
            files.engine(
                "{samples: [{id: 'x', bus: 'music', close: 'a.wav', loop: {start: 10, end: 99999}},"
                    + "{id: 'y', bus: 'music', close: {url: 'a.wav', offset: 9}}]}"));
    assertThat(rig.audio.loading().await().warnings())
        .containsExactly(
            "a.wav: the sample \"x\" loops beyond its 24000 frames",
            "a.wav: the sample \"y\" plays none of it; check its offset and duration");
    rig.audio.play("x");
    rig.audio.play("y");
    assertThat(rig.render(2).between(1.5, 2).peak()).isCloseTo(0.5, within(0.002));
  }

  @Test
  void aBankAddedAfterClosingLoadsNothing() {
    Audio audio = Audio.builder().bank(SoundBank.parse("{}")).output(out).open();
    audio.close();
    audio.addBank(files.bank(BANK));

    assertThat(audio.loading().await().bytes()).isZero();
    assertThat(files.opened).isEmpty();
  }
}
