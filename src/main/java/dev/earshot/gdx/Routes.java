package dev.earshot.gdx;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The buses that the game has chosen for files and folders. Safe from any thread. */
final class Routes {
  private final Map<String, String> buses = new ConcurrentHashMap<>();

  /** A path with single forward slashes between its parts, and none at its ends. */
  static String normalize(String path) {
    return Stream.of(path.split("[/\\\\]", -1))
        .filter(part -> !part.isEmpty() && !part.equals("."))
        .collect(Collectors.joining("/"));
  }

  void add(String path, String bus) {
    buses.put(normalize(path), bus);
  }

  /** The bus of a normalized path, else of the nearest folder above it that has one. */
  String busOf(String path, String otherwise) {
    for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
      String bus = buses.get(path.substring(0, end));
      if (bus != null) {
        return bus;
      }
    }
    return buses.getOrDefault("", otherwise);
  }
}
