package dev.earshot.internal.rendering.decode;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** A file's bytes, with a look ahead and a count of what has been consumed. */
final class ByteSource implements Closeable {
  private final InputStream in;
  private byte[] buffer = new byte[8192];
  private int start;
  private int end;
  private long position;

  ByteSource(InputStream in) {
    this.in = in;
  }

  long position() {
    return position;
  }

  /** Brings the next bytes within reach, and says whether the file holds that many. */
  boolean has(int count) throws IOException {
    if (end - start >= count) {
      return true;
    }
    if (start + count > buffer.length) {
      byte[] target = 2 * count > buffer.length ? new byte[3 * count] : buffer;
      System.arraycopy(buffer, start, target, 0, end - start);
      buffer = target;
      end -= start;
      start = 0;
    }
    while (end - start < count) {
      int got = in.read(buffer, end, buffer.length - end);
      if (got <= 0) {
        return false;
      }
      end += got;
    }
    return true;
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
    long left = count;
    while (left > 0) {
      // A file stream skips past its end without a word, so it skips only what it says it has.
      long passed = start < end || left < 8192 ? 0 : in.skip(Math.min(left, in.available()));
      if (passed <= 0) {
        if (!has(1)) {
          break;
        }
        passed = Math.min(left, end - start);
        start += (int) passed;
      }
      left -= passed;
    }
    position += count - left;
    return count - left;
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
