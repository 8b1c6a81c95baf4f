package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.spi.Effect;
import org.jspecify.annotations.Nullable;

/**
 * Holds peaks under a ceiling. With no look-ahead it adds no delay and holds the samples; with one
 * it holds the true peak, and keeps the wave's shape. At rest it changes no sample's value.
 */
final class LimiterEffect implements DynamicsEffect {
  /** Longer than half a cycle of the lowest note, so the gain does not ride on the wave. */
  private static final double HOLD_SECONDS = 0.025;

  private static final double RELEASE_SECONDS = 0.08;

  private final int sampleRate;
  private final int holdFrames;
  private final double release;
  private final Smoothed ceiling = new Smoothed();
  private final Tap tap;
  private final Tail tail = new Tail();

  /** Null if it will never look ahead. */
  private final @Nullable LookAhead lookAhead;

  private final float[][] old;
  private double gain = 1;
  private int held;

  LimiterEffect(EffectSetup setup) {
    sampleRate = setup.sampleRate();
    holdFrames = (int) (HOLD_SECONDS * sampleRate);
    release = 1 - Portable.exp(-1 / (RELEASE_SECONDS * sampleRate));
    tap = new Tap(sampleRate);
    boolean looks = setup.room("lookAhead") > 0;
    lookAhead =
        looks ? new LookAhead(setup.channels(), sampleRate, HOLD_SECONDS, RELEASE_SECONDS) : null;
    old = new float[looks ? setup.channels() : 0][Block.FRAMES];
  }

  @Override
  public void set(String name, double value) {
    if (name.equals("ceiling")) {
      ceiling.set(Portable.fromDecibels(value));
    } else {
      tap.aim(value > 0 ? LookAhead.frames(value, sampleRate) : 0);
    }
  }

  @Override
  public boolean isRecovering() {
    return gain != 1 || (lookAhead != null && lookAhead.isRecovering());
  }

  @Override
  public boolean isRinging() {
    return tail.isRinging();
  }

  @Override
  public void process(float[][] channels) {
    if (lookAhead == null) {
      limitAtOnce(channels);
      return;
    }
    tap.step(!tail.isRinging());
    // Until the whole line is silent, since a longer look-ahead would reach what is left in it.
    tail.ends(Block.peak(channels) > 0, LookAhead.frames(LookAhead.LONGEST_SECONDS, sampleRate));
    lookAhead.feed(channels, (float) ceiling.to());
    limitAtOnce(channels);

    if (tap.isMoving()) {
      for (int c = 0; c < channels.length; c++) {
        Block.copy(channels[c], old[c]);
      }
      if (tap.from() > 0) {
        lookAhead.read(tap.from(), old);
      }
    }
    if (tap.to() > 0) {
      lookAhead.read(tap.to(), channels);
    }
    for (int c = 0; tap.isMoving() && c < channels.length; c++) {
      tap.blend(old[c], channels[c]);
    }
  }

  private void limitAtOnce(float[][] channels) {
    if (gain == 1 && Block.peak(channels) <= (float) Math.min(ceiling.from(), ceiling.to())) {
      return;
    }
    for (int i = 0; i < Block.FRAMES; i++) {
      float most = ceiling.at(i);
      float peak = 0;
      for (float[] channel : channels) {
        peak = Math.max(peak, Math.abs(channel[i]));
      }
      if (held > 0) {
        held--;
      } else {
        gain = gain > 0.9999 ? 1 : gain + (1 - gain) * release;
      }
      if (peak > most && peak * gain > most * 0.99) {
        gain = Math.min(gain, (double) most / peak);
        held = holdFrames;
      }
      for (float[] channel : channels) {
        channel[i] = (float) (channel[i] * gain);
      }
    }
  }

  @Override
  public void copyFrom(Effect original) {
    LimiterEffect other = (LimiterEffect) original;
    ceiling.copyFrom(other.ceiling);
    tap.copyFrom(other.tap);
    tail.copyFrom(other.tail);
    gain = other.gain;
    held = other.held;
    if (lookAhead != null && other.lookAhead != null) {
      lookAhead.copyFrom(other.lookAhead);
    }
  }
}
