package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.dsp.Portable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number of the mix, such as a send's level. It glides to its target, as snapshots change that.
 */
public final class MixValue {
  private static final double GLIDE_SECONDS = 0.02;

  /** The lowest frequency that has a place among the octaves. */
  private static final double LOWEST_HERTZ = 1e-3;

  /** What the number is when a snapshot is fully in. */
  public record InSnapshot(Blend blend, double value) {}

  final String name;
  private final boolean inOctaves;
  private final double kept;
  private List<InSnapshot> snapshots = List.of();
  private double target;
  private double before;
  private double value;
  private boolean fresh = true;
  private @Nullable MixValue twin;

  public MixValue(String name, double initial, boolean inOctaves, int sampleRate) {
    this.name = name;
    this.inOctaves = inOctaves;
    kept = Glide.kept(GLIDE_SECONDS, sampleRate);
    target = initial;
    before = initial;
    value = initial;
  }

  private MixValue(MixValue original) {
    name = original.name;
    inOctaves = original.inOctaves;
    kept = original.kept;
  }

  void aim(double next, List<InSnapshot> nextSnapshots) {
    target = next;
    snapshots = nextSnapshots;
  }

  /**
   * Moves on to the end of the block that begins at {@code frame}, and says whether its user must
   * be told: at first, while it moves, and once more when it has come to rest.
   *
   * @param jump whether nothing sounds that a jump would disturb
   */
  boolean step(long frame, boolean jump) {
    boolean moved = fresh || before != value;
    fresh = false;
    double wanted = target;
    for (int i = 0; i < snapshots.size(); i++) {
      InSnapshot snapshot = snapshots.get(i);
      wanted = between(wanted, snapshot.value(), snapshot.blend().at(frame + Block.FRAMES));
    }
    before = value;
    if (wanted == value) {
      return moved;
    }
    double next = between(wanted, value, kept);
    value = jump || Math.abs(next - wanted) < 1e-6 * Math.max(1, Math.abs(wanted)) ? wanted : next;
    before = jump ? value : before;
    return true;
  }

  private double between(double from, double to, double share) {
    if (share == 0 || share == 1) {
      return share == 0 ? from : to;
    }
    return inOctaves && from > LOWEST_HERTZ && to > LOWEST_HERTZ
        ? from * Portable.exp(share * Portable.log(to / from))
        : from + share * (to - from);
  }

  /** Whether it has yet to take its first step. */
  boolean isFresh() {
    return fresh;
  }

  /** Its value at the start of the block. */
  double before() {
    return before;
  }

  /** Its value at the end of the block. */
  double value() {
    return value;
  }

  /** Its like in the forecast. A caller's thread asks first. */
  MixValue twin() {
    if (twin == null) {
      twin = new MixValue(this);
    }
    return twin;
  }

  void updateTwin() {
    MixValue copy = twin();
    copy.snapshots = snapshots;
    copy.target = target;
    copy.before = before;
    copy.value = value;
    copy.fresh = fresh;
  }
}
