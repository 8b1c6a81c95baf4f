package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile;
import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.planning.bank.Asset;
import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The folder of converted takes. Nothing in it changes until everything is ready. */
final class OutputFolder implements Closeable {
  private static final String MANIFEST = "manifest.json";

  private final Path folder;
  private final boolean existed;
  private final List<Listing> earlier;
  private final Path scratch;
  private final Map<String, Path> drafts = new LinkedHashMap<>();

  OutputFolder(Path folder) throws IOException {
    this.folder = folder;
    existed = Files.exists(folder);
    if (existed && !Files.isDirectory(folder)) {
      throw new InvalidFileException(folder.toString(), "is a file, not a folder");
    }
    Path manifest = folder.resolve(MANIFEST);
    earlier =
        Files.exists(manifest)
            ? ManifestFile.read(Asset.of(manifest), manifest.toString())
            : List.of();
    // Inside the folder, so that each draft moves into place in one step.
    scratch =
        Files.createTempDirectory(existed ? folder : Files.createDirectories(folder), ".earshot-");
  }

  Path scratch() {
    return scratch;
  }

  /** Where to write what {@link #commit} will move to that name. */
  Path draft(String name) {
    return drafts.computeIfAbsent(name, unused -> scratch.resolve("draft-" + drafts.size()));
  }

  /** Moves the takes in and lists them, with those of earlier runs that are still there. */
  List<Listing> commit(List<Listing> converted) throws IOException {
    Map<String, Listing> byTake = new TreeMap<>();
    earlier.stream().filter(this::isStillThere).forEach(take -> byTake.put(takeName(take), take));
    converted.forEach(take -> byTake.put(takeName(take), take));
    List<Listing> all =
        byTake.values().stream().sorted(Comparator.comparing(Listing::file)).toList();
    Files.writeString(draft(CreditsPage.NAME), CreditsPage.of(all));
    Files.writeString(draft(MANIFEST), ManifestText.of(all));

    Set<String> listed = earlier.stream().map(Listing::file).collect(Collectors.toSet());
    for (Map.Entry<String, Path> draft : drafts.entrySet()) {
      if (!mayWrite(draft.getKey(), draft.getValue(), listed)) {
        throw new InvalidFileException(
            folder.resolve(draft.getKey()).toString(),
            "is in the way, and `earshot convert` did not write it; move it, or choose another folder");
      }
    }
    for (Listing take : converted) {
      Path category = folder.resolve(take.category());
      if (!Files.exists(category)) {
        Files.createDirectory(category);
      }
      if (!Files.isDirectory(category) || !Files.isWritable(category)) {
        throw new InvalidFileException(category.toString(), "is not a folder that can be written");
      }
    }
    for (Map.Entry<String, Path> draft : drafts.entrySet()) {
      Draft.moveIntoPlace(draft.getValue(), folder.resolve(draft.getKey()));
    }
    return all;
  }

  private boolean isStillThere(Listing take) {
    return Files.isRegularFile(folder.resolve(take.file()));
  }

  /** The same whichever category the take is in, so that one that moves is not listed twice. */
  private static String takeName(Listing take) {
    return (take.id() + take.file().substring(take.file().indexOf('/') + 1))
        .toLowerCase(Locale.ROOT);
  }

  private boolean mayWrite(String name, Path draft, Set<String> listed) throws IOException {
    Path target = folder.resolve(name);
    if (!Files.isRegularFile(target)) {
      return !Files.exists(target);
    }
    if (name.equals(CreditsPage.NAME)) {
      return new String(Files.readAllBytes(target), StandardCharsets.UTF_8)
          .contains(CreditsPage.NOTICE);
    }
    // An equal file is left by a run that was stopped before it wrote the manifest.
    return name.equals(MANIFEST) || listed.contains(name) || Files.mismatch(draft, target) < 0;
  }

  @Override
  public void close() throws IOException {
    for (Path file : Inbox.children(scratch)) {
      Files.delete(file);
    }
    Files.delete(scratch);
    if (!existed && Inbox.children(folder).isEmpty()) {
      Files.delete(folder);
    }
  }
}
