package dev.earshot.internal.diff;

import dev.earshot.internal.text.Names;
import java.util.Comparator;
import java.util.function.UnaryOperator;

/** One thing that is compared. */
public record Signal(Kind kind, String name) {
  /** By kind and then by name, with a far sound just after the same from near by. */
  static final Comparator<Signal> ORDER =
      Comparator.comparing((Signal each) -> each.near().kind)
          .thenComparing(Signal::name)
          .thenComparing(Signal::kind);

  public enum Kind {
    SOUND,
    /** A sound alone, heard from afar. */
    FAR_SOUND,
    SCORE,
    ROOM,
    PORTAL,
    SNAPSHOT,
    EVENT,
    GROUP,
    MIX,
    BUS
  }

  /** Itself, or for a far sound, the sound. */
  public Signal near() {
    return kind == Kind.FAR_SOUND ? new Signal(Kind.SOUND, name) : this;
  }

  /** What reports call it, with its name marked up. */
  public String label(UnaryOperator<String> markUp) {
    return switch (kind) {
      case SOUND -> markUp.apply(name);
      case FAR_SOUND -> markUp.apply(name) + " (far)";
      default -> Names.keyword(kind) + " " + markUp.apply(name);
    };
  }

  @Override
  public String toString() {
    return label(UnaryOperator.identity());
  }
}
