package dev.earshot.internal.planning.bank;

/** Only {@code LAYERED} differs: it applies a layer's level after the envelope, not inside it. */
public enum Order {
  LAYERED,
  BURST,
  SCREAM,
  GROAN,
  BOOM,
  STATIC,
  CHORD,
  CALLS,
  SIREN,
  WEAPON
}
