package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.PcmReader;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file that is ready to play: all of it in memory, or its opening with the rest to stream. */
public final class Recording {
  /** The opening of a streamed file stays in memory, so that it starts on time. */
  private static final double OPENING_SECONDS = 0.5;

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

  private Recording(Recording longer, int heldFrames) {
    file = longer.file;
    held = new float[longer.channels()][];
    Arrays.setAll(held, channel -> Arrays.copyOf(longer.held[channel], heldFrames));
    frames = longer.frames;
    sampleRate = longer.sampleRate;
    loopStart = longer.loopStart;
    loopEnd = longer.loopEnd;
    warning = longer.warning;
  }

  static int openingFrames(int sampleRate) {
    return (int) (OPENING_SECONDS * sampleRate);
  }

  public boolean holdsMoreThanItsOpening() {
    return held[0].length > openingFrames(sampleRate);
  }

  /** The same sound in less memory: its opening, or if it holds no more, half of what it holds. */
  public Recording smaller() {
    return new Recording(
        this, holdsMoreThanItsOpening() ? openingFrames(sampleRate) : held[0].length / 2);
  }

  /** The same sound with none of it in memory. */
  public Recording emptied() {
    return new Recording(this, 0);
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
