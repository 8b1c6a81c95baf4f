package dev.earshot.internal.rendering.decode;

import java.io.InputStream;
import java.nio.ByteBuffer;

/** Hands one checked frame at a time to a library that wants a stream. */
final class Feed extends InputStream {
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  void offer(ByteBuffer frame) {
    bytes = frame;
  }

  @Override
  public int read() {
    return bytes.hasRemaining() ? bytes.get() & 0xFF : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) {
    int count = Math.min(length, bytes.remaining());
    bytes.get(into, offset, count);
    return count == 0 && length > 0 ? -1 : count;
  }
}
