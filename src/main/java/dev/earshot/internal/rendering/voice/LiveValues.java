package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.rendering.dsp.Glide;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** A loop's parameters and its frequency, and the numbers in its tracks that follow them. */
public final class LiveValues {
  private record Binding(Glide source, DoubleConsumer setter) {}

  private final double kept;
  private final List<String> names = new ArrayList<>();
  private final List<Glide> parameters = new ArrayList<>();
  private final List<Binding> bindings = new ArrayList<>();
  private @Nullable Glide frequency;
  private boolean fresh = true;

  LiveValues(double kept) {
    this.kept = kept;
  }

  /** Has a number follow its range, if that depends on a parameter. */
  void bind(@Nullable Range range, double factor, DoubleConsumer setter) {
    if (range instanceof Range.Live live) {
      if (!names.contains(live.param())) {
        names.add(live.param());
        parameters.add(new Glide(0, kept));
      }
      Glide source = parameters.get(names.indexOf(live.param()));
      bindings.add(new Binding(source, value -> setter.accept(live.at(value) * factor)));
    }
  }

  void bindFrequency(double initialHertz, DoubleConsumer setter) {
    if (frequency == null) {
      frequency = new Glide(initialHertz, kept);
    }
    bindings.add(new Binding(frequency, setter));
  }

  /** The parameters that {@link #aim} takes, in its order. They never change once built. */
  public List<String> names() {
    return names;
  }

  /** A frequency of NaN leaves it as it is. */
  public void aim(double hertz, double[] values) {
    if (frequency != null && !Double.isNaN(hertz)) {
      frequency.aim(hertz);
    }
    for (int i = 0; i < values.length; i++) {
      parameters.get(i).aim(values[i]);
    }
  }

  /** Moves on by one block, and says whether any number changed. */
  boolean step() {
    boolean changed = frequency != null && step(frequency);
    for (int i = 0; i < parameters.size(); i++) {
      changed |= step(parameters.get(i));
    }
    for (int i = 0; changed && i < bindings.size(); i++) {
      Binding binding = bindings.get(i);
      binding.setter().accept(binding.source().value());
    }
    fresh = false;
    return changed;
  }

  private boolean step(Glide glide) {
    if (fresh) {
      glide.jump();
    }
    return glide.step() || fresh;
  }
}
