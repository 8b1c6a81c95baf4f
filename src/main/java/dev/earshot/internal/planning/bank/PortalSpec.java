package dev.earshot.internal.planning.bank;

import dev.earshot.internal.planning.spatial.Point;

/**
 * An opening between two rooms, in the game's coordinates. {@code open} runs from 0 to 1, and a
 * width of NaN stands for a metre.
 */
public record PortalSpec(String first, String second, Point position, double width, Range open) {}
