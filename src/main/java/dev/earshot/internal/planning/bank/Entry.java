package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * What an entry of a bank that can be played may have, whatever makes its sound.
 *
 * @param ends only a loop has any
 */
public record Entry(
    String id,
    @Nullable String group,
    @Nullable Limits limits,
    @Nullable String caption,
    @Nullable String note,
    @Nullable LoopEnds ends) {
  public Entry(
      String id,
      @Nullable String group,
      @Nullable Limits limits,
      @Nullable String caption,
      @Nullable String note) {
    this(id, group, limits, caption, note, null);
  }
}
