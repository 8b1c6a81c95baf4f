package dev.earshot.tools.wav;

import dev.earshot.internal.rendering.decode.WavHeader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Writes a WAV file piece by piece. The JDK's writer pulls its samples, and a render pushes them.
 */
public final class WavWriter implements Closeable {
  private static final long MOST_BYTES = 0xFFFF_FFFFL;

  private final FileChannel file;
  private final WavHeader header;
  private final boolean floats;
  private long dataBytes;

  /** Samples are 32-bit floats, or else 16-bit and clipped at full scale. */
  public WavWriter(Path path, int sampleRate, int channels, boolean floats) throws IOException {
    header = new WavHeader(sampleRate, channels, floats ? Float.SIZE : Short.SIZE);
    this.floats = floats;
    file =
        FileChannel.open(
            path,
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.WRITE);
  }

  public void write(float[] interleaved, int samples) throws IOException {
    ByteBuffer bytes =
        ByteBuffer.allocate(samples * (header.bits() / Byte.SIZE)).order(ByteOrder.LITTLE_ENDIAN);
    if (header.length() + dataBytes + bytes.capacity() > MOST_BYTES) {
      throw new IOException("a WAV file cannot hold more than 4 GB");
    }
    for (int i = 0; i < samples; i++) {
      if (floats) {
        bytes.putFloat(interleaved[i]);
      } else {
        bytes.putShort(
            (short) Math.max(-32768, Math.min(32767, Math.round(interleaved[i] * 32768))));
      }
    }
    writeAt(header.length() + dataBytes, bytes.flip());
    dataBytes += bytes.capacity();
  }

  @Override
  public void close() throws IOException {
    try (file) {
      writeAt(0, ByteBuffer.wrap(header.bytes(dataBytes)));
    }
  }

  private void writeAt(long position, ByteBuffer bytes) throws IOException {

    while (bytes.hasRemaining()) {
      file.write(bytes, position + bytes.position());
    }
  }
}
