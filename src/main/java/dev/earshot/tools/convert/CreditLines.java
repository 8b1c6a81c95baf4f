package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile.Credit;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a {@code CREDITS.md}: a table or a list, with a line for each file. */
final class CreditLines {
  /** A line that names a file; its credit is null if the line does not part into one. */
  record CreditLine(Path file, int number, @Nullable Credit credit) {
    Problem problem(String cause) {
      return new Problem(file.toString(), number, "", cause);
    }
  }

  private static final List<String> COLUMNS = List.of("file", "source", "author", "license");
  private static final List<Pattern> SEPARATORS =
      Stream.of("(?<!\\\\)\\|", "\t", "\\h(?:[\u2014\u2013]|--?)\\h", ";", ",")
          .map(Pattern::compile)
          .toList();
  private static final Pattern BULLET =
      Pattern.compile("^[\\h\uFEFF]*(?:[-*+]\\h+|\\d+[.)]\\h+)?\\|?");
  private static final Pattern NAME_AND_COLON =
      Pattern.compile("([^|:\t]+\\.\\w{2,4}[`*]*):\\h(.*)");
  private static final Pattern LABEL =
      Pattern.compile("(?i)(file|source|author|licen[cs]e)\\h*:\\h*(.*)");
  private static final Pattern LINK = Pattern.compile("\\[([^]]*)]\\(.*\\)");

  private final Map<String, List<CreditLine>> byName = new HashMap<>();
  private List<String> columns = COLUMNS;

  /** Reads the folder's file, if it has one. */
  CreditLines(Path folder) throws IOException {
    for (Path file : Inbox.children(folder)) {
      if (Inbox.name(file).equalsIgnoreCase(CreditsPage.NAME)) {
        List<String> lines = lines(file);
        for (int i = 0; i < lines.size(); i++) {
          read(file, i + 1, BULLET.matcher(lines.get(i)).replaceFirst(""));
        }
      }
    }
  }

  private static List<String> lines(Path file) throws IOException {
    try {
      return Files.readAllLines(file);
    } catch (CharacterCodingException e) {
      throw new InvalidFileException(file.toString(), "is not UTF-8 text; save it as UTF-8");
    }
  }

  /** The lines that name a recording, with or without its folder and its extension. */
  List<CreditLine> of(InputFile recording) {
    String name = Inbox.name(recording.file());
    return Stream.of(name, name.substring(0, name.lastIndexOf('.')))
        .flatMap(own -> Stream.of(own, recording.category() + "/" + own))
        .flatMap(spelling -> byName.getOrDefault(key(spelling), List.of()).stream())
        .toList();
  }

  private void read(Path file, int number, String text) {
    List<String> cells = cells(text);
    List<String> headings = cells.stream().map(CreditLines::heading).toList();
    if (headings.containsAll(COLUMNS)) {
      columns = headings;
      return;
    }
    Map<String, String> values = new HashMap<>();
    for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
      Matcher label = LABEL.matcher(cells.get(i));
      if (label.matches()) {
        values.put(heading(label.group(1)), label.group(2));
      } else {
        values.put(columns.get(i), cells.get(i));
      }
    }
    Credit credit =
        new Credit(
            values.getOrDefault("source", ""),
            values.getOrDefault("author", ""),
            values.getOrDefault("license", ""));
    boolean whole =
        cells.size() <= columns.size()
            && COLUMNS.stream().noneMatch(column -> values.getOrDefault(column, "").isEmpty());
    String name = LINK.matcher(values.getOrDefault("file", "")).replaceFirst("$1");
    byName
        .computeIfAbsent(key(name.replace("\\_", "_")), unused -> new ArrayList<>())
        .add(new CreditLine(file, number, whole ? credit : null));
  }

  /** Parts a line at the least ambiguous separator that it holds. */
  private static List<String> cells(String line) {
    Matcher named = NAME_AND_COLON.matcher(line);
    List<String> cells = new ArrayList<>(named.matches() ? List.of(named.group(1)) : List.of());
    String rest = named.matches() ? named.group(2) : line;
    Pattern separator =
        SEPARATORS.stream()
            .filter(each -> each.matcher(rest).find())
            .findFirst()
            .orElse(SEPARATORS.get(0));
    separator
        .splitAsStream(rest.stripTrailing())
        .map(cell -> cell.replace("\\|", "|").replaceAll("^\\h+|\\h+$", ""))
        .forEach(cells::add);
    return cells;
  }

  private static String heading(String cell) {
    return key(cell).replace("licence", "license").replaceFirst("^file ?name$", "file");
  }

  private static String key(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .replaceAll("^[`*\"]+|[`*\"]+$", "")
        .replace('\\', '/')
        .replaceFirst("^\\./", "")
        .toLowerCase(Locale.ROOT);
  }
}
