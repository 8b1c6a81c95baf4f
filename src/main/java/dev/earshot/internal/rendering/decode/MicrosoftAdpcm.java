package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Microsoft ADPCM: a block gives each channel's predictor and two samples, then 4-bit errors. */
final class MicrosoftAdpcm implements Adpcm {
  private static final int[] ADAPTATION = {
    230, 230, 230, 230, 307, 409, 512, 614, 768, 614, 512, 409, 307, 230, 230, 230
  };
  private static final int STATE_BYTES = 7;

  private final int channels;
  private final int blockBytes;
  private final short[] weights;

  private MicrosoftAdpcm(int channels, int blockBytes, short[] weights) {
    this.channels = channels;
    this.blockBytes = blockBytes;
    this.weights = weights;
  }

  static MicrosoftAdpcm of(ByteBuffer format, int channels, int blockBytes, int bits)
      throws IOException {
    if (bits != 4 || channels > 2 || blockBytes < STATE_BYTES * channels) {
      throw Faults.unsupported("this kind of Microsoft ADPCM");
    }
    short[] weights = new short[2 * format.getChar(20)];
    Backports.position(format, 22).asShortBuffer().get(weights);
    return new MicrosoftAdpcm(channels, blockBytes, weights);
  }

  @Override
  public int channels() {
    return channels;
  }

  @Override
  public int unitBytes() {
    return blockBytes;
  }

  @Override
  public int framesInBlock(int bytes) {
    return bytes < STATE_BYTES * channels ? 0 : 2 + 2 * (bytes - STATE_BYTES * channels) / channels;
  }

  @Override
  public void decodeChannel(ByteBuffer block, int channel, int frames, float[] out, int first)
      throws IOException {
    int predictor = block.get(channel) & 0xFF;
    if (2 * predictor >= weights.length) {
      throw new IOException("the audio is damaged: an ADPCM block names predictor " + predictor);
    }
    int step = block.getShort(channels + 2 * channel);
    int last = block.getShort(3 * channels + 2 * channel);
    int beforeLast = block.getShort(5 * channels + 2 * channel);
    out[first] = beforeLast * 0x1p-15f;
    out[first + channels] = last * 0x1p-15f;
    for (int i = 2; i < frames; i++) {
      int nibble = (i - 2) * channels + channel;
      int error = (block.get(STATE_BYTES * channels + nibble / 2) << (24 + 4 * (nibble % 2))) >> 28;
      int guess = (last * weights[2 * predictor] + beforeLast * weights[2 * predictor + 1]) >> 8;
      beforeLast = last;
      last = Math.max(-32768, Math.min(32767, guess + error * step));
      step = Math.max(16, Math.min(1 << 20, (ADAPTATION[error & 15] * step) >> 8));
      out[first + i * channels] = last * 0x1p-15f;
    }
  }
}
