package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The voice that a play started, or the reason that it was refused. */
public sealed interface PlayResult permits VoiceControl, PlayResult.Refused {
  /** The one public object that stands for it. */
  <T> T facade(Class<T> type, Function<PlayResult, T> maker);

  /** Has the engine's update call back once, when it has ended or if it never started. */
  void onEnd(Runnable callback);

  /** An engine has one for each reason, so that refusing allocates nothing. */
  final class Refused implements PlayResult {
    private final Reason reason;
    private final EventQueue events;
    private @Nullable Object facade;

    Refused(Reason reason, EventQueue events) {
      this.reason = reason;
      this.events = events;
    }

    public Reason reason() {
      return reason;
    }

    @Override
    public synchronized <T> T facade(Class<T> type, Function<PlayResult, T> maker) {
      if (facade == null) {
        facade = maker.apply(this);
      }
      return type.cast(facade);
    }

    @Override
    public void onEnd(Runnable callback) {
      events.callSoon(callback);
    }
  }
}
