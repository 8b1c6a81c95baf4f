package dev.earshot.internal.rendering.pcm;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Decodes any frames of an excerpt, in steps short enough for a caller to give up between them.
 *
 * <p>To go back it must open the file again and skip, which takes seconds late in a long file that
 * cannot seek. So it keeps the head of a loop in memory, and skips while that plays.
 */
final class ExcerptReader implements Closeable {
  private static final int LONGEST_HEAD_SECONDS = 30;

  /** The head lasts as long as the skip back, if that is this much faster than playing. */
  private static final int SLOWEST_SKIP = 16;

  /** Enough for a source that can seek. */
  private static final int SHORT_HEAD_SECONDS = 2;

  private final Recording recording;
  private final Excerpt excerpt;

  private @Nullable StereoReader reader;
  private long readerFrame;

  private float[][] head = {};
  private int headFrames;
  private int headFilled;

  ExcerptReader(Recording recording, Excerpt excerpt) {
    this.recording = recording;
    this.excerpt = excerpt;
    if (excerpt.loops()) {
      long second = recording.sampleRate();
      long enough =
          Math.min(second + excerpt.loopStart() / SLOWEST_SKIP, LONGEST_HEAD_SECONDS * second);
      headFrames = (int) Math.min(enough, excerpt.end() - excerpt.loopStart());
    }
  }

  /**
   * Takes one step towards a frame of the file, and once there copies at most {@code most} frames
   * into each channel from index {@code at}.
   *
   * @return how many it copied; 0 if it is still on its way
   */
  int read(long frame, float[][] out, int at, int most) throws IOException {
    long intoLoop = excerpt.loops() ? frame - excerpt.loopStart() : Long.MIN_VALUE / 2;
    if (intoLoop >= 0 && intoLoop < headFilled) {
      int count = (int) Math.min(most, headFilled - intoLoop);
      for (int c = 0; c < out.length; c++) {
        System.arraycopy(head[c], (int) intoLoop, out[c], at, count);
      }
      return count;
    }
    if (intoLoop >= 0 && headFilled < headFrames) {
      fillHead();
      return 0;
    }
    long left = intoLoop < 0 ? Math.min(-intoLoop, excerpt.end() - frame) : excerpt.end() - frame;
    StereoReader there = approach(frame);
    return there == null ? 0 : decode(there, out, at, (int) Math.min(most, left));
  }

  /**
   * While the next frame to be read is in the head, takes one step towards what follows the head.
   * Says whether there was a step to take.
   */
  boolean prepare(long next) throws IOException {
    long afterHead = excerpt.loopStart() + headFrames;
    return headFilled == headFrames
        && next >= excerpt.loopStart()
        && next < afterHead
        && afterHead < excerpt.end()
        && approach(afterHead) == null;
  }

  private void fillHead() throws IOException {
    StereoReader there = approach(excerpt.loopStart() + headFilled);
    if (there == null) {
      return;
    }
    if (head.length == 0) {
      if (there.source.canSeek()) {
        headFrames = Math.min(headFrames, SHORT_HEAD_SECONDS * recording.sampleRate());
      }
      head = new float[recording.channels()][headFrames];
    }
    headFilled += decode(there, head, headFilled, headFrames - headFilled);
    if (headFilled == excerpt.end() - excerpt.loopStart()) {
      close();
    }
  }

  /** The reader, if this step has brought it to the frame. */
  private @Nullable StereoReader approach(long frame) throws IOException {
    if (reader == null || frame < readerFrame) {
      close();
      reader = StereoReader.open(recording.file);
      readerFrame = 0;
    }
    if (frame > readerFrame) {
      readerFrame += unchanged(reader.skipSome(frame - readerFrame));
    }
    return frame == readerFrame ? reader : null;
  }

  private int decode(StereoReader from, float[][] out, int at, int most) throws IOException {
    int count = from.channels() == out.length ? from.read(out, at, most) : 0;
    readerFrame += unchanged(count);
    return count;
  }

  private static long unchanged(long framesFound) throws IOException {
    if (framesFound == 0) {
      throw new IOException("the file has changed since it was loaded");
    }
    return framesFound;
  }

  /** Closes the file. A later read opens it again. */
  @Override
  public void close() throws IOException {
    StereoReader open = reader;
    reader = null;
    if (open != null) {
      open.close();
    }
  }
}
