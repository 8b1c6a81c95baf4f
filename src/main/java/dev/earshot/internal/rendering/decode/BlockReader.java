package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** What every format shares: it decodes a block at a time, and this hands the frames out. */
abstract class BlockReader implements PcmReader {
  /**
   * A skip this long is meant to measure the file. Where only its packets tell its true length,
   * they are all read and checked.
   */
  static final long TO_THE_END = 1L << 48;

  private static final int MAX_CHANNELS = 64;
  private static final int MAX_RATE = 3_072_000;

  final ByteSource source;
  private final String format;
  private final Set<String> warnings = new LinkedHashSet<>();
  private int sampleRate;
  private int channels;
  private long statedFrames = -1;
  private long loopStart = -1;
  private long loopEnd = -1;
  private float[] block = new float[0];
  private int next;
  private int filled;
  private long decoded;
  private long leadIn;
  private boolean ended;
  private boolean closed;
  private @Nullable IOException failure;

  BlockReader(ByteSource source, String format) {
    this.source = source;
    this.format = format;
  }

  /** Reads up to the first audio, and calls {@link #describe}. */
  abstract void readHeader() throws IOException;

  /** Fills {@link #block}; gives its frames, which may be none, or -1 at the end. */
  abstract int decodeBlock() throws IOException;

  /** Passes over at most that many frames without decoding them, and gives how many. */
  abstract long passOver(long frames) throws IOException;

  /** Frees native memory. */
  void release() {}

  final void start() throws IOException {
    try {
      readHeader();
    } catch (BufferUnderflowException | IndexOutOfBoundsException e) {
      throw new IOException("the " + format + " header is cut short or damaged", e);
    }
  }

  final String format() {
    return format;
  }

  final void describe(long rate, int channelCount) throws IOException {
    if (rate < 1 || rate > MAX_RATE) {
      throw Faults.badHeader(format, "it states a sample rate of " + rate + " Hz");
    }
    if (channelCount < 1 || channelCount > MAX_CHANNELS) {
      throw Faults.badHeader(
          format, "it states " + channelCount + " channels, not 1 to " + MAX_CHANNELS);
    }
    if (channels != 0 && (rate != sampleRate || channelCount != channels)) {
      throw Faults.unsupported("a change of sample rate or channels within one file");
    }
    sampleRate = (int) rate;
    channels = channelCount;
  }

  final void stateFrames(long frames) {
    statedFrames = frames;
  }

  /** Drops that many of the frames decoded next: an encoder's delay. */
  final void dropLeadIn(long frames) {
    leadIn = frames;
  }

  final boolean inLeadIn() {
    return leadIn > 0;
  }

  /** The frames decoded or passed over so far. */
  final long decoded() {
    return decoded;
  }

  /** Takes the comments that Vorbis, Opus and FLAC share. */
  void takeComments(ByteBuffer comments) {
    LoopTags.read(comments, this);
  }

  /** An end of -1 means the end of the file. */
  final void loop(long start, long end) {
    if (start < 0 || (end != -1 && end <= start)) {
      warn("its loop from frame " + start + " to " + end + " is empty, and is ignored");
      return;
    }
    loopStart = start;
    loopEnd = end;
  }

  final void warn(String warning) {
    if (warnings.size() < 8) {
      warnings.add(warning);
    }
  }

  final void warnIfShortOf(long stated) {
    if (decoded < stated) {
      warn("the file is cut short: it holds " + decoded + " of its " + stated + " frames");
    }
  }

  /** Passes over what comes before the first frame, which may be padding or lost audio. */
  final void skipUnreadableStart(int bytes) throws IOException {
    if (!source.take(bytes).equals(ByteBuffer.allocate(bytes))) {
      warn("its first " + bytes + " bytes are unreadable, so its start may be missing");
    }
  }

  /** Tags, padding and a few stray bytes may follow the audio; anything more may be lost audio. */
  final void warnOfLeftovers() throws IOException {
    Id3Tags.skip(source);
    if (source.has(256) && !Id3Tags.atTrailer(source, 0)) {
      ByteBuffer rest = source.look(8192);
      if (!rest.equals(ByteBuffer.allocate(rest.remaining()))) {
        warn(
            "what follows byte " + source.position() + " is unreadable, so its end may be missing");
      }
    }
  }

  /** Room for that many interleaved frames. */
  final float[] block(int frames) {
    if (block.length < frames * channels) {
      block = new float[frames * channels];
    }
    return block;
  }

  @Override
  public final int read(float[] interleaved, int frames) throws IOException {
    if (!refill()) {
      return 0;
    }
    int count = Math.min(frames, filled - next);
    System.arraycopy(block, next * channels, interleaved, 0, count * channels);
    next += count;
    return count;
  }

  @Override
  public final long skip(long frames, BooleanSupplier cancelled) throws IOException {
    source.cancelWhen(cancelled);
    try {
      return advance(frames);
    } finally {
      source.cancelWhen(() -> false);
    }
  }

  private long advance(long frames) throws IOException {
    long left = frames;
    while (left > 0) {
      requireUsable();
      if (next == filled && !ended && leadIn == 0) {
        try {
          long passed = passOver(left);
          decoded += passed;
          left -= passed;
        } catch (IOException e) {
          failure = e;
          throw e;
        }
      }
      if (left == 0 || !refill()) {
        break;
      }
      int count = (int) Math.min(left, filled - next);
      next += count;
      left -= count;
    }
    return frames - left;
  }

  private boolean refill() throws IOException {
    requireUsable();
    try {
      while (next == filled && !ended) {
        int frames = decodeBlock();
        if (frames < 0) {
          finish();
        } else {
          filled = frames;
          next = (int) Math.min(leadIn, frames);
          leadIn -= next;
          decoded += filled - next;
        }
      }
    } catch (IOException e) {
      failure = e;
      throw e;
    }
    return next < filled;
  }

  private void requireUsable() throws IOException {
    if (closed) {
      throw new IOException("the file is closed");
    }
    if (failure != null) {
      throw failure;
    }
  }

  private void finish() throws IOException {
    ended = true;
    if (decoded == 0) {
      throw new IOException("the file holds no audio after its " + format + " header");
    }
    if (loopStart >= decoded) {
      warn("its loop starts at frame " + loopStart + ", past its end, and is ignored");
      loopStart = -1;
      loopEnd = -1;
    } else if (loopStart >= 0 && (loopEnd < 0 || loopEnd > decoded)) {
      // Editors disagree on whether an end is inclusive, so one frame over is no fault.
      if (loopEnd > decoded + 1) {
        warn("its loop ends at frame " + loopEnd + ", past its end, and is shortened");
      }
      loopEnd = decoded;
    }
  }

  @Override
  public final int sampleRate() {
    return sampleRate;
  }

  @Override
  public final int channels() {
    return channels;
  }

  @Override
  public final long statedFrames() {
    return statedFrames;
  }

  @Override
  public final long bytesRead() {
    return source.position();
  }

  @Override
  public final boolean canSeek() {
    return source.canSeek();
  }

  @Override
  public final long loopStart() {
    return loopStart;
  }

  @Override
  public final long loopEnd() {
    return loopEnd;
  }

  @Override
  public final @Nullable String warning() {
    return warnings.isEmpty() ? null : String.join("; ", warnings);
  }

  @Override
  public final void close() throws IOException {
    if (!closed) {
      closed = true;
      release();
      source.close();
    }
  }
}
