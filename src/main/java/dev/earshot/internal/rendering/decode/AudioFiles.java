package dev.earshot.internal.rendering.decode;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;

/** Opens an audio file by what it holds, whatever its name. */
public final class AudioFiles {
  private AudioFiles() {}

  /**
   * Reads the file's header. The reader takes the stream over; on failure it is closed here.
   *
   * @throws IOException with the cause in words for a user, without the file's name
   */
  public static PcmReader open(InputStream in) throws IOException {
    Closeable owner = in;
    try {
      BlockReader reader = readerFor(new ByteSource(in));
      owner = reader;
      reader.start();
      return reader;
    } catch (IOException | RuntimeException e) {
      try {
        owner.close();
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
  }

  private static BlockReader readerFor(ByteSource source) throws IOException {
    boolean tagged = Id3Tags.skip(source);
    if (source.at(8, "WAVE")) {
      return new WavReader(
          source, source.at(0, "RIFX") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
    }
    if (source.at(0, "FORM") && (source.at(8, "AIFF") || source.at(8, "AIFC"))) {
      return new AiffReader(source);
    }
    if (source.at(0, "OggS")) {
      return new OggReader(source);
    }
    if (source.at(0, FlacStream.SIGNATURE) || FlacFrames.find(source, 1) == 0) {
      return new FlacReader(source);
    }
    // MP3 has no signature, and other containers may hold its frames, so it comes last.
    OtherFormats.refuseIfKnown(source);
    if (Mp3Header.findRun(source) >= 0) {
      return new Mp3Reader(source);
    }
    if (FlacFrames.find(source, FlacReader.SEARCHED_BYTES) >= 0) {
      return new FlacReader(source);
    }
    throw OtherFormats.unknown(source, tagged);
  }
}
