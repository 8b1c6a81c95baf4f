package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import org.jspecify.annotations.Nullable;

/** Pulls a bus down while another is above a threshold. It hears that one a block late. */
public final class SideChain {
  /** Longer than half a cycle of the lowest note, so the gain does not ride on the wave. */
  private static final double HOLD_SECONDS = 0.025;

  /** Any quicker, and the ducking would click. */
  private static final double QUICKEST_SECONDS = 0.005;

  /** A side-chain's numbers: the threshold is in dBFS, and the times are for the whole way. */
  public record Numbers(MixValue gain, MixValue threshold, MixValue attack, MixValue release) {
    Numbers twin() {
      return new Numbers(gain.twin(), threshold.twin(), attack.twin(), release.twin());
    }
  }

  private final MixBus ducked;
  private final MixBus by;
  private final MixBus[] aboveBy;
  private final Numbers numbers;
  private final double blockSeconds;
  private @Nullable SideChain twin;
  private double held;

  /** How far it is in, from 0 to 1. */
  private double depth;

  public SideChain(MixBus ducked, MixBus by, Numbers numbers, int sampleRate) {
    this.ducked = ducked;
    this.by = by;
    this.numbers = numbers;
    aboveBy = by.ancestorsApartFrom(ducked);
    blockSeconds = (double) Block.FRAMES / sampleRate;
  }

  void step(long frame) {
    numbers.gain.step(frame, depth == 0);
    numbers.threshold.step(frame, true);
    numbers.attack.step(frame, true);
    numbers.release.step(frame, true);
    boolean above = by.peak > 0 && level() > Portable.fromDecibels(numbers.threshold.value());
    held = above ? HOLD_SECONDS : held - blockSeconds;
    double seconds =
        Math.max(QUICKEST_SECONDS, (held > 0 ? numbers.attack : numbers.release).value());
    depth = Bounds.SHARE.clamp(depth + (held > 0 ? blockSeconds : -blockSeconds) / seconds);
  }

  /** A bus that is turned down from above is as quiet as it is heard. */
  private double level() {
    double level = by.peak;
    for (MixBus bus : aboveBy) {
      level *= bus.gain;
    }
    return level;
  }

  public double gain() {
    return 1 + (numbers.gain.value() - 1) * depth;
  }

  boolean isIn() {
    return depth > 0;
  }

  /** Its like in the forecast. A caller's thread asks first. */
  SideChain twin() {
    if (twin == null) {
      twin = new SideChain(ducked.twin(), by.twin(), numbers.twin(), by.sampleRate);
    }
    return twin;
  }

  void updateTwin() {
    SideChain copy = twin();
    numbers.gain.updateTwin();
    numbers.threshold.updateTwin();
    numbers.attack.updateTwin();
    numbers.release.updateTwin();
    copy.held = held;
    copy.depth = depth;
  }
}
