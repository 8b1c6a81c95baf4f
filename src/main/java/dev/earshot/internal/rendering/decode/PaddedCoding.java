package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * Samples of two or three bytes that are stored in four. No header says at which end: ALSA's
 * recorder puts them in the low bytes, and other writers in the high ones.
 */
record PaddedCoding(int spareBits, ByteOrder order, int channels) implements Coding {
  private static final int EXAMINED_BYTES = 1 << 20;

  /** Samples are in the high bytes if they leave the low ones empty and would not fit there. */
  @Override
  public Coding fittedTo(ByteSource audio, long size) throws IOException {
    ByteBuffer bytes = audio.look((int) Math.min(size, EXAMINED_BYTES)).order(order);
    boolean fitsLow = true;
    while (bytes.remaining() >= Integer.BYTES) {
      int word = bytes.getInt();
      if (word << (Integer.SIZE - spareBits) != 0) {
        return this;
      }
      fitsLow &= word >>> (Integer.SIZE - spareBits) == 0 || word << spareBits >> spareBits == word;
    }
    return fitsLow ? this : new PaddedCoding(0, order, channels);
  }

  @Override
  public int unitBytes() {
    return Integer.BYTES * channels;
  }

  @Override
  public int unitFrames() {
    return 1;
  }

  @Override
  public int decode(ByteBuffer bytes, float[] interleaved) {
    int frames = bytes.order(order).remaining() / unitBytes();
    for (int i = 0; i < frames * channels; i++) {
      interleaved[i] = (bytes.getInt() << spareBits) * 0x1p-31f;
    }
    return frames;
  }
}
