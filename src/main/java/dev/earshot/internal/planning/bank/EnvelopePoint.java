package dev.earshot.internal.planning.bank;

/** {@code time} is seconds, or a share of the layer; a {@code fixed} value ignores the level. */
public record EnvelopePoint(
    double time, boolean timeIsShare, double value, Curve curve, boolean fixed) {}
