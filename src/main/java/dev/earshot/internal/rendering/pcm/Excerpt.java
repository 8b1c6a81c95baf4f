package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Sample;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a file that one take plays, as a line of positions from 0. A loop is unrolled along
 * it, so nothing that reads it has a seam to handle.
 *
 * @param start the file's frame at position 0
 * @param end the file's frame, exclusive, at which it ends or goes back
 * @param loopStart where it goes back to, or -1
 */
public record Excerpt(long start, long end, long loopStart) {
  public static Excerpt of(
      Recording recording, Sample.Take take, Sample.@Nullable LoopRegion loop) {
    long start = Math.min(recording.frames(), frames(take.offset(), recording, 0));
    long end =
        Math.min(
            recording.frames(), start + frames(take.duration(), recording, recording.frames()));
    if (loop == null || start == end) {
      return new Excerpt(start, end, -1);
    }
    boolean own = loop.isFromFile();
    long from = own ? recording.loopStart : loop.start();
    long to = own ? recording.loopEnd : loop.end();
    to = to < 0 ? end : Math.min(to, recording.frames());
    return from >= 0 && from < to && start < to
        ? new Excerpt(start, to, from)
        : new Excerpt(start, end, start);
  }

  private static long frames(@Nullable Double seconds, Recording recording, long otherwise) {
    return seconds == null ? otherwise : Math.round(seconds * recording.sampleRate());
  }

  public boolean loops() {
    return loopStart >= 0;
  }

  /** The positions before it ends, or first goes back. */
  public long length() {
    return end - start;
  }

  public long fileFrame(long position) {
    long frame = start + position;
    return frame < end || !loops() ? frame : loopStart + (frame - end) % (end - loopStart);
  }

  /** The same, but going back to its start if it had no loop. */
  public Excerpt repeated() {
    return loops() || start == end ? this : new Excerpt(start, end, start);
  }

  /** The position at which the lap that holds this one ends. */
  public long lapEnd(long position) {
    if (position < length() || !loops()) {
      return length();
    }
    long lap = end - loopStart;
    return position + lap - (position - length()) % lap;
  }
}
