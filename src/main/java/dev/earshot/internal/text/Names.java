package dev.earshot.internal.text;

import java.util.Collection;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Helps with names that people type. */
public final class Names {
  private static final int LONGEST_COMPARED = 64;
  private static final int SHORTEST_STEM = 3;

  private Names() {}

  /** The keyword that files use for a constant. */
  public static String keyword(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** The text in quotes, cut short if it would swamp a message. */
  public static String quote(String text) {
    return '"' + (text.length() > 80 ? text.substring(0, 80) + "..." : text) + '"';
  }

  /** The text with its line breaks and other control characters spelled out. */
  public static String oneLine(String text) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == 0x7F) {
        line.append(String.format(Locale.ROOT, "\\u%04x", (int) c));
      } else {
        line.append(c);
      }
    }
    return line.toString();
  }

  /** A clause such as {@code ; did you mean "horn"?}, or nothing if no name is near. */
  public static String suggestion(String typed, Collection<String> known) {
    String nearest = nearest(typed, known);
    return nearest == null ? "" : "; did you mean " + quote(nearest) + "?";
  }

  /** The known name that was most likely meant: misspelled, cut short or written out. */
  public static @Nullable String nearest(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_COMPARED) {
      return null;
    }
    String lower = typed.toLowerCase(Locale.ROOT);
    String nearest = null;
    int least = Math.max(2, typed.length() / 2) + 1;
    for (String name : known) {
      String other = name.toLowerCase(Locale.ROOT);
      int edits = Math.abs(other.length() - lower.length()) < least ? edits(lower, other) : least;
      if (Math.min(other.length(), lower.length()) >= SHORTEST_STEM
          && (other.startsWith(lower) || lower.startsWith(other))) {
        edits = Math.min(edits, 2);
      }
      if (edits < least && edits < Math.max(other.length(), lower.length())) {
        least = edits;
        nearest = name;
      }
    }
    return nearest;
  }

  /** The nearest name, or else a short list of all that would do. */
  public static String choices(String typed, Collection<String> known) {
    String suggestion = suggestion(typed, known);
    if (!suggestion.isEmpty() || known.isEmpty() || known.size() > 24) {
      return suggestion;
    }
    return "; expected one of " + String.join(", ", known);
  }

  private static int edits(String a, String b) {
    int[] row = IntStream.rangeClosed(0, b.length()).toArray();
    for (int i = 1; i <= a.length(); i++) {
      int diagonal = row[0];
      row[0] = i;
      for (int j = 1; j <= b.length(); j++) {
        int replace = diagonal + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replace, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[b.length()];
  }
}
