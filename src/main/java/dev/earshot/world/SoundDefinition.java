package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.wire.PacketWriter;
import dev.earshot.internal.wire.Quantity;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One line {@code sound <event> <chance> <volume> <range> <name>...}. Immutable. */
public final class SoundDefinition {
  static final String CONTINUOUS = "continuous";

  private static final String FORM = "sound <event> <chance> <volume> <range> <name>...";
  private static final List<String> FIELDS =
      List.of("sound", "event", "chance", "volume", "range", "name");
  private static final int FIRST_NAME = FIELDS.indexOf("name");
  private static final Pattern PERCENTAGE = Pattern.compile("([0-9]{1,3}(?:\\.[0-9]{1,9})?)%?");
  private static final Pattern PUNCTUATION = Pattern.compile("[,;\"“”]|^['‘]");

  private final String event;
  private final double chance;
  private final int volume;
  private final int range;
  private final List<String> names;
  private final List<Integer> weights;
  private final long totalWeight;

  private SoundDefinition(List<String> words) {
    if (words.size() < 3) {
      throw missing(words);
    }
    event = key(Words.legible(words.get(1)));
    if (PERCENTAGE.matcher(event).matches()) {
      throw new IllegalArgumentException("the event is missing; write " + FORM);
    }
    chance = percentage(words.get(2));
    volume = words.size() > 3 ? Quantity.VOLUME.parse(words.get(3)) : 0;
    range = words.size() > 4 ? Quantity.RANGE.parse(words.get(4)) : 0;
    if (chance > 0 && words.size() <= FIRST_NAME) {
      throw missing(words);
    }
    names = words.stream().skip(FIRST_NAME).map(SoundDefinition::name).collect(toImmutableList());
    weights =
        words.stream().skip(FIRST_NAME).map(SoundDefinition::weight).collect(toImmutableList());
    totalWeight = weights.stream().mapToLong(Integer::longValue).sum();
  }

  /**
   * Reads a line such as {@code sound death 100 120 15 orc_die*99 orc_squeak}.
   *
   * @throws IllegalArgumentException with the cause, if the line is wrong
   */
  public static SoundDefinition parse(String line) {
    List<String> words = Words.of(Words.withoutComment(line), -1);
    if (!words.get(0).equalsIgnoreCase("sound")) {
      throw new IllegalArgumentException("expected " + FORM + ", not " + Names.quote(line));
    }
    return new SoundDefinition(words);
  }

  static String key(String event) {
    return event.toLowerCase(Locale.ROOT);
  }

  private static IllegalArgumentException missing(List<String> words) {
    return new IllegalArgumentException(
        "the " + FIELDS.get(words.size()) + " is missing; write " + FORM);
  }

  private static double percentage(String word) {
    Matcher number = PERCENTAGE.matcher(word);
    double value = number.matches() ? Double.parseDouble(number.group(1)) : -1;
    if (value < 0 || value > 100) {
      throw new IllegalArgumentException(
          "chance must be a percentage from 0 to 100, not " + Names.quote(word));
    }
    return value;
  }

  private static String name(String word) {
    int star = word.indexOf('*');
    String name = Words.legible(star < 0 ? word : word.substring(0, star));
    if (name.isEmpty()) {
      throw new IllegalArgumentException(
          "the weight " + Names.quote(word) + " has no name; write name*99, with no space");
    }
    if (name.startsWith("//")) {
      throw new IllegalArgumentException("a comment begins with #, not //");
    }
    if (PUNCTUATION.matcher(name).find()) {
      throw new IllegalArgumentException(
          "names take only spaces between them, and no quotes: " + Names.quote(word));
    }
    PacketWriter.utf8(name);
    return name;
  }

  private static int weight(String word) {
    int star = word.indexOf('*');
    return star < 0 ? 1 : Quantity.WEIGHT.parse(word.substring(star + 1));
  }

  /** Rolls the chance and picks a name; null for silence. */
  @Nullable String draw(RandomStream random) {
    if (volume == 0 || random.next() * 100 >= chance) {
      return null;
    }
    long ticket = (long) (random.next() * totalWeight);
    int index = 0;
    while (ticket >= weights.get(index)) {
      ticket -= weights.get(index++);
    }
    return names.get(index);
  }

  /** The event, in lower case. */
  public String event() {
    return event;
  }

  /** The percentage of events that sound. A line with 0 clears the event. */
  public double chance() {
    return chance;
  }

  /** From 0 to 200, where 100 is normal. */
  public int volume() {
    return volume;
  }

  /** How many tiles away it is heard, at most 127. */
  public int range() {
    return range;
  }

  /** The sounds of which one is drawn, without their weights. */
  public List<String> names() {
    return names;
  }

  /** The weight of each of the {@link #names}; 1 where none was written. */
  public List<Integer> weights() {
    return weights;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SoundDefinition that && toString().equals(that.toString());
  }

  @Override
  public int hashCode() {
    return toString().hashCode();
  }

  /** The line, which {@link #parse} reads back. */
  @Override
  public String toString() {
    String percent = BigDecimal.valueOf(chance).stripTrailingZeros().toPlainString();
    return IntStream.range(0, names.size())
        .mapToObj(i -> " " + names.get(i) + (weights.get(i) == 1 ? "" : "*" + weights.get(i)))
        .collect(
            Collectors.joining(
                "", "sound " + event + " " + percent + " " + volume + " " + range, ""));
  }
}
