package dev.earshot.internal.control.limiter;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Keeps the best-scoring audible loops real, up to a cap, and the rest virtual. */
public final class LoopRanking<V extends Ranked> {
  /** A virtual loop must outscore a real one by this factor, or equals would swap without end. */
  public static final double MARGIN = 1.25;

  private final int cap;
  private final Consumer<V> changed;
  private final List<V> real = new ArrayList<>();
  private final VirtualLoops<V> virtual = new VirtualLoops<>();
  private int pinned;

  /** {@code changed} hears of every loop that turns real or virtual after it was added. */
  public LoopRanking(int cap, Consumer<V> changed) {
    this.cap = cap;
    this.changed = changed;
  }

  public List<V> real() {
    return real;
  }

  public List<V> virtual() {
    return virtual.loops;
  }

  public void add(V loop) {
    if (loop.pinned || makeRoomFor(loop)) {
      real.add(loop);
      pinned += loop.pinned ? 1 : 0;
    } else {
      virtual.add(loop);
    }
  }

  public void remove(V loop) {
    if (loop.isVirtual()) {
      virtual.remove(loop);
    } else if (real.remove(loop)) {
      pinned -= loop.pinned ? 1 : 0;
      promoteBest();
    }
  }

  /** Call when one loop's score has changed. */
  public void rescored(V loop) {
    if (loop.isVirtual()) {
      virtual.changed(loop);
      promote(loop);
    } else if (!loop.pinned) {
      if (loop.score < 0) {
        demote(loop);
      }
      if (virtual.mayReach(Math.max(0, loop.score * MARGIN))) {
        promoteBest();
      }
    }
  }

  /** Call when any score may have changed, and the real loops have their new ones. */
  public void rescoredAll() {
    listenerMoved(Double.MAX_VALUE);
  }

  /** Call when the listener has moved this far, and the real loops have their new scores. */
  public void listenerMoved(double metres) {
    virtual.listenerMoved(metres);
    for (int i = real.size() - 1; i >= 0; i--) {
      if (real.get(i).score < 0 && !real.get(i).pinned) {
        demote(real.get(i));
      }
    }
    promoteBest();
  }

  private void promoteBest() {
    V best;
    do {
      V weakest = hasRoom() ? null : VoiceLimiter.weakest(real);
      best = virtual.best(weakest == null ? 0 : Math.nextUp(weakest.score * MARGIN));
    } while (best != null && promote(best));
  }

  private boolean promote(V loop) {
    if (!makeRoomFor(loop)) {
      return false;
    }
    virtual.remove(loop);
    real.add(loop);
    changed.accept(loop);
    return true;
  }

  private boolean hasRoom() {
    return real.size() - pinned < cap;
  }

  private boolean makeRoomFor(V loop) {
    if (loop.score < 0 || hasRoom()) {
      return loop.score >= 0;
    }
    V weakest = VoiceLimiter.weakest(real);
    if (weakest == null || loop.score <= weakest.score * MARGIN) {
      return false;
    }
    demote(weakest);
    return true;
  }

  private void demote(V loop) {
    real.remove(loop);
    virtual.add(loop);
    changed.accept(loop);
  }
}
