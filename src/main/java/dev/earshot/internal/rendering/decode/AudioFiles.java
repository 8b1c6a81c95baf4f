package dev.earshot.internal.rendering.decode;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;

/** Opens an audio file by what it holds, whatever its name. */
public final class AudioFiles {
  private static final int WAV_MP3_TAG = 0x55;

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

  /** If a WAV file's format is MP3, moves to its frames. */
  private static boolean enterWrappedMp3(ByteSource source) throws IOException {
    if (!source.at(12, "fmt ") || source.peek(20) != WAV_MP3_TAG || source.peek(21) != 0) {
      return false;
    }
    source.skip(12);
    while (source.has(8) && !source.at(0, "data")) {
      long size = ChunkReader.unsigned(source.take(8).order(ByteOrder.LITTLE_ENDIAN).getInt(4));
      source.skip(size + size % 2);
    }
    source.skip(8);
    Id3Tags.skip(source);
    if (Mp3Header.findRun(source) < 0) {
      throw new IOException("the WAV file's format is MP3, but it holds no MP3 frames");
    }
    return true;
  }

  private static BlockReader readerFor(ByteSource source) throws IOException {
    boolean tagged = Id3Tags.skip(source);
    if (source.at(8, "WAVE")) {
      if (enterWrappedMp3(source)) {
        return new Mp3Reader(source);
      }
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
