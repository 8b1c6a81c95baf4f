package dev.earshot.remote;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The audio formats that the game takes, best first. */
final class Formats {
  private static final List<String> SUFFIXES =
      List.of("ogg", "opus", "flac", "mp3", "aiff", "aif", "wav");
  private static final String LAST_RESORT = "wav";

  private final Set<String> order = new LinkedHashSet<>();

  Formats(String... suffixes) {
    for (String typed : suffixes) {
      String suffix = typed.toLowerCase(Locale.ROOT).replaceFirst("^\\.", "");
      if (!SUFFIXES.contains(suffix)) {
        throw new IllegalArgumentException(
            "Unknown format " + Names.quote(typed) + Names.choices(suffix, SUFFIXES));
      }
      order.add(suffix);
    }
    order.remove(LAST_RESORT);
    order.add(LAST_RESORT);
  }

  /** The files to try, in order. A name that has an audio suffix is one file. */
  List<String> files(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return SUFFIXES.stream().anyMatch(suffix -> lower.endsWith("." + suffix))
        ? List.of(name)
        : order.stream().map(format -> name + "." + format).collect(toImmutableList());
  }

  /** A decoder goes by content, so a suffix alone would not keep a file from native code. */
  boolean admit(InputStream content) throws IOException {
    return order.size() > 1
        || new String(Backports.readNBytes(content, 4), StandardCharsets.ISO_8859_1).equals("RIFF");
  }
}
