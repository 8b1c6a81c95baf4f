package dev.earshot.internal.engine;

import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.voice.Reason;
import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Counts what happens to plays, and keeps the events until the game's thread collects them. */
public final class Journal {
  /** A game that listens but never calls update loses the oldest events, and not its memory. */
  private static final int MOST_WAITING = 65_536;

  private final Turn turn;
  private final long[] counts = new long[EngineEvent.Kind.values().length];
  private final long[] refusals = new long[Reason.values().length];
  private final ArrayDeque<EngineEvent> waiting = new ArrayDeque<>();
  private final List<Consumer<EngineEvent>> listeners = new CopyOnWriteArrayList<>();
  private final Warnings warnings;

  Journal(Turn turn, Warnings warnings) {
    this.turn = turn;
    this.warnings = warnings;
  }

  public void listen(Consumer<EngineEvent> listener) {
    listeners.add(listener);
  }

  public void forget(Consumer<EngineEvent> listener) {
    listeners.remove(listener);
  }

  void note(EngineEvent.Kind kind, Handle handle, long frame) {
    add(kind, frame, handle.id(), handle, handle.stolenFor, null);
  }

  void refused(String sound, Reason reason) {
    refusals[reason.ordinal()]++;
    add(EngineEvent.Kind.REFUSED, turn.now(), sound, null, reason, null);
  }

  /** Call within a turn. {@code sound} is the id or key that the words belong to. */
  public void caption(String sound, @Nullable Handle handle, EngineEvent.Caption caption) {
    turn.log.addAll("caption", caption, "sound", sound, "voice", handle);
    show(sound, handle, caption);
  }

  void show(String sound, @Nullable Handle handle, EngineEvent.Caption caption) {
    add(EngineEvent.Kind.CAPTION, turn.now(), sound, handle, null, caption);
  }

  void outputChanged() {
    try (Turn t = turn.begin()) {
      add(EngineEvent.Kind.OUTPUT, turn.now(), "", null, null, null);
    }
  }

  private void add(
      EngineEvent.Kind kind,
      long frame,
      String sound,
      @Nullable Handle handle,
      @Nullable Reason why,
      EngineEvent.@Nullable Caption caption) {
    counts[kind.ordinal()]++;
    if (!listeners.isEmpty()) {
      if (waiting.size() == MOST_WAITING) {
        waiting.removeFirst();
      }
      waiting.addLast(new EngineEvent(kind, turn.seconds(frame), sound, handle, why, caption));
    }
  }

  /** Calls the listeners outside any turn. Events that they cause wait for the next delivery. */
  void deliver() {
    int due;
    try (Turn t = turn.begin()) {
      due = waiting.size();
    }
    for (; due > 0; due--) {
      EngineEvent event;
      try (Turn t = turn.begin()) {
        event = waiting.pollFirst();
      }
      if (event == null) {
        return;
      }
      for (Consumer<EngineEvent> listener : listeners) {
        try {
          listener.accept(event);
        } catch (Exception e) {
          warnings.callbackFailed("An event listener", e);
        }
      }
    }
  }

  long count(EngineEvent.Kind kind) {
    return counts[kind.ordinal()];
  }

  /** By the ordinal of their reason. */
  long[] refusals() {
    return refusals.clone();
  }
}
