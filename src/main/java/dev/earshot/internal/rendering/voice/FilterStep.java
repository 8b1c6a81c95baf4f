package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.PlannedLayer;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.TunedBiquad;
import dev.earshot.internal.rendering.source.Source;
import dev.earshot.internal.rendering.source.Sweeper;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One of a track's filters, and how it is wired to the others. */
final class FilterStep extends TunedBiquad {
  static final FilterStep[] NONE = {};

  /** The frames between new coefficients while a frequency moves quickly. */
  private static final int FINE_FRAMES = 32;

  enum Wiring {
    SERIAL,
    FIRST_BRANCH,
    BRANCH,
    LAST_BRANCH;

    static Wiring inParallel(int index, int count) {
      if (count == 1) {
        return SERIAL;
      }
      return index == 0 ? FIRST_BRANCH : index == count - 1 ? LAST_BRANCH : BRANCH;
    }
  }

  final Sweeper frequency;
  private final Wiring wiring;

  /**
   * A signal of its own to filter and add to the track's, as a voice's breath is. It has no state.
   */
  private final @Nullable Source side;

  private int stride = FINE_FRAMES;
  private double openFrom = Double.POSITIVE_INFINITY;
  private boolean open;

  /** Whether distance and walls lower it, if it is a lowpass. */
  boolean dulls = true;

  FilterStep(
      Filter.Type type,
      Sweeper frequency,
      double q,
      double gain,
      double level,
      Wiring wiring,
      @Nullable Source side) {
    super(type, q, gain, level);
    this.frequency = frequency;
    this.wiring = wiring;
    this.side = side;
  }

  /** Passes silence through, to make up a four. */
  static FilterStep idle() {
    Sweeper none = new Sweeper(PlannedLayer.PlannedSweep.steady(0), 1);
    FilterStep step = new FilterStep(Filter.Type.ALLPASS, none, 1, 0, 1, Wiring.SERIAL, null);
    step.stride = Block.FRAMES;
    return step;
  }

  int stride() {
    return stride;
  }

  /** The lowpass for the air and the walls, which is left out for as long as it is open. */
  static FilterStep air(double hertz, double q, int sampleRate) {
    Sweeper cutoff = new Sweeper(PlannedLayer.PlannedSweep.steady(hertz), sampleRate);
    FilterStep step = new FilterStep(Filter.Type.LOWPASS, cutoff, q, 0, 1, Wiring.SERIAL, null);
    step.openFrom = 0.999 * Attenuation.OPEN_CUTOFF / sampleRate;
    return step;
  }

  /** Whether it was left out of the last block. */
  boolean isOpen() {
    return open;
  }

  /** Whether it has any work in this block. */
  boolean engages(Lane lane) {
    if (openFrom == Double.POSITIVE_INFINITY) {
      return true;
    }
    double cutoff = frequencyAt(lane, Block.FRAMES / 2);
    if (open && cutoff < openFrom) {
      tune(cutoff);
      settleAt(lane.signal[0]);
    }
    open = cutoff >= openFrom;
    return !open;
  }

  /** Readies the buffer that this step filters in place. */
  float[] input(Lane lane) {
    if (side != null) {
      side.render(lane.branch, lane);
      Arrays.fill(lane.branch, 0, lane.first, 0f);
      return lane.branch;
    }
    if (wiring == Wiring.SERIAL || wiring == Wiring.LAST_BRANCH) {
      return lane.signal;
    }
    float[] copy = wiring == Wiring.FIRST_BRANCH ? lane.sum : lane.branch;
    Block.copy(lane.signal, copy);
    return copy;
  }

  /** Tunes for the start of the block, and gives the frames until it must be tuned again. */
  int tuneBlock(Lane lane) {
    double next = frequencyAt(lane, stride / 2);
    if (isTunedTo(next) && stride == Block.FRAMES) {
      return stride;
    }
    double steps = isTunedTo(next) ? 0 : stepsTo(next) * Block.FRAMES / stride;
    int wanted = steps <= 1 ? Block.FRAMES : steps <= 2 ? 2 * FINE_FRAMES : FINE_FRAMES;
    boolean same = wanted == stride;
    stride = wanted;
    tune(same ? next : frequencyAt(lane, stride / 2));
    return stride;
  }

  void tunePart(Lane lane, int first) {
    if ((first & (stride - 1)) == 0) {
      tune(frequencyAt(lane, first + stride / 2));
    }
  }

  private double frequencyAt(Lane lane, int frame) {
    // A filter that can open stands for the air and the walls, which no change of pitch moves.
    double pitch = openFrom == Double.POSITIVE_INFINITY ? lane.pitch : 1;
    double factor = dulls && type() == Filter.Type.LOWPASS ? pitch * lane.brightness : pitch;
    double cycles = frequency.at((double) (lane.time + frame)) * factor;
    return lane.openness < 1 ? Math.min(cycles, openFrom * lane.openness) : cycles;
  }

  /** Joins the filtered buffer to the track's signal. */
  void collect(Lane lane) {
    if (side != null) {
      Block.add(lane.branch, lane.signal);
    } else if (wiring == Wiring.BRANCH) {
      Block.add(lane.branch, lane.sum);
    } else if (wiring == Wiring.LAST_BRANCH) {
      Block.add(lane.sum, lane.signal);
    }
  }

  FilterStep twin() {
    return new FilterStep(type(), frequency.twin(), 1, 0, 1, wiring, side);
  }

  void copyStep(FilterStep other) {
    copyFrom(other);
    frequency.copyFrom(other.frequency);
    dulls = other.dulls;
    stride = other.stride;
    openFrom = other.openFrom;
    open = other.open;
  }
}
