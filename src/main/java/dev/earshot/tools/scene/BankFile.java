package dev.earshot.tools.scene;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.format.NeededBanks;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Bank;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A bank that was named on the command line or in a scene.
 *
 * @param file null for a shipped bank
 * @param own its own entries, without those of the banks that it was laid over
 */
public record BankFile(String name, @Nullable Path file, Bank own) {
  /**
   * Reads a file, or else the shipped bank of that name, or else a folder. It may use all that
   * {@code earlier} holds.
   *
   * @throws InvalidFileException if it cannot be read, or has mistakes
   */
  public static BankFile load(Path folder, Path name, List<BankFile> earlier) {
    Path file = folder.resolve(name);
    if (Shipped.NAMES.contains(name.toString()) && !Files.isRegularFile(file)) {
      return shipped(name.toString());
    }
    return new BankFile(file.toString(), file, BankReader.read(file, merge(earlier)));
  }

  /**
   * For the banks of a command line: which others those with problems need, and how to give them.
   */
  public static List<Problem> hints(String option, List<Path> given, List<Problem> problems) {
    List<Problem> hints = new ArrayList<>();
    for (Path bank : new LinkedHashSet<>(given)) {
      hints.addAll(
          NeededBanks.hints(
              bank, given, problems, needed -> howToGive(option, needed, bank, given)));
    }
    return hints;
  }

  private static String howToGive(String option, List<Path> needed, Path bank, List<Path> given) {
    List<Path> order = new ArrayList<>(given);
    order.removeAll(needed);
    order.addAll(order.indexOf(bank), needed);
    return order.stream()
        .map(Path::toString)
        .map(name -> name.matches("[\\w./\\\\:-]+") ? name : "'" + name.replace("'", "'\\''") + "'")
        .collect(
            Collectors.joining(
                " " + option + " ", "give what it needs first: " + option + " ", ""));
  }

  public static List<BankFile> allShipped() {
    return Shipped.NAMES.stream().map(BankFile::shipped).toList();
  }

  private static BankFile shipped(String name) {
    return new BankFile(name, null, Shipped.bank(name));
  }

  /** The banks laid over each other. */
  public static Bank merge(List<BankFile> banks) {
    return banks.stream().map(BankFile::own).reduce(Bank.EMPTY, Bank::with);
  }

  /**
   * The SHA-256 of its JSON, as {@code sha256sum} prints it. That of a folder follows its names.
   */
  public String sha256() {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      own.origin().texts().forEach(text -> digest.update(text.json));
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
