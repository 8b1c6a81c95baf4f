package dev.earshot.internal.diff;

/** One thing that is compared. */
public record Signal(Kind kind, String name) {
  public enum Kind {
    SOUND,
    /** A sound alone, heard from afar. */
    FAR_SOUND,
    BUS
  }

  @Override
  public String toString() {
    return switch (kind) {
      case SOUND -> name;
      case FAR_SOUND -> name + " (far)";
      case BUS -> "bus " + name;
    };
  }
}
