package dev.earshot.internal.rendering.pcm;

import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.rendering.dsp.Resampler;

/**
 * A ring of pushed frames, between one writer at a time and the audio thread. The audio thread
 * reads only what a command has {@link #deliver delivered}, so what it renders depends on the order
 * of the commands and on no race. Positions count frames from the first that was written.
 */
public final class PcmQueue {
  /** The frames that are kept behind the playing position, for the resampler. */
  private static final int HISTORY = Resampler.reach(Resampler.step(Resampler.FASTEST));

  public final PcmSpec spec;

  /** Its length is a power of two. The writer replaces it with a longer copy when it must. */
  private volatile float[][] ring;

  // The writer's.
  private long written;

  // The audio thread's.
  private long delivered;
  private boolean ended;
  private volatile long played;
  private volatile long silentFrames;
  private volatile long underruns;

  public PcmQueue(PcmSpec spec) {
    this.spec = spec;
    ring = new float[channels()][lengthFor(spec.bufferFrames())];
  }

  private static int lengthFor(long frames) {
    return Math.toIntExact(2 * Long.highestOneBit(frames + HISTORY));
  }

  /** One or two; more are folded down as they are written. */
  public int channels() {
    return Math.min(2, spec.channels());
  }

  /**
   * Takes the frames whether or not there is room: how far ahead it may be is the writer's rule.
   */
  public void write(float[] interleaved, int frames) {
    long oldest = played;
    if (written + frames - oldest + HISTORY > ring[0].length) {
      grow(oldest - HISTORY, lengthFor(written + frames - oldest));
    }
    float[][] to = ring;
    int at = (int) (written & (to[0].length - 1));
    int beforeWrap = Math.min(frames, to[0].length - at);
    Downmix.fold(interleaved, spec.channels(), 0, to, at, beforeWrap);
    Downmix.fold(interleaved, spec.channels(), beforeWrap, to, 0, frames - beforeWrap);
    written += frames;
  }

  private void grow(long oldest, int length) {
    float[][] from = ring;
    float[][] to = new float[from.length][length];
    for (int c = 0; c < to.length; c++) {
      for (long i = Math.max(0, oldest); i < written; i++) {
        to[c][(int) (i & (length - 1))] = from[c][(int) (i & (from[c].length - 1))];
      }
    }
    ring = to;
  }

  public long written() {
    return written;
  }

  /** Frees the ring, once nothing will read or write it again. */
  public void release() {
    ring = new float[0][];
  }

  /** Lets the audio thread, which calls this, read up to a position. */
  public void deliver(long position, boolean last) {
    delivered = position;
    ended = last;
  }

  public long delivered() {
    return delivered;
  }

  /** Whether nothing will follow what has been delivered. */
  public boolean hasEnded() {
    return ended;
  }

  /** Copies delivered frames of one channel. */
  public void read(int channel, long position, float[] out, int at, int count) {
    float[] from = ring[channel];
    int index = (int) (position & (from.length - 1));
    int beforeWrap = Math.min(count, from.length - index);
    System.arraycopy(from, index, out, at, beforeWrap);
    System.arraycopy(from, 0, out, at + beforeWrap, count - beforeWrap);
  }

  /** The audio thread's report after a block. The writer may then overwrite what was played. */
  public void report(long position, long silent, long timesRunDry) {
    silentFrames = silent;
    underruns = timesRunDry;
    played = position;
  }

  /** The position up to which it has been rendered. Safe from any thread, as are the next two. */
  public long played() {
    return played;
  }

  /** The engine's frames that have been rendered since it last moved on. */
  public long silentFrames() {
    return silentFrames;
  }

  public long underruns() {
    return underruns;
  }
}
