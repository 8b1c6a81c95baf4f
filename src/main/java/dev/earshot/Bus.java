package dev.earshot;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.AddedEffect;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.DuckSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.mixer.BusGain;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.spi.Effect;
import java.util.List;
import java.util.Map;

/** A group of sounds that are turned up, muted and paused together, with the buses under it. */
public final class Bus {
  private final Engine engine;
  private final BusControl control;

  Bus(Engine engine, BusControl control) {
    this.engine = engine;
    this.control = control;
  }

  /** Its name, such as {@code music}. */
  public String name() {
    return control.name();
  }

  /** The volume that the game last set. The player's settings multiply it. */
  public double volume() {
    return control.target(BusGain.VOLUME);
  }

  /** Glides to a volume in 20 ms. It applies to its sends, and to those of the buses under it. */
  public Bus volume(double volume) {
    return fade(volume, MixBus.GLIDE_SECONDS);
  }

  /** Moves to a volume in a straight line over this time. */
  public Bus fade(double volume, double seconds) {
    engine.submit(new MixCommand.FadeBus(name(), volume, seconds));
    return this;
  }

  /** Whether {@link #mute} silences it. */
  public boolean isMuted() {
    return control.target(BusGain.MUTE) == 0;
  }

  /** Silences it, or brings it back at its volume. Its voices go on meanwhile. */
  public Bus mute(boolean muted) {
    engine.submit(new MixCommand.MuteBus(name(), muted));
    return this;
  }

  /** Whether it, or a bus above it, is paused. */
  public boolean isPaused() {
    return control.isHeld();
  }

  /** The rate that the game last set. Those of the buses above it multiply it. */
  public double rate() {
    return control.rate();
  }

  /**
   * Glides the speed and pitch of its voices, and of their delays, by a factor: 0.5 is slow motion.
   */
  public Bus rate(double rate) {
    engine.submit(new MixCommand.SetBusRate(name(), rate));
    return this;
  }

  /** Ends its voices, with a fade of a few milliseconds. */
  public Bus stop() {
    return stop(0);
  }

  /** Fades its voices out over this time, and ends them. */
  public Bus stop(double fadeSeconds) {
    engine.submit(new MixCommand.StopBus(name(), fadeSeconds));
    return this;
  }

  /**
   * Holds its voices where they are, or lets them go on. While paused it refuses one-shots, unless
   * it carries music or speech: those wait.
   */
  public Bus pause(boolean paused) {
    engine.submit(new MixCommand.PauseBus(name(), paused));
    return this;
  }

  /**
   * Adds an effect, written as in a bank, after those that it has: {@code addEffect("{type:
   * 'lowpass', frequency: 800}")}. Text with mistakes is logged, and gives an effect that does
   * nothing. A {@code url} is relative to the working directory.
   */
  public BusEffect addEffect(String json) {
    return new BusEffect(AddedEffect.parse(engine, name(), json));
  }

  /** Adds an effect of the game's own, after those that it has. It is prepared on this thread. */
  public BusEffect addEffect(Effect effect) {
    return new BusEffect(AddedEffect.own(engine, name(), effect));
  }

  /**
   * Glides its send to another bus to a level, in place of any that its bank gives. A send that
   * would make a cycle is logged and ignored.
   */
  public Bus send(String target, double level) {
    if (engine.warnings().finite("send level", level)) {
      engine.submit(
          new MixCommand.SetSends(
              name(), Map.of(String.valueOf(target), new Range.Fixed(Bounds.GAIN.clamp(level)))));
    }
    return this;
  }

  /**
   * Pulls it down to a gain while another bus is above -40 dBFS, in place of what its bank says for
   * that bus. The times are for the whole way down and up; a gain of 1 ends the ducking.
   */
  public Bus duck(String by, double gain, double attackSeconds, double releaseSeconds) {
    if (engine.warnings().finite("ducking number", gain + attackSeconds + releaseSeconds)) {
      DuckSpec duck =
          new DuckSpec(
              String.valueOf(by),
              new Range.Fixed(Bounds.SHARE.clamp(gain)),
              DuckSpec.DEFAULT_THRESHOLD,
              new Range.Fixed(Bounds.SECONDS.clamp(attackSeconds)),
              new Range.Fixed(Bounds.SECONDS.clamp(releaseSeconds)));
      engine.submit(new MixCommand.SetDucks(name(), List.of(duck)));
    }
    return this;
  }

  /** Its recent peak after its volume, as a linear gain that falls 20 dB in 0.3 s. */
  public double peak() {
    return control.meter();
  }

  @Override
  public String toString() {
    return "Bus[" + name() + "]";
  }
}
