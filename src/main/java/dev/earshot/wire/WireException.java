package dev.earshot.wire;

/** A packet was malformed. It has been skipped, and the next one can be read. */
public final class WireException extends Exception {
  WireException(String what, String cause) {
    super("Malformed " + what + ": " + cause);
  }
}
