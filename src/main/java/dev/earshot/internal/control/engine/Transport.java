package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import org.jspecify.annotations.Nullable;

/**
 * How a voice tells its time and is moved through it. The defaults are those of a voice that plays
 * its plan. Calls are made within a transaction.
 */
interface Transport {
  Transport OF_PLAN = new Transport() {};

  /** The seconds that its time runs up to; NaN if it has no end, or its file has not loaded. */
  default double length(VoiceControl voice) {
    double longest = 0;
    for (VoicePart part : voice.parts) {
      longest = Math.max(longest, part.length());
    }
    return longest;
  }

  /** The time in the sound that is leaving an output with this latency, in frames. */
  default double heardSeconds(VoiceControl voice, long latency, Transaction t) {
    VoiceClock clock = voice.clock;
    if (voice.state != VoiceControl.State.OVER && (voice.isVirtual() || voice.isSounding())) {
      clock.hear(voice.parts[0].rendered(clock.position(0)), latency, t.now());
    }
    return voice.ranOut ? length(voice) : voice.parts[0].secondsAt(t.seconds(clock.heard()));
  }

  /** Jumps to a time in the sound: in its file, for a take. A stem keeps to its score instead. */
  default void seek(VoiceControl voice, double seconds) {
    if (voice.rules.timeline() == null) {
      voice.jumpTo(seconds);
    }
  }

  default void skip() {}

  /** The id of the track that it is on. */
  default @Nullable String track() {
    return null;
  }
}
