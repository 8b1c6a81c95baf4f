package dev.earshot.tools.scene;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The banks and audio files that were saved beside a recording. */
public final class Archive {
  private static final List<String> ENTRY =
      List.of("shipped", "file", "sha256", "was", "manifest", "over");

  private final Path folder;
  private final long version;
  private final @Nullable String fallback;
  private final List<BankFile> given;
  private final Consumer<String> warn;

  /** By their numbers, from 1. */
  private final List<BankFile> known = new ArrayList<>();

  /** Stands for one of the game's asset sources. All that is read through it is a manifest. */
  private record GameAssets(String number, @Nullable Asset manifest) implements AssetSource {
    @Override
    public InputStream open(String name) throws IOException {
      if (manifest == null) {
        throw new NoSuchFileException(name);
      }
      return manifest.open();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof GameAssets source && number.equals(source.number);
    }

    @Override
    public int hashCode() {
      return number.hashCode();
    }
  }

  /** {@code fallback} is the sound that the engine played for an unknown id. */
  Archive(
      Path folder,
      long version,
      @Nullable String fallback,
      List<BankFile> given,
      Consumer<String> warn) {
    this.version = version;
    this.fallback = fallback;
    this.folder = folder;
    this.given = given;
    this.warn = warn;
  }

  /** One that knows the same banks, for one reading of the steps. */
  Archive fork(boolean warns) {
    Archive fork = new Archive(folder, version, fallback, given, warns ? warn : saidBefore -> {});
    fork.known.addAll(known);
    return fork;
  }

  void warn(String cause) {
    warn.accept(cause);
  }

  /** Whether release 1.0.0 recorded it. */
  boolean isVersion1() {
    return version == 1;
  }

  private Bank shipped(String name) {
    return isVersion1() ? Version1Banks.bank(name) : Shipped.bank(name);
  }

  /** Where a sound comes from that is named, but is in none of the game's banks. */
  private Bank allShipped() {
    return isVersion1() ? Version1Banks.ALL : Shipped.all();
  }

  /** False if other banks were given; then none of the recording's files is read. */
  boolean isUsed() {
    return given.isEmpty();
  }

  /** Reads the new entries, and gives the banks that the numbers stand for. */
  List<BankFile> banks(Node entries, Node numbers) {
    if (!isUsed()) {
      return given;
    }
    for (Node entry : entries.items()) {
      known.add(bank(entry));
    }
    List<BankFile> banks = numbered(numbers);
    if (isVersion1() && fallback != null && BankFile.merge(banks).find(fallback) == null) {
      banks.add(
          new BankFile("", null, Bank.EMPTY.borrowing(Shipped.sound(allShipped(), fallback))));
    }
    return banks;
  }

  private List<BankFile> numbered(Node numbers) {
    List<BankFile> banks = new ArrayList<>();
    for (Node node : numbers.items()) {
      long number = node.whole(new Bounds(1, known.size()), 0);
      if (number > 0) {
        banks.add(known.get((int) number - 1));
      }
    }
    return banks;
  }

  private BankFile bank(Node entry) {
    Fields fields = entry.fields(ENTRY);
    Node name = fields.has("shipped") ? fields.get("shipped") : fields.required("file");
    try {
      BankFile bank =
          fields.has("shipped")
              ? new BankFile(name.name(), null, shipped(name.name()))
              : copied(fields, folder.resolve(name.name()));
      SceneHeader.checkHash(name, fields.get("sha256").text(), List.of(bank), warn);
      return bank;
    } catch (InvalidFileException e) {
      e.problems().forEach(problem -> name.error(problem.toString()));
    } catch (IOException | InvalidPathException e) {
      name.error("cannot be read: " + Causes.of(e) + "; keep a recording's folder beside it");
    }
    return new BankFile("", null, Bank.EMPTY);
  }

  private BankFile copied(Fields fields, Path file) throws IOException {
    Asset was = identity(fields.required("was"), copy(fields.get("manifest")));
    Bank over = BankFile.merge(numbered(fields.get("over")));
    try (InputStream in = Files.newInputStream(file)) {
      byte[] json = in.readNBytes(BankLimits.BYTES + 1);
      return new BankFile(
          file.toString(),
          file,
          BankReader.read(json, was, file.toString(), over, id -> Shipped.sound(allShipped(), id)));
    }
  }

  /** The copy that a field names, or null if the field is absent. */
  @Nullable Asset copy(Node name) {
    return name.isPresent() ? new Asset(AssetSource.folder(folder), name.name()) : null;
  }

  /** A file as the game knew it, which tells it from others and is never opened. */
  static Asset identity(Node node, @Nullable Asset manifest) {
    String text = Objects.requireNonNullElse(node.text(), ":");
    if (!text.contains(":")) {
      node.expected("a source's number and a name, such as \"1:step.ogg\"");
    }
    return identity(text, manifest);
  }

  static Asset identity(String text, @Nullable Asset manifest) {
    int colon = text.indexOf(':');
    return new Asset(
        new GameAssets(text.substring(0, colon + 1), manifest), text.substring(colon + 1));
  }
}
