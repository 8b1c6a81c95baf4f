package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Resampler;
import dev.earshot.internal.rendering.pcm.Playhead;
import java.util.Arrays;

/**
 * One channel of a take, or both as one, from memory or a stream and resampled to the engine's
 * rate.
 */
public final class TakeSource implements Source {
  public static final int BOTH = -1;

  private final Playhead playhead;
  private final int channel;
  private final double speed;

  private long position;
  private long fraction;
  private long step;
  private long nextTime;
  private float lastSample;
  private boolean starved;
  private boolean repeats;

  /** The engine's frames for which it runs on after the take. */
  private int margin;

  /** {@code speed} is the file's frames for each of the engine's. */
  public TakeSource(Playhead playhead, int channel, double speed) {
    this.playhead = playhead;
    this.channel = channel;
    this.speed = speed;
    repeats = playhead.end() == Playhead.ENDLESS;
    step = Resampler.step(speed);
  }

  /** The whole frames of the file that pass in this many of the engine's. */
  public static long positionAfter(long frames, double speed) {
    return wholeFrames(frames, Resampler.step(speed));
  }

  private static long wholeFrames(long frames, long step) {
    long part = step & (Resampler.ONE - 1);
    return frames * (step >>> 32)
        + (frames >> 32) * part
        + (((frames & (Resampler.ONE - 1)) * part) >>> 32);
  }

  @Override
  public boolean canSkip() {
    return !playhead.isStreamed();
  }

  @Override
  public void stopStreaming() {
    playhead.release();
  }

  @Override
  public long end() {
    if (playhead.end() == Playhead.ENDLESS) {
      return ENDLESS;
    }
    double left = (double) (playhead.end() - position) * Resampler.ONE - (double) fraction;
    return nextTime + (long) Math.ceil(left / (double) step) + margin;
  }

  @Override
  public void prepareToRepeat() {
    playhead.prepareToRepeat();
  }

  @Override
  public void repeat(boolean value) {
    repeats = value;
  }

  /**
   * Has it start early and end late, by this many of the engine's frames. Call before it sounds.
   */
  public void widen(double before, int after) {
    seek(-before * speed, 0);
    margin = after;
  }

  /** Has it be at this position, in the file's frames, at this time. */
  void seek(double to, long time) {
    position = (long) Math.floor(to);
    long part = Math.round((to - (double) position) * Resampler.ONE);
    position += part >>> 32;
    fraction = part & (Resampler.ONE - 1);
    nextTime = time;
  }

  private void advance(long frames) {
    long sum = fraction + ((frames * step) & (Resampler.ONE - 1));
    position += wholeFrames(frames, step) + (sum >>> 32);
    fraction = sum & (Resampler.ONE - 1);
  }

  @Override
  public void render(float[] out, RenderContext block) {
    advance(block.time + block.first - nextTime);
    nextTime = block.time + Block.FRAMES;
    step = Resampler.step(speed * block.pitch);
    playhead.repeat(repeats, position);
    boolean wasStarved = starved;
    starved = !resample(out, block);
    // A stream that falls behind loses those frames and keeps its time, with no click at either
    // end.
    if (starved) {
      Arrays.fill(out, lastSample);
      Block.scale(out, 1, 0);
    } else if (wasStarved) {
      Block.scale(out, 0, 1);
    }
    lastSample = starved ? 0 : out[Block.FRAMES - 1];
    advance(Block.FRAMES - block.first);
  }

  /** For how many frames after its last block it gives {@link #held} as that is. */
  public int plainFrames() {
    return channel != BOTH && Resampler.isCopy(fraction, step) ? playhead.heldRun(position) : 0;
  }

  /** Its channel of the file. */
  public float[] held() {
    return playhead.held(channel);
  }

  /** The file's frame after its last block. */
  public long heldFrame() {
    return playhead.fileFrame(position);
  }

  private boolean resample(float[] out, RenderContext block) {
    if (Resampler.isCopy(fraction, step)) {
      return read(position - block.first, out, Block.FRAMES, block.scratch);
    }
    Resampler resampler = block.scratch.resampler;
    int span = Resampler.span(fraction, step, Block.FRAMES - block.first);
    if (!read(position - Resampler.reach(step), resampler.window, span, block.scratch)) {
      return false;
    }
    resampler.render(fraction, step, out, block.first);
    return true;
  }

  private boolean read(long from, float[] out, int count, RenderContext.Scratch scratch) {
    if (channel != BOTH) {
      return playhead.read(channel, from, out, count);
    }
    float[] right = scratch.secondWindow;
    if (!playhead.read(0, from, out, count) || !playhead.read(1, from, right, count)) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      out[i] = 0.5f * (out[i] + right[i]);
    }
    return true;
  }

  @Override
  public TakeSource twin() {
    return new TakeSource(playhead.twin(), channel, speed);
  }

  @Override
  public void copyFrom(Source original) {
    TakeSource other = (TakeSource) original;
    playhead.copyFrom(other.playhead);
    position = other.position;
    fraction = other.fraction;
    step = other.step;
    nextTime = other.nextTime;
    lastSample = other.lastSample;
    starved = other.starved;
    repeats = other.repeats;
  }
}
