package dev.earshot.internal.rendering.source;

import dev.earshot.internal.planning.bank.Wave;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Oscillator;
import java.util.Arrays;
import java.util.stream.Stream;

/** A modulator's wave, and how deep it goes. */
public final class Lfo {
  public static final Lfo[] NONE = {};

  private static final double STRAIGHT_RATE = 0.15 / (2 * Math.PI * Block.FRAMES);

  private static final double CUBIC_RATE = 1 / (2 * Math.PI * Block.FRAMES);

  /** The corners of a vibrato's lines then make sidebands that are 72 dB down. */
  private static final double PHASE_RIPPLE = 1.5e-4;

  public enum Mode {
    /** Adds its depth in cycles a frame. */
    FREQUENCY,
    /** Adds its depth as a factor of the start frequency. */
    RELATIVE_FREQUENCY,
    /** Adds to the envelope. */
    ENVELOPE,
    /** Multiplies by base + depth * wave. */
    STAGE
  }

  public final Mode mode;
  public final float base;
  public double depth;

  /** In cycles a frame. */
  public double rate;

  /** The factor by which its voice is played faster. */
  public double speed = 1;

  private final Oscillator oscillator;
  private final boolean sine;
  private long nextTime;

  public Lfo(Mode mode, Wave wave, double rate, double depth, double base) {
    this.mode = mode;
    this.oscillator = new Oscillator(wave);
    this.sine = wave == Wave.SINE;
    this.rate = rate;
    this.depth = depth;
    this.base = (float) base;
  }

  /** Whether a line across the block that begins at this time is within 0.3% of it. */
  public boolean isStraight(long time) {
    if (sine) {
      return rate * speed < STRAIGHT_RATE;
    }
    moveTo(time);
    return oscillator.isBetweenCorners(rate * speed);
  }

  /** Its value at a time in the track, if it is straight. Times never fall. */
  public double at(long time) {
    moveTo(time);
    return oscillator.value();
  }

  private void moveTo(long time) {
    oscillator.skip(time - nextTime, rate * speed);
    nextTime = time;
  }

  /**
   * Whether lines will do for a vibrato this deep, in cycles a frame. Only the phase that they add
   * up to is heard, so a shallow one may be faster than {@link #isStraight} allows.
   */
  public boolean isStraightAsVibrato(long time, double swing) {
    double angle = rate * speed / CUBIC_RATE;
    return isStraight(time)
        || (sine && angle < 1 && Math.abs(swing) * angle * angle < PHASE_RIPPLE);
  }

  /** Chords cut inside a sine; between these corners they enclose the same area. */
  public double cornerAt(long time) {
    double angle = sine ? rate * speed / CUBIC_RATE : 0;
    return at(time) * (1 + angle * angle * (1.0 / 12 + angle * angle * (1.0 / 110)));
  }

  /** The wave for this block, valid until the next one is rendered. */
  public float[] render(RenderContext block) {
    float[] wave = block.scratch.wave;
    moveTo(block.time + block.first);
    nextTime = block.time + Block.FRAMES;
    double cycles = rate * speed;
    if (sine && cycles < CUBIC_RATE && block.first == 0) {
      oscillator.renderSlowSine(wave, cycles);
    } else {
      oscillator.render(wave, block.first, cycles, cycles, block.scratch.spare);
      Arrays.fill(wave, 0, block.first, 0f);
    }
    return wave;
  }

  private Lfo(Lfo original) {
    mode = original.mode;
    base = original.base;
    sine = original.sine;
    oscillator = original.oscillator.twin();
  }

  public static Lfo[] twins(Lfo[] originals) {
    return Stream.of(originals).map(Lfo::new).toArray(Lfo[]::new);
  }

  public void copyFrom(Lfo other) {
    depth = other.depth;
    rate = other.rate;
    speed = other.speed;
    oscillator.copyFrom(other.oscillator);
    nextTime = other.nextTime;
  }
}
