package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.PcmReader;
import org.jspecify.annotations.Nullable;

/** A file that is ready to play: all of it in memory, or its opening with the rest to stream. */
public final class Recording {
  public final Asset file;

  /** One or two channels, from the file's first frame. */
  final float[][] held;

  private final int sampleRate;
  private final long frames;
  final long loopStart;
  final long loopEnd;
  public final @Nullable String warning;

  Recording(Asset file, float[][] held, long frames, PcmReader readToItsEnd) {
    this.file = file;
    this.held = held;
    this.frames = frames;
    sampleRate = readToItsEnd.sampleRate();
    loopStart = readToItsEnd.loopStart();
    loopEnd = readToItsEnd.loopEnd();
    warning = readToItsEnd.warning();
  }

  public int sampleRate() {
    return sampleRate;
  }

  public int channels() {
    return held.length;
  }

  public long frames() {
    return frames;
  }

  public boolean isStreamed() {
    return held[0].length < frames;
  }

  /** One channel, as far as it is in memory. Callers may not change it. */
  public float[] held(int channel) {
    return held[channel];
  }

  public long bytes() {
    return (long) Float.BYTES * held.length * held[0].length;
  }
}
