package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.BusGain;
import dev.earshot.internal.mixer.Change;
import dev.earshot.internal.mixer.Mailbox;
import dev.earshot.internal.mixer.MixBus;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.BusSpec;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The callers' side of a bus. */
public final class BusControl {
  private static final Bounds FADE = Bounds.SECONDS;

  final MixBus mix;

  /** Whether it carries music or speech, which are better late than never. */
  final boolean mastered;

  /** Whether its voices stay in plain stereo when others go to the surround channels. */
  final boolean direct;

  Runnable onHold = () -> {};

  private final String name;
  private final @Nullable BusControl parent;
  private final List<BusControl> children = new ArrayList<>();
  private final Turn turn;
  private final Warnings warnings;
  private final @Nullable Fade[] fades = new Fade[BusGain.values().length];
  private final double[] targets = new double[BusGain.values().length];
  private @Nullable Pause hold;

  /** A bit for each {@link Pauser} that holds this bus itself. */
  private int pausers;

  /** The same, with those that hold it from above. */
  private int holders;

  private boolean held;
  private long heldSince;
  private long framesHeld;

  /** Who holds a bus. Each lets go on its own. */
  public enum Pauser {
    BUS,
    /** Spares {@code ui} and {@code music}. */
    GAME,
    HIDDEN
  }

  private static final class Fade extends Change {
    final MixBus bus;
    final BusGain factor;
    double target;
    double seconds;

    Fade(MixBus bus, BusGain factor) {
      this.bus = bus;
      this.factor = factor;
    }

    @Override
    protected void apply(Mixer mixer) {
      bus.fade(factor, target, seconds, mixer.frame());
    }
  }

  private static final class Pause extends Change {
    final MixBus bus;
    boolean paused;

    Pause(MixBus bus) {
      this.bus = bus;
    }

    @Override
    protected void apply(Mixer mixer) {
      bus.pause(paused);
    }
  }

  BusControl(
      String name,
      @Nullable BusControl parent,
      MixBus mix,
      boolean mastered,
      boolean direct,
      Turn turn,
      Warnings warnings) {
    this.name = name;
    this.parent = parent;
    this.mix = mix;
    this.mastered = mastered;
    this.direct = direct;
    this.turn = turn;
    this.warnings = warnings;
    Arrays.fill(targets, 1);
  }

  void adopt(BusControl child) {
    children.add(child);
    child.settleHold();
  }

  public String name() {
    return name;
  }

  /**
   * Posts a timeline on this bus's clock. It begins now, or with a grid on that timeline's next
   * multiple of the period, in frames.
   */
  public Timeline timeline(@Nullable Timeline grid, double period) {
    try (Turn t = turn.begin()) {
      Timeline timeline = new Timeline(mix, turn.lead(), grid, period);
      turn.mailbox().post(timeline);
      turn.log.addAll("timeline", timeline, "bus", name, "grid", grid, "period", period);
      return timeline;
    }
  }

  /** Moves one factor of the bus's gain to a target over a time. */
  public void fade(BusGain factor, double target, double seconds) {
    if (!warnings.finite("bus volume", target) || !warnings.finite("fade", seconds)) {
      return;
    }
    try (Turn t = turn.begin()) {
      double time = Math.max(FADE.clamp(seconds), Realizer.SHORT_FADE_SECONDS);
      Mailbox mailbox = turn.mailbox();
      Fade fade = fades[factor.ordinal()];
      // "Set to 0, then fade up" in one frame needs both steps.
      boolean adds =
          fade != null && mailbox.holds(fade) && fade.seconds != time && !mailbox.isCrowded();
      if (fade == null || adds || !mailbox.isFree(fade)) {
        fade = new Fade(mix, factor);
        fades[factor.ordinal()] = fade;
      }
      fade.target = Bounds.GAIN.clamp(target);
      fade.seconds = time;
      targets[factor.ordinal()] = fade.target;
      mailbox.post(fade);
      if (isLogged() && factor == BusGain.VOLUME) {
        turn.log.addAll("bus", name, "volume", fade.target, "fade", time);
      } else if (isLogged() && factor == BusGain.MUTE) {
        turn.log.add("bus", name, "mute", target == 0);
      }
    }
  }

  public double target(BusGain factor) {
    try (Turn t = turn.begin()) {
      return targets[factor.ordinal()];
    }
  }

  public void pause(Pauser who, boolean paused) {
    try (Turn t = turn.begin()) {
      int bit = 1 << who.ordinal();
      pausers = paused ? pausers | bit : pausers & ~bit;
      int before = holders;
      settleHold();
      if (holders != before) {
        onHold.run();
      }
      if (isLogged() && who == Pauser.BUS) {
        turn.log.add("bus", name, "pause", paused);
      }
    }
  }

  /** A dummy is never heard. The engine logs the calls behind the other gains and pausers. */
  private boolean isLogged() {
    return turn.log.isOn() && (parent != null || name.equals(BusSpec.MASTER));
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
    framesHeld += held ? turn.now() - heldSince : 0;
    heldSince = turn.now();
    held = next;
    if (hold == null || !turn.mailbox().isFree(hold)) {
      hold = new Pause(mix);
    }
    hold.paused = next;
    turn.mailbox().post(hold);
  }

  /** Whether it, or a bus above it, is paused. */
  public boolean isHeld() {
    try (Turn t = turn.begin()) {
      return held;
    }
  }

  /** The frames for which it has been held without a break; 0 if it is not held. */
  public long heldFor() {
    try (Turn t = turn.begin()) {
      return held ? turn.now() - heldSince : 0;
    }
  }

  /** As {@link #isHeld}, within a turn. */
  boolean held() {
    return held;
  }

  /** Frames that have passed while the bus was not held. */
  long clock() {
    return (held ? heldSince : turn.now()) - framesHeld;
  }

  public double meter() {
    return mix.meter();
  }
}
