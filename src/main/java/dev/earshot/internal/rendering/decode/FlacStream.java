package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.decode.flac.FlacDecoder;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** A FLAC stream's metadata and its decoder, in either container. */
final class FlacStream {
  static final String SIGNATURE = "fLaC";

  private static final int STREAM_INFO = 0;
  private static final int COMMENTS = 4;

  private final BlockReader reader;
  private @Nullable FlacDecoder decoder;
  private int depth;

  FlacStream(BlockReader reader) {
    this.reader = reader;
  }

  /** Whether a metadata block with that first byte holds anything of use. */
  static boolean isWanted(int firstByte) {
    return (firstByte & 0x7F) == STREAM_INFO || (firstByte & 0x7F) == COMMENTS;
  }

  /** Takes a metadata block, with its four bytes of kind and size. */
  void takeMetadata(ByteBuffer block) throws IOException {
    int type = block.get(0) & 0x7F;
    if (type == STREAM_INFO && decoder == null) {
      long packed = block.getLong(14);
      describe(packed >>> 44, (int) ((packed >> 41) & 7) + 1, (int) ((packed >> 36) & 31) + 1);
      long frames = packed & ((1L << 36) - 1);
      reader.stateFrames(frames == 0 ? -1 : frames);
    } else if (type == COMMENTS && decoder != null) {
      reader.takeComments(Backports.position(block, 4));
    }
  }

  /** A stream that was joined midway has no metadata, and its first frame describes it. */
  void describeIfUnknown(@Nullable FlacHeader first) throws IOException {
    if (decoder == null) {
      if (first == null || first.sampleRate() == 0 || first.depth() == 0) {
        throw Faults.badHeader("FLAC", "the stream's description is missing");
      }
      describe(first.sampleRate(), first.channels(), first.depth());
    }
  }

  private void describe(long rate, int channels, int bits) throws IOException {
    reader.describe(rate, channels);
    depth = bits;
    decoder = new FlacDecoder(channels);
  }

  /**
   * Decodes the frame at the start of the bytes into the reader's block, and gives its size.
   *
   * @throws BufferUnderflowException if it runs past them
   */
  int decode(FlacHeader header, ByteBuffer bytes) throws IOException, DataFormatException {
    describeIfUnknown(header);
    int rate = header.sampleRate() == 0 ? reader.sampleRate() : header.sampleRate();
    reader.describe(rate, header.channels());
    int bits = header.depth() == 0 ? depth : header.depth();
    float[] block = reader.block(header.frames());
    int size =
        Short.BYTES
            + Objects.requireNonNull(decoder)
                .decode(bytes, header.bytes(), header.frames(), bits, header.stereo(), block);
    if (size > bytes.limit()) {
      throw new BufferUnderflowException();
    }
    if (Crc.OF_16_BITS.update(0, bytes, 0, size) != 0) {
      throw new DataFormatException("a frame fails its checksum");
    }
    return size;
  }
}
