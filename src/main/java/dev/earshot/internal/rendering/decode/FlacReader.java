package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A FLAC file. Frames are found and checked here, so that skipping them needs no decoding. */
final class FlacReader extends BlockReader {
  private static final int COMMENTS = 4;
  private static final int MAX_COMMENT_BYTES = 1 << 20;

  private @Nullable FlacStream stream;
  private long framesFound;

  FlacReader(ByteSource source) {
    super(source, "FLAC");
  }

  @Override
  void readHeader() throws IOException {
    source.skip(4);
    for (boolean last = false; !last; ) {
      if (!source.has(4)) {
        throw Faults.cutHeader(format());
      }
      int head = source.take(4).getInt();
      int size = head & 0xFFFFFF;
      int type = (head >> 24) & 0x7F;
      last = head < 0;
      if (stream == null) {
        if (type != 0 || size < FlacStream.INFO_BYTES) {
          throw Faults.badHeader(format(), "it does not begin with the stream's description");
        }
        stream = new FlacStream(source.look(FlacStream.INFO_BYTES), this);
      } else if (type == COMMENTS) {
        LoopTags.read(source.look(Math.min(size, MAX_COMMENT_BYTES)), this);
      }
      if (source.skip(size) < size) {
        throw Faults.cutHeader(format());
      }
    }
  }

  @Override
  int decodeBlock() throws IOException {
    FlacHeader header = header();
    int length = header == null ? -1 : lengthOf(header);
    if (header == null || length < 0) {
      if (header != null) {
        warn("its last frame is cut short or damaged");
      }
      warnIfShortOf(statedFrames());
      if (header == null) {
        warnOfLeftovers();
      }
      return -1;
    }
    framesFound += header.frames();
    Objects.requireNonNull(stream).decode(source.take(length), block(header.frames()));
    return header.frames();
  }

  @Override
  long passOver(long frames) throws IOException {
    long passed = 0;
    for (FlacHeader next = header();
        next != null && next.frames() <= frames - passed;
        next = header()) {
      int length = lengthOf(next);
      if (length < 0) {
        break;
      }
      source.skip(length);
      framesFound += next.frames();
      passed += next.frames();
    }
    return passed;
  }

  private @Nullable FlacHeader header() throws IOException {
    return FlacHeader.at(source.look(FlacHeader.MAX_BYTES), 0);
  }

  /**
   * A frame does not state its length: it ends where its checksum holds and the next one begins.
   * Gives -1 if the file ends first.
   */
  private int lengthOf(FlacHeader header) throws IOException {
    int most = Objects.requireNonNull(stream).mostBytes(header.frames());
    ByteBuffer bytes = source.look(most + FlacHeader.MAX_BYTES);
    boolean lastStated = framesFound + header.frames() == statedFrames();
    boolean passedAnother = false;
    int beforeTrailer = -1;
    int sum = 0;
    for (int length = 1; length <= Math.min(most, bytes.limit()); length++) {
      sum = Crc.OF_16_BITS.update(sum, bytes.get(length - 1));
      FlacHeader next = FlacHeader.at(bytes, length);
      if (sum == 0
          && (length == bytes.limit() || (next != null && next.number() == header.nextNumber()))) {
        return length;
      }
      if (sum == 0 && (lastStated || isTrailer(bytes, length))) {
        beforeTrailer = length;
      }
      passedAnother |= next != null && next.number() >= header.nextNumber();
    }
    if (beforeTrailer < 0 && (passedAnother || bytes.limit() > most)) {
      throw Faults.damaged(format(), source.position(), "a frame is missing or fails its checksum");
    }
    return beforeTrailer;
  }

  private static boolean isTrailer(ByteBuffer bytes, int offset) {
    ByteBuffer rest = bytes.slice(offset, bytes.limit() - offset);
    return Stream.of("TAG", "ID3", "APETAGEX").anyMatch(tag -> OggCodec.startsWith(rest, tag));
  }
}
