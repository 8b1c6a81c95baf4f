package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.util.Locale;
import java.util.zip.DataFormatException;

/** The causes for which a file is refused, worded alike for every format. */
final class Faults {
  private Faults() {}

  static IOException cutHeader(String format) {
    return new IOException("the file ends inside its " + format + " header");
  }

  static IOException badHeader(String format, String detail) {
    return new IOException("the " + format + " header is damaged: " + detail);
  }

  static IOException damaged(String format, long position, String detail) {
    return new IOException(
        "the " + format + " data is damaged near byte " + position + ": " + detail);
  }

  static IOException damaged(String format, long position, DataFormatException cause) {
    return damaged(format, position, String.valueOf(cause.getMessage()));
  }

  static IOException missing(String format, String artifacts, Throwable cause) {
    return new UnsupportedAudioException(
        String.format(
            Locale.ROOT,
            "the library that decodes %s did not load; add %s to the game's dependencies (%s)",
            format,
            artifacts,
            cause));
  }

  static IOException unsupported(String what) {
    return new UnsupportedAudioException(
        what + " is not supported; `earshot convert` can turn the file into Ogg Vorbis");
  }
}
