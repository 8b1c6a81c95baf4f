package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.DoubleConsumer;
import org.joml.Vector3f;

/**
 * The soak's load: four threads that play, a frame loop, a stream, clicks, bank reloads and
 * garbage.
 */
final class SoakGame {
  private static final int CALLERS = 4;
  private static final int PLAYS_A_SECOND = 500;
  private static final double RELOADS_A_SECOND = 0.5;
  private static final int CLICKS_A_SECOND = 4;

  /**
   * The effects are all rendered, but too softly to hide the music and the clicks in a recording.
   */
  private static final double EFFECTS_VOLUME = 1e-4;

  /** 400 MB a second, of which an eighth stays alive in a pool of about 130 MB. */
  private static final int OBJECT_BYTES = 256;

  private static final int OBJECTS_A_BATCH = 16_384;
  private static final int BATCHES_A_SECOND = 100;
  private static final int SURVIVORS = 1 << 19;

  private static final List<String> IDS =
      List.of("sfx_pistol", "sfx_impact", "sfx_flesh", "sfx_step", "scream_hoarse", "thud");
  private static final String LEVEL =
      """
      {"samples": [{"id": "thud", "bus": "world", "close": ["thud.wav"]}]}
      """;

  record Load(long plays, long garbageBytes) {}

  private final Audio audio;
  private final Map<String, byte[]> files;
  private final byte[][] survivors = new byte[SURVIVORS][];
  private final Voice theme;
  private final DoubleConsumer clicked;
  private SoundBank level;
  private double lastClick;

  /** {@code clicked} is told when each click was played. */
  SoakGame(Audio audio, DoubleConsumer clicked) throws IOException {
    this.clicked = clicked;
    this.audio = audio;
    files =
        Map.of(
            "level.json", LEVEL.getBytes(StandardCharsets.UTF_8),
            "thud.wav", Signals.wav(Signals.music(0.2)));
    level = load("level.json");
    audio.addBank(Signals.bank());
    audio.addBank(level);
    audio.loading().await();
    audio.bus("world").volume(EFFECTS_VOLUME);
    theme = audio.play("theme");
  }

  /** Runs everything for this long, and says how much it got done. */
  Load play(double seconds) {
    List<CompletableFuture<Long>> callers = new ArrayList<>();
    for (int i = 0; i < CALLERS; i++) {
      callers.add(repeat((double) PLAYS_A_SECOND / CALLERS, seconds, this::playOne));
    }
    CompletableFuture<Long> batches = repeat(BATCHES_A_SECOND, seconds, this::allocate);
    CompletableFuture.allOf(
            repeat(60, seconds, this::frame),
            repeat(RELOADS_A_SECOND, seconds, this::reload),
            repeat(CLICKS_A_SECOND, seconds, this::click))
        .join();
    return new Load(
        callers.stream().mapToLong(CompletableFuture::join).sum(),
        batches.join() * OBJECTS_A_BATCH * OBJECT_BYTES);
  }

  void dropGarbage() {
    Arrays.fill(survivors, null);
  }

  /** A soak that had gone quiet would prove nothing. */
  void requireItsSound() {
    if (!theme.isPlaying() || !audio.loading().failures().isEmpty()) {
      throw new IllegalStateException(theme + "; failed: " + audio.loading().failures());
    }
  }

  private void playOne() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    Vector3f place = new Vector3f(random.nextFloat(-15, 15), 0, random.nextFloat(-15, 15));
    audio.play(IDS.get(random.nextInt(IDS.size())), Play.at(place).bus("world"));
  }

  private void click() {
    // At random, so that the calls fall everywhere in the device's period.
    LockSupport.parkNanos(ThreadLocalRandom.current().nextLong(20_000_000));
    double call = Monitor.now();
    // Clicks that are made up after a pause would be too close to tell apart.
    if (call - lastClick > 0.8 / CLICKS_A_SECOND) {
      lastClick = call;
      audio.play("click");
      clicked.accept(call);
    }
  }

  private void frame() {
    audio.listener(new Vector3f(), audio.time());
    audio.update();
  }

  private void reload() {
    SoundBank old = level;
    level = load("level.json");
    audio.addBank(level);
    audio.removeBank(old);
  }

  private void allocate() {
    ThreadLocalRandom random = ThreadLocalRandom.current();
    for (int i = 0; i < OBJECTS_A_BATCH; i++) {
      survivors[i % 8 == 0 ? random.nextInt(SURVIVORS) : 0] = new byte[OBJECT_BYTES];
    }
  }

  private SoundBank load(String bank) {
    return SoundBank.load(name -> new ByteArrayInputStream(files.get(name)), bank);
  }

  /** Does the work at this rate on a thread of its own, and counts the times. */
  private static CompletableFuture<Long> repeat(double hertz, double seconds, Runnable work) {
    long start = System.nanoTime();
    long end = start + (long) (seconds * 1e9);
    return CompletableFuture.supplyAsync(
        () -> {
          long done = 0;
          while (System.nanoTime() < end) {
            long due = start + (long) (done * 1e9 / hertz);
            if (System.nanoTime() < due) {
              LockSupport.parkNanos(Math.min(due, end) - System.nanoTime());
            } else {
              work.run();
              done++;
            }
          }
          return done;
        },
        task -> new Thread(task).start());
  }
}
