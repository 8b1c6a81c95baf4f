package dev.earshot.internal.reload;

import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.platform.Backports;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Banks laid over each other, and every file that they are made from. For one thread at a time. */
final class BankStack {
  private final List<BankSource> sources;
  private final FileWatch watch = new FileWatch();
  private final Set<Path> texts = new HashSet<>();
  private final Map<Asset, Path> audio = new HashMap<>();
  private List<Bank> banks = List.of();
  private List<Problem> problems = List.of();
  private boolean everWhole;

  BankStack(List<BankSource> sources) {
    this.sources = List.copyOf(sources);
    read();
  }

  Reading reading() {
    return new Reading(banks, problems, Set.of());
  }

  /** Null if nothing has been saved since the last look. */
  @Nullable Reading look() {
    Set<Path> saved = watch.look();
    if (saved.isEmpty()) {
      return null;
    }
    Set<Asset> savedAudio =
        audio.keySet().stream()
            .filter(file -> saved.contains(audio.get(file)))
            .collect(Collectors.toSet());
    if (!Collections.disjoint(saved, texts)) {
      read();
    }
    return new Reading(banks, problems, savedAudio);
  }

  /**
   * Reads them all, because a bank holds the curves and defaults that it took from earlier ones.
   */
  private void read() {
    List<Bank> read = new ArrayList<>();
    List<Problem> found = new ArrayList<>();
    texts.clear();
    Bank earlier = Bank.EMPTY;
    for (int i = 0; i < sources.size(); i++) {
      // A broken bank's last good version stands in, so that the banks over it are not blamed too.
      Bank lastGood = banks.isEmpty() ? Bank.EMPTY : banks.get(i);
      Bank own =
          sources.get(i) instanceof BankSource.File file
              ? read(file.path(), earlier, found).orElse(lastGood)
              : ((BankSource.Fixed) sources.get(i)).bank();
      read.add(own);
      earlier = earlier.with(own);
    }
    problems = List.copyOf(found);
    if (found.isEmpty() || !everWhole) {
      everWhole = found.isEmpty();
      banks = List.copyOf(read);
      watchAudio();
    }
    watch.keepOnly(
        Stream.concat(texts.stream(), audio.values().stream()).collect(Collectors.toSet()));
  }

  private Optional<Bank> read(Path file, Bank earlier, List<Problem> found) {
    watchText(file.toAbsolutePath());
    manifestOf(file)
        .flatMap(manifest -> locate(manifest, BankReader.folderOf(file)))
        .ifPresent(this::watchText);
    try {
      return Optional.of(BankReader.read(file, earlier));
    } catch (InvalidFileException e) {
      found.addAll(e.problems());
      return Optional.empty();
    }
  }

  private void watchText(Path file) {
    texts.add(file);
    watch.add(file);
  }

  private static Optional<Asset> manifestOf(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Node root = TreeParser.parse(Backports.readNBytes(in, BankLimits.BYTES), new Problems(""));
      String url = root.peek("manifest").name();
      return url.isEmpty() ? Optional.empty() : Optional.of(Asset.of(file).sibling(url));
    } catch (IOException | InvalidFileException reportedByTheBankReader) {
      return Optional.empty();
    }
  }

  private void watchAudio() {
    audio.clear();
    for (int i = 0; i < sources.size(); i++) {
      if (sources.get(i) instanceof BankSource.File bank) {
        Path folder = BankReader.folderOf(bank.path());
        AssetSource own = AssetSource.folder(folder);
        banks.get(i).files().stream()
            .flatMap(sample -> sample.takes().stream())
            .map(Sample.Take::file)
            // The takes that it has from an earlier bank are watched there.
            .filter(file -> file.source().equals(own))
            .forEach(file -> locate(file, folder).ifPresent(path -> audio.put(file, path)));
      }
    }
    audio.values().forEach(watch::add);
  }

  private static Optional<Path> locate(Asset file, Path folder) {
    try {
      return Optional.of(folder.resolve(file.name()));
    } catch (InvalidPathException reportedByTheLoader) {
      return Optional.empty();
    }
  }
}
