package dev.earshot.internal.planning.plan;

import dev.earshot.internal.text.Names;

/** A recipe cannot be planned with the numbers that it was given. */
public final class PlanException extends IllegalArgumentException {
  PlanException(String soundId, String cause) {
    super("Sound " + Names.quote(soundId) + " " + cause);
  }
}
