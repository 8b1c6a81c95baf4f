package dev.earshot.android;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.threads.Daemons;
import dev.earshot.internal.threads.Interrupts;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The audio thread: feeds a line, replaces one that dies, and pulls the mix by the clock while none
 * will open. It allocates only to open a line, or to log a fault. Nothing may throw out of it,
 * because Android would end the app.
 */
final class Pump {
  private static final int FADE_BLOCKS = 2;
  private static final long RETRY_NANOS = 500_000_000;
  private static final long LONGEST_CATCH_UP_NANOS = 100_000_000;
  private static final double CLOSE_SECONDS = 1;

  private final int rate;
  private final IntFunction<Line> opener;
  private final float[] block = new float[2 * Mix.BLOCK_FRAMES];
  private final Warnings warnings = new Warnings();
  private long openedAt;

  private volatile @Nullable Thread thread;
  private volatile @Nullable Line line;
  private volatile String trouble = "not started";
  private final AtomicLong earlierUnderruns = new AtomicLong();
  private volatile boolean paused;
  private volatile boolean closed;

  /** {@code opener} gives a line at a sample rate, or throws. */
  Pump(int rate, IntFunction<Line> opener) {
    this.rate = rate;
    this.opener = opener;
  }

  synchronized void start(Mix mix) {
    if (thread != null || closed) {
      throw new IllegalStateException("An output serves one engine; make another");
    }
    if (!paused) {
      open();
    }
    Thread audio = Daemons.thread("earshot-audio", () -> run(mix));
    thread = audio;
    audio.start();
  }

  void pause(boolean value) {
    paused = value;
    LockSupport.unpark(thread);
  }

  OutputStatus status() {
    Line now = line;
    if (now == null || paused || closed) {
      return OutputStatus.silent(closed ? "closed" : paused ? "paused" : trouble)
          .withQueue(0, earlierUnderruns.get() + (now == null ? 0 : now.underruns()));
    }
    return OutputStatus.sounding(now.device())
        .withQueue(now.latency(), earlierUnderruns.get() + now.underruns());
  }

  synchronized void close() {
    closed = true;
    Thread audio = thread;
    if (audio != null) {
      LockSupport.unpark(audio);
      Interrupts.join(audio, CLOSE_SECONDS);
    }
  }

  private boolean wanted() {
    return !paused && !closed;
  }

  private void run(Mix mix) {
    while (line != null || !closed) {
      Line now = line;
      if (now != null) {
        boolean alive = play(mix, now);
        trouble = alive ? "resuming" : "the audio device was lost";
        line = null;
        earlierUnderruns.addAndGet(now.underruns());
        now.close();
        if (alive) {
          continue;
        }
      } else if (paused) {
        LockSupport.park();
        continue;
      } else {
        open();
      }
      keepTimeUntilRetry(mix);
    }
  }

  private void open() {
    openedAt = System.nanoTime();
    try {
      line = opener.apply(rate);
    } catch (RuntimeException e) {
      trouble = "no audio device could be opened: " + Causes.of(e);
    }
  }

  /**
   * Plays until a pause or the close, then fades out and drains the line. False if the line died.
   */
  private boolean play(Mix mix, Line to) {
    to.attach();
    int level = 0;
    while (wanted() || level > 0) {
      int next = wanted() ? Math.min(FADE_BLOCKS, level + 1) : Math.max(0, level - 1);
      render(mix);
      if (level + next < 2 * FADE_BLOCKS) {
        fade((float) level / FADE_BLOCKS, (float) next / FADE_BLOCKS);
      }
      level = next;
      if (!write(to)) {
        return false;
      }
    }
    Arrays.fill(block, 0);
    for (int left = to.depth(); left > 0; left -= Mix.BLOCK_FRAMES) {
      if (!write(to)) {
        break;
      }
    }
    return true;
  }

  private void render(Mix mix) {
    try {
      mix.render(block, 0);
    } catch (OutOfMemoryError heapIsFull) {
      Arrays.fill(block, 0);
    } catch (RuntimeException e) {
      Arrays.fill(block, 0);
      if (warnings.isFirst("device", "mix")) {
        warnings.report("The mix threw on the audio thread, which goes on", e);
      }
    }
  }

  private boolean write(Line to) {
    try {
      return to.write(block);
    } catch (RuntimeException lineIsDead) {
      return false;
    }
  }

  private void fade(float from, float to) {
    for (int i = 0; i < block.length; i++) {
      int frame = i / 2;
      block[i] *= from + (to - from) * frame / Mix.BLOCK_FRAMES;
    }
  }

  private void keepTimeUntilRetry(Mix mix) {
    long blockNanos = 1_000_000_000L * Mix.BLOCK_FRAMES / rate;
    long due = System.nanoTime();
    while (line == null && wanted() && System.nanoTime() - openedAt < RETRY_NANOS) {
      long early = due - System.nanoTime();
      if (early > 0) {
        LockSupport.parkNanos(early);
      } else {
        render(mix);
        due += blockNanos + Math.max(0, -early - LONGEST_CATCH_UP_NANOS);
      }
    }
  }
}
