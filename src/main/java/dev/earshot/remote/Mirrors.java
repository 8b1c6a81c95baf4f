package dev.earshot.remote;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The two classes of mirror that one server advertises, and how they have behaved. */
final class Mirrors {
  private static final int MOST_IN_A_CLASS = 16;

  private final List<List<String>> classes;
  private final Set<String> failing = ConcurrentHashMap.newKeySet();

  Mirrors(List<String> basic, List<String> complete) {
    classes =
        Stream.of(basic, complete)
            .map(urls -> urls.stream().distinct().limit(MOST_IN_A_CLASS).collect(toImmutableList()))
            .filter(urls -> !urls.isEmpty())
            .collect(toImmutableList());
  }

  boolean isEmpty() {
    return classes.isEmpty();
  }

  boolean isSameAs(Mirrors other) {
    return classes.equals(other.classes);
  }

  /**
   * Each class in a random order. A mirror that failed last time comes last, so that a dead one
   * does not cost every sound a time-out; else the one that a cached copy came from comes first,
   * because it knows that copy's validators.
   */
  List<List<String>> inOrder(String origin) {
    Set<String> last = Set.copyOf(failing);
    List<List<String>> ordered = new ArrayList<>();
    for (List<String> urls : classes) {
      List<String> shuffled = new ArrayList<>(urls);
      Collections.shuffle(shuffled);
      shuffled.sort(
          Comparator.<String, Boolean>comparing(last::contains)
              .thenComparing(url -> !url.equals(origin)));
      ordered.add(shuffled);
    }
    return ordered;
  }

  void answered(String url) {
    failing.remove(url);
  }

  void failed(String url) {
    failing.add(url);
  }
}
