package dev.earshot.tools.scene;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bank that was named on the command line or in a scene.
 *
 * @param file null for a shipped bank
 * @param own its own entries, without those of the banks that it was laid over
 */
public record BankFile(String name, @Nullable Path file, Bank own) {
  /**
   * Reads a file, or else the shipped bank of that name. It may use all that {@code earlier} holds.
   *
   * @throws InvalidFileException if it cannot be read, or has mistakes
   */
  public static BankFile load(Path folder, Path name, List<BankFile> earlier) {
    Path file = folder.resolve(name);
    if (Shipped.NAMES.contains(name.toString()) && !Files.isRegularFile(file)) {
      return shipped(name.toString());
    }
    String label = file.toString();
    return new BankFile(label, file, BankReader.read(Asset.of(file), label, merge(earlier)));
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

  /** The SHA-256 of its JSON, as {@code sha256sum} prints it. */
  public String sha256() {
    Asset json =
        file != null
            ? Asset.of(file)
            : new Asset(
                AssetSource.classPath(Shipped.class), "dev/earshot/recipes/" + name + ".json");
    try (InputStream in = json.open()) {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(in.readAllBytes()));
    } catch (IOException | NoSuchAlgorithmException e) {
      throw new InvalidFileException(name, "cannot be hashed: " + Causes.of(e));
    }
  }
}
