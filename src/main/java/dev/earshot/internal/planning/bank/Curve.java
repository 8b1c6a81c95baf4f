package dev.earshot.internal.planning.bank;

/** How a value gets to its next point. */
public enum Curve {
  SET,
  LINEAR,
  EXP
}
