package dev.earshot.tools.cli;

/** Ends a command with status 1. The message names the place and the cause, one fault a line. */
final class BadInput extends RuntimeException {
  BadInput(String message) {
    super(message);
  }
}
