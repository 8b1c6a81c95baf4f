package dev.earshot.remote;

import java.io.UnsupportedEncodingException;
import java.net.URLEncoder;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a name from a server may be, and how it is written in a URL. */
final class SoundNames {
  private static final int LONGEST = 255;
  private static final Pattern FORBIDDEN = Pattern.compile("[\\\\:\\p{Cc}]");

  /** Windows ignores spaces after dots, and opens a device for some names in any folder. */
  private static final Pattern BAD_PART =
      Pattern.compile("[. ]*|(?i:con|prn|aux|nul|com[0-9]|lpt[0-9]) *(?:\\..*)?");

  private SoundNames() {}

  static boolean isSafe(String name) {
    return name.length() <= LONGEST
        && !FORBIDDEN.matcher(name).find()
        && Stream.of(name.split("/", -1)).noneMatch(part -> BAD_PART.matcher(part).matches());
  }

  /** Safe in a path and in a query alike. Slashes stay, so that a mirror can have folders. */
  static String escape(String file) {
    try {
      return URLEncoder.encode(file, "UTF-8").replace("+", "%20").replace("%2F", "/");
    } catch (UnsupportedEncodingException e) {
      throw new AssertionError(e);
    }
  }
}
