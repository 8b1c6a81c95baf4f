package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts what happens to plays, and keeps the events until the game's thread collects them. */
public final class EventQueue {
  /** A game that listens but never calls update loses the oldest events, and not its memory. */
  private static final int MOST_WAITING = 65_536;

  private final Transaction transaction;
  private final long[] counts = new long[EngineEvent.Kind.values().length];
  private final long[] refusals = new long[Reason.values().length];
  private final ArrayDeque<EngineEvent> waiting = new ArrayDeque<>();
  private final List<Consumer<EngineEvent>> listeners = new CopyOnWriteArrayList<>();
  private final List<PlayResult> refused = new ArrayList<>();
  private final ArrayDeque<Runnable> callbacks = new ArrayDeque<>();
  private final Warnings warnings;
  private long dropped;

  /** Set while a room is attached. */
  @Nullable VoiceWatch watch;

  EventQueue(Transaction transaction, Warnings warnings) {
    this.transaction = transaction;
    this.warnings = warnings;
    for (Reason reason : Reason.values()) {
      refused.add(new PlayResult.Refused(reason, this));
    }
  }

  public void listen(Consumer<EngineEvent> listener) {
    listeners.add(listener);
  }

  public void forget(Consumer<EngineEvent> listener) {
    listeners.remove(listener);
  }

  void note(EngineEvent.Kind kind, VoiceControl voice, long frame) {
    add(kind, frame, voice.id(), voice, voice.stolenFor, null, null);
  }

  /** {@code member} is what the playlist played for the track. */
  void track(
      EngineEvent.Kind kind,
      String id,
      VoiceControl playlist,
      @Nullable VoiceControl member,
      long frame) {
    add(kind, frame, id, playlist, null, null, member);
  }

  /** Tells an attached room where a play that is now refused would have sounded. */
  void playingAt(@Nullable Point position) {
    if (watch != null) {
      watch.playingAt = position;
    }
  }

  PlayResult refused(String sound, Reason reason) {
    refusals[reason.ordinal()]++;
    add(EngineEvent.Kind.REFUSED, transaction.now(), sound, null, reason, null, null);
    return refused.get(reason.ordinal());
  }

  /** Has the next delivery call the game back, after its events. */
  void callSoon(Runnable callback) {
    try (Transaction t = transaction.begin()) {
      enqueue(callbacks, callback);
    } catch (OutOfMemoryError e) {
      dropped++;
    }
  }

  private <T> void enqueue(ArrayDeque<T> queue, T item) {
    if (queue.size() == MOST_WAITING) {
      queue.removeFirst();
      dropped++;
      warnings.once(
          "event queue", "Events are being dropped, because 65,536 wait for Audio.update");
    }
    queue.addLast(item);
  }

  /** {@code sound} is the id or key that the words belong to. */
  void caption(String sound, @Nullable VoiceControl voice, EngineEvent.Caption caption) {
    add(EngineEvent.Kind.CAPTION, transaction.now(), sound, voice, null, caption, null);
  }

  /**
   * Raises the caption of a voice that has started: the sound's that was asked for, or else that of
   * the one that plays for it.
   *
   * @param owner the voice that the game holds
   */
  void captionOf(@Nullable Sound asked, VoiceControl voice, String id, VoiceControl owner) {
    String text = asked == null ? null : asked.entry().caption();
    text = text != null ? text : voice.parts[0].plan.sound().entry().caption();
    if (text != null && !owner.rules.uncaptioned()) {
      caption(id, owner, new EngineEvent.Caption(text, null, voice.place.bearing()));
    }
  }

  void outputChanged() {
    try (Transaction t = transaction.begin()) {
      add(EngineEvent.Kind.OUTPUT, transaction.now(), "", null, null, null, null);
    }
  }

  private void add(
      EngineEvent.Kind kind,
      long frame,
      String sound,
      @Nullable VoiceControl voice,
      @Nullable Reason why,
      EngineEvent.@Nullable Caption caption,
      @Nullable VoiceControl track) {
    counts[kind.ordinal()]++;
    try {
      if (watch != null) {
        watch.note(kind, sound, voice, why);
      }
    } catch (OutOfMemoryError e) {
      // The room misses one, and the caller's change goes on.
    }
    if (!listeners.isEmpty()) {
      PlayResult result =
          voice != null
              ? voice
              : refused.get(Objects.requireNonNullElse(why, Reason.UNKNOWN).ordinal());
      try {
        enqueue(
            waiting,
            new EngineEvent(kind, transaction.seconds(frame), sound, result, why, caption, track));
      } catch (OutOfMemoryError e) {
        // Its caller is half way through a change, which must not be left so.
        dropped++;
      }
    }
  }

  /**
   * Calls the listeners outside any transaction. Events that they cause wait for the next delivery.
   */
  void deliver() {
    int events;
    int ends;
    try (Transaction t = transaction.begin()) {
      events = waiting.size();
      ends = callbacks.size();
    }
    for (EngineEvent event; events > 0 && (event = take(waiting)) != null; events--) {
      for (Consumer<EngineEvent> listener : listeners) {
        try {
          listener.accept(event);
        } catch (Exception e) {
          warnings.callbackFailed("An event listener", e);
        }
      }
    }
    for (Runnable callback; ends > 0 && (callback = take(callbacks)) != null; ends--) {
      try {
        callback.run();
      } catch (Exception e) {
        warnings.callbackFailed("A voice's onEnd", e);
      }
    }
  }

  private <T> @Nullable T take(ArrayDeque<T> queue) {
    try (Transaction t = transaction.begin()) {
      return queue.pollFirst();
    }
  }

  long dropped() {
    return dropped;
  }

  long count(EngineEvent.Kind kind) {
    return counts[kind.ordinal()];
  }

  /** By the ordinal of their reason. */
  long[] refusals() {
    return refusals.clone();
  }
}
