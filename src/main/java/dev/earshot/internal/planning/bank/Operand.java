package dev.earshot.internal.planning.bank;

import org.jspecify.annotations.Nullable;

/**
 * A value in a rule: as written, or taken from one of the event's arguments.
 *
 * @param written stands in when the event lacks the argument
 */
public record Operand<T>(@Nullable T written, @Nullable String argument) {}
