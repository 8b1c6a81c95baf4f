package dev.earshot.internal.rendering.decode.flac;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;

/**
 * Decodes the subframes of a frame, which depends on no other. Samples are 64-bit throughout: a
 * side channel may need 33 bits, and a prediction 53.
 */
public final class FlacDecoder {
  /** How a frame stores its channels. A side channel is left minus right. */
  public enum Stereo {
    INDEPENDENT,
    LEFT_SIDE,
    SIDE_RIGHT,
    MID_SIDE
  }

  /** By order; the first weight is the oldest sample's. */
  private static final long[][] FIXED_PREDICTORS = {{}, {1}, {-1, 2}, {1, -3, 3}, {-1, 4, -6, 4}};

  private static final int CONSTANT = 0;
  private static final int VERBATIM = 1;
  private static final int FIRST_FIXED = 8;
  private static final int FIRST_LINEAR = 32;

  private final int channels;
  private long[][] samples;

  public FlacDecoder(int channels) {
    this.channels = channels;
    samples = new long[channels][0];
  }

  /**
   * Decodes the subframes that start at {@code firstByte}, and gives the byte after their last.
   *
   * @throws BufferUnderflowException if they run past the buffer
   */
  public int decode(
      ByteBuffer frame, int firstByte, int frames, int depth, Stereo stereo, float[] interleaved)
      throws DataFormatException {
    if (samples[0].length < frames) {
      samples = new long[channels][frames];
    }
    FrameBits bits = new FrameBits(frame, firstByte);
    int side = stereo == Stereo.INDEPENDENT ? -1 : stereo == Stereo.SIDE_RIGHT ? 0 : 1;
    for (int channel = 0; channel < channels; channel++) {
      readSubframe(bits, samples[channel], frames, channel == side ? depth + 1 : depth);
    }
    if (bits.bytesRead() > frame.limit()) {
      throw new BufferUnderflowException();
    }
    if (side >= 0) {
      restoreStereo(stereo, samples[0], samples[1], frames);
    }
    for (int channel = 0; channel < channels; channel++) {
      interleave(channel, frames, depth, interleaved);
    }
    return bits.bytesRead();
  }

  private static void readSubframe(FrameBits bits, long[] out, int frames, int depth)
      throws DataFormatException {
    int type = bits.unsigned(7);
    int wasted = bits.unsigned(1) == 0 ? 0 : bits.unary() + 1;
    int width = depth - wasted;
    require(width > 0, "a subframe has no bits left for its samples");
    if (type == CONSTANT) {
      Arrays.fill(out, 0, frames, bits.signed(width));
    } else if (type == VERBATIM) {
      readPlain(bits, width, out, 0, frames);
    } else {
      readPredicted(bits, type, width, out, frames);
    }
    for (int i = 0; wasted > 0 && i < frames; i++) {
      out[i] <<= wasted;
    }
  }

  private static void readPredicted(FrameBits bits, int type, int width, long[] out, int frames)
      throws DataFormatException {
    boolean fixed = type >= FIRST_FIXED && type < FIRST_FIXED + FIXED_PREDICTORS.length;
    require(fixed || type / FIRST_LINEAR == 1, "a subframe is of an unknown kind");
    int order = fixed ? type - FIRST_FIXED : type - FIRST_LINEAR + 1;
    require(order <= frames, "a predictor is longer than its block");
    readPlain(bits, width, out, 0, order);
    long[] weights = fixed ? FIXED_PREDICTORS[order] : new long[order];
    int shift = 0;
    if (!fixed) {
      int precision = bits.unsigned(4) + 1;
      shift = (int) bits.signed(5);
      require(precision < 16 && shift >= 0, "a predictor's precision or shift is not valid");
      for (int i = order - 1; i >= 0; i--) {
        weights[i] = bits.signed(precision);
      }
    }
    readResidual(bits, order, out, frames);
    predict(weights, shift, out, frames);
  }

  private static void readPlain(FrameBits bits, int width, long[] out, int from, int to) {
    for (int i = from; i < to; i++) {
      out[i] = bits.signed(width);
    }
  }

  private static void readResidual(FrameBits bits, int order, long[] out, int frames)
      throws DataFormatException {
    int parameterBits = 4 + bits.unsigned(2);
    require(parameterBits <= 5, "a residual is of an unknown kind");
    int partitions = 1 << bits.unsigned(4);
    int size = frames / partitions;
    require(size * partitions == frames && size >= order, "a residual does not fit its block");
    for (int from = order, to = size; to <= frames; from = to, to += size) {
      int parameter = bits.unsigned(parameterBits);
      if (parameter == (1 << parameterBits) - 1) {
        readPlain(bits, bits.unsigned(5), out, from, to);
      } else {
        bits.rice(parameter, out, from, to);
      }
    }
  }

  /** Adds to each residual its prediction, two at a time so that they share their loads. */
  private static void predict(long[] weights, int shift, long[] out, int frames) {
    int order = weights.length;
    if (order == 0) {
      return;
    }
    for (int i = order; i < frames; i += 2) {
      long sum = 0;
      long nextSum = 0;
      long weight = 0;
      for (int tap = 0; tap < order; tap++) {
        long sample = out[i - order + tap];
        nextSum += weight * sample;
        weight = weights[tap];
        sum += weight * sample;
      }
      out[i] += sum >> shift;
      if (i + 1 < frames) {
        out[i + 1] += (nextSum + weight * out[i]) >> shift;
      }
    }
  }

  private static void restoreStereo(Stereo stereo, long[] left, long[] right, int frames) {
    for (int i = 0; i < frames; i++) {
      if (stereo == Stereo.LEFT_SIDE) {
        right[i] = left[i] - right[i];
      } else if (stereo == Stereo.SIDE_RIGHT) {
        left[i] += right[i];
      } else {
        long side = right[i];
        right[i] = left[i] - (side >> 1);
        left[i] = right[i] + side;
      }
    }
  }

  private void interleave(int channel, int frames, int depth, float[] interleaved)
      throws DataFormatException {
    long[] values = samples[channel];
    long fullScale = 1L << (depth - 1);
    float scale = 1f / (float) fullScale;
    long used = 0;
    for (int i = 0; i < frames; i++) {
      used |= values[i] + fullScale;
      interleaved[i * channels + channel] = (float) values[i] * scale;
    }
    require(used >>> depth == 0, "a sample is beyond full scale");
  }

  private static void require(boolean holds, String otherwise) throws DataFormatException {
    if (!holds) {
      throw new DataFormatException(otherwise);
    }
  }
}
