package dev.earshot.tools.room;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.reload.BankSource;
import dev.earshot.internal.reload.BankWatcher;
import dev.earshot.internal.reload.Reading;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.SceneHeader;
import dev.earshot.tools.scene.SceneReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The room's banks as last saved. */
final class Banks implements AutoCloseable {
  /**
   * The banks at one moment.
   *
   * @param revision changes with every save, and differs between runs
   * @param recorded whether they are the copies that came with a recording
   */
  record Saved(
      String revision,
      List<BankFile> files,
      Bank merged,
      List<Problem> problems,
      boolean recorded) {}

  /** A bank in the stack; the file is null for a shipped one. */
  private record Layer(String name, @Nullable Path file, BankSource source) {
    static Layer fixed(BankFile bank) {
      return new Layer(bank.name(), bank.file(), new BankSource.Fixed(bank.own()));
    }

    static Layer watched(Path file) {
      return new Layer(file.toString(), file, new BankSource.File(file));
    }

    /** A broken bank is shown on the page, but a missing one is most likely a mistyped name. */
    static Layer named(Path name) {
      boolean folder = Files.isDirectory(name) && !Shipped.NAMES.contains(name.toString());
      return folder || Files.isRegularFile(name)
          ? watched(name)
          : fixed(BankFile.load(Path.of(""), name, List.of()));
    }
  }

  private final List<Layer> layers;
  private final boolean recorded;
  private final BankWatcher watcher;
  private BiConsumer<Saved, Set<Asset>> listener = (banks, savedAudio) -> {};
  private volatile Saved saved = new Saved("", List.of(), Bank.EMPTY, List.of(), false);

  /** The banks that are given, or else the scene's, or else the shipped ones. */
  Banks(List<Path> given, @Nullable Path scene) {
    SceneHeader header =
        given.isEmpty() && scene != null
            ? SceneReader.read(scene, List.of(), shownOnThePage -> {}).header()
            : null;
    recorded = header != null && header.archive() != null;
    layers =
        given.isEmpty()
            ? (header == null ? BankFile.allShipped() : header.banks())
                .stream().map(this::layer).toList()
            : given.stream().map(Layer::named).toList();
    watcher = new BankWatcher(layers.stream().map(Layer::source).toList());
    watcher.start(this::take);
  }

  /** A recording's copy of a bank can be read only through the recording. */
  private Layer layer(BankFile bank) {
    return bank.file() == null || recorded ? Layer.fixed(bank) : Layer.watched(bank.file());
  }

  private synchronized void take(Reading reading) {
    List<BankFile> files = new ArrayList<>();
    for (int i = 0; i < layers.size(); i++) {
      files.add(new BankFile(layers.get(i).name(), layers.get(i).file(), reading.banks().get(i)));
    }
    List<Path> names = layers.stream().map(layer -> Path.of(layer.name())).toList();
    List<Problem> problems = new ArrayList<>(BankFile.hints("--bank", names, reading.problems()));
    problems.addAll(reading.problems());
    String revision = UUID.randomUUID().toString();
    Saved next = new Saved(revision, List.copyOf(files), reading.merged(), problems, recorded);
    try {
      listener.accept(next, reading.savedAudio());
    } finally {
      saved = next;
    }
  }

  /**
   * Tells one listener of the banks now and, before the page can learn of it, of each save with the
   * audio files that it changed.
   */
  synchronized void onSave(BiConsumer<Saved, Set<Asset>> taker) {
    listener = taker;
    taker.accept(saved, Set.of());
  }

  Saved saved() {
    return saved;
  }

  @Override
  public void close() {
    watcher.close();
  }
}
