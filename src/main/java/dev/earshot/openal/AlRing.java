package dev.earshot.openal;

import dev.earshot.spi.Mix;
import org.lwjgl.openal.AL11;

/**
 * A ring in Earshot's memory, which OpenAL reads in place ({@code AL_EXT_STATIC_BUFFER}). It does
 * not loop: each segment is queued again once it has been played and silenced. So if the JVM stands
 * still for longer than the ring lasts, the source stops by itself.
 */
final class AlRing extends AlStream implements RingStream {
  private static final int SEGMENT_BLOCKS = 16;
  private static final int SEGMENT_FRAMES = SEGMENT_BLOCKS * Mix.BLOCK_FRAMES;

  /** Half of OpenAL Soft's longest resampling filter, and the fraction of a frame. */
  private static final int RESAMPLER_REACH = 25;

  private final int segments;
  private final float[] silence;

  /** The segments that have been played and queued again since the ring was cleared. */
  private long recycled;

  /** The ring reaches at least this many blocks past the cursor. */
  AlRing(AlDevice device, StreamFormat format, int reach) {
    super(device, format, segments(reach), segments(reach) * SEGMENT_BLOCKS);
    segments = segments(reach);
    silence = format.newBlock();
    for (AlSource source : sources) {
      source.share(SEGMENT_BLOCKS);
    }
  }

  private static int segments(int reach) {
    return reach / SEGMENT_BLOCKS + 2;
  }

  @Override
  public void clear() {
    super.clear();
    recycled = 0;
    for (int segment = 0; segment < segments; segment++) {
      queueSilence(segment);
    }
  }

  @Override
  public long cursor() {
    int offset = sources[0].read(AL11.AL_SAMPLE_OFFSET);
    if (!isPlaying()) {
      return STOPPED;
    }
    for (; offset >= SEGMENT_FRAMES; offset -= SEGMENT_FRAMES) {
      for (AlSource source : sources) {
        source.unqueue();
      }
      queueSilence((int) (recycled++ % segments));
    }
    return recycled * SEGMENT_FRAMES + offset;
  }

  private void queueSilence(int segment) {
    for (AlSource source : sources) {
      for (int i = 0; i < SEGMENT_BLOCKS; i++) {
        source.write(segment * SEGMENT_BLOCKS + i, silence);
      }
      source.queue(segment);
    }
  }

  @Override
  public int readAhead() {
    return resamples ? RESAMPLER_REACH : 0;
  }

  @Override
  public long end() {
    return (recycled + segments) * SEGMENT_BLOCKS;
  }

  @Override
  public void write(long index, float[] block) {
    int slot = (int) (index % ((long) segments * SEGMENT_BLOCKS));
    for (AlSource source : sources) {
      source.write(slot, block);
    }
  }
}
