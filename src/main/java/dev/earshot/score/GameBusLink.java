package dev.earshot.score;

import dev.earshot.Subscription;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Bank;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A subscription to a game's bus, which is renewed when a probe sent through the bus is not heard.
 * It calls the game outside any transaction.
 */
final class GameBusLink implements Subscription {
  private static final String PROBE = "earshot.probe";
  private static final double PROBE_SECONDS = 2;

  /** How long a bus that delivers later, or on another thread, may take. */
  private static final double ECHO_SECONDS = 0.25;

  private final Engine engine;
  private final GameBus bus;
  private final BiConsumer<String, Map<String, ?>> handler;
  private final AtomicReference<@Nullable Receiver> receiver = new AtomicReference<>();
  private final AtomicBoolean checking = new AtomicBoolean();
  private volatile boolean closed;
  private volatile boolean echoed;
  private volatile boolean deliversLater;
  private volatile @Nullable Thread prober;
  private volatile double nextProbe;
  private volatile double echoDue = Double.POSITIVE_INFINITY;

  /** One subscription. Only the newest is heeded, so one that a bus keeps doubles nothing. */
  private final class Receiver implements BiConsumer<String, Map<String, ?>> {
    final Bank bank = engine.bank();
    final Set<String> events = new TreeSet<>(bank.events().keySet());
    volatile @Nullable Subscription subscription;

    @Override
    public void accept(String event, Map<String, ?> arguments) {
      boolean newest = equals(receiver.get()) && !closed;
      if (PROBE.equals(event)) {
        deliversLater = !Thread.currentThread().equals(prober);
        if (newest) {
          echoed = true;
        }
      } else if (newest) {
        handler.accept(event, arguments);
      }
    }
  }

  GameBusLink(Engine engine, GameBus bus, BiConsumer<String, Map<String, ?>> handler) {
    this.engine = engine;
    this.bus = bus;
    this.handler = handler;
  }

  void subscribe() {
    Receiver next = new Receiver();
    release(receiver.getAndSet(next));
    Set<String> names = new LinkedHashSet<>(next.events);
    names.add(PROBE);
    guarded(() -> next.subscription = bus.subscribe(Collections.unmodifiableSet(names), next));
    if (closed) {
      release(receiver.getAndSet(null));
    }
  }

  void update() {
    if (!closed && checking.compareAndSet(false, true)) {
      try {
        check(engine.time());
      } finally {
        checking.set(false);
      }
    }
  }

  private void check(double now) {
    Receiver current = receiver.get();
    if (current != null && isOutdated(current, engine.bank())) {
      echoDue = Double.POSITIVE_INFINITY;
      subscribe();
    }
    if (now >= nextProbe && echoDue == Double.POSITIVE_INFINITY) {
      probe();
      nextProbe = now + PROBE_SECONDS;
      echoDue = deliversLater ? now + ECHO_SECONDS : now;
    }
    if (now >= echoDue) {
      echoDue = Double.POSITIVE_INFINITY;
      if (!echoed) {
        subscribe();
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // The engine has another whenever its banks change.
  private static boolean isOutdated(Receiver subscribed, Bank latest) {
    return subscribed.bank != latest && !subscribed.events.containsAll(latest.events().keySet());
  }

  private void probe() {
    echoed = false;
    prober = Thread.currentThread();
    guarded(() -> bus.publish(PROBE));
    prober = null;
  }

  @Override
  public void close() {
    closed = true;
    release(receiver.getAndSet(null));
  }

  private void release(@Nullable Receiver old) {
    Subscription subscription = old == null ? null : old.subscription;
    if (subscription != null) {
      guarded(subscription::close);
    }
  }

  private void guarded(Runnable call) {
    try {
      call.run();
    } catch (Exception e) {
      engine.warnings().callbackFailed("The game's event bus", e);
    }
  }
}
