package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.rendering.decode.mp3.Mp3Decoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An MP3 file without its tags and its encoder's delay and padding. */
final class Mp3Reader extends BlockReader {
  /** It is quicker to read through fewer frames than these. */
  private static final int NEAR_PACKETS = 64;

  private Mp3Summary summary = Mp3Summary.NONE;
  private @Nullable Mp3Decoder decoder;
  private long packets;
  private int sum;

  Mp3Reader(ByteSource source) {
    super(source, "MP3");
  }

  @Override
  void readHeader() throws IOException {
    skipUnreadableStart(Mp3Header.findRun(source));
    Mp3Header first = Objects.requireNonNull(Mp3Header.at(source, 0));
    takeSummary(first);
    stateFrames(summary.frames(first));
    Mp3Header audio = Objects.requireNonNullElse(Mp3Header.at(source, 0), first);
    describe(audio.sampleRate(), audio.channels());
  }

  private boolean takeSummary(Mp3Header header) throws IOException {
    Mp3Summary found = Mp3Summary.at(source, header);
    if (found != null) {
      source.skip(header.frameBytes());
      summary = found;
      packets = 0;
      sum = 0;
      decoder = null;
      dropLeadIn(found.leadIn());
    }
    return found != null;
  }

  /** The header of the next whole frame of audio, or null at the end. */
  private @Nullable Mp3Header next() throws IOException {
    while (true) {
      Id3Tags.skip(source);
      Mp3Header header = Mp3Header.at(source, 0);
      if (header == null || !source.has(header.frameBytes())) {
        return null;
      }
      describe(header.sampleRate(), header.channels());
      // Files joined end to end each bring their own summary.
      if (!takeSummary(header)) {
        return header;
      }
    }
  }

  private ByteBuffer take(Mp3Header header) throws IOException {
    ByteBuffer frame = source.take(header.frameBytes());
    sum = summary.checksum() == 0 ? 0 : Mp3Summary.addToSum(sum, frame);
    if (++packets == summary.packets() && summary.contradicts(sum)) {
      warn("its audio fails the encoder's checksum: it is damaged, or was edited afterwards");
    }
    return frame;
  }

  /** How much of the frame just taken comes before the padding. */
  private int kept(Mp3Header header) {
    long after = (summary.packets() - packets) * header.frames();
    long padding = after < 0 ? 0 : Math.max(0, summary.leadOut() - after);
    return (int) Math.max(0, header.frames() - padding);
  }

  @Override
  int decodeBlock() throws IOException {
    Mp3Header header = next();
    if (header == null) {
      checkEnd();
      return -1;
    }
    if (decoder == null) {
      decoder = new Mp3Decoder(sampleRate(), channels());
    }
    long position = source.position();
    if (!decoder.decode(take(header), block(header.frames()))) {
      warn("its frame at byte " + position + " is damaged, and plays as silence");
    }
    return kept(header);
  }

  private void checkEnd() throws IOException {
    boolean insideFrame = Mp3Header.at(source, 0) != null;
    if (!insideFrame && !Id3Tags.atTrailer(source, 0) && Mp3Header.findRun(source) >= 0) {
      throw Faults.damaged(format(), source.position(), "no frame begins there");
    }
    // Some encoders without LAME's extension count their summary among the frames.
    if (packets + (summary.leadIn() == 0 ? 1 : 0) < summary.packets()) {
      warn(
          "the file is cut short: it holds "
              + packets
              + " of its "
              + summary.packets()
              + " MP3 frames");
    } else if (insideFrame) {
      warn("the file is cut short: it ends inside a frame");
    } else {
      warnOfLeftovers();
    }
  }

  @Override
  long passOver(long frames) throws IOException {
    long passed = 0;
    boolean mayLeap = frames < TO_THE_END && source.canSeek();
    for (Mp3Header header = next(); header != null && !inLeadIn(); header = next()) {
      long spare = (frames - passed - header.preRoll()) / header.frames();
      if (spare < 1) {
        break;
      }
      decoder = null;
      if (mayLeap && spare > NEAR_PACKETS && summary.isConstant(header)) {
        mayLeap = false;
        passed += leap(header, spare) * header.frames();
      } else {
        take(header);
        passed += kept(header);
      }
    }
    return passed;
  }

  /** Moves on by at most that many frames of a constant bit rate, and gives how many. */
  private long leap(Mp3Header header, long most) throws IOException {
    long target = Math.min(packets + most, summary.packets() - NEAR_PACKETS);
    long count = target - packets;
    long from = source.position();
    long earliest = from + header.bytesOf(count) - Mp3Summary.SLACK_BYTES;
    if (count <= 0 || earliest >= source.length()) {
      return 0;
    }
    source.seek(earliest);
    for (int offset = 0; offset <= 2 * Mp3Summary.SLACK_BYTES; offset++) {
      if (Mp3Header.runsFrom(source, offset)) {
        source.skip(offset);
        summary = summary.withoutChecksum();
        packets = target;
        return count;
      }
    }
    source.seek(from);
    return 0;
  }
}
