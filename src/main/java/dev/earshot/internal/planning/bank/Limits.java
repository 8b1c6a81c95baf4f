package dev.earshot.internal.planning.bank;

/** What a group, or a single sound, allows. */
public record Limits(int maxConcurrent, double cooldown, double maxDistance, boolean steal) {
  public static final Limits NONE =
      new Limits(Integer.MAX_VALUE, 0, Double.POSITIVE_INFINITY, false);
}
