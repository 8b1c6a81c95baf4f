package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import java.io.Closeable;
import java.io.IOException;

/** Reads a file as one or two separate channels, folding surround down to stereo. */
final class StereoReader implements Closeable {
  static final int CHUNK = 4096;

  /** The longest single skip, in seconds of sound, without and with a source that can seek. */
  private static final int READ_THROUGH_SECONDS = 4;

  private static final int SEEK_SECONDS = 120;

  final PcmReader source;
  private final float[] interleaved;

  private StereoReader(PcmReader source) {
    this.source = source;
    interleaved = new float[CHUNK * source.channels()];
  }

  static StereoReader open(Asset file) throws IOException {
    PcmReader source = AudioFiles.open(file.open());
    if (source.channels() > Downmix.MOST_CHANNELS) {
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
    Downmix.fold(interleaved, source.channels(), 0, out, at, count);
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

  @Override
  public void close() throws IOException {
    source.close();
  }
}
