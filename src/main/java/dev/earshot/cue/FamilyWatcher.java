package dev.earshot.cue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Keeps a watcher for each member of a collection, found again by its id. */
final class FamilyWatcher<S, M> implements Watcher<S> {
  private record Member<M>(long id, Watcher<M> watcher) {}

  private final Function<? super S, ? extends Iterable<? extends M>> members;
  private final ToLongFunction<? super M> idOf;
  private final Function<Wiring, Watcher<M>> wire;
  private final Wiring wiring;

  /** In the order of the last poll, so that each is usually found at once. */
  private final List<Member<M>> known = new ArrayList<>();

  private int present;

  FamilyWatcher(
      Function<? super S, ? extends Iterable<? extends M>> members,
      ToLongFunction<? super M> idOf,
      Function<Wiring, Watcher<M>> wire,
      Wiring wiring) {
    this.members = Objects.requireNonNull(members, "members");
    this.idOf = Objects.requireNonNull(idOf, "id");
    this.wire = wire;
    this.wiring = wiring;
    // A trial member, so that an unknown sound fails the build and not the game.
    Watcher<M> unused = wire.apply(wiring);
  }

  @Override
  public void poll(S state, boolean audible) {
    present = 0;
    try {
      Iterable<? extends M> all = members.apply(state);
      if (all instanceof List<? extends M> list && list instanceof RandomAccess) {
        for (int i = 0; i < list.size(); i++) {
          visit(list.get(i), audible);
        }
      } else {
        for (M member : all) {
          visit(member, audible);
        }
      }
    } catch (Exception e) {
      wiring.threw("The members of a family of cues", e);
      // Those not reached may still be there, so they keep their counts.
      silenceFrom(present);
      return;
    }
    silenceFrom(present);
    while (known.size() > present) {
      known.remove(known.size() - 1);
    }
  }

  private void visit(@Nullable M member, boolean audible) {
    if (member == null) {
      return;
    }
    long id;
    try {
      id = idOf.applyAsLong(member);
    } catch (Exception e) {
      wiring.threw("The id of a member of a family of cues", e);
      return;
    }
    int at = present;
    while (at < known.size() && known.get(at).id() != id) {
      at++;
    }
    if (at == known.size()) {
      known.add(new Member<>(id, wire.apply(wiring.member(id))));
    }
    Collections.swap(known, present, at);
    known.get(present++).watcher().poll(member, audible);
  }

  @Override
  public void forget() {
    for (int i = 0; i < known.size(); i++) {
      known.get(i).watcher().forget();
    }
  }

  @Override
  public void silence() {
    silenceFrom(0);
  }

  private void silenceFrom(int first) {
    for (int i = first; i < known.size(); i++) {
      known.get(i).watcher().silence();
    }
  }
}
