package dev.earshot.internal.planning.bank;

public enum Wave {
  SINE,
  SQUARE,
  SAWTOOTH,
  TRIANGLE
}
