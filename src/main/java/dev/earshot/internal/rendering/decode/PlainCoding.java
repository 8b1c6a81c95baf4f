package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Samples that each take a fixed number of bytes. */
record PlainCoding(Kind kind, int sampleBytes, ByteOrder order, int channels) implements Coding {
  enum Kind {
    SIGNED,
    UNSIGNED,
    FLOAT,
    MU_LAW,
    A_LAW
  }

  static PlainCoding of(Kind kind, int sampleBytes, ByteOrder order, int channels)
      throws IOException {
    boolean known =
        switch (kind) {
          case SIGNED -> (sampleBytes >= 1 && sampleBytes <= 4) || sampleBytes == 8;
          case FLOAT -> sampleBytes == 4 || sampleBytes == 8;
          case UNSIGNED, MU_LAW, A_LAW -> sampleBytes == 1;
        };
    if (!known) {
      throw Faults.unsupported("a sample size of " + 8 * sampleBytes + " bits");
    }
    return new PlainCoding(kind, sampleBytes, order, channels);
  }

  @Override
  public int unitBytes() {
    return sampleBytes * channels;
  }

  @Override
  public int unitFrames() {
    return 1;
  }

  @Override
  public int decode(ByteBuffer bytes, float[] interleaved) throws IOException {
    bytes.order(order);
    int frames = bytes.remaining() / unitBytes();
    for (int i = 0; i < frames * channels; i++) {
      interleaved[i] =
          switch (kind) {
            case SIGNED -> signed(bytes);
            case UNSIGNED -> ((bytes.get() & 0xFF) - 128) * 0x1p-7f;
            case FLOAT -> finite(sampleBytes == 4 ? bytes.getFloat() : (float) bytes.getDouble());
            case MU_LAW -> muLaw(~bytes.get()) * 0x1p-15f;
            case A_LAW -> aLaw(bytes.get() ^ 0x55) * 0x1p-15f;
          };
    }
    return frames;
  }

  private float signed(ByteBuffer bytes) {
    return switch (sampleBytes) {
      case 1 -> bytes.get() * 0x1p-7f;
      case 2 -> bytes.getShort() * 0x1p-15f;
      case 3 ->
          0x1p-23f
              * (order == ByteOrder.BIG_ENDIAN
                  ? (bytes.getShort() << 8) | (bytes.get() & 0xFF)
                  : (bytes.get() & 0xFF) | (bytes.getShort() << 8));
      case 4 -> bytes.getInt() * 0x1p-31f;
      default -> (float) (bytes.getLong() * 0x1p-63);
    };
  }

  private static float finite(float sample) throws IOException {
    if (!Float.isFinite(sample)) {
      throw new IOException("the audio is damaged: a sample is " + sample);
    }
    return sample;
  }

  private static int muLaw(int code) {
    int size = ((((code & 0x0F) << 3) + 0x84) << ((code >> 4) & 7)) - 0x84;
    return (code & 0x80) == 0 ? size : -size;
  }

  private static int aLaw(int code) {
    int segment = (code >> 4) & 7;
    int step = ((code & 0x0F) << 4) + 8;
    int size = segment == 0 ? step : (step + 0x100) << (segment - 1);
    return (code & 0x80) == 0 ? -size : size;
  }
}
