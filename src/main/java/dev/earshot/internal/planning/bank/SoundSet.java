package dev.earshot.internal.planning.bank;

import java.util.List;

/** Plays one of several sounds, or with {@code all} every one; there is a weight for each. */
public record SoundSet(
    Entry entry,
    List<String> variants,
    List<Double> weights,
    double minRate,
    double maxRate,
    boolean repeat,
    boolean all)
    implements Sound {}
