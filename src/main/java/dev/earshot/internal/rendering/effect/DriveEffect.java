package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.spi.Effect;
import java.util.Arrays;

/**
 * Soft clipping at eight times the sample rate. Full scale stays full scale, and quiet sound gains
 * up to 26 dB. At an amount of 0 it is switched out, and changes no bit.
 */
final class DriveEffect implements BuiltInEffect {
  /** The natural logarithm of the gain of quiet sound at an amount of 1. */
  private static final double STEEPEST = 3;

  private final Oversampler[] oversamplers;
  private final Tail[] tails;
  private final boolean[] stale;

  /** The oversampling delays the sound, so switching in and out is a move between two delays. */
  private final Tap tap;

  private final Smoothed hardness = new Smoothed();
  private final float[][] phases = new float[Oversampler.FACTOR][Block.FRAMES];
  private final float[] drive = new float[Block.FRAMES];
  private final float[] level = new float[Block.FRAMES];
  private final float[] other = new float[Block.FRAMES];
  private boolean sounding;

  DriveEffect(EffectSetup setup) {
    tap = new Tap(setup.sampleRate());
    oversamplers = new Oversampler[setup.channels()];
    stale = new boolean[setup.channels()];
    tails = new Tail[setup.channels()];
    Arrays.setAll(oversamplers, c -> new Oversampler());
    Arrays.setAll(tails, c -> new Tail());
  }

  @Override
  public void set(String name, double value) {
    hardness.set(Portable.exp(STEEPEST * value) - 1);
    tap.aim(value > 0 ? 2 * Oversampler.DELAY : 0);
  }

  @Override
  public void process(float[][] channels) {
    tap.step(!sounding);
    Block.line(drive, (float) hardness.from(), (float) hardness.to());
    for (int i = 0; i < Block.FRAMES; i++) {
      level[i] = (float) Math.sqrt(1 + drive[i] * drive[i]);
    }

    sounding = false;
    for (int c = 0; c < channels.length; c++) {
      boolean fed = Block.peak(channels[c]) > 0;
      if (tap.longest() == 0) {
        oversamplers[c].feed(channels[c]);
        stale[c] = true;
      } else if (fed || tails[c].isRinging()) {
        if (stale[c]) {
          // Fills the filter from the block before, so that it does not start with a step.
          shape(oversamplers[c], other);
          stale[c] = false;
        }
        run(oversamplers[c], channels[c]);
      }
      tails[c].ends(fed, 2 * Block.FRAMES);
      sounding |= tails[c].isRinging();
    }
  }

  private void run(Oversampler oversampler, float[] sound) {
    oversampler.feed(sound);
    Block.copy(sound, other);
    shape(oversampler, tap.to() == 0 ? other : sound);
    if (tap.isMoving()) {
      tap.blend(other, sound);
    }
  }

  private void shape(Oversampler oversampler, float[] out) {
    oversampler.up(phases);
    for (float[] phase : phases) {
      clip(phase, drive, level);
    }
    oversampler.down(phases, out);
  }

  private static void clip(float[] x, float[] drive, float[] level) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float driven = x[i] * drive[i];
      x[i] *= level[i] / (float) Math.sqrt(1 + driven * driven);
    }
  }

  @Override
  public boolean isRinging() {
    return sounding;
  }

  @Override
  public void copyFrom(Effect original) {
    DriveEffect other = (DriveEffect) original;
    for (int i = 0; i < oversamplers.length; i++) {
      oversamplers[i].copyFrom(other.oversamplers[i]);
    }
    for (int i = 0; i < tails.length; i++) {
      tails[i].copyFrom(other.tails[i]);
    }
    System.arraycopy(other.stale, 0, stale, 0, stale.length);
    tap.copyFrom(other.tap);
    hardness.copyFrom(other.hardness);
    sounding = other.sounding;
  }
}
