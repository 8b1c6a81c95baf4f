package dev.earshot.world;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of a typed line. */
final class Words {
  private static final Pattern SPACE = Pattern.compile("[\\s\\h]+");
  private static final Pattern COMMENT = Pattern.compile("(?:^|[\\s\\h])#");

  private Words() {}

  static String withoutComment(String line) {
    if (line.indexOf('#') < 0) {
      return line;
    }
    Matcher comment = COMMENT.matcher(line);
    return comment.find() ? Backports.strip(line.substring(0, comment.start())) : line;
  }

  /** At most this many words; the last holds the rest of the line. */
  static List<String> of(String line, int most) {
    return List.of(SPACE.split(Backports.strip(line), most));
  }

  /** The text, unless some of it was lost on the way in. */
  static String legible(String text) {
    if (text.indexOf('\uFFFD') >= 0) {
      throw new IllegalArgumentException(
          Names.quote(text) + " is not UTF-8; save the file as UTF-8");
    }
    return text;
  }
}
