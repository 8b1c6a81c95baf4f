package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * One channel of a loop of several takes, which overlap in equal-power crossfades. Each take is
 * read as a loop of its own, which waits at its next lap while the others sound.
 */
public final class ChainSource implements Source {
  private final LapOrder order;
  private final TakeSource[] takes;
  private final double[] gains;
  private final boolean canSkip;
  private final float[] heard = new float[Block.FRAMES];

  /** The order's time at {@link #nextTime}. */
  private double clock;

  private long nextTime;
  private double pitch = 1;
  private boolean repeats = true;

  /** The order counts in the engine's frames at the planned rate, and is this source's alone. */
  public ChainSource(LapOrder order, TakeSource[] takes, double[] gains) {
    this.order = order;
    this.takes = takes;
    this.gains = gains;
    canSkip = Stream.of(takes).allMatch(TakeSource::canSkip);
  }

  @Override
  public void render(float[] out, RenderContext block) {
    clock += (double) (block.time + block.first - nextTime) * pitch;
    pitch = block.pitch;
    double blockEnd = clock + (Block.FRAMES - block.first) * pitch;
    if (repeats || nextTime == 0) {
      order.advanceTo(clock);
    }
    Arrays.fill(out, 0f);
    if (clock < order.previous.end) {
      add(order.previous, order.current.fade, out, block);
    }
    while (true) {
      add(order.current, repeats ? order.upcoming.fade : 0, out, block);
      if (!repeats || order.upcoming.start >= blockEnd) {
        break;
      }
      order.step();
    }
    clock = blockEnd;
    nextTime = block.time + Block.FRAMES;
  }

  private void add(LapOrder.Lap lap, double fadeOut, float[] out, RenderContext block) {
    TakeSource take = takes[lap.take];
    take.seek(
        (double) lap.from + (clock - lap.start) * order.speeds[lap.take], block.time + block.first);
    take.render(heard, block);
    float gain = (float) gains[lap.take];
    for (int i = block.first; i < Block.FRAMES; i++) {
      double time = clock + (i - block.first) * pitch;
      if (time >= lap.start && time < lap.end) {
        out[i] +=
            heard[i] * gain * rise(time - lap.start, lap.fade) * rise(lap.end - time, fadeOut);
      }
    }
  }

  private static float rise(double time, double length) {
    return time >= length ? 1 : (float) Portable.sin(Math.PI / 2 * time / length);
  }

  @Override
  public void repeat(boolean value) {
    if (value && !repeats) {
      // The lap that is finishing may have gone past the start of its crossfade.
      order.postpone(clock);
    }
    repeats = value;
  }

  @Override
  public long end() {
    return repeats ? ENDLESS : nextTime + (long) Math.ceil((order.lapEnd() - clock) / pitch);
  }

  @Override
  public boolean canSkip() {
    return canSkip;
  }

  @Override
  public void stopStreaming() {
    for (TakeSource take : takes) {
      take.stopStreaming();
    }
  }

  @Override
  public Source twin() {
    return new ChainSource(
        new LapOrder(order),
        Stream.of(takes).map(TakeSource::twin).toArray(TakeSource[]::new),
        gains);
  }

  @Override
  public void copyFrom(Source original) {
    ChainSource other = (ChainSource) original;
    order.copyFrom(other.order);
    for (int i = 0; i < takes.length; i++) {
      takes[i].copyFrom(other.takes[i]);
    }
    clock = other.clock;
    nextTime = other.nextTime;
    pitch = other.pitch;
    repeats = other.repeats;
  }
}
