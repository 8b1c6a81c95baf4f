package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.source.Source;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A voice's tracks, and its way through them. Times are the voice's frames. */
final class TrackList {
  private static final Track[] NONE = {};

  private Track[] inOrder;

  /** Those that have finished, those that sound, and those to come in order of their start. */
  private Track[] tracks;

  private int firstUnfinished;
  private long end;
  private double speed = 1;

  /** The frames of the sound in one lap. */
  private final long length;

  /** The place in the sound, counted on through its laps, at which this one began. */
  private long lapStart;

  /** The tracks are in order of their start. */
  TrackList(Track[] tracks) {
    inOrder = tracks;
    this.tracks = tracks.length > 1 ? tracks.clone() : tracks;
    for (int i = 0; i < tracks.length; i++) {
      tracks[i].index = i;
    }
    findEnd();
    length = end;
  }

  /** When the last track ends, at the present speed. */
  long end() {
    return end;
  }

  void findEnd() {
    end = 0;
    for (Track track : tracks) {
      end = Math.max(end, track.end);
    }
  }

  long length() {
    return length;
  }

  double speed() {
    return speed;
  }

  /** Whether it may go unrendered while it is silent; a stream has to be kept moving. */
  boolean canSleep() {
    return end == Source.ENDLESS && Stream.of(tracks).allMatch(track -> track.source.canSkip());
  }

  /** Moves every track, before any has sounded. */
  void shift(long frames) {
    for (Track track : tracks) {
      track.shift(frames);
    }
    findEnd();
  }

  /** Plays the rest at another speed, from a time at which the voice is at a place in the sound. */
  void changeSpeed(double next, long now, double position) {
    speed = next;
    for (Track track : tracks) {
      if (track.end > now || track.start >= now) {
        track.changeSpeed(next, now, position - (double) lapStart);
      }
    }
    findEnd();
  }

  void prepareToRepeat() {
    for (Track track : inOrder) {
      if (track.hasLaps) {
        track.source.prepareToRepeat();
      }
    }
  }

  /** Has the takes go round, or finish their laps. Their ends are known after the next block. */
  void repeat(boolean value) {
    // A late command may find it ended, and a caller's thread releasing it at this moment.
    Track[] all = tracks;
    for (int i = firstUnfinished; i < all.length; i++) {
      all[i].repeat(value);
    }
    findEnd();
  }

  /** Begins another lap of a recipe at this time, and gives the place in the sound. */
  long rewind(long now) {
    System.arraycopy(inOrder, 0, tracks, 0, tracks.length);
    firstUnfinished = 0;
    for (Track track : tracks) {
      track.changeSpeed(speed, track.start + 1, 0);
      track.rewind(now);
    }
    findEnd();
    lapStart += length;
    return lapStart;
  }

  /** Hands the renderer those that sound in the block that begins at this time. */
  void render(TrackRenderer renderer, MixerVoice voice, long time, double pitch) {
    for (int i = firstUnfinished; i < tracks.length && tracks[i].start < time + Block.FRAMES; i++) {
      Track track = tracks[i];
      if (track.end > time) {
        renderer.add(track, voice, time, pitch);
        if (track.end == Source.ENDLESS && track.source.hasRunOut()) {
          track.end = time + Block.FRAMES;
          findEnd();
        }
      } else {
        tracks[i] = tracks[firstUnfinished];
        tracks[firstUnfinished++] = track;
      }
    }
  }

  double prefetch() {
    double sum = 0;
    for (Track track : tracks) {
      sum += track.prefetch();
    }
    return sum;
  }

  void stopStreaming() {
    for (Track track : inOrder) {
      track.source.stopStreaming();
    }
  }

  /** Also lets go of the samples, since an ended voice can stay reachable for long. */
  void release() {
    for (Track track : inOrder) {
      track.source.release();
    }
    inOrder = NONE;
    tracks = NONE;
  }

  /** The twins of its tracks; null unless each has one. */
  Track @Nullable [] twins() {
    Track[] twins =
        Stream.of(inOrder).map(Track::twin).filter(Objects::nonNull).toArray(Track[]::new);
    return twins.length == inOrder.length ? twins : null;
  }

  void copyFrom(TrackList other) {
    for (int i = 0; i < inOrder.length; i++) {
      inOrder[i].copyFrom(other.inOrder[i]);
    }
    firstUnfinished = other.firstUnfinished;
    end = other.end;
    speed = other.speed;
    lapStart = other.lapStart;
    for (int i = 0; i < tracks.length; i++) {
      tracks[i] = inOrder[other.tracks[i].index];
    }
  }
}
