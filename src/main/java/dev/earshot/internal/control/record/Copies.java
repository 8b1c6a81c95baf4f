package dev.earshot.internal.control.record;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.platform.Backports;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The folder beside a recording, which holds every file that it needs. */
final class Copies {
  private static final int LONGEST_NAME = 60;

  private final Path folder;
  private final Map<AssetSource, Integer> sources = new HashMap<>();
  final Numbering<Origin.Text> banks = new Numbering<>();

  /** A bank as a recording lists it: a shipped one, or the copy of a file. */
  record Entry(
      @Nullable String shipped,
      @Nullable String file,
      String sha256,
      @Nullable String was,
      @Nullable String manifest,
      @Nullable List<Integer> over) {}

  Copies(Path scene) {
    folder = SceneFile.folder(scene);
  }

  /** What the game knew the file as: the number of its source, and its name there. */
  String identity(Asset file) {
    sources.putIfAbsent(file.source(), sources.size() + 1);
    return sources.get(file.source()) + ":" + file.name();
  }

  /**
   * The numbers of the banks' texts. Those that are new are copied and added to {@code entries}.
   */
  List<Integer> banks(Stream<Origin> origins, List<Entry> entries) throws IOException {
    List<Integer> numbers = new ArrayList<>();
    for (Origin.Text text :
        origins.flatMap(origin -> origin.texts().stream()).collect(toImmutableList())) {
      if (!banks.has(text)) {
        entries.add(entry(text, entries));
      }
      numbers.add(banks.of(text));
    }
    return numbers;
  }

  /** An entry of no bank, whose making starts the JDK's digests and its random names. */
  static Entry sample() {
    String hash = Backports.hex(sha256().digest());
    return new Entry(null, UUID.randomUUID().toString(), hash, null, null, List.of(1));
  }

  private Entry entry(Origin.Text text, List<Entry> entries) throws IOException {
    String hash = Backports.hex(sha256().digest(text.json));
    if (text.shipped) {
      String name = text.file.name().replaceAll(".*/|\\.json$", "");
      return new Entry(name, null, hash, null, null, null);
    }
    List<Integer> over = banks(Stream.of(text.over), entries);
    return new Entry(
        null,
        copy(new ByteArrayInputStream(text.json), text.file.name()),
        hash,
        identity(text.file),
        text.manifest == null ? null : copy(text.manifest),
        over.isEmpty() ? null : over);
  }

  /** Gives the copy's name, relative to the scene. */
  String copy(Asset file) throws IOException {
    return copy(file.open(), file.name());
  }

  /** Named by its hash, so each version of a file is kept once and no two names clash. */
  private String copy(InputStream source, String name) throws IOException {
    MessageDigest digest = sha256();
    try (InputStream in = new DigestInputStream(source, digest);
        Draft draft = Draft.of(folder.resolve("copy"))) {
      Files.copy(in, draft.path(), StandardCopyOption.REPLACE_EXISTING);
      String plain = name.replaceAll("[^A-Za-z0-9_.-]|\\.$", "_");
      String flat =
          Backports.hex(digest.digest()).substring(0, 16)
              + "-"
              + plain.substring(Math.max(0, plain.length() - LONGEST_NAME));
      Draft.moveIntoPlace(draft.path(), folder.resolve(flat));
      return folder.getFileName() + "/" + flat;
    }
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
