package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A ring that is filled from a file, a second or more ahead of the voice that reads it. One thread
 * reads and one at a time fills; they share only {@link #wanted} and {@link #written}, and neither
 * waits for the other.
 */
final class FileStream {
  /** A read may start this many frames before the furthest one so far, or before the first. */
  static final int HISTORY = 4096;

  /** The pause after a failure doubles from the first to the longest. */
  private static final long FIRST_PAUSE_NANOS = 30_000_000;

  private static final long LONGEST_PAUSE_NANOS = 500_000_000;
  private static final int TRIES_ON_DEMAND = 3;
  private static final float[][] NO_RING = {};

  final Recording recording;
  private final Excerpt excerpt;
  private final Warnings warnings;

  /** Offline there is no clock to keep, so the reader decodes for itself and never goes short. */
  private final boolean onDemand;

  private final int capacity;
  private volatile float[][] ring = NO_RING;

  /** The ring holds the positions from {@code wanted} up to {@code written}. */
  private volatile long wanted;

  private volatile long written;
  private volatile boolean abandoned;
  private volatile boolean closed;

  private @Nullable ExcerptReader file;
  private int failures;
  private volatile long retryAt = System.nanoTime();

  /** On demand, the position before which a file that keeps failing is left alone. */
  private long retryFrom;

  FileStream(Recording recording, Excerpt excerpt, long from, boolean onDemand, Warnings warnings) {
    this.recording = recording;
    this.excerpt = excerpt;
    this.onDemand = onDemand;
    this.warnings = warnings;
    capacity = 2 * Integer.highestOneBit(Math.max(recording.sampleRate(), 32_768));
    wanted = Math.max(0, from - HISTORY);
  }

  /** Copies one channel, and says whether those positions were there. */
  boolean read(int channel, long position, float[] out, int at, int count) {
    if (position < wanted) {
      return false;
    }
    wanted = Math.max(wanted, position - HISTORY);
    if (onDemand && written < position + count && position >= retryFrom) {
      fillUpTo(position + count);
    }
    return peek(channel, position, out, at, count);
  }

  /** The same, without moving the stream on. */
  boolean peek(int channel, long position, float[] out, int at, int count) {
    float[][] channels = position < wanted || written < position + count ? NO_RING : ring;
    if (channels.length == 0) {
      return false;
    }
    int index = (int) (position & (capacity - 1));
    int beforeWrap = Math.min(count, capacity - index);
    System.arraycopy(channels[channel], index, out, at, beforeWrap);
    System.arraycopy(channels[channel], 0, out, at + beforeWrap, count - beforeWrap);
    return true;
  }

  private void fillUpTo(long end) {
    // With the flag set, a host's source or channel would refuse to read.
    boolean interrupted = false;
    failures = 0;
    do {
      interrupted |= Thread.interrupted();
    } while (fill() && written < end && failures < TRIES_ON_DEMAND);
    if (failures >= TRIES_ON_DEMAND) {
      retryFrom = end + recording.sampleRate() / 2;
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  /** Frees the ring. Whoever fills it closes the file at the next step; on demand, this does. */
  void abandon() {
    abandoned = true;
    ring = NO_RING;
    if (onDemand) {
      fill();
    }
  }

  boolean isAbandoned() {
    return abandoned;
  }

  /** Whether it has closed its file for good. The ring may still be read. */
  boolean isClosed() {
    return closed;
  }

  /** Whether {@link #fill} has enough to do to be worth a thread. */
  boolean wantsFilling() {
    return abandoned || (written < wanted + capacity * 3L / 4 && !isPausing());
  }

  private boolean isPausing() {
    return !onDemand && System.nanoTime() - retryAt < 0;
  }

  /** Takes one short step, and says whether there may be another to take. It never throws. */
  synchronized boolean fill() {
    long oldest = wanted;
    long position = Math.max(written, oldest);
    if (abandoned || (!excerpt.loops() && position >= excerpt.length())) {
      closeFile();
      file = null;
      ring = abandoned ? NO_RING : ring;
      closed = true;
      return false;
    }
    try {
      return !isPausing() && step(position, oldest + capacity - position);
    } catch (Throwable e) {
      // A loop opens its file again on every lap, and one failure must not end the music for good.
      long pause = Math.min(FIRST_PAUSE_NANOS << Math.min(failures++, 8), LONGEST_PAUSE_NANOS);
      retryAt = System.nanoTime() + pause;
      closeFile();
      warn(/* closing= */ false, e);
      return true;
    }
  }

  private boolean step(long position, long room) throws IOException {
    if (file == null) {
      ring = new float[recording.channels()][capacity];
      file = new ExcerptReader(recording, excerpt);
    }
    long frame = excerpt.fileFrame(position);
    if (room < StereoReader.CHUNK) {
      return file.prepare(frame);
    }
    float[][] channels = ring;
    int index = (int) (position & (capacity - 1));
    int most = Math.min(StereoReader.CHUNK, capacity - index);
    int count = channels.length == 0 ? 0 : file.read(frame, channels, index, most);
    if (count > 0) {
      written = position + count;
      failures = 0;
    }
    return true;
  }

  private void closeFile() {
    try {
      if (file != null) {
        file.close();
      }
    } catch (Throwable e) {
      warn(/* closing= */ true, e);
    }
  }

  private void warn(boolean closing, Throwable cause) {
    try {
      String what = closing ? "Could not close " : "Could not stream ";
      warnings.once("stream", what + recording.file.name() + ": " + Causes.of(cause));
    } catch (OutOfMemoryError e) {
      // There is no room even to say so.
    }
  }
}
