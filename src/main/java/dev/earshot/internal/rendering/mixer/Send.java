package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.effect.FilterEffect;
import org.jspecify.annotations.Nullable;

/**
 * Adds a bus's output to another bus. It bypasses the buses above its own, and so takes on their
 * gains and their snapshots' lowpass itself.
 */
public final class Send {
  private final MixBus source;
  private final MixBus target;
  private final MixBus[] bypassed;
  private final MixValue level;
  private final FilterEffect lowpass;
  private final Buffer copy;
  private boolean filtering;
  private @Nullable Send twin;

  public Send(MixBus from, MixBus target, MixValue level, int sampleRate) {
    source = from;
    this.target = target;
    this.level = level;
    bypassed = from.ancestorsApartFrom(target);
    copy = new Buffer(from.channels());
    lowpass = FilterEffect.snapshotLowpass(from.channels(), sampleRate);
  }

  /** {@code sound} is the bus's block before its gain, which moves from one value to another. */
  void pass(Buffer sound, float gainBefore, float gain, long frame, boolean silent) {
    level.step(frame, silent);
    float from = gainBefore * (float) level.before() * source.solo.before(target.solo);
    float to = gain * (float) level.value() * source.solo.after(target.solo);
    double cutoff = FilterEffect.OPEN;
    for (MixBus bus : bypassed) {
      from *= bus.gainBefore;
      to *= bus.gain;
      cutoff = Math.min(cutoff, bus.cutoff);
    }
    if (cutoff < FilterEffect.OPEN || filtering) {
      sound.addTo(copy, from, to);
      copy.filter(lowpass, cutoff);
      copy.addTo(target.input, 1, 1);
      copy.clear();
    } else {
      sound.addTo(target.input, from, to);
    }
    filtering = cutoff < FilterEffect.OPEN;
  }

  /** Its like in the forecast. A caller's thread asks first. */
  Send twin() {
    if (twin == null) {
      twin = new Send(source.twin(), target.twin(), level.twin(), source.sampleRate);
    }
    return twin;
  }

  void updateTwin() {
    Send other = twin();
    level.updateTwin();
    other.lowpass.copyFrom(lowpass);
    other.filtering = filtering;
  }
}
