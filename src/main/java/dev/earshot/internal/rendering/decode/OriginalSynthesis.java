package dev.earshot.internal.rendering.decode;

import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Decoder;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;
import javazoom.jl.decoder.Obuffer;

/** JLayer's own decoder, with its samples taken before it would round and clip them. */
final class OriginalSynthesis extends Obuffer implements JLayer.Synthesis {
  private final Decoder decoder = new Decoder();
  private final int[] written;
  private float[] target = {};

  OriginalSynthesis(int channels) {
    written = new int[channels];
    decoder.setOutputBuffer(this);
  }

  @Override
  public void decode(Header header, Bitstream bits, float[] interleaved) throws JavaLayerException {
    target = interleaved;
    decoder.decodeFrame(header, bits);
  }

  @Override
  public void appendSamples(int channel, float[] samples) {
    for (float sample : samples) {
      target[written[channel]++ * written.length + channel] = sample / JLayer.FULL_SCALE;
    }
  }

  @Override
  public void append(int channel, short sample) {
    target[written[channel]++ * written.length + channel] = sample / JLayer.FULL_SCALE;
  }

  @Override
  public void clear_buffer() {
    Arrays.fill(written, 0);
  }

  @Override
  public void write_buffer(int unused) {}

  @Override
  public void set_stop_flag() {}

  @Override
  public void close() {}
}
