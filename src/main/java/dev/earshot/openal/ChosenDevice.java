package dev.earshot.openal;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What successive lists of names tell of the device that the player chose. */
final class ChosenDevice {
  /** What OpenAL Soft adds to tell namesakes apart. */
  private static final Pattern NUMBER = Pattern.compile(" #\\d+$");

  private final String name;
  private final boolean namesAreKept;
  private List<String> last = List.of();
  private int mostNamesakes;
  private boolean namesakesAreNumbered = true;
  private boolean displaced;

  ChosenDevice(String name, boolean namesAreKept) {
    this.name = name;
    this.namesAreKept = namesAreKept;
  }

  String name() {
    return name;
  }

  /** Takes every list that is read, since a device may be gone from just one. */
  void see(List<String> names) {
    boolean wasAmbiguous = isAmbiguous();
    List<String> before = last;
    last = names;
    List<String> namesakes = namesakes();
    mostNamesakes = Math.max(mostNamesakes, namesakes.size());
    namesakesAreNumbered &= Set.copyOf(namesakes).size() == namesakes.size();
    if (before.contains(name) && !wasAmbiguous && !isAmbiguous()) {
      displaced |= !names.contains(name) || hasFallenBack(before, names);
    }
  }

  /**
   * Whether another device has passed it in the list. Then it is no longer the default, or it went
   * and came back between two looks. A new default passes every device, and moves only the old one.
   */
  private boolean hasFallenBack(List<String> before, List<String> after) {
    int was = before.indexOf(name);
    int is = after.indexOf(name);
    if (was == 0 || is == 0 || !before.get(0).equals(after.get(0))) {
      return was == 0 && is > 0;
    }
    return after.subList(0, is).stream().anyMatch(other -> before.indexOf(other) > was);
  }

  private List<String> namesakes() {
    return last.stream().filter(other -> plain(other).equals(plain(name))).toList();
  }

  private static String plain(String listed) {
    return NUMBER.matcher(listed).replaceFirst("");
  }

  /** Whether one of several namesakes has gone, and the names do not say which. */
  boolean isAmbiguous() {
    int count = namesakes().size();
    return count > 0 && count < mostNamesakes && !(namesAreKept && namesakesAreNumbered);
  }

  /** Whether a sound server may have moved a stream off it since {@link #opened}. */
  boolean isDisplaced() {
    return displaced;
  }

  void opened() {
    displaced = false;
  }
}
