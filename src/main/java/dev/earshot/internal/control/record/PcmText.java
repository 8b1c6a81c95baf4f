package dev.earshot.internal.control.record;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;

/** Pushed samples as a recording holds them: little-endian shorts or floats, in Base64. */
public final class PcmText {
  private static final float FULL_SCALE = 32_768;

  private PcmText() {}

  /** Whether 16 bits hold every sample exactly. */
  static boolean fitsShorts(float[] samples) {
    for (float sample : samples) {
      if ((short) (sample * FULL_SCALE) / FULL_SCALE != sample) {
        return false;
      }
    }
    return true;
  }

  static String encode(float[] samples, boolean shorts) {
    ByteBuffer bytes =
        ByteBuffer.allocate(samples.length * width(shorts)).order(ByteOrder.LITTLE_ENDIAN);
    for (float sample : samples) {
      if (shorts) {
        bytes.putShort((short) (sample * FULL_SCALE));
      } else {
        bytes.putFloat(sample);
      }
    }
    return Base64.getEncoder().encodeToString(bytes.array());
  }

  /**
   * The samples of a text.
   *
   * @throws IllegalArgumentException if it is not Base64, or ends within a sample
   */
  public static float[] decode(String text, boolean shorts) {
    ByteBuffer bytes =
        ByteBuffer.wrap(Base64.getDecoder().decode(text)).order(ByteOrder.LITTLE_ENDIAN);
    if (bytes.remaining() % width(shorts) != 0) {
      throw new IllegalArgumentException("it ends within a sample");
    }
    float[] samples = new float[bytes.remaining() / width(shorts)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = shorts ? bytes.getShort() / FULL_SCALE : bytes.getFloat();
    }
    return samples;
  }

  private static int width(boolean shorts) {
    return shorts ? Short.BYTES : Float.BYTES;
  }
}
