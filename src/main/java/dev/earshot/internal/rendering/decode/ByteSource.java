package dev.earshot.internal.rendering.decode;

import dev.earshot.spi.SeekableStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.function.BooleanSupplier;

/** A file's bytes, with a look ahead and a count of what has been consumed. */
final class ByteSource implements Closeable {
  private static final int READ_BYTES = 8192;

  /** A stream may skip by reading, as one from a jar does, and cannot be cancelled meanwhile. */
  private static final int MOST_SKIPPED_BYTES = 1 << 20;

  private final InputStream in;
  private BooleanSupplier cancelled = () -> false;
  private byte[] buffer = new byte[2 * READ_BYTES];
  private int start;
  private int end;
  private long position;

  ByteSource(InputStream in) throws IOException {
    this.in = Seekable.ifPossible(in);
  }

  /** Asked before each read of the stream, which fails if it says yes. */
  void cancelWhen(BooleanSupplier cancelled) {
    this.cancelled = cancelled;
  }

  boolean canSeek() {
    return in instanceof SeekableStream;
  }

  /** The size of a file that {@link #canSeek}. */
  long length() throws IOException {
    return ((SeekableStream) in).length();
  }

  /** Moves to any byte of a file that {@link #canSeek}. */
  void seek(long target) throws IOException {
    long ahead = target - position;
    if (ahead >= -start && ahead <= end - start) {
      start += (int) ahead;
    } else {
      ((SeekableStream) in).seek(target);
      start = 0;
      end = 0;
    }
    position = target;
  }

  long position() {
    return position;
  }

  /** Brings the next bytes within reach, and says whether the file holds that many. */
  boolean has(int count) throws IOException {
    while (end - start < count) {
      if (!readMore(count - (end - start))) {
        return false;
      }
    }
    return true;
  }

  private boolean readMore(int wanted) throws IOException {
    requireWanted();
    if (end == buffer.length) {
      // It grows with what the file really holds, whatever a header asks for.
      byte[] target = start < buffer.length / 2 ? new byte[2 * buffer.length] : buffer;
      System.arraycopy(buffer, start, target, 0, end - start);
      buffer = target;
      end -= start;
      start = 0;
    }
    int got = in.read(buffer, end, Math.min(buffer.length - end, Math.max(wanted, READ_BYTES)));
    end += Math.max(0, got);
    return got > 0;
  }

  private void requireWanted() throws InterruptedIOException {
    if (cancelled.getAsBoolean()) {
      throw new InterruptedIOException("the seek was cancelled");
    }
  }

  /** The byte that far ahead, or -1 past the end. */
  int peek(int offset) throws IOException {
    return has(offset + 1) ? buffer[start + offset] & 0xFF : -1;
  }

  /** Whether the bytes that far ahead spell the text. */
  boolean at(int offset, String text) throws IOException {
    for (int i = 0; i < text.length(); i++) {
      if (peek(offset + i) != text.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  /** The next bytes, fewer at the end of the file; good until the next look or read. */
  ByteBuffer look(int count) throws IOException {
    int length = has(count) ? count : end - start;
    return ByteBuffer.wrap(buffer, start, length).slice();
  }

  /** As {@link #look}, and consumes them. */
  ByteBuffer take(int count) throws IOException {
    ByteBuffer bytes = look(count);
    start += bytes.remaining();
    position += bytes.remaining();
    return bytes;
  }

  /** Passes over bytes and gives how many there were. */
  long skip(long count) throws IOException {
    long from = position;
    if (canSeek() && count > end - start) {
      seek(from + Math.max(0, Math.min(count, length() - from)));
      return position - from;
    }
    for (long left = count; left > 0; left = count - (position - from)) {
      if (start < end || left < READ_BYTES || !skipUnread(left)) {
        if (!has(1)) {
          break;
        }
        int passed = (int) Math.min(left, end - start);
        start += passed;
        position += passed;
      }
    }
    return position - from;
  }

  private boolean skipUnread(long count) throws IOException {
    requireWanted();
    // A file stream skips past its end without a word, so it skips only what it says it has.
    long passed = in.skip(Math.min(Math.min(count, MOST_SKIPPED_BYTES), in.available()));
    position += Math.max(0, passed);
    return passed > 0;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
