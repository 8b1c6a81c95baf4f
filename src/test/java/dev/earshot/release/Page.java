package dev.earshot.release;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown page of the manual. */
record Page(Path file, String text) {
  /**
   * A fenced block.
   *
   * @param line that of its opening fence
   * @param given what a comment {@code <!-- given: ... -->} just above it declares
   */
  record Block(Path file, int line, String given, String code) {
    @Override
    public String toString() {
      return file + ":" + line;
    }
  }

  private static final Pattern FENCED =
      Pattern.compile("(?ms)(?:^ *<!-- given:((?:(?!-->).)*+)-->\\s*)?^ *```(\\w*)\\n(.*?)^ *```$");
  private static final Pattern LINK =
      Pattern.compile("(?m)(?:]\\(|^\\[[^]]+]: +|(?:src|href)=\")([^)\"\\s]+)");
  private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)");

  static Page read(Path file) throws IOException {
    return new Page(file, Files.readString(file));
  }

  /** The README, the pages in every folder of the manual, and the samples' READMEs. */
  static List<Page> all() throws IOException {
    return all(Path.of(""));
  }

  private static List<Page> all(Path top) throws IOException {
    List<Page> pages = new ArrayList<>(List.of(read(top.resolve("README.md"))));
    try (Stream<Path> docs = Files.walk(top.resolve("docs"));
        Stream<Path> samples = Files.walk(top.resolve("samples"), 2)) {
      Stream<Path> files = Stream.concat(docs, samples);
      for (Path file : files.filter(each -> each.toString().endsWith(".md")).sorted().toList()) {
        pages.add(read(file));
      }
    }
    return pages;
  }

  static List<Block> blocks(String language) throws IOException {
    return blocks(Path.of(""), language);
  }

  /** Those of the README and the manual under this folder. */
  static List<Block> blocks(Path top, String language) throws IOException {
    return all(top).stream().flatMap(page -> page.blocksIn(language)).toList();
  }

  private Stream<Block> blocksIn(String language) {
    return FENCED
        .matcher(text)
        .results()
        .filter(match -> match.group(2).equals(language))
        .map(
            match ->
                new Block(
                    file,
                    (int) text.substring(0, match.start(2)).lines().count(),
                    Objects.requireNonNullElse(match.group(1), ""),
                    match.group(3)));
  }

  List<String> relativeLinks() {
    return LINK.matcher(prose().replaceAll("`[^`\\n]*`", ""))
        .results()
        .map(match -> match.group(1))
        .filter(target -> !target.matches("[a-z]+:.*"))
        .toList();
  }

  /** The headings, as GitHub names them after a link's {@code #}. */
  List<String> anchors() {
    return HEADING
        .matcher(prose())
        .results()
        .map(match -> match.group(1).toLowerCase(Locale.ROOT))
        .map(heading -> heading.replaceAll("(?U)[^\\w -]", "").replace(' ', '-'))
        .toList();
  }

  private String prose() {
    return FENCED.matcher(text).replaceAll("");
  }

  @Override
  public String toString() {
    return file.toString();
  }
}
