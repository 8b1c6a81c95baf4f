package dev.earshot.internal.planning.bank;

/** Where a sound goes, and how its place is heard. */
public record Routing(String bus, double priority, Falloff falloff, boolean pan) {}
