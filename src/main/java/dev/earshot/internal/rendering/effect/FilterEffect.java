package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.TunedBiquad;
import dev.earshot.spi.Effect;

/** One of the eight biquads, on every channel. */
public final class FilterEffect implements BuiltInEffect {
  /** The cutoff, in hertz, from which a snapshot's lowpass is switched out. */
  public static final double OPEN = 20_000;

  /** In decibels: a response with no peak. */
  private static final double FLAT_Q = -3;

  /** The frames between tunings while the frequency moves. */
  private static final int STRIDE = 8;

  private final TunedBiquad[] filters;
  private final int sampleRate;
  private final Smoothed frequency = new Smoothed();
  private final Smoothed level = new Smoothed();
  private final float[] plain = new float[Block.FRAMES];
  private double open = Double.POSITIVE_INFINITY;

  /** In cycles a frame. */
  private double highest = Double.POSITIVE_INFINITY;

  private boolean ringing;

  FilterEffect(Filter.Type type, int channels, int sampleRate) {
    this.sampleRate = sampleRate;
    filters = new TunedBiquad[channels];
    for (int c = 0; c < channels; c++) {
      filters[c] = new TunedBiquad(type, 1, 0, 1);
    }
  }

  /** A flat lowpass that costs nothing, and changes no bit, while it is {@link #OPEN}. */
  public static FilterEffect snapshotLowpass(int channels, int sampleRate) {
    FilterEffect lowpass = new FilterEffect(Filter.Type.LOWPASS, channels, sampleRate);
    lowpass.open = OPEN;
    // Close to half the sample rate the filter would ring.
    lowpass.highest = 0.42;
    lowpass.set("q", FLAT_Q);
    lowpass.set("level", 1);
    lowpass.set("frequency", OPEN);
    return lowpass;
  }

  @Override
  public void set(String name, double value) {
    switch (name) {
      case "frequency" -> frequency.set(value);
      case "level" -> level.set(value);
      case "q" -> {
        for (TunedBiquad filter : filters) {
          filter.setQ(value);
        }
      }
      default -> {
        for (TunedBiquad filter : filters) {
          filter.setGain(value);
        }
      }
    }
  }

  /** Moves to a frequency across the next block, and says whether that block needs filtering. */
  public boolean sweepTo(double hertz, boolean fed) {
    frequency.set(hertz);
    boolean works = (hertz < open || frequency.from() < open) && (fed || ringing);
    ringing &= works;
    return works;
  }

  @Override
  public void process(float[][] channels) {
    process(channels, false);
  }

  /** While it is {@code fed} it keeps its state, however quiet that is. */
  public void process(float[][] channels, boolean fed) {
    boolean wasOpen = frequency.from() >= open;
    boolean opens = frequency.to() >= open;
    float loudest = fed ? 1 : Block.peak(channels);
    for (int c = 0; c < filters.length; c++) {
      float[] x = channels[c];
      Block.copy(x, plain);
      if (!ringing) {
        filters[c].settleAt(wasOpen ? x[0] : 0);
      }
      sweep(filters[c], x);
      // Even wide open the filter delays a little, so it has to be faded in and out.
      if (wasOpen) {
        Block.crossfade(plain, x);
      } else if (opens) {
        Block.crossfade(x, plain);
        Block.copy(plain, x);
      }
      if (level.isMoving() || level.to() != 1) {
        Block.scale(x, (float) level.from(), (float) level.to());
      }
    }
    ringing = !opens && (loudest > 0 || Block.peak(channels) > 1e-6f);
  }

  private void sweep(TunedBiquad filter, float[] x) {
    double from = frequency.from();
    double to = frequency.to();
    int stride = from == to ? Block.FRAMES : STRIDE;
    for (int first = 0; first < Block.FRAMES; first += stride) {
      double hertz = from + (to - from) * (first + stride) / Block.FRAMES;
      filter.tune(Math.min(hertz / sampleRate, highest));
      filter.run(x, first, first + stride);
    }
    filter.tidy();
  }

  @Override
  public boolean isRinging() {
    return ringing;
  }

  @Override
  public void copyFrom(Effect original) {
    FilterEffect other = (FilterEffect) original;
    for (int i = 0; i < filters.length; i++) {
      filters[i].copyFrom(other.filters[i]);
    }
    frequency.copyFrom(other.frequency);
    level.copyFrom(other.level);
    ringing = other.ringing;
  }
}
