package dev.earshot.internal.rendering.voice;

import org.jspecify.annotations.Nullable;

/** Tells the callers which voices have ended, without the audio thread allocating or waiting. */
public final class EndedVoices {
  private volatile @Nullable MixerVoice first;
  private @Nullable MixerVoice lastAdded;
  private @Nullable MixerVoice lastTaken;

  void add(MixerVoice ended) {
    if (lastAdded == null) {
      first = ended;
    } else {
      lastAdded.nextEnded = ended;
    }
    lastAdded = ended;
  }

  /**
   * The next voice that ended in a block before {@code frame}, or null. Going by the frame makes
   * what callers know depend on the clock alone, and not on a race with the audio thread.
   */
  public @Nullable MixerVoice poll(long frame) {
    MixerVoice next = lastTaken == null ? first : lastTaken.nextEnded;
    if (next == null || next.endBlock >= frame) {
      return null;
    }
    if (lastTaken == null) {
      first = null;
    } else {
      // A voice that the game keeps must not keep every later voice alive.
      lastTaken.nextEnded = null;
    }
    lastTaken = next;
    return next;
  }
}
