package dev.earshot.internal.control.bus;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.mixer.MixValue;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The callers' side of a number of the mix, which is fixed or follows a parameter. */
public final class MixNumber {
  final MixValue value;
  private final Transaction transaction;
  private final ToDoubleFunction<String> parameters;
  private Range range = Range.ZERO;
  private MixerCommand.Aim aim;

  /** It starts at {@code initial}, and glides from there if its bus is sounding. */
  public MixNumber(
      String name,
      double initial,
      boolean inOctaves,
      int sampleRate,
      Transaction transaction,
      ToDoubleFunction<String> parameters) {
    this.transaction = transaction;
    this.parameters = parameters;
    value = new MixValue(name, initial, inOctaves, sampleRate);
    aim = new MixerCommand.Aim(value);
    aim.target = initial;
  }

  void set(Range next, List<MixValue.InSnapshot> snapshots) {
    range = next;
    post(snapshots);
  }

  void followParameter(String name) {
    if (range instanceof Range.Live live && live.param().equals(name)) {
      post(aim.snapshots);
    }
  }

  /** Where it is going, snapshots aside. */
  double target() {
    return aim.target;
  }

  private void post(List<MixValue.InSnapshot> snapshots) {
    double target =
        range instanceof Range.Live live
            ? live.at(parameter(live.param()))
            : ((Range.Fixed) range).value();
    if (target == aim.target && snapshots.equals(aim.snapshots)) {
      return;
    }
    if (!transaction.queue().isFree(aim)) {
      aim = new MixerCommand.Aim(value);
    }
    aim.target = target;
    aim.snapshots = snapshots;
    transaction.queue().post(aim);
  }

  private double parameter(String name) {
    double set = parameters.applyAsDouble(name);
    return Double.isNaN(set) ? 0 : set;
  }

  /** The most that a range can come to, here or in a snapshot. */
  static double most(Range range, List<MixValue.InSnapshot> snapshots) {
    double most;
    if (range instanceof Range.Mapped curve) {
      most = curve.knots().stream().mapToDouble(Range.Knot::y).max().getAsDouble();
    } else {
      most =
          range instanceof Range.Scaled line ? line.bounds().max() : ((Range.Fixed) range).value();
    }
    return snapshots.stream().mapToDouble(MixValue.InSnapshot::value).reduce(most, Math::max);
  }

  /** Makes the numbers of one engine. */
  public interface Factory {
    MixNumber create(String name, double initial, boolean inOctaves);
  }
}
