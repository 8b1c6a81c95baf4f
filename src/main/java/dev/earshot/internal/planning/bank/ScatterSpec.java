package dev.earshot.internal.planning.bank;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One-shots at random times and places.
 *
 * @param every the seconds between two; nothing plays while a parameter makes it 0
 * @param jitter the share by which each of those times varies, either way
 * @param distance null to play them at the scatterer's own place
 * @param voices the most that sound together
 */
public record ScatterSpec(
    Entry entry,
    String bus,
    double gain,
    List<String> sounds,
    Range every,
    double jitter,
    @Nullable Range distance,
    int voices)
    implements Sound.Sequence {
  public static final Bounds EVERY = new Bounds(0.01, 86_400, "seconds");

  @Override
  public boolean loops() {
    return true;
  }

  @Override
  public String kind() {
    return "scatterer";
  }
}
