package dev.earshot.internal.control.load;

import dev.earshot.internal.rendering.pcm.Recording;
import java.util.Objects;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the decoded files within a limit, by streaming more and never by refusing one. The largest
 * files are cut to their openings first, and if that is not enough the longest openings are halved.
 * The cache's lock guards it.
 */
final class MemoryBudget {
  private static final long DEFAULT_LIMIT = 256L << 20;

  long limit = Math.min(DEFAULT_LIMIT, Runtime.getRuntime().maxMemory() / 4);

  /** The last is the next to be cut. */
  private final TreeSet<CachedFile> cuttable = new TreeSet<>(MemoryBudget::compare);

  private long used;

  /** The share of the files that may not be streamed. */
  private long pinned;

  private static int compare(CachedFile a, CachedFile b) {
    int order =
        Boolean.compare(held(a).holdsMoreThanItsOpening(), held(b).holdsMoreThanItsOpening());
    order = order != 0 ? order : Long.compare(held(a).bytes(), held(b).bytes());
    return order != 0 ? order : Long.compare(a.number, b.number);
  }

  long used() {
    return used;
  }

  /** The most that this file could keep, so that no more of it is decoded in vain. */
  long room(CachedFile cached) {
    long own = cached.recording == null ? 0 : cached.recording.bytes();
    if (Boolean.FALSE.equals(cached.key.stream())) {
      return limit - pinned + (isPinned(cached, cached.recording) ? own : 0);
    }
    long largest = cuttable.isEmpty() ? 0 : held(cuttable.last()).bytes();
    return Math.max(limit - used + own, largest - 1);
  }

  /** Gives a file its recording, or with null takes it away. Any file may be cut to make room. */
  void hold(CachedFile cached, @Nullable Recording recording) {
    boolean tooLarge =
        recording != null && isPinned(cached, recording) && recording.bytes() > room(cached);
    swap(cached, recording != null && tooLarge ? recording.smaller() : recording);
    while (used > limit && !cuttable.isEmpty()) {
      CachedFile largest = cuttable.last();
      swap(largest, held(largest).smaller());
    }
  }

  private void swap(CachedFile cached, @Nullable Recording next) {
    if (cached.recording != null) {
      cuttable.remove(cached);
      count(cached, -cached.recording.bytes());
    }
    cached.recording = next;
    if (next != null) {
      count(cached, next.bytes());
      if (!isPinned(cached, next) && next.bytes() > 0) {
        cuttable.add(cached);
      }
    }
  }

  private void count(CachedFile cached, long bytes) {
    used += bytes;
    pinned += isPinned(cached, cached.recording) ? bytes : 0;
  }

  private static boolean isPinned(CachedFile cached, @Nullable Recording recording) {
    return Boolean.FALSE.equals(cached.key.stream())
        && recording != null
        && !recording.isStreamed();
  }

  private static Recording held(CachedFile cached) {
    return Objects.requireNonNull(cached.recording);
  }
}
