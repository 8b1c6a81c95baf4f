package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import java.util.List;
import java.util.stream.Stream;

/** The voice that a play started, or the reason that it was refused. */
public sealed interface PlayResult permits VoiceControl, PlayResult.Refused {
  /** There is one for each reason, so that refusing allocates nothing. */
  record Refused(Reason reason) implements PlayResult {
    private static final List<Refused> ALL = Stream.of(Reason.values()).map(Refused::new).toList();

    static Refused of(Reason reason) {
      return ALL.get(reason.ordinal());
    }
  }
}
