package dev.earshot.cue;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.engine.Engine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Says what a view listens for, in the order that it plays.
 *
 * @param <S> the game's state, or in {@link #each} a member of the family
 */
public final class SoundViewBuilder<S> {
  private final Engine engine;
  private final List<Function<Wiring, Watcher<S>>> parts = new ArrayList<>();
  private final Map<String, Integer> namesakes = new HashMap<>();
  private CueTable table = CueTable.empty();
  private @Nullable ToLongFunction<? super S> runKey;
  private boolean includes;

  SoundViewBuilder(Engine engine) {
    this.engine = engine;
  }

  /**
   * Adds the app's table. Whatever it says of a cue replaces what the code or an earlier one says.
   */
  public SoundViewBuilder<S> table(CueTable rows) {
    table = table.with(rows);
    return this;
  }

  /**
   * For games that copy their state each frame: a new run is then a changed key, not a new state
   * object. Without it, every poll of such a game is a first sight, and the view logs a warning.
   */
  public SoundViewBuilder<S> runKey(ToLongFunction<? super S> key) {
    runKey = Objects.requireNonNull(key, "key");
    return this;
  }

  /** A counter whose sound is in the table. */
  public SoundViewBuilder<S> cue(String name, ToLongFunction<? super S> counter) {
    return cue(name, counter, cue -> {});
  }

  /** A counter, and its sound unless the table names another. */
  public SoundViewBuilder<S> cue(String name, ToLongFunction<? super S> counter, String sound) {
    return cue(name, counter, cue -> cue.plays(CueSound.of(sound)));
  }

  /** A counter with options. Counters may share a name, and so a row of the table. */
  public SoundViewBuilder<S> cue(
      String name, ToLongFunction<? super S> counter, Consumer<Cue<S>> options) {
    Objects.requireNonNull(counter, "counter");
    int place = place(name);
    parts.add(
        wiring -> {
          Cue<S> cue = new Cue<>();
          options.accept(cue);
          return new CounterWatcher<>(name, counter, cue, wiring.member(place));
        });
    return this;
  }

  /**
   * Plays a loop while the condition holds. The name is a row of the table, or else a sound. Of a
   * row it uses the sound, the volume, the rate and the jitter.
   */
  public SoundViewBuilder<S> loopWhile(Predicate<? super S> condition, String name) {
    return loopWhile(condition, name, loop -> {});
  }

  /** A loop that the state steers. */
  public SoundViewBuilder<S> loopWhile(
      Predicate<? super S> condition, String name, Consumer<CueLoop<S>> options) {
    Objects.requireNonNull(condition, "condition");
    int place = place(name);
    parts.add(
        wiring -> {
          CueLoop<S> loop = new CueLoop<>();
          options.accept(loop);
          return new LoopWatcher<>(name, condition, loop, wiring.member(place));
        });
    return this;
  }

  /**
   * A family: the same cues and loops for every player or weapon. Members may join, leave and
   * change places. The first sight of one plays no cue, and its loops end when it leaves.
   *
   * @param id tells members apart, and must be the same on every peer
   */
  public <M> SoundViewBuilder<S> each(
      Function<? super S, ? extends Iterable<? extends M>> members,
      ToLongFunction<? super M> id,
      Consumer<SoundViewBuilder<M>> cues) {
    SoundViewBuilder<M> member = new SoundViewBuilder<>(engine);
    cues.accept(member);
    if (member.includes) {
      throw new IllegalArgumentException("The members of a family cannot share an included view");
    }
    parts.add(wiring -> new FamilyWatcher<S, M>(members, id, member::wire, wiring));
    return this;
  }

  /** Has another view read a part of the state, which may be null. */
  public <P> SoundViewBuilder<S> include(
      Function<? super S, ? extends @Nullable P> part, SoundView<P> view) {
    Watcher<S> included = view.watching(part);
    includes = true;
    parts.add(wiring -> new IncludedWatcher<>(included, wiring));
    return this;
  }

  /**
   * Makes the view.
   *
   * @throws IllegalArgumentException listing every cue with no sound or an unknown one, and every
   *     loop given to a counter or one-shot given to a condition
   */
  public SoundView<S> build() {
    Wiring wiring = Wiring.of(engine);
    Watcher<S> all = wire(wiring);
    wiring.throwIfWrong();
    return new SoundView<>(new RootWatcher<>(all, runKey == null, engine));
  }

  private Watcher<S> wire(Wiring outer) {
    Wiring wiring = outer.over(table);
    Watcher<S> all =
        new WatcherGroup<>(
            parts.stream().map(part -> part.apply(wiring)).collect(toImmutableList()));
    return runKey == null ? all : new RunKeyWatcher<>(all, runKey, wiring);
  }

  /** Counters of one name still get seeds of their own. */
  private int place(String name) {
    return namesakes.merge(Objects.requireNonNull(name, "name"), 1, Integer::sum) - 1;
  }
}
