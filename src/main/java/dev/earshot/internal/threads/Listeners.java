package dev.earshot.internal.threads;

import dev.earshot.internal.text.Warnings;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** A game's listeners of one kind. One that throws is reported once. Safe from any thread. */
public final class Listeners<L> {
  /** Has an identity of its own, so that removing it twice leaves the same listener's others. */
  private static final class Registration<L> {
    final L listener;

    Registration(L listener) {
      this.listener = listener;
    }
  }

  private final List<Registration<L>> all = new CopyOnWriteArrayList<>();
  private final String name;
  private final Warnings warnings;

  /** {@code name} begins a warning, as in "A beat listener". */
  public Listeners(String name, Warnings warnings) {
    this.name = name;
    this.warnings = warnings;
  }

  /** Gives what removes it again. */
  public Runnable add(L listener) {
    Registration<L> registration = new Registration<>(listener);
    all.add(registration);
    return () -> all.remove(registration);
  }

  public void call(Consumer<L> call) {
    for (Registration<L> registration : all) {
      try {
        call.accept(registration.listener);
      } catch (Exception e) {
        warnings.callbackFailed(name, e);
      }
    }
  }
}
