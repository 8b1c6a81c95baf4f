package dev.earshot.internal.rendering.pcm;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One voice's way along an excerpt. It only goes forward, and the audio thread reads it. */
public final class Playhead {
  private final Recording recording;
  private final Excerpt excerpt;
  private final @Nullable FileStream stream;

  /** The positions before this one lie in the part of the file that is in memory. */
  private final long heldUntil;

  Playhead(Recording recording, Excerpt excerpt, Streamer streamer, long firstPosition) {
    this.recording = recording;
    this.excerpt = excerpt;
    int held = recording.held[0].length;
    if (excerpt.end() <= held) {
      heldUntil = Long.MAX_VALUE;
      stream = null;
    } else {
      heldUntil = Math.max(0, held - excerpt.start());
      stream = streamer.open(recording, excerpt, Math.max(heldUntil, firstPosition));
    }
  }

  public boolean isStreamed() {
    return stream != null;
  }

  /**
   * Copies one channel; positions outside the excerpt are silent. {@code position} may fall between
   * calls, as the resampler's reach grows, by no more than a stream keeps behind it.
   *
   * @return false if the stream has not got that far
   */
  public boolean read(int channel, long position, float[] out, int count) {
    for (int done = 0; done < count; ) {
      long at = position + done;
      int run = count - done;
      if (at < 0 || (!excerpt.loops() && at >= excerpt.length())) {
        run = at < 0 ? (int) Math.min(run, -at) : run;
        Arrays.fill(out, done, done + run, 0f);
      } else if (stream == null || at < heldUntil) {
        long frame = excerpt.fileFrame(at);
        run = (int) Math.min(run, Math.min(excerpt.end() - frame, heldUntil - at));
        System.arraycopy(recording.held[channel], (int) frame, out, done, run);
      } else {
        run = excerpt.loops() ? run : (int) Math.min(run, excerpt.length() - at);
        if (!stream.read(channel, at, out, done, run)) {
          return false;
        }
      }
      done += run;
    }
    return true;
  }

  /** Call once the voice has ended. */
  public void release() {
    if (stream != null) {
      stream.abandon();
    }
  }
}
