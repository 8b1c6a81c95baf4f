package dev.earshot.internal.rendering.decode;

import java.io.Closeable;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * One audio file being decoded from its start, in memory that does not grow with its length. One
 * thread uses it at a time. An {@link IOException}'s message is the cause, in words for a user and
 * without the file's name.
 */
public interface PcmReader extends Closeable {
  int sampleRate();

  /** The file's own channels, in WAV order. */
  int channels();

  /** The length that the header states, or -1. It may be wrong: only reading finds the end. */
  long statedFrames();

  /** The bytes of the file that have been consumed so far. */
  long bytesRead();

  /** Whether its source can seek, so that a skip need not read all that it passes. */
  boolean canSeek();

  /**
   * Decodes the next frames.
   *
   * @return how many it gave, from 1 to {@code frames}; or 0 at the end
   */
  int read(float[] interleaved, int frames) throws IOException;

  /**
   * Passes over frames and gives how many, which is fewer only at the end. What is read next is
   * what reading would have reached. Nothing is decoded but the last moments, and a file that can
   * seek is not read through either, so one long skip is much quicker than many short ones.
   */
  default long skip(long frames) throws IOException {
    return skip(frames, () -> false);
  }

  /**
   * As {@link #skip(long)}, asking {@code cancelled} every few kilobytes.
   *
   * @throws InterruptedIOException once it says yes; the reader can then only be closed
   */
  long skip(long frames, BooleanSupplier cancelled) throws IOException;

  /** The file's own loop start, or -1. A WAV file may reveal it only once it is read to its end. */
  long loopStart();

  /** The file's own loop end, exclusive, or -1. */
  long loopEnd();

  /** What is wrong with a file that can be played all the same; known in full at its end. */
  @Nullable String warning();
}
