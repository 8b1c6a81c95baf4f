package dev.earshot.tools.wav;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * Writes a WAV file piece by piece. The JDK's writer pulls its samples, and a render pushes them.
 */
public final class WavWriter implements Closeable {
  private static final long MOST_BYTES = 0xFFFF_FFFFL;

  private final FileChannel file;
  private final int sampleRate;
  private final int channels;
  private final boolean floats;
  private long dataBytes;

  /** Samples are 32-bit floats, or else 16-bit and clipped at full scale. */
  public WavWriter(Path path, int sampleRate, int channels, boolean floats) throws IOException {
    this.sampleRate = sampleRate;
    this.channels = channels;
    this.floats = floats;
    file =
        FileChannel.open(
            path,
            StandardOpenOption.CREATE,
            StandardOpenOption.TRUNCATE_EXISTING,
            StandardOpenOption.WRITE);
  }

  public void write(float[] interleaved, int samples) throws IOException {
    ByteBuffer bytes = buffer(samples * sampleBytes());
    if (headerBytes() + dataBytes + bytes.capacity() > MOST_BYTES) {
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
    writeAt(headerBytes() + dataBytes, bytes);
    dataBytes += bytes.capacity();
  }

  @Override
  public void close() throws IOException {
    try (file) {
      int frameBytes = channels * sampleBytes();
      ByteBuffer header = buffer(headerBytes());
      header
          .put(ascii("RIFF"))
          .putInt((int) (headerBytes() - 8 + dataBytes))
          .put(ascii("WAVEfmt "));
      header.putInt(floats ? 18 : 16).putShort((short) (floats ? 3 : 1)).putShort((short) channels);
      header.putInt(sampleRate).putInt(sampleRate * frameBytes);
      header.putShort((short) frameBytes).putShort((short) (8 * sampleBytes()));
      if (floats) {
        // Any format but integer PCM states the size of its extension, and its length in frames.
        header.putShort((short) 0);
        header.put(ascii("fact")).putInt(4).putInt((int) (dataBytes / frameBytes));
      }
      header.put(ascii("data")).putInt((int) dataBytes);
      writeAt(0, header);
    }
  }

  private int headerBytes() {
    return floats ? 58 : 44;
  }

  private int sampleBytes() {
    return floats ? 4 : 2;
  }

  private void writeAt(long position, ByteBuffer bytes) throws IOException {
    bytes.flip();
    while (bytes.hasRemaining()) {
      file.write(bytes, position + bytes.position());
    }
  }

  private static ByteBuffer buffer(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
