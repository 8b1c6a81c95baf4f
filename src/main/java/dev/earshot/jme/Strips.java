package dev.earshot.jme;

import dev.earshot.Audio;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;

/** Lends strips. An engine never loses a bus, so they are made on demand and used again. */
final class Strips {
  /** By then a strip has fallen silent, and so takes its new numbers with no glide. */
  private static final double REST_SECONDS = 0.1;

  /** With this many waiting, the oldest is used even if it has not rested. */
  private static final int MOST_RESTING = 16;

  private final Audio audio;
  private final Reverb reverb;
  private final Map<String, ArrayDeque<Strip>> free = new HashMap<>();
  private int count;

  Strips(Audio audio, Reverb reverb) {
    this.audio = audio;
    this.reverb = reverb;
  }

  Strip take(String bus) {
    ArrayDeque<Strip> waiting = under(bus);
    Strip oldest = waiting.peek();
    return oldest != null
            && (audio.time() - oldest.freedAt >= REST_SECONDS || waiting.size() >= MOST_RESTING)
        ? waiting.remove()
        : new Strip(audio, reverb, "jme/" + ++count, bus);
  }

  void give(Strip strip) {
    strip.freedAt = audio.time();
    under(strip.parent).add(strip);
  }

  private ArrayDeque<Strip> under(String bus) {
    return free.computeIfAbsent(bus, unused -> new ArrayDeque<>());
  }
}
