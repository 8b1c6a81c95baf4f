package dev.earshot.internal.wire;

import dev.earshot.internal.text.Names;
import java.util.regex.Pattern;

/** The whole numbers of lines and packets, each with its bounds. */
public enum Quantity {
  OFFSET("offset", -128, 127),
  DIRECTION("dir", 0, 8),
  VOLUME("volume", 0, 200),
  RANGE("range", 0, 127),
  TYPE("type", 1, 6),
  WEIGHT("weight", 1, 1_000_000),
  ACTION_VOLUME("volume", 0, 255);

  private static final Pattern WHOLE = Pattern.compile("[+-]?[0-9]{1,9}");

  public final int most;
  private final String label;
  private final int least;

  Quantity(String label, int least, int most) {
    this.label = label;
    this.least = least;
    this.most = most;
  }

  int check(int value) {
    if (value < least || value > most) {
      throw refusal(String.valueOf(value));
    }
    return value;
  }

  public int parse(String word) {
    boolean percentage = word.endsWith("%") && (this == VOLUME || this == ACTION_VOLUME);
    String digits = percentage ? word.substring(0, word.length() - 1) : word;
    if (!WHOLE.matcher(digits).matches()) {
      throw refusal(Names.quote(word));
    }
    return check(Integer.parseInt(digits));
  }

  private IllegalArgumentException refusal(String found) {
    return new IllegalArgumentException(
        label + " must be a whole number from " + least + " to " + most + ", not " + found);
  }
}
