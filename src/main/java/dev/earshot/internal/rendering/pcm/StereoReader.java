package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import java.io.Closeable;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Reads a file as one or two separate channels, folding surround down to stereo. */
final class StereoReader implements Closeable {
  static final int CHUNK = 4096;

  /** The longest single skip, in seconds of sound, without and with a source that can seek. */
  private static final int READ_THROUGH_SECONDS = 4;

  private static final int SEEK_SECONDS = 120;

  private static final float HALF_POWER = 0.7071f;

  /** The speakers of 3 to 8 channels in WAV order: Left, Right, Centre, left, right, bass. */
  private static final List<String> LAYOUTS =
      List.of("LRC", "LRlr", "LRClr", "LRC-lr", "LRC-Clr", "LRC-lrlr");

  final PcmReader source;
  private final float[] interleaved;
  private final String layout;

  private StereoReader(PcmReader source) {
    this.source = source;
    interleaved = new float[CHUNK * source.channels()];
    layout = source.channels() > 2 ? LAYOUTS.get(source.channels() - 3) : "";
  }

  static StereoReader open(Asset file) throws IOException {
    PcmReader source = AudioFiles.open(file.open());
    if (source.channels() > LAYOUTS.size() + 2) {
      source.close();
      throw new IOException(source.channels() + " channels are too many; try earshot convert");
    }
    return new StereoReader(source);
  }

  int channels() {
    return Math.min(2, source.channels());
  }

  /** Reads up to {@link #CHUNK} frames into each channel from index {@code at}; 0 at the end. */
  int read(float[][] out, int at, int frames) throws IOException {
    int count = source.read(interleaved, Math.min(frames, CHUNK));
    int stride = source.channels();
    for (int side = 0; side < out.length; side++) {
      Arrays.fill(out[side], at, at + count, 0f);
      for (int c = 0; c < stride; c++) {
        float share = share(c, side);
        for (int i = 0; share != 0 && i < count; i++) {
          float sample = interleaved[i * stride + c];
          // A float file can hold anything, and one NaN would silence every filter after it.
          out[side][at + i] += Math.abs(sample) < 1e4f ? share * sample : 0;
        }
      }
    }
    return count;
  }

  /**
   * Passes over some of these frames, in a step that is short enough for a caller to keep a ring
   * filled or to give up. Gives how many; 0 at the end.
   */
  long skipSome(long frames) throws IOException {
    long seconds = source.canSeek() ? SEEK_SECONDS : READ_THROUGH_SECONDS;
    return source.skip(Math.min(frames, seconds * source.sampleRate()));
  }

  private float share(int channel, int side) {
    char speaker = layout.isEmpty() ? "LR".charAt(channel) : layout.charAt(channel);
    if (speaker == "LR".charAt(side)) {
      return 1;
    }
    return speaker == 'C' || speaker == "lr".charAt(side) ? HALF_POWER : 0;
  }

  @Override
  public void close() throws IOException {
    source.close();
  }
}
