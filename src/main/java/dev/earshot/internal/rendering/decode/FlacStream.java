package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** A FLAC stream's description and its decoder, in either container. */
final class FlacStream {
  static final int INFO_BYTES = 34;

  private final BlockReader reader;
  private final int bits;
  private final JFlac decoder;

  FlacStream(ByteBuffer info, BlockReader reader) throws IOException {
    this.reader = reader;
    long packed = info.getLong(10);
    reader.describe(packed >>> 44, (int) ((packed >> 41) & 7) + 1);
    bits = (int) ((packed >> 36) & 31) + 1;
    long frames = packed & ((1L << 36) - 1);
    reader.stateFrames(frames == 0 ? -1 : frames);
    if (bits > 24) {
      throw Faults.unsupported("FLAC of " + bits + " bits");
    }
    try {
      decoder = new JFlac(reader.sampleRate(), reader.channels(), bits);
    } catch (LinkageError e) {
      throw Faults.missing("FLAC", "org.jflac:jflac-codec:1.5.2", e);
    }
  }

  /** Twice what the frames take uncompressed, which no encoder exceeds. */
  int mostBytes(int frames) {
    return frames * reader.channels() * (bits + 1) / 4 + 256;
  }

  void decode(ByteBuffer frame, float[] interleaved) throws IOException {
    if (!decoder.decode(frame, interleaved)) {
      throw Faults.damaged(
          "FLAC", reader.bytesRead(), "a frame does not decode as the header describes");
    }
  }
}
