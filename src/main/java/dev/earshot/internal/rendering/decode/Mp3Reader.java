package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An MP3 file without its tags and its encoder's delay and padding. */
final class Mp3Reader extends BlockReader {
  private Mp3Summary summary = Mp3Summary.NONE;
  private @Nullable JLayer decoder;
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
    decoder = newDecoder();
  }

  private JLayer newDecoder() throws IOException {
    try {
      return new JLayer(channels());
    } catch (LinkageError | ReflectiveOperationException e) {
      throw Faults.missing(format(), "com.googlecode.soundlibs:jlayer:1.0.1.4", e);
    }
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
    sum = Mp3Summary.addToSum(sum, frame);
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
      decoder = newDecoder();
    }
    long position = source.position();
    if (!decoder.decode(take(header), block(header.frames()))) {
      throw Faults.damaged(format(), position, "a frame does not decode");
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
    for (Mp3Header header = next(); header != null && !inLeadIn(); header = next()) {
      if (header.frames() > frames - passed - header.preRoll()) {
        break;
      }
      take(header);
      passed += kept(header);
      decoder = null;
    }
    return passed;
  }
}
