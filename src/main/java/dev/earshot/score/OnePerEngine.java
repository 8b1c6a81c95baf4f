package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.transaction.Transaction;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Function;

/** Gives each engine one instance of a feature, for as long as the engine lives. */
final class OnePerEngine<T> {
  /** Weak at both ends, since a feature refers to its engine. The engine's updater keeps it. */
  private final Map<Audio, WeakReference<T>> made =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Function<Audio, T> maker;
  private final Consumer<T> update;

  OnePerEngine(Function<Audio, T> maker, Consumer<T> update) {
    this.maker = maker;
    this.update = update;
  }

  T of(Audio audio) {
    Engine engine = Internals.engine(audio);
    try (Transaction t = engine.transaction()) {
      WeakReference<T> reference = made.get(audio);
      T known = reference == null ? null : reference.get();
      if (known != null) {
        return known;
      }
      T feature = maker.apply(audio);
      made.put(audio, new WeakReference<>(feature));
      engine.onUpdate().add(() -> update.accept(feature));
      return feature;
    }
  }
}
