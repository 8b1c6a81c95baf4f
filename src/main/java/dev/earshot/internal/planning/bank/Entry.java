package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/** What every entry of a bank that can be played has. */
public record Entry(
    String id,
    @Nullable String group,
    @Nullable Limits limits,
    @Nullable String caption,
    @Nullable String note) {}
