package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Warnings;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A ring that one thread fills from a file, a second or more ahead of the voice that reads it. */
final class FileStream {
  /** A read may start this many frames before the furthest one so far, or before the first. */
  static final int HISTORY = 4096;

  private static final long RETRY_NANOS = 500_000_000;

  private final Recording recording;
  private final Excerpt excerpt;
  private final Warnings warnings;

  /** Offline there is no clock to keep, so the reader decodes for itself and never goes short. */
  private final boolean onDemand;

  private final int capacity;

  /** Made by the filler; the reader sees it through {@link #written}. */
  private float[][] ring = {};

  /** The ring holds the positions from {@code wanted} up to {@code written}. */
  private volatile long wanted;

  private volatile long written;
  private volatile boolean over;

  private @Nullable StereoReader reader;
  private long readerFrame;
  private long retryAt = System.nanoTime();

  FileStream(Recording recording, Excerpt excerpt, long from, boolean onDemand, Warnings warnings) {
    this.recording = recording;
    this.excerpt = excerpt;
    this.onDemand = onDemand;
    this.warnings = warnings;
    capacity = 2 * Integer.highestOneBit(Math.max(recording.sampleRate(), 32_768));
    wanted = Math.max(0, from - HISTORY);
  }

  boolean read(int channel, long position, float[] out, int at, int count) {
    if (position < wanted) {
      return false;
    }
    wanted = Math.max(wanted, position - HISTORY);
    boolean filling = onDemand;
    while (filling && written < position + count) {
      filling = fill();
    }
    if (written < position + count) {
      return false;
    }
    int index = (int) (position & (capacity - 1));
    int beforeWrap = Math.min(count, capacity - index);
    System.arraycopy(ring[channel], index, out, at, beforeWrap);
    System.arraycopy(ring[channel], 0, out, at + beforeWrap, count - beforeWrap);
    return true;
  }

  void abandon() {
    over = true;
  }

  boolean isOver() {
    return over;
  }

  /** Decodes one chunk, and says whether there was any work to do. */
  synchronized boolean fill() {
    long oldest = wanted;
    long position = Math.max(written, oldest);
    over |= !excerpt.loops() && position >= excerpt.length();
    if (over) {
      close();
      return false;
    }
    if (position + StereoReader.CHUNK > oldest + capacity || System.nanoTime() - retryAt < 0) {
      return false;
    }
    try {
      written = position + decode(position);
    } catch (Throwable e) {
      // A loop opens its file again on every lap, and one failure must not end the music for good.
      close();
      retryAt = System.nanoTime() + RETRY_NANOS;
      over |= onDemand;
      warnings.once("stream", "Could not stream " + recording.file.name() + ": " + Causes.of(e));
    }
    return true;
  }

  private int decode(long position) throws IOException {
    if (ring.length == 0) {
      ring = new float[recording.channels()][capacity];
    }
    long frame = excerpt.fileFrame(position);
    if (reader == null || frame < readerFrame) {
      close();
      reader = StereoReader.open(recording.file);
      readerFrame = 0;
    }
    if (frame > readerFrame) {
      readerFrame += reader.source.skip(frame - readerFrame);
    }
    int index = (int) (position & (capacity - 1));
    int room = (int) Math.min(capacity - index, excerpt.end() - frame);
    int count = reader.channels() == ring.length ? reader.read(ring, index, room) : 0;
    if (count == 0) {
      throw new IOException("the file has changed since it was loaded");
    }
    readerFrame += count;
    return count;
  }

  synchronized void close() {
    StereoReader open = reader;
    reader = null;
    try {
      if (open != null) {
        open.close();
      }
    } catch (IOException | RuntimeException e) {
      warnings.once("stream", "Could not close " + recording.file.name() + ": " + Causes.of(e));
    }
  }
}
