package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.format.FolderBank;
import dev.earshot.internal.control.format.NeededBanks;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.AssetSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * An immutable collection of sounds, from audio files or JSON. Every way of loading throws a {@link
 * LoadException} that lists all the problems at once. Audio files are not opened until needed.
 */
public final class SoundBank {

  private static final SoundBank EMPTY = new SoundBank(Bank.EMPTY);

  final Bank bank;

  SoundBank(Bank bank) {
    this.bank = bank;
  }

  /**
   * A sound for each audio file under a folder, at any depth. Its id is the file's relative path
   * without the extension, such as {@code sfx/jump}, and it plays as it is on the bus {@code sfx}.
   * Other files and hidden ones are skipped. Two files with one id are an error.
   *
   * <p>An audio file's name ends in {@code wav}, {@code wave}, {@code aif}, {@code aiff}, {@code
   * aifc}, {@code ogg}, {@code oga}, {@code opus}, {@code flac} or {@code mp3}, in any letter case.
   * An id keeps its letter case, dots and inner spaces, with accents composed (NFC). A symbolic
   * link is followed, unless it leads to a folder that holds it.
   */
  public static SoundBank files(Path folder) {
    return read(() -> FolderBank.read(folder, Bank.EMPTY));
  }

  /** As {@link #files(Path)}, for these files of the class path or the host's own assets. */
  public static SoundBank files(AssetSource source, Collection<String> names) {
    return read(() -> FolderBank.read(source, names, "<files>", Bank.EMPTY));
  }

  /** Reads a bank's file or a manifest. Its audio files are named relative to it. */
  public static SoundBank load(Path file) {
    return EMPTY.read(file, () -> BankReader.read(Asset.of(file), file.toString(), Bank.EMPTY));
  }

  /** Reads a bank from the class path or the host's own assets. */
  public static SoundBank load(AssetSource source, String name) {
    return EMPTY.extend(source, name);
  }

  /** Reads a bank from text. Its audio files are named relative to the working directory. */
  public static SoundBank parse(String json) {
    return read(() -> parse(json, "<text>", Bank.EMPTY));
  }

  private static Bank parse(String json, String label, Bank earlier) {
    Asset anchor = new Asset(AssetSource.folder(Paths.get("")), "");
    return BankReader.read(json.getBytes(StandardCharsets.UTF_8), anchor, label, earlier);
  }

  /** A bank from the jar, such as {@code game_sfx} or {@code library}. */
  public static SoundBank shipped(String name) {
    return read(() -> Shipped.bank(name));
  }

  /** All the banks in the jar, as one. */
  public static SoundBank shipped() {
    return read(Shipped::all);
  }

  private static SoundBank read(Supplier<Bank> reader) {
    try {
      return new SoundBank(reader.get());
    } catch (InvalidFileException e) {
      throw new LoadException(e);
    }
  }

  /** Reads a file over this bank. If it needs other banks, the first problems say which. */
  private SoundBank read(Path file, Supplier<Bank> reader) {
    try {
      return new SoundBank(reader.get());
    } catch (InvalidFileException e) {
      List<Problem> problems =
          new ArrayList<>(
              NeededBanks.hints(file, List.of(), e.problems(), needed -> howToLoad(needed, file)));
      problems.addAll(e.problems());
      throw new LoadException(new InvalidFileException(problems));
    }
  }

  private String howToLoad(List<Path> needed, Path file) {
    StringBuilder code = new StringBuilder();
    for (Path each : Stream.concat(needed.stream(), Stream.of(file)).collect(toImmutableList())) {
      String first = Files.isDirectory(each) ? "SoundBank.files" : "SoundBank.load";
      code.append(code.length() == 0 && bank.equals(Bank.EMPTY) ? first : ".extend");
      code.append("(Path.of(" + Json.write(each.toString()) + "))");
    }
    return "load what it needs first: " + code;
  }

  /**
   * This bank with a file, or a folder of audio files, laid over it. The file may use this bank's
   * sounds, groups, buses and curves, and its ids replace this bank's.
   */
  public SoundBank extend(Path file) {
    return read(file, () -> bank.with(BankReader.read(file, bank)));
  }

  /** As {@link #extend(Path)}, from the class path or the host's own assets. */
  public SoundBank extend(AssetSource source, String name) {
    return read(() -> bank.with(BankReader.read(new Asset(source, name), name, bank)));
  }

  /** This bank with another laid over it; the other's ids replace this one's. */
  public SoundBank with(SoundBank later) {
    return new SoundBank(bank.with(later.bank));
  }

  /** This bank with a playlist of its sounds, such as all the {@link #ids} of a folder of music. */
  public SoundBank with(Playlist playlist) {
    return read(() -> bank.with(parse(playlist.toBank(), "<playlist>", bank)));
  }

  /**
   * What is allowed in its files but most likely a slip, each as {@code file:line: JSON path:
   * cause}. An engine logs these when it is given the bank. Such slips include an envelope point
   * past its layer's end, and a set that a recipe of the same id hides.
   */
  public List<String> warnings() {
    return bank.origin().warnings();
  }

  /** The ids of all its sounds. */
  public List<String> ids() {
    return bank.ids();
  }

  /**
   * The sound with this id, to plan.
   *
   * @throws IllegalArgumentException if there is none; the message suggests the nearest id
   */
  public Recipe recipe(String id) {
    Sound sound = bank.find(id);
    if (sound == null) {
      throw new IllegalArgumentException(
          "Unknown sound " + Names.quote(id) + Names.suggestion(id, ids()));
    }
    return new Recipe(sound, bank);
  }

  @Override
  public String toString() {
    return "SoundBank[" + (bank.id().isEmpty() ? "" : bank.id() + ", ") + ids().size() + " sounds]";
  }
}
