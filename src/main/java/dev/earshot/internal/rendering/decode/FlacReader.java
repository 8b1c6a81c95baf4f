package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.Search.Landmark;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/**
 * A FLAC file. A seek goes by the frames' own numbers, so it needs no seek table and trusts none.
 */
final class FlacReader extends BlockReader {
  /** How far a frame is looked for where none begins. */
  static final int SEARCHED_BYTES = 1 << 16;

  private static final int MAX_METADATA_BYTES = 1 << 20;

  /** The most that a stream's description can state. */
  private static final int MAX_FRAME_BYTES = 1 << 24;

  private final FlacStream stream = new FlacStream(this);
  private final Search search = new Search(source);
  private @Nullable FlacHeader previous;

  FlacReader(ByteSource source) {
    super(source, "FLAC");
  }

  @Override
  void readHeader() throws IOException {
    if (source.at(0, FlacStream.SIGNATURE)) {
      source.skip(FlacStream.SIGNATURE.length());
      readMetadata();
    } else {
      skipUnreadableStart(FlacFrames.find(source, SEARCHED_BYTES));
    }
    stream.describeIfUnknown(FlacFrames.header(source, 0));
    search.audioStartsHere();
  }

  private void readMetadata() throws IOException {
    for (boolean last = false; !last; ) {
      if (!source.has(4)) {
        throw Faults.cutHeader(format());
      }
      int head = source.look(4).getInt();
      int size = 4 + (head & 0xFFFFFF);
      last = head < 0;
      if (FlacStream.isWanted(head >> 24)) {
        stream.takeMetadata(source.look(Math.min(size, MAX_METADATA_BYTES)));
      }
      if (source.skip(size) < size) {
        throw Faults.cutHeader(format());
      }
    }
  }

  @Override
  int decodeBlock() throws IOException {
    FlacHeader header = FlacFrames.header(source, 0);
    if (header == null) {
      checkEnd();
      return -1;
    }
    if (previous != null && !previous.precedes(header)) {
      throw Faults.damaged(format(), source.position(), "a frame is missing");
    }
    try {
      source.skip(decode(header));
    } catch (DataFormatException e) {
      if (source.has(2 * header.plainBytes()) || isFollowed(header)) {
        throw Faults.damaged(format(), source.position(), e);
      }
      warn("its last frame is cut short or damaged");
      warnIfShortOf(statedFrames());
      return -1;
    }
    previous = header;
    return header.frames();
  }

  /** Only decoding tells how long a frame is, so one that outruns its bytes is given more. */
  private int decode(FlacHeader header) throws IOException, DataFormatException {
    for (int reach = header.plainBytes(); ; reach = Math.min(4 * reach, MAX_FRAME_BYTES)) {
      ByteBuffer bytes = source.look(reach);
      try {
        return stream.decode(header, bytes);
      } catch (BufferUnderflowException e) {
        if (bytes.limit() < reach || reach == MAX_FRAME_BYTES) {
          throw new DataFormatException("a frame has no end");
        }
      }
    }
  }

  /** Whether the header of a later frame is in sight. */
  private boolean isFollowed(FlacHeader header) throws IOException {
    ByteBuffer bytes = source.look(2 * header.plainBytes());
    for (int at = 1; at < bytes.limit(); at++) {
      FlacHeader later = FlacHeader.at(bytes, at);
      if (later != null && later.number() > header.number()) {
        return true;
      }
    }
    return false;
  }

  private void checkEnd() throws IOException {
    boolean complete = decoded() == statedFrames() || Id3Tags.atTrailer(source, 0);
    if (!complete
        && (previous == null
            ? FlacFrames.find(source, SEARCHED_BYTES) >= 0
            : isFollowed(previous))) {
      throw Faults.damaged(format(), source.position(), "no frame begins there");
    }
    warnIfShortOf(statedFrames());
    if (!complete && source.peek(0) == 0xFF) {
      warn("its last frame is cut short or damaged");
    }
    warnOfLeftovers();
  }

  @Override
  long passOver(long frames) throws IOException {
    long passed = 0;
    while (true) {
      FlacHeader header = FlacFrames.header(source, 0);
      if (header == null
          || header.frames() > frames - passed
          || (previous != null && !previous.precedes(header))) {
        return passed;
      }
      int size = FlacFrames.size(source, 0, header);
      if (size < 0) {
        return passed;
      }
      long leapt = search.isWorthwhile(frames - passed) ? leap(header, size, frames - passed) : 0;
      if (leapt > 0) {
        previous = null;
        passed += leapt;
      } else {
        source.skip(size);
        previous = header;
        passed += header.frames();
      }
    }
  }

  /** Moves from this frame to one at most that far on, and gives how far. */
  private long leap(FlacHeader here, int size, long frames) throws IOException {
    FlacHeader next = Objects.requireNonNull(FlacFrames.header(source, size));
    int framesPerNumber = next.number() == here.number() + 1 ? here.frames() : 1;
    Search.Finder finder =
        reach -> {
          int offset = FlacFrames.find(source, reach);
          FlacHeader found = offset < 0 ? null : FlacFrames.header(source, offset);
          if (found == null || (framesPerNumber > 1 && found.frames() != framesPerNumber)) {
            return null;
          }
          long ahead = (found.number() - here.number()) * framesPerNumber;
          return new Landmark(source.position() + offset, ahead, found.number());
        };
    return search.moveTo(frames, new Landmark(source.position(), 0, here.number()), finder).frame();
  }
}
