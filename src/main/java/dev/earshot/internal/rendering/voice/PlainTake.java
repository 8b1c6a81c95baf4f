package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.source.TakeSource;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for a take that needs only a steady gain and a pan: it adds the file's samples to the
 * bus, and touches none of the track's objects. The track's source later skips what it has missed.
 */
final class PlainTake {
  private static final float[] NONE = {};

  private final Track track;
  private final TakeSource source;
  private final @Nullable PlainTake next;
  private final float[] gains;
  private float[] samples = NONE;

  /** The file's frame, less the voice's time. */
  private long offset;

  private PlainTake(Track track, TakeSource source, int channels, @Nullable PlainTake next) {
    this.track = track;
    this.source = source;
    this.next = next;
    gains = new float[channels];
  }

  /** The first of a list with one for each track; null unless all are takes that start together. */
  static @Nullable PlainTake of(Track[] tracks, int channels) {
    PlainTake first = null;
    for (int i = tracks.length - 1; i >= 0; i--) {
      if (!(tracks[i].source instanceof TakeSource take) || tracks[i].start != tracks[0].start) {
        return null;
      }
      first = new PlainTake(tracks[i], take, channels, first);
    }
    return first;
  }

  /** Call after a block that ended at {@code now}. Gives the time until which the list will do. */
  long prepare(long now, VoiceGains voice) {
    int frames = track.isPlain(now) ? source.plainFrames() : 0;
    if (frames == 0) {
      return 0;
    }
    samples = source.held();
    offset = source.heldFrame() - now;
    for (int c = 0; c < gains.length; c++) {
      gains[c] = (float) track.level * voice.after[voice.firstOf(track.side) + c];
    }
    long until = Math.min(now + frames, track.fadesOutAt());
    return next == null ? until : Math.min(until, next.prepare(now, voice));
  }

  /** Adds the list's block that begins at this time. */
  void addTo(float[][] bus, long time, float[] spare) {
    for (PlainTake take = this; take != null; take = take.next) {
      System.arraycopy(take.samples, (int) (time + take.offset), spare, 0, Block.FRAMES);
      for (int c = 0; c < bus.length; c++) {
        if (take.gains[c] != 0) {
          Block.add(spare, take.gains[c], take.gains[c], bus[c]);
        }
      }
    }
  }
}
