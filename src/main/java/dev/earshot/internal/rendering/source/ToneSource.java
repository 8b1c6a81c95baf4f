package dev.earshot.internal.rendering.source;

import dev.earshot.internal.planning.bank.Wave;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Oscillator;
import dev.earshot.internal.rendering.dsp.Ramp;
import org.jspecify.annotations.Nullable;

/** An oscillator with its sweep and the modulators on its frequency. */
public final class ToneSource implements Source {
  /** A chord across this much of an exponential is off by a seventh of a cent. */
  private static final double BEND = 0.03;

  public final Sweeper frequency;

  /** The factor by which a game's frequency moves a loop's written one. */
  public double scale = 1;

  private final Oscillator oscillator;
  private final Lfo[] modulators;
  private final @Nullable Drift drift;
  private long nextTime;

  public ToneSource(Wave wave, Sweeper frequency, Lfo[] modulators, @Nullable Drift drift) {
    this(new Oscillator(wave), frequency, modulators, drift);
  }

  private ToneSource(
      Oscillator oscillator, Sweeper frequency, Lfo[] modulators, @Nullable Drift drift) {
    this.drift = drift;
    this.oscillator = oscillator;
    this.frequency = frequency;
    this.modulators = modulators;
  }

  @Override
  public void render(float[] out, RenderContext block) {
    Ramp sweep = frequency;
    double factor = scale * block.pitch * (drift == null ? 1 : drift.at(block.time));
    double from = sweep.at((double) block.time) * factor;
    oscillator.skip(block.time + block.first - nextTime, from);
    nextTime = block.time + Block.FRAMES;
    if (sweep.isStraight((double) block.time, BEND) && modulatesInLines(block)) {
      double to = sweep.at((double) nextTime) * factor;
      for (Lfo lfo : modulators) {
        from += depth(lfo, block) * lfo.cornerAt(block.time);
        to += depth(lfo, block) * lfo.cornerAt(nextTime);
      }
      oscillator.render(out, block.first, from, to, block.scratch.spare);
      return;
    }
    float[] frequencies = block.scratch.curve;
    sweep.fill(frequencies, 0, Block.FRAMES, (double) block.time);
    if (factor != 1) {
      Block.scale(frequencies, (float) factor, (float) factor);
    }
    double highest = Math.max(frequencies[0], frequencies[Block.FRAMES - 1]);
    for (Lfo lfo : modulators) {
      float depth = (float) depth(lfo, block);
      highest += Math.abs(depth);
      Block.add(lfo.render(block), depth, depth, frequencies);
    }
    oscillator.render(out, block.first, frequencies, highest, block.scratch.spare);
  }

  @Override
  public double prefetch() {
    return frequency.prefetch() + oscillator.prefetch();
  }

  @Override
  public void retime(double pivot, double factor, double shift) {
    frequency.retime(pivot, factor, shift);
    for (Lfo lfo : modulators) {
      lfo.speed /= factor;
    }
  }

  private boolean modulatesInLines(RenderContext block) {
    for (Lfo lfo : modulators) {
      if (!lfo.isStraightAsVibrato(block.time, depth(lfo, block))) {
        return false;
      }
    }
    return true;
  }

  private double depth(Lfo lfo, RenderContext block) {
    double unit = lfo.mode == Lfo.Mode.FREQUENCY ? 1 : frequency.from() * scale;
    return lfo.depth * unit * block.pitch;
  }

  @Override
  public Source twin() {
    return new ToneSource(oscillator.twin(), frequency.twin(), Lfo.twins(modulators), drift);
  }

  @Override
  public void copyFrom(Source original) {
    ToneSource other = (ToneSource) original;
    frequency.copyFrom(other.frequency);
    scale = other.scale;
    oscillator.copyFrom(other.oscillator);
    for (int i = 0; i < modulators.length; i++) {
      modulators[i].copyFrom(other.modulators[i]);
    }
    nextTime = other.nextTime;
  }
}
