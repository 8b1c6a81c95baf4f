package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Resampler;
import dev.earshot.internal.rendering.pcm.PcmQueue;
import java.util.Arrays;

/**
 * One channel of what a game pushes, resampled to the engine's rate.
 *
 * <p>It plays in runs. When the queue runs out, the last sample fades to zero and the run is over.
 * The next run waits for the prebuffer, and fades in at the very next frame, so none is dropped.
 * The channels of a voice see the same queue, and so keep in step.
 */
public final class PcmSource implements Source {
  private static final double FADE_SECONDS = 0.005;

  private final PcmQueue queue;
  private final int channel;
  private final double speed;

  /** In the queue's frames. */
  private final int fadeFrames;

  /** In the engine's frames, as are {@link #waited} and {@link #silent}. */
  private final long prebuffer;

  private boolean running;
  private long runStart;

  /** Where the queue ran out. */
  private long runEnd = ENDLESS;

  private long position;
  private long fraction;
  private long waited;
  private long silent;
  private long underruns;

  /** {@code rate} is the one that it was played with, and {@code sampleRate} the engine's. */
  public PcmSource(PcmQueue queue, int channel, double rate, int sampleRate) {
    this.queue = queue;
    this.channel = channel;
    speed = rate * queue.spec.sampleRate() / sampleRate;
    fadeFrames = (int) (FADE_SECONDS * queue.spec.sampleRate());
    prebuffer = Math.round(queue.spec.prebuffer() * sampleRate);
  }

  @Override
  public boolean canSkip() {
    return false;
  }

  @Override
  public boolean hasRunOut() {
    return !running && queue.hasEnded() && position == queue.delivered();
  }

  @Override
  public void release() {
    queue.release();
  }

  @Override
  public void render(float[] out, RenderContext block) {
    int frames = Block.FRAMES - block.first;
    long before = played();
    running = running || isReady(frames);
    if (running) {
      play(out, block, frames);
    } else {
      Arrays.fill(out, 0f);
    }
    silent = played() > before ? 0 : silent + frames;
    // The last channel reports, since the others must have read what it frees.
    if (channel == queue.channels() - 1) {
      queue.report(played(), silent, underruns);
    }
  }

  private long played() {
    return Math.min(position, runEnd);
  }

  /** Waiting gains nothing once the writer has ended, or has no room for more. */
  private boolean isReady(int frames) {
    long queued = queue.delivered() - position;
    if (queued == 0) {
      return false;
    }
    boolean ready = waited >= prebuffer || queue.hasEnded() || queued >= queue.spec.bufferFrames();
    waited = ready ? 0 : waited + frames;
    return ready;
  }

  private void play(float[] out, RenderContext block, int frames) {
    long step = Resampler.step(speed * block.pitch);
    int reach = Resampler.reach(step);
    Resampler resampler = block.scratch.resampler;
    if (Resampler.isCopy(fraction, step)) {
      read(position, resampler.window, frames);
      System.arraycopy(resampler.window, 0, out, block.first, frames);
    } else {
      read(position - reach, resampler.window, Resampler.span(fraction, step, frames));
      resampler.render(fraction, step, out, block.first);
    }
    fraction += step * frames;
    position += fraction >>> 32;
    fraction &= Resampler.ONE - 1;
    if (position >= runEnd + fadeFrames + reach) {
      running = false;
      runStart = runEnd;
      position = runEnd;
      fraction = 0;
      runEnd = ENDLESS;
    }
  }

  /** The run's frames, with silence before it and its fade after it. */
  private void read(long from, float[] out, int count) {
    if (runEnd == ENDLESS && from + count > queue.delivered()) {
      runEnd = queue.delivered();
      underruns += queue.hasEnded() ? 0 : 1;
    }
    int start = (int) Math.max(0, Math.min(count, runStart - from));
    int end = (int) Math.max(0, Math.min(count, runEnd - from));
    Arrays.fill(out, 0, start, 0f);
    queue.read(channel, from + start, out, start, end - start);
    for (int i = start; i < end && runStart > 0 && from + i < runStart + fadeFrames; i++) {
      out[i] *= fadeIn(from + i);
    }
    if (end < count) {
      queue.read(channel, runEnd - 1, out, end, 1);
      float last = out[end] * fadeIn(runEnd - 1);
      for (int i = end; i < count; i++) {
        out[i] = last * (1 - rise(from + i - runEnd));
      }
    }
  }

  /** The first run starts as a file does, untouched. */
  private float fadeIn(long at) {
    return runStart == 0 ? 1 : rise(at - runStart);
  }

  /** From 0 to 1 across a fade, with no corner at either end. */
  private float rise(long frames) {
    float x = Math.min(1, (float) frames / fadeFrames);
    return x * x * (3 - 2 * x);
  }
}
