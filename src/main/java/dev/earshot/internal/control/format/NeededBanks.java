package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.text.Names;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the banks that have the names which a bank did not find: files and folders of audio files,
 * beside it or one folder down. No shipped bank is ever needed, since any bank may name its sounds.
 */
public final class NeededBanks {
  /** These keep a failed load quick in a crowded folder. */
  private static final int MOST_FOLDERS = 32;

  private static final int MOST_FILES = 64;
  private static final long MOST_BYTES = 8 << 20;

  private static final int MOST_NAMED = 3;

  private NeededBanks() {}

  /**
   * Hints for the problems of one of a list of banks: what each needed bank has, and then how to
   * add them. None if no other bank would help.
   *
   * @param stack the banks in the order given, which may lie anywhere
   * @param how words the way to load the needed banks before this one
   */
  public static List<Problem> hints(
      Path bank, List<Path> stack, List<Problem> problems, Function<List<Path>, String> how) {
    Set<Problem.Name> unknown = new LinkedHashSet<>();
    for (Problem problem : problems) {
      if (problem.unknown() != null && problem.file().equals(bank.toString())) {
        unknown.add(problem.unknown());
      }
    }
    if (unknown.isEmpty() || !bank.getFileSystem().equals(FileSystems.getDefault())) {
      return List.of();
    }
    Map<Path, List<Problem.Name>> needed = fewest(holdings(bank, stack, unknown));
    List<Path> earlier = stack.subList(0, Math.max(0, stack.indexOf(bank)));
    List<String> hints = new ArrayList<>();
    needed.forEach(
        (other, names) ->
            hints.add(
                "needs "
                    + other
                    + (earlier.contains(other) ? ", which did not load," : "")
                    + " for "
                    + list(names)));
    List<Path> absent =
        needed.keySet().stream()
            .filter(other -> !earlier.contains(other))
            .collect(toImmutableList());
    if (!absent.isEmpty()) {
      hints.add(how.apply(absent));
    }
    return hints.stream()
        .map(hint -> new Problem(bank.toString(), 0, "", Names.oneLine(hint)))
        .collect(toImmutableList());
  }

  /** What each other bank has of the unknown names. */
  private static Map<Path, List<Problem.Name>> holdings(
      Path bank, List<Path> stack, Set<Problem.Name> unknown) {
    Map<Path, List<Problem.Name>> holdings = new LinkedHashMap<>();
    Set<Path> seen = new LinkedHashSet<>(List.of(bank.toAbsolutePath().normalize()));
    long bytesLeft = MOST_BYTES;
    for (Path other : Stream.concat(stack.stream(), beside(bank)).collect(toImmutableList())) {
      long bytes = other.toFile().isFile() ? other.toFile().length() : 0;
      if (seen.add(other.toAbsolutePath().normalize()) && bytes <= bytesLeft) {
        bytesLeft -= bytes;
        holdings.put(other, unknown.stream().filter(namesIn(other)).collect(Collectors.toList()));
      }
    }
    return holdings;
  }

  /** The files come first, since a bank that describes audio files is meant to be used for them. */
  private static Stream<Path> beside(Path bank) {
    Path home = bank.resolveSibling(bank.getParent() == null ? "." : "");
    List<Path> folders =
        Stream.concat(Stream.of(home), entries(home, File::isDirectory))
            .limit(MOST_FOLDERS)
            .collect(toImmutableList());
    Predicate<File> isBank =
        file -> file.getName().toLowerCase(Locale.ROOT).endsWith(".json") && file.isFile();
    Stream<Path> files = folders.stream().flatMap(folder -> entries(folder, isBank));
    return Stream.concat(files.limit(MOST_FILES), folders.stream());
  }

  private static Stream<Path> entries(Path folder, Predicate<File> wanted) {
    File[] found =
        folder.toFile().listFiles(file -> !file.getName().startsWith(".") && wanted.test(file));
    return found == null
        ? Stream.empty()
        : Stream.of(found).map(file -> file.toPath().normalize()).sorted();
  }

  private static Predicate<Problem.Name> namesIn(Path other) {
    if (other.toFile().isDirectory()) {
      return name ->
          name.kind().equals("sound")
              && FolderBank.EXTENSIONS.stream()
                  .anyMatch(type -> new File(other.toFile(), name.text() + "." + type).isFile());
    }
    try {
      Bank bank = other.toFile().isFile() ? BankReader.skim(other) : Bank.EMPTY;
      return name -> has(bank, name);
    } catch (InvalidFileException notABank) {
      return name -> false;
    }
  }

  private static boolean has(Bank bank, Problem.Name name) {
    return switch (name.kind()) {
      case "sound" -> bank.find(name.text()) != null || bank.aliases().containsKey(name.text());
      case "bus" -> bank.buses().containsKey(name.text());
      case "group" -> bank.groups().containsKey(name.text());
      case "curve" -> bank.curves().containsKey(name.text());
      case "snapshot" -> bank.snapshots().containsKey(name.text());
      case "score" -> bank.scores().containsKey(name.text());
      case "room" -> bank.floorPlan().rooms().containsKey(name.text());
      default -> false;
    };
  }

  /** Takes the bank that has the most of the names that are left, until none has any. */
  private static Map<Path, List<Problem.Name>> fewest(Map<Path, List<Problem.Name>> holdings) {
    Map<Path, List<Problem.Name>> needed = new LinkedHashMap<>();
    while (holdings.values().stream().anyMatch(names -> !names.isEmpty())) {
      Path best =
          Collections.max(
                  holdings.entrySet(), Map.Entry.comparingByValue(Comparator.comparing(List::size)))
              .getKey();
      List<Problem.Name> names = Objects.requireNonNull(holdings.remove(best));
      needed.put(best, names);
      holdings.values().forEach(others -> others.removeAll(names));
    }
    return needed;
  }

  private static String list(List<Problem.Name> names) {
    int more = names.size() - MOST_NAMED;
    return names.stream()
            .limit(MOST_NAMED)
            .map(name -> "the " + name.kind() + " " + Names.quote(name.text()))
            .collect(Collectors.joining(", "))
        + (more > 0 ? " and " + more + " more" : "");
  }
}
