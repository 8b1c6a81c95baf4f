package dev.earshot.internal.planning.bank;

/** A named number that a recipe draws once, unless the caller gives it. */
public record Var(String name, Range range) {}
