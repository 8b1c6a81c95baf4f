package dev.earshot.internal.diff;

import dev.earshot.internal.measure.Decibels;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A signal's energy over time, which shows a brief change or a shift that its averages hide. */
final class Contour {
  private static final double STEP_SECONDS = 0.25;

  /** What is this far under the loudest passage of either side is not compared. */
  private static final double FAINT_SHARE = 1e-3;

  /** Where one contour leaves another, and by how much it is louder there. */
  record Departure(double seconds, double db) {}

  private double[] steps = new double[0];
  private double loudest;

  void add(double seconds, double energy) {
    int step = (int) (seconds / STEP_SECONDS);
    if (step >= steps.length) {
      steps = Arrays.copyOf(steps, 2 * step + 1);
    }
    steps[step] += energy;
    loudest = Math.max(loudest, passage(step - 1));
  }

  /** Two steps, so that no short sound is only ever seen in halves. */
  private double passage(int step) {
    return at(step) + at(step + 1);
  }

  private double at(int step) {
    return step >= 0 && step < steps.length ? steps[step] : 0;
  }

  /** With a step of slack each way. */
  private double mostNear(int step) {
    return Math.max(passage(step), Math.max(passage(step - 1), passage(step + 1)));
  }

  /** The first passage in which either is louder than the other by more than this; or null. */
  @Nullable Departure departure(Contour after, double mostDb) {
    double faint = FAINT_SHARE * Math.max(loudest, after.loudest);
    for (int step = 0; step < Math.max(steps.length, after.steps.length); step++) {
      double rise = Decibels.ofPower(after.passage(step) / Math.max(faint, mostNear(step)));
      double fall = Decibels.ofPower(passage(step) / Math.max(faint, after.mostNear(step)));
      if (rise > mostDb || fall > mostDb) {
        return new Departure(step * STEP_SECONDS, rise > mostDb ? rise : -fall);
      }
    }
    return null;
  }
}
