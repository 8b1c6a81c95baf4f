package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;

/** A take in a recipe's layer, read at a rate that a parameter and modulators may move. */
public final class LayerTakeSource implements Source {
  /** A modulator may slow a take almost to a halt, but not turn it round. */
  private static final double SLOWEST = 1e-4;

  /** The rate that is asked for. A loop may change it between blocks. */
  public double rate;

  private final TakeSource take;
  private final double plannedRate;
  private final Lfo[] modulators;
  private final int sampleRate;

  /** The time at which the present speed would have had this lap begin. */
  private double origin;

  /** The take runs at {@code plannedRate} by itself. */
  public LayerTakeSource(TakeSource take, double plannedRate, Lfo[] modulators, int sampleRate) {
    this.take = take;
    this.plannedRate = plannedRate;
    this.modulators = modulators;
    this.sampleRate = sampleRate;
    rate = plannedRate;
  }

  @Override
  public void render(float[] out, RenderContext block) {
    double moved = rate;
    for (Lfo lfo : modulators) {
      double unit = lfo.mode == Lfo.Mode.FREQUENCY ? sampleRate : rate;
      moved += lfo.depth * unit * lfo.at(block.time + (block.first + Block.FRAMES) / 2);
    }
    double pitch = block.pitch;
    block.pitch *= Math.max(SLOWEST, moved) / plannedRate;
    take.render(out, block);
    block.pitch = pitch;
  }

  @Override
  public void retime(double pivot, double factor, double shift) {
    origin = pivot + (origin - pivot) * factor + shift;
    if (shift != 0) {
      take.seek(0, Math.round(origin));
    }
    for (Lfo lfo : modulators) {
      lfo.speed /= factor;
    }
  }

  @Override
  public boolean canSkip() {
    return take.canSkip();
  }

  @Override
  public void stopStreaming() {
    take.stopStreaming();
  }

  @Override
  public Source twin() {
    return new LayerTakeSource(take.twin(), plannedRate, Lfo.twins(modulators), sampleRate);
  }

  @Override
  public void copyFrom(Source original) {
    LayerTakeSource other = (LayerTakeSource) original;
    rate = other.rate;
    take.copyFrom(other.take);
    for (int i = 0; i < modulators.length; i++) {
      modulators[i].copyFrom(other.modulators[i]);
    }
    origin = other.origin;
  }
}
