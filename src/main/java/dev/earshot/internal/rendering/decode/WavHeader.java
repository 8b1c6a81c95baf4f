package dev.earshot.internal.rendering.decode;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** What comes before the samples in a WAV file. Samples of 32 bits are floats. */
public record WavHeader(int sampleRate, int channels, int bits) {
  /** The size of samples that run to the end of the file, wherever that is. */
  public static final long OPEN_ENDED = 0xFFFF_FFFFL;

  /** Its own size. */
  public int length() {
    return isFloat() ? 58 : 44;
  }

  private boolean isFloat() {
    return bits == Float.SIZE;
  }

  /** The header for this many bytes of samples. */
  public byte[] bytes(long dataBytes) {
    int frameBytes = channels * bits / Byte.SIZE;
    ByteBuffer header = ByteBuffer.allocate(length()).order(ByteOrder.LITTLE_ENDIAN);
    header.put(ascii("RIFF")).putInt((int) Math.min(OPEN_ENDED, length() - 8 + dataBytes));
    header.put(ascii("WAVEfmt ")).putInt(isFloat() ? 18 : 16);
    header.putShort((short) (isFloat() ? 3 : 1)).putShort((short) channels);
    header.putInt(sampleRate).putInt(sampleRate * frameBytes);
    header.putShort((short) frameBytes).putShort((short) bits);
    if (isFloat()) {
      // Any format but integer PCM states the size of its extension, and its length in frames.
      header.putShort((short) 0);
      header.put(ascii("fact")).putInt(4).putInt((int) (dataBytes / frameBytes));
    }
    return header.put(ascii("data")).putInt((int) dataBytes).array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
