package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.spi.Effect;
import org.jspecify.annotations.Nullable;

/** Runs a game's own effect, and bypasses it for good once it has thrown or run away. */
public final class GuardedEffect implements Effect {
  private static final float SILENT = 1e-5f;
  private static final float RUNAWAY = 1e6f;
  private static final float LEVEL_KEPT = 0.95f;

  private final Effect effect;
  private final float[][] copy;

  /** What the effect added to each channel's last sample, to fade out if it fails. */
  private final float[] added;

  private final float[] ramp = new float[Block.FRAMES];

  /** The recent peaks of what went in and what came out, summed. */
  private float levelIn;

  private float levelOut;
  private boolean loud;
  private boolean retired;
  private @Nullable Throwable thrown;
  private volatile boolean failed;
  private volatile boolean dismissed;

  /** The effect has been prepared. */
  public GuardedEffect(Effect effect, int channels) {
    this.effect = effect;
    copy = new float[channels][Block.FRAMES];
    added = new float[channels];
  }

  /** Safe from any thread. */
  public boolean hasFailed() {
    return failed;
  }

  /** Once it has failed: what it threw, or null if it gave a bad sample. */
  public @Nullable Throwable thrown() {
    return thrown;
  }

  /** From now on only a tail that can be heard keeps it running. Safe from any thread. */
  public void dismiss() {
    dismissed = true;
  }

  private void fail(@Nullable Throwable cause) {
    thrown = cause;
    failed = true;
  }

  @Override
  public void set(String name, double value) {
    try {
      if (!failed) {
        effect.set(name, value);
      }
    } catch (Throwable e) {
      fail(e);
    }
  }

  @Override
  public void process(float[][] channels) {
    if (!failed) {
      run(channels);
    }
    if (failed && !retired) {
      retired = true;
      for (int c = 0; c < channels.length; c++) {
        Block.line(ramp, added[c], 0);
        Block.add(ramp, channels[c]);
      }
    }
  }

  /** The effect works on a copy, so that nothing it does to the arrays can harm the bus. */
  private void run(float[][] channels) {
    try {
      for (int c = 0; c < channels.length; c++) {
        Block.copy(channels[c], copy[c]);
      }
      effect.process(copy);
      float peak = Block.peak(copy);
      if (!(peak < RUNAWAY)) {
        fail(null);
        return;
      }
      loud = peak > SILENT;
      levelIn = DelayLine.flush(levelIn * LEVEL_KEPT + Block.peak(channels));
      levelOut = DelayLine.flush(levelOut * LEVEL_KEPT + peak);
      for (int c = 0; c < channels.length; c++) {
        added[c] = copy[c][Block.FRAMES - 1] - channels[c][Block.FRAMES - 1];
        Block.copy(copy[c], channels[c]);
      }
    } catch (Throwable e) {
      fail(e);
    }
  }

  @Override
  public boolean isRinging() {
    try {
      return !failed && (loud || (!dismissed && effect.isRinging()));
    } catch (Throwable e) {
      fail(e);
      return false;
    }
  }

  /**
   * Takes its place in the forecast, where a game's effect is never run: it turns the sound down by
   * as much as the effect lately did.
   */
  public BuiltInEffect standIn() {
    return new BuiltInEffect() {
      private float gain = 1;

      @Override
      public void process(float[][] channels) {
        for (float[] channel : channels) {
          Block.scale(channel, gain, gain);
        }
      }

      @Override
      public void copyFrom(Effect original) {
        gain = failed || levelOut >= levelIn ? 1 : levelOut / levelIn;
      }
    };
  }
}
