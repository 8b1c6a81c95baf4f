package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.decode.PlainCoding.Kind;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** AIFF and AIFF-C, with the sustain loop of an {@code INST} chunk. */
final class AiffReader extends ChunkReader {
  private final boolean namesCompression;
  private final Map<Short, Long> markers = new HashMap<>();
  private @Nullable Short startMarker;
  private @Nullable Short endMarker;
  private long commonFrames;

  AiffReader(ByteSource source) throws IOException {
    super(source, "AIFF", ByteOrder.BIG_ENDIAN, "COMM", "SSND");
    namesCompression = source.at(8, "AIFC");
  }

  @Override
  Coding readCoding(ByteBuffer body) throws IOException {
    // The rate is an 80-bit float: a biased exponent, then a mantissa with its leading one.
    double rate = Math.scalb((double) (body.getLong(10) >>> 11), body.getChar(8) - 16383 - 52);
    describe(Math.round(rate), body.getChar(0));
    commonFrames = unsigned(body.getInt(2));
    int bytes = (body.getChar(6) + 7) / 8;
    String compression =
        namesCompression
            ? StandardCharsets.US_ASCII.decode(Backports.slice(body, 18, 4)).toString()
            : "NONE";
    return switch (compression.toLowerCase(Locale.ROOT)) {
      case "none", "twos", "in24", "in32" -> PlainCoding.of(Kind.SIGNED, bytes, order, channels());
      case "sowt" -> PlainCoding.of(Kind.SIGNED, bytes, ByteOrder.LITTLE_ENDIAN, channels());
      case "raw " -> PlainCoding.of(Kind.UNSIGNED, bytes, order, channels());
      case "fl32" -> PlainCoding.of(Kind.FLOAT, 4, order, channels());
      case "fl64" -> PlainCoding.of(Kind.FLOAT, 8, order, channels());
      case "ulaw" -> PlainCoding.of(Kind.MU_LAW, 1, order, channels());
      case "alaw" -> PlainCoding.of(Kind.A_LAW, 1, order, channels());
      default ->
          throw Faults.unsupported("AIFF-C compression " + compression.replaceAll("[^ -~]", "?"));
    };
  }

  @Override
  void readNote(String id, ByteBuffer body) {
    if (id.equals("MARK")) {
      markers.clear();
      for (int i = 0, at = 2; i < body.getChar(0); i++) {
        markers.put(body.getShort(at), unsigned(body.getInt(at + 2)));
        at += 7 + ((body.get(at + 6) & 0xFF) | 1);
      }
    } else if (id.equals("INST") && body.getShort(8) != 0) {
      startMarker = body.getShort(10);
      endMarker = body.getShort(12);
    }
    Long start = markers.get(startMarker);
    Long end = markers.get(endMarker);
    if (start != null && end != null) {
      loop(start, end);
    }
  }

  @Override
  long enterAudio(long size) throws IOException {
    long offset = unsigned(source.take(8).getInt(0));
    // Writers that cannot go back leave 0, or a size just under 2 GiB.
    boolean placeholder = size == 0 || size == 0xFFFFFFFFL || size >> 8 == 0x7F0000;
    if (source.skip(offset) < offset || (!placeholder && size < 8 + offset)) {
      throw Faults.badHeader(format(), "its audio starts past its end");
    }
    return placeholder ? OPEN_ENDED : size - 8 - offset;
  }

  @Override
  long framesIn(long bytes, Coding coding) {
    // More than a disk block of padding means that the count is wrong.
    boolean trusted = commonFrames > 0 && bytes - commonFrames * coding.unitBytes() < 512;
    return trusted ? commonFrames : coding.framesIn(bytes);
  }
}
