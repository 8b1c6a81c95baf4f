package dev.earshot.internal.control.bus;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.CommandQueue;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.voice.Realizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The callers' side of a bus. Only the engine changes it, within a transaction; what the API and
 * the features ask of it is safe from any thread.
 */
public final class BusControl {
  public final MixBus mix;
  public final Panner panner;
  public final @Nullable BusControl parent;
  public final List<BusControl> children = new ArrayList<>();

  /** Whether it carries music or speech, which are better late than never. */
  public final boolean mastered;

  private final String name;
  private final Transaction transaction;
  private final MixerCommand.@Nullable Fade[] fades =
      new MixerCommand.Fade[BusGain.values().length];
  private final double[] targets = new double[BusGain.values().length];
  private MixerCommand.@Nullable Pause hold;

  /** A bit for each {@link Pauser} that holds this bus itself. */
  private int pausers;

  /** The same, with those that hold it from above. */
  private int holders;

  private boolean held;
  private long heldSince;
  private long framesHeld;

  private MixerCommand.@Nullable Rate retime;
  private double rate = 1;

  /** Its rate times those of the buses above it. */
  private double speed = 1;

  /** Whether its own gain is 0, or on its way there. */
  public boolean turnedOff;

  private long stops;

  /** Who holds a bus. Each lets go on its own. */
  public enum Pauser {
    BUS,
    /** Spares {@code ui} and {@code music}. */
    GAME,
    HIDDEN
  }

  BusControl(
      String name,
      @Nullable BusControl parent,
      MixBus mix,
      Panner panner,
      boolean mastered,
      Transaction transaction) {
    this.name = name;
    this.parent = parent;
    this.mix = mix;
    this.panner = panner;
    this.mastered = mastered;
    this.transaction = transaction;
    Arrays.fill(targets, 1);
  }

  public String name() {
    return name;
  }

  /** Where one factor of its gain is, or is going. */
  public double target(BusGain factor) {
    try (Transaction t = transaction.begin()) {
      return targets[factor.ordinal()];
    }
  }

  /** Whether it, or a bus above it, is paused. */
  public boolean isHeld() {
    try (Transaction t = transaction.begin()) {
      return held;
    }
  }

  /** The frames for which it has been held without a break; 0 if it is not held. */
  public long heldFor() {
    try (Transaction t = transaction.begin()) {
      return held ? t.now() - heldSince : 0;
    }
  }

  public double meter() {
    return mix.meter();
  }

  /** Null for master. */
  public @Nullable String parentName() {
    return parent == null ? null : parent.name;
  }

  /** Its gain in the last block. Only for an offline engine. */
  public double gain() {
    return mix.gain();
  }

  /** The peak of that block before its effects. Only for a tapped engine. */
  public double inputPeak() {
    return mix.inputPeak;
  }

  void adopt(BusControl child) {
    children.add(child);
    child.settleHold();
    child.settleSpeed();
  }

  /** The rate that the game last set. */
  public double rate() {
    try (Transaction t = transaction.begin()) {
      return rate;
    }
  }

  public void setRate(double value) {
    rate = value;
    settleSpeed();
  }

  private void settleSpeed() {
    double next = Bounds.RATE.clamp(rate * (parent == null ? 1 : parent.speed));
    if (next != speed) {
      speed = next;
      if (retime == null || !transaction.queue().isFree(retime)) {
        retime = new MixerCommand.Rate(mix);
      }
      retime.rate = next;
      transaction.queue().post(retime);
      children.forEach(BusControl::settleSpeed);
    }
  }

  public double speed() {
    return speed;
  }

  /** Whether it is the other bus, or lies under it. */
  public boolean isUnder(BusControl other) {
    return equals(other) || (parent != null && parent.isUnder(other));
  }

  /** Whether nothing on it can be heard. */
  public boolean isSilent() {
    return held || isTurnedOff();
  }

  private boolean isTurnedOff() {
    return turnedOff || (parent != null && parent.isTurnedOff());
  }

  boolean isFadedOut() {
    for (int i = 0; i < targets.length; i++) {
      if (targets[i] == 0 && i != BusGain.MONITOR.ordinal()) {
        return true;
      }
    }
    return false;
  }

  public void countStop() {
    stops++;
  }

  /**
   * How often all of its voices have been stopped at once. A feature then drops what it has
   * waiting.
   */
  public long stops() {
    try (Transaction t = transaction.begin()) {
      return stops + (parent == null ? 0 : parent.stops());
    }
  }

  /** Moves one factor of the bus's gain to a target over a time. */
  public void fade(BusGain factor, double target, double seconds) {
    double time = Math.max(seconds, Realizer.SHORT_FADE_SECONDS);
    CommandQueue queue = transaction.queue();
    MixerCommand.Fade fade = fades[factor.ordinal()];
    // "Set to 0, then fade up" in one frame needs both steps.
    boolean adds = fade != null && queue.holds(fade) && fade.seconds != time && !queue.isCrowded();
    if (fade == null || adds || !queue.isFree(fade)) {
      fade = new MixerCommand.Fade(mix, factor);
      fades[factor.ordinal()] = fade;
    }
    fade.target = Bounds.GAIN.clamp(target);
    fade.seconds = time;
    targets[factor.ordinal()] = fade.target;
    queue.post(fade);
  }

  public void pause(Pauser who, boolean paused) {
    int bit = 1 << who.ordinal();
    pausers = paused ? pausers | bit : pausers & ~bit;
    settleHold();
  }

  /** A bit for each pauser that holds it, itself or from above. */
  int holders() {
    return holders;
  }

  public boolean isHeldBy(Pauser who) {
    return (holders & 1 << who.ordinal()) != 0;
  }

  private void settleHold() {
    int inherited = parent == null ? 0 : parent.holders;
    if (name.equals(BusSpec.UI) || name.equals(BusSpec.MUSIC)) {
      inherited &= ~(1 << Pauser.GAME.ordinal());
    }
    holders = pausers | inherited;
    children.forEach(BusControl::settleHold);
    boolean next = holders != 0;
    if (next == held) {
      return;
    }
    framesHeld += held ? transaction.now() - heldSince : 0;
    heldSince = transaction.now();
    held = next;
    if (hold == null || !transaction.queue().isFree(hold)) {
      hold = new MixerCommand.Pause(mix);
    }
    hold.paused = next;
    transaction.queue().post(hold);
  }

  /** As {@link #isHeld}, within a transaction. */
  public boolean held() {
    return held;
  }

  /** Frames that have passed while the bus was not held. */
  public long clock() {
    return (held ? heldSince : transaction.now()) - framesHeld;
  }
}
