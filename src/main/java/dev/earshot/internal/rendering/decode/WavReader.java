package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.PlainCoding.Kind;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;

/** WAV, with its big-endian and 64-bit kinds, and the loop in a {@code smpl} chunk. */
final class WavReader extends ChunkReader {
  private static final int EXTENSIBLE = 0xFFFE;

  private long longAudioBytes;
  private long factFrames = -1;

  WavReader(ByteSource source, ByteOrder order) {
    super(source, "WAV", order, "fmt ", "data");
  }

  @Override
  Coding readCoding(ByteBuffer body) throws IOException {
    int tag = body.getChar(0);
    describe(unsigned(body.getInt(4)), body.getChar(2));
    int unitBytes = body.getChar(12);
    int bits = body.getChar(14);
    if (tag == EXTENSIBLE) {
      tag = body.getChar(24) | body.getChar(26);
    }
    return switch (tag) {
      case 1 -> plain(bits <= 8 ? Kind.UNSIGNED : Kind.SIGNED, bits, unitBytes);
      case 2 -> MicrosoftAdpcm.of(body, channels(), unitBytes, bits);
      case 3 -> plain(Kind.FLOAT, bits, unitBytes);
      case 6 -> plain(Kind.A_LAW, bits, unitBytes);
      case 7 -> plain(Kind.MU_LAW, bits, unitBytes);
      case 0x11 -> ImaAdpcm.of(channels(), unitBytes, bits);
      default ->
          throw Faults.unsupported(String.format(Locale.ROOT, "WAV compression 0x%04X", tag));
    };
  }

  private Coding plain(Kind kind, int bits, int frameBytes) throws IOException {
    int sampleBytes = (bits + 7) / 8;
    if (kind == Kind.SIGNED && sampleBytes < 4 && frameBytes == 4 * channels()) {
      return new PaddedCoding(Integer.SIZE - 8 * sampleBytes, order, channels());
    }
    // Some writers leave the size of a frame at 0, or give that of one sample.
    if (frameBytes != sampleBytes * channels() && frameBytes != sampleBytes && frameBytes != 0) {
      throw Faults.unsupported(
          String.format(
              Locale.ROOT,
              "a WAV frame of %d bytes for %d channels of %d bits",
              frameBytes,
              channels(),
              bits));
    }
    return PlainCoding.of(kind, sampleBytes, order, channels());
  }

  @Override
  void readNote(String id, ByteBuffer body) {
    switch (id) {
      case "ds64" -> longAudioBytes = body.getLong(8);
      case "fact" -> factFrames = unsigned(body.getInt(0));
      case "smpl" -> {
        if (body.getInt(28) != 0) {
          loop(unsigned(body.getInt(44)), unsigned(body.getInt(48)) + 1);
        }
      }
      default -> {}
    }
  }

  @Override
  long enterAudio(long size) {
    if (size == 0xFFFFFFFFL) {
      return longAudioBytes > 0 && longAudioBytes < 1L << 48 ? longAudioBytes : OPEN_ENDED;
    }
    // Writers that cannot go back leave 0, or a size just under 2 GiB.
    boolean placeholder = size == 0 ? !formGoesOn() : size >= 0x7FFF0000L && size <= 0x80000000L;
    return placeholder ? OPEN_ENDED : size;
  }

  @Override
  long framesIn(long bytes, Coding coding) {
    long whole = coding.framesIn(bytes);
    // Only a compressed file needs its fact chunk, to say where in the last block it ends.
    return factFrames > 0 && factFrames < whole && whole - factFrames < coding.unitFrames()
        ? factFrames
        : whole;
  }
}
