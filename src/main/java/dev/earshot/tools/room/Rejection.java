package dev.earshot.tools.room;

/** A request that the room will not serve. The message is for the person at the page. */
final class Rejection extends RuntimeException {
  final int status;

  Rejection(int status, String message) {
    super(message);
    this.status = status;
  }
}
