package dev.earshot.jme;

import dev.earshot.Bus;
import dev.earshot.BusEffect;
import org.jspecify.annotations.Nullable;

/** Gives a bus a tone. Each effect is added only once it is needed. */
final class ToneControl {
  /** OpenAL's least gain for a shelf. */
  private static final double LEAST = 0.001;

  /** The gain at the frequency of Earshot's deepest shelf, of 60 dB. */
  private static final double DEEPEST = 0.0316;

  private static final double LOW_HERTZ = 250;
  private static final double HIGH_HERTZ = 5000;
  private static final double USUAL_RATE = 48_000;

  private final Bus bus;
  private Tone tone = Tone.FLAT;
  private @Nullable BusEffect gain;
  private @Nullable BusEffect low;
  private @Nullable BusEffect high;

  ToneControl(Bus bus) {
    this.bus = bus;
  }

  void set(Tone next) {
    if (next.gain() != tone.gain()) {
      gain = (gain != null ? gain : bus.addEffect("{type: 'gain'}")).set("gain", next.gain());
    }
    if (next.low() != tone.low()) {
      low = shelve(low, "lowshelf", LOW_HERTZ / excess(next.low()), next.low());
    }
    if (next.high() != tone.high()) {
      double slope = StrictMath.tan(Math.PI * HIGH_HERTZ / USUAL_RATE) * excess(next.high());
      high = shelve(high, "highshelf", StrictMath.atan(slope) * USUAL_RATE / Math.PI, next.high());
    }
    tone = next;
  }

  /** A shelf is half way down at its frequency, which is where OpenAL has the given gain. */
  private BusEffect shelve(@Nullable BusEffect shelf, String type, double hertz, double level) {
    return (shelf != null
            ? shelf
            : bus.addEffect("{type: '" + type + "', frequency: " + hertz + "}"))
        .set("frequency", hertz)
        .set("gain", 40 * StrictMath.log10(Math.max(DEEPEST, level)));
  }

  /** The factor by which a shelf that cannot be deep enough moves, to set in at the same place. */
  private static double excess(double level) {
    return Math.sqrt(Math.min(1, Math.max(LEAST, level) / DEEPEST));
  }
}
