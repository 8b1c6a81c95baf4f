package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Finds a place in a file that can seek, by probing for pages or frames that state their own. */
final class Search {
  /**
   * Somewhere that reading can start.
   *
   * @param position in bytes
   * @param frame the place in the audio
   * @param number the place among the stream's pages or frames
   */
  record Landmark(long position, long frame, long number) {}

  interface Finder {
    /** The stream's first landmark within that many bytes of the source's position, if any. */
    @Nullable Landmark next(int reach) throws IOException;
  }

  /** It is quicker to read through fewer bytes or frames than these. */
  private static final int NEAR_BYTES = 1 << 14;

  private static final int NEAR_FRAMES = 1 << 16;
  private static final int MOST_REACH = 1 << 18;

  private final ByteSource source;
  private long audioStart;
  private long searchedTo;

  Search(ByteSource source) {
    this.source = source;
  }

  /** Notes that a stream's audio begins at the source's position. */
  void audioStartsHere() {
    audioStart = source.position();
  }

  boolean isWorthwhile(long framesAhead) {
    return source.canSeek() && framesAhead > NEAR_FRAMES && source.position() >= searchedTo;
  }

  /**
   * Moves the source to a landmark at or shortly before a frame, and gives it.
   *
   * <p>A plain bisection could land in a stream that is joined on behind this one, and that may
   * bear the same serial number. So no stride is longer than a quarter of the stream so far: one
   * that crosses a joint lands early in the next stream, and shows itself by counting backwards.
   */
  Landmark moveTo(long frame, Landmark here, Finder finder) throws IOException {
    Landmark low = here;
    long high = source.length();
    while (high - low.position > NEAR_BYTES) {
      long stride = Math.min((low.position - audioStart) / 4, (high - low.position) / 2);
      long probe = low.position + Math.max(1, stride);
      source.seek(probe);
      Landmark found = finder.next((int) Math.min(high - probe, MOST_REACH));
      if (found != null
          && found.number > low.number
          && found.frame > low.frame
          && found.frame <= frame) {
        low = found;
      } else {
        high = probe;
      }
    }
    searchedTo = high;
    source.seek(low.position);
    return low;
  }
}
