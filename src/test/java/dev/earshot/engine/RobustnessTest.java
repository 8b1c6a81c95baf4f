package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.loop;
import static dev.earshot.engine.Tones.loops;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.Subscription;
import dev.earshot.Voice;
import dev.earshot.spi.OutputStatus;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class RobustnessTest {
  private static final String BANK =
      bank(
          sounds(
              shot("beep", "world", 1000, 0.5, "maxConcurrent: 8, steal: true"),
              shot("tick", "world", 1000, 0.004, ""),
              "{id: 'runaway', bus: 'world', duration: 1, layers: [{source: {kind: 'noise'}, filters: ["
                  + "{type: 'peaking', frequency: 500, gain: 60, level: 100},".repeat(20)
                  + "], envelope: [[0, 1, 'set']]}]}",
              "{id: 'boosted', bus: 'world', duration: 1, layers: [{source: {kind: 'noise'}, modulators: ["
                  + "{target: 'gain', rate: 500, depth: 16, base: 16},".repeat(16)
                  + "], envelope: [[0, 1, 'set']]}]}"),
          loops(
              loop("hum", "world", 100, "falloff: 'art_scene', pan: true"),
              loop("theme", "music", 300, "")));

  @Test
  void numbersThatAreNotFiniteAreIgnored() {
    Rig rig = Rig.dry(BANK);
    Rig clean = Rig.dry(BANK);
    clean.audio.play("hum");
    for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY}) {
      Vector3f nowhere = new Vector3f((float) bad);
      rig.audio.stopAll(bad);
      Play play = Play.at(nowhere).volume(bad).delay(bad).rate(bad).pan(bad).distance(bad);
      Voice voice = rig.audio.play("hum", play.frequency(bad).occlusion(bad).param("p", bad));
      voice.volume(bad).position(nowhere).velocity(nowhere).frequency(bad).pan(bad).distance(bad);
      voice.occlusion(bad).param("p", bad).seek(bad);
      rig.audio.listener(nowhere, 0);
      rig.audio.listener(new Vector3f(), bad);
      rig.audio.listener(new Vector3f(), new Vector3f(0, 1, 0), new Vector3f(0, 1, 0));
      rig.audio.bus("world").volume(bad).fade(0, bad);
      rig.audio.bus("wrold").volume(0).mute(true).pause(true);
      rig.audio.snapshot("paused", bad, 1);
      rig.audio.param("p", bad);
      rig.audio.doppler(bad);
    }
    assertThat(rig.audio.play(null).refusal()).contains(Refusal.UNKNOWN);
    assertThat(rig.render(0.2).left).isEqualTo(clean.render(0.2).left);
  }

  @ParameterizedTest
  @ValueSource(strings = {"runaway", "boosted"})
  void aVoiceThatRunsAwayIsSilencedAlone(String id) {
    Rig rig = Rig.dry(BANK);
    Rig clean = Rig.dry(BANK);
    clean.audio.play("hum");
    rig.audio.play("hum");
    Voice faulty = rig.audio.play(id);
    assertThat(rig.render(0.2).left).isEqualTo(clean.render(0.2).left);
    assertThat(faulty.isPlaying()).isFalse();
  }

  @Test
  void callbacksThatThrowDoNotReachTheGameOrSilenceOtherListeners() {
    Rig rig =
        new Rig(
            Rig.builder(BANK)
                .occlusion(
                    (ears, sound) -> {
                      throw new IllegalStateException("no physics world");
                    }));
    rig.audio.onEvent(
        event -> {
          throw new IllegalStateException("a bug in the game");
        });
    List<SoundEvent> heard = new ArrayList<>();
    Subscription subscription = rig.audio.onEvent(heard::add);
    Voice hum = rig.audio.play("hum", Play.at(new Vector3f()));
    assertThat(rig.render(0.2).peak()).isCloseTo(Math.sqrt(0.5), within(0.001));
    rig.audio.update();
    subscription.close();
    hum.stop();
    rig.render(0.1);
    assertThat(rig.events()).hasSize(2);
    assertThat(heard).hasSize(1);
  }

  @Test
  void afterAStallAStopStillWorksAndNoBacklogBurstsOut() {
    ClockedOutput out = new ClockedOutput(2);
    Audio audio = Rig.builder(BANK).output(out).open();
    Voice hum = audio.play("hum");
    Voice theme = audio.play("theme");
    out.render(0.2);
    for (int update = 0; update < 10_000; update++) {
      hum.position(new Vector3f(update % 7, 0, 0)).volume(0.5);
      theme.volume(update / 40_000.0);
      audio.listener(new Vector3f(0, 0, update % 5), 0);
      audio.bus("sfx").volume(1 - update % 2 * 0.1);
      audio.play("beep");
      audio.update();
    }
    out.stall(2);
    hum.stop();

    Clip clip = out.render(0.4);
    assertThat(clip.amplitudeAt(1000)).isLessThan(1e-4);
    assertThat(clip.between(0.2, 0.4).amplitudeAt(100)).isLessThan(1e-4);
    assertThat(clip.between(0.2, 0.4).amplitudeAt(300)).isCloseTo(0.25, within(0.001));
    assertThat(audio.stats().refused(Refusal.STALLED)).isPositive();
    assertThat(audio.stats().voices()).isZero();
  }

  @Test
  void nothingIsLeftOfAHundredThousandPlays() throws InterruptedException {
    OfflineOutput out = OfflineOutput.stereo(Rig.RATE);
    Audio audio = Rig.builder(BANK).output(out).open();
    Voice kept = audio.play("tick");
    List<WeakReference<Voice>> watched = new ArrayList<>();
    float[] block = new float[256];
    for (int play = 0; play < 100_000; play++) {
      Voice voice = audio.play(play % 10 == 0 ? "hum" : play % 2 == 0 ? "beep" : "tick");
      if (play % 8 == 0) {
        out.render(block);
      }
      if (play % 10 == 0) {
        voice.stop();
      }
      if (play % 101 == 0 && play < 99_000) {
        watched.add(new WeakReference<>(voice));
      }
    }
    out.render(Rig.RATE);
    assertThat(audio.stats().started()).isEqualTo(100_001);
    assertThat(audio.isIdle()).isTrue();
    for (int tries = 0;
        tries < 50 && watched.stream().anyMatch(voice -> !voice.refersTo(null));
        tries++) {
      System.gc();
      Thread.sleep(20);
    }
    assertThat(watched).allMatch(voice -> voice.refersTo(null));
    assertThat(kept.isPlaying()).isFalse();
  }

  @Test
  void fourCallingThreadsLoseNoStopAndEveryPlayEndsOnce() {
    OfflineOutput out = OfflineOutput.stereo(Rig.RATE);
    Audio audio = Rig.builder(BANK).maxLoops(3).output(out).open();
    Map<Voice, Integer> endings = new ConcurrentHashMap<>();
    audio.onEvent(
        event -> {
          if (event.type() == SoundEvent.Type.END || event.type() == SoundEvent.Type.STOLEN) {
            endings.merge(event.voice(), 1, Integer::sum);
          }
        });
    ExecutorService threads = Executors.newFixedThreadPool(4);
    CompletableFuture<Void> calls =
        CompletableFuture.allOf(
            IntStream.range(0, 4)
                .mapToObj(seed -> CompletableFuture.runAsync(() -> hammer(audio, seed), threads))
                .toArray(CompletableFuture<?>[]::new));
    while (!calls.isDone()) {
      assertThat(Clip.peak(out.render(128))).isFinite();
    }
    calls.join();
    threads.shutdown();
    out.render(Rig.RATE);
    audio.update();
    assertThat(Clip.peak(out.render(128))).isZero();
    assertThat(endings).hasSize((int) audio.stats().started());
    assertThat(endings.values()).containsOnly(1);
  }

  private static void hammer(Audio audio, int seed) {
    Random random = new Random(seed);
    for (int i = 0; i < 3000; i++) {
      Voice hum = audio.play("hum", Play.at(new Vector3f(random.nextInt(300), 0, 0)));
      audio.play("beep").seek(random.nextDouble());
      audio.listener(new Vector3f(random.nextInt(300), 0, 0), 0);
      hum.volume(random.nextInt(2)).pause(random.nextBoolean()).seek(1);
      audio.update();
      hum.stop(random.nextInt(2) * 0.01);
    }
  }

  @Test
  void theGameHearsOfAChangeOfOutput() {
    ClockedOutput out = new ClockedOutput(2);
    Audio audio = Rig.builder(BANK).output(out).open();
    List<String> seen = new ArrayList<>();
    audio.onEvent(event -> seen.add(event.type() + " " + audio.status()));
    out.status = OutputStatus.sounding("test").withQueue(0.05, 3);
    audio.update();
    assertThat(audio.stats().underruns()).isEqualTo(3);
    out.status = OutputStatus.silent("unplugged");
    audio.update();
    audio.update();
    assertThat(seen).containsExactly("OUTPUT silent: unplugged");
  }

  @Test
  void aStallDropsALateEffectAndSparesMusicAndSpeech() {
    ClockedOutput out = new ClockedOutput(2);
    String json =
        bank(
            "buses: {brass: {parent: 'music'}},",
            sounds(
                shot("step", "world", 1000, 0.5, ""),
                shot("fanfare", "brass", 300, 0.5, ""),
                shot("word", "dialogue", 700, 0.5, "")));
    Audio audio = Rig.builder(json).output(out).open();
    List.of("step", "fanfare", "word").forEach(audio::play);
    out.stall(0.6);
    Clip clip = out.render(0.4);

    assertThat(clip.amplitudeAt(1000)).isLessThan(1e-4);
    assertThat(clip.amplitudeAt(300)).isCloseTo(1, within(0.002));
    assertThat(clip.amplitudeAt(700)).isCloseTo(1, within(0.002));
    assertThat(audio.stats().refused(Refusal.STALLED)).isOne();
  }

  @Test
  void anEngineThatFailsToOpenLeavesTheFirstOnesRecordingAndNoThread(@TempDir Path folder)
      throws IOException {
    Path scene = folder.resolve("run.jsonl");
    AudioBuilder builder = Rig.builder(BANK).output(OfflineOutput.stereo(Rig.RATE)).record(scene);
    try (Audio audio = builder.open()) {
      audio.play("beep");
    }
    String recorded = Files.readString(scene);
    Set<Thread> before = Thread.getAllStackTraces().keySet();

    assertThatThrownBy(builder::open).hasMessageContaining("already serves");
    assertThat(Thread.getAllStackTraces().keySet())
        .filteredOn(thread -> thread.getName().equals("earshot-recorder"))
        .allMatch(before::contains);
    assertThat(scene).hasContent(recorded);
  }
}
