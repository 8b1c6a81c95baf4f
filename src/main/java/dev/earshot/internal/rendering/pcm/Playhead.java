package dev.earshot.internal.rendering.pcm;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One voice's position in an excerpt. It only goes forward, and the audio thread reads it. */
public final class Playhead {
  public static final long ENDLESS = Long.MAX_VALUE;

  private final Recording recording;
  private final Streamer streamer;
  private final long firstPosition;

  /** The excerpt as it is when it repeats. */
  private final Excerpt laps;

  private final @Nullable FileStream stream;

  /** The laps after the first: the same stream if it was opened to loop. */
  private volatile @Nullable FileStream laterLaps;

  /** The positions before this one lie in the part of the file that is in memory. */
  private final long heldUntil;

  /** Whether it is a twin, which reads a stream without moving it on. */
  private final boolean peeks;

  private long end;

  Playhead(Recording recording, Excerpt excerpt, Streamer streamer, long firstPosition) {
    this.recording = recording;
    this.streamer = streamer;
    this.firstPosition = firstPosition;
    peeks = false;
    laps = excerpt.repeated();
    end = excerpt.loops() ? ENDLESS : excerpt.length();
    int held = recording.held[0].length;
    if (excerpt.end() <= held) {
      heldUntil = Long.MAX_VALUE;
      stream = null;
    } else {
      heldUntil = Math.max(0, held - excerpt.start());
      stream = streamer.open(recording, excerpt, Math.max(heldUntil, firstPosition));
      laterLaps = excerpt.loops() ? stream : null;
    }
  }

  private Playhead(Playhead original) {
    recording = original.recording;
    streamer = original.streamer;
    firstPosition = original.firstPosition;
    laps = original.laps;
    stream = original.stream;
    heldUntil = original.heldUntil;
    peeks = true;
  }

  /** One that can read ahead of this one, as far as its streams have been filled. */
  public Playhead twin() {
    return new Playhead(this);
  }

  public void copyFrom(Playhead other) {
    laterLaps = other.laterLaps;
    end = other.end;
  }

  /** The position at which it runs out, or {@link #ENDLESS}. */
  public long end() {
    return end;
  }

  /** Call on a caller's thread before it is told to repeat. */
  public void prepareToRepeat() {
    if (stream != null && laterLaps == null && laps.loops()) {
      laterLaps = streamer.open(recording, laps, Math.max(laps.length(), firstPosition));
    }
  }

  /** Has it go round for ever, or end with the lap that holds a position. */
  public void repeat(boolean value, long position) {
    if (value && laps.loops()) {
      end = ENDLESS;
    } else if (end == ENDLESS) {
      end = laps.lapEnd(position);
    }
  }

  public boolean isStreamed() {
    return stream != null;
  }

  /** The frames from a position on that lie in a row in memory; 0 if it is streamed. */
  public int heldRun(long position) {
    boolean held = stream == null && position >= 0 && position < end;
    return held ? (int) (laps.end() - fileFrame(position)) : 0;
  }

  public float[] held(int channel) {
    return recording.held(channel);
  }

  public long fileFrame(long position) {
    return laps.fileFrame(position);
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
      if (at < 0 || at >= end) {
        run = at < 0 ? (int) Math.min(run, -at) : run;
        Arrays.fill(out, done, done + run, 0f);
      } else if (stream == null || at < heldUntil) {
        long frame = laps.fileFrame(at);
        run = (int) Math.min(run, Math.min(laps.end() - frame, heldUntil - at));
        System.arraycopy(recording.held[channel], (int) frame, out, done, run);
      } else {
        boolean firstLap = at < laps.length();
        run = (int) Math.min(run, (firstLap ? laps.length() : end) - at);
        FileStream from = firstLap ? stream : laterLaps;
        if (from == null
            || !(peeks
                ? from.peek(channel, at, out, done, run)
                : from.read(channel, at, out, done, run))) {
          return false;
        }
      }
      done += run;
    }
    return true;
  }

  /** Call once the voice has ended, from any thread and as often as needed. */
  public void release() {
    if (stream != null) {
      stream.abandon();
    }
    FileStream later = laterLaps;
    if (later != null) {
      later.abandon();
    }
  }
}
