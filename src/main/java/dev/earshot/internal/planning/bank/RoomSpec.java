package dev.earshot.internal.planning.bank;

import dev.earshot.internal.planning.spatial.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A space with an acoustic of its own. Its boxes are in the game's coordinates.
 *
 * @param wall the occlusion of a sound that has no open way in or out
 * @param indoor which tail a sample has there
 * @param bed a loop that plays while a listener is inside
 * @param snapshot one that is in meanwhile
 */
public record RoomSpec(
    List<Box> boxes,
    @Nullable Reverb reverb,
    double wall,
    boolean indoor,
    @Nullable String bed,
    @Nullable String snapshot) {
  /** The name of all that lies in no box. */
  public static final String OUTSIDE = "outside";

  /** What the outside is unless a bank says more. */
  public static final RoomSpec OPEN_AIR = new RoomSpec(List.of(), null, 0, false, null, null);

  /** A box of two numbers a corner reaches this far along z both ways, which a 2D game ignores. */
  public static final double ALL_DEPTH = Bounds.ANY.max();

  RoomSpec withoutBed() {
    return new RoomSpec(boxes, reverb, wall, indoor, null, snapshot);
  }

  /** Whether any of its boxes was written for a 2D game. */
  public boolean isFlat() {
    return boxes.stream().anyMatch(box -> box.high().z() == ALL_DEPTH);
  }

  /** {@code wet} is its level beside that of a sound that is close by. */
  public record Reverb(double seconds, double damping, double preDelay, double wet) {}
}
