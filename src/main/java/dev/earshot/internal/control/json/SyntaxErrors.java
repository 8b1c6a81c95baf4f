package dev.earshot.internal.control.json;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the parser's words for broken JSON into the slip that most likely caused it. */
final class SyntaxErrors {
  /** Jackson's advice to programmers, which means nothing to the author of a file. */
  private static final Pattern JARGON =
      Pattern.compile(
          "\\s*\\((for \\w+ starting|start marker) at .*|: enable `.*|, from `.*`| \\(code \\d+[^)]*\\)",
          Pattern.DOTALL);

  /** What word processors and web pages put in place of JSON's own characters. */
  private static final Pattern LOOK_ALIKE =
      Pattern.compile(
          "[\\u2018\\u2019\\u201C-\\u201E\\u2013\\u2212\\u00A0\\u202F\\u200B\\u3000\\uFF0C\\uFF1A]");

  private static final Pattern QUOTED = Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|//.*");

  private record Slip(Pattern message, String cause) {
    Slip(String message, String cause) {
      this(Pattern.compile("(?s)" + message + ".*"), cause);
    }
  }

  private static final List<Slip> SLIPS =
      List.of(
          new Slip(
              "(?:Unrecognized|Non-standard) token '([^']{1,80})'",
              "$1 is no value; text needs quotes, and true and false are in small letters"),
          new Slip(
              "Unexpected character \\('[a-zA-Z%]'.*expecting comma",
              "a comma is missing, or a number has a unit; a share such as \"0.6d\" needs quotes"),
          new Slip(
              "Unexpected character \\('(.)'.*expecting comma", "a comma is missing before $1"),
          new Slip(
              "Unexpected close marker '(.)': expected '(.)'",
              "found $1 where $2 is still to be closed"),
          new Slip(
              "Unrecognized character escape",
              "a backslash in text must be doubled; in a path, write /"),
          new Slip(
              "Illegal unquoted character .*code 1[03]\\)",
              "text has no closing quote on this line"),
          new Slip("Unexpected character \\('`'", "remove the ``` lines of the code fence"),
          new Slip("Invalid UTF-8", "the file is not UTF-8; save it as UTF-8"));

  private SyntaxErrors() {}

  static boolean hasLookAlike(String line) {
    return lookAlikes(line).find();
  }

  private static Matcher lookAlikes(String line) {
    return LOOK_ALIKE.matcher(QUOTED.matcher(line).replaceAll(""));
  }

  /**
   * The cause of a failure.
   *
   * @param line the text of the line on which parsing stopped
   * @param key the name that was read last, if any
   */
  static String explain(String message, String line, @Nullable String key) {
    Matcher stray = lookAlikes(line);
    if (stray.find()) {
      char found = stray.group().charAt(0);
      return String.format(
          Locale.ROOT,
          "found a %s (U+%04X); retype it as the plain character",
          Character.getName(found).toLowerCase(Locale.ROOT),
          (int) found);
    }
    if (key != null && key.matches("\\d+") && message.contains("colon")) {
      return "write a decimal with a point, as in 0.5, and a large number with no commas";
    }
    for (Slip slip : SLIPS) {
      Matcher matcher = slip.message().matcher(message);
      if (matcher.matches()) {
        return matcher.replaceFirst(slip.cause());
      }
    }
    return JARGON.matcher(message).replaceAll("");
  }
}
