package dev.earshot.tools.scene;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.control.format.NeededBanks;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.rendering.panner.ChannelLayout;
import dev.earshot.internal.text.Names;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a scene's engine is set up.
 *
 * @param archive null unless a game recorded the scene
 */
public record SceneHeader(
    long seed,
    String mix,
    int maxVoices,
    int maxLoops,
    DistanceMode mode,
    double unitsPerMetre,
    @Nullable String fallback,
    int sampleRate,
    ChannelLayout layout,
    List<BankFile> banks,
    @Nullable Archive archive) {
  public static final int VERSION = 2;
  public static final int DEFAULT_RATE = 48_000;

  static final List<String> FIELDS =
      List.of(
          "version seed mix maxVoices maxLoops mode unitsPerMetre fallback sampleRate layout banks recorded note"
              .split(" ", -1));

  private static final Bounds RATES = new Bounds(8_000, 192_000);

  /** Banks that are {@code given} replace those that the header names. */
  static SceneHeader read(Node node, Path folder, List<BankFile> given, Consumer<String> warn) {
    Fields fields = node.fields(FIELDS);
    Archive archive =
        fields.has("recorded")
            ? new Archive(
                folder,
                fields.get("version").whole(Bounds.COUNT, VERSION),
                fields.get("fallback").text(),
                given,
                warn)
            : null;
    List<BankFile> banks =
        archive == null
            ? banks(fields.get("banks"), folder, given, warn)
            : archive.banks(
                fields.get("banks"),
                fields.get("recorded").fields(List.of("useBanks")).required("useBanks"));
    Bank all = Shipped.builtIn().with(BankFile.merge(banks));
    String mix = fields.get("mix").reference("mix", all.mixes().keySet());
    String fallback = fields.get("fallback").text();
    if (fallback != null && all.find(fallback) == null && Shipped.sound(fallback).isEmpty()) {
      fields.get("fallback").reference("sound", Set.copyOf(all.ids()));
    }
    return new SceneHeader(
        fields.get("seed").whole(PlayFields.SEED, 1),
        Objects.requireNonNullElse(mix, EngineSetup.DEFAULT_MIX),
        (int) fields.get("maxVoices").whole(Bounds.COUNT, EngineSetup.DEFAULT_CAP),
        (int) fields.get("maxLoops").whole(Bounds.COUNT, EngineSetup.DEFAULT_CAP),
        PlayFields.mode(fields.get("mode"), DistanceMode.GROUND),
        fields.get("unitsPerMetre").number(new Bounds(Metric.FEWEST_UNITS, Metric.MOST_UNITS), 1),
        fallback,
        (int) fields.get("sampleRate").whole(RATES, DEFAULT_RATE),
        fields.get("layout").keyword(ChannelLayout.STEREO),
        banks,
        archive);
  }

  private static List<BankFile> banks(
      Node list, Path folder, List<BankFile> given, Consumer<String> warn) {
    List<BankFile> banks = new ArrayList<>(given);
    for (Node entry : list.items()) {
      Fields fields = entry.isText() ? null : entry.fields(List.of("file", "sha256"));
      Node name = fields == null ? entry : fields.required("file");
      if (given.isEmpty()) {
        loadBank(name, folder, banks).ifPresent(banks::add);
      }
      if (fields != null) {
        checkHash(name, fields.get("sha256").text(), banks, warn);
      }
    }
    return banks.isEmpty() ? BankFile.allShipped() : List.copyOf(banks);
  }

  static void checkHash(
      Node name, @Nullable String hash, List<BankFile> banks, Consumer<String> warn) {
    if (hash != null && banks.stream().noneMatch(bank -> bank.sha256().equalsIgnoreCase(hash))) {
      warn.accept(
          "the bank %s is not the one that the scene was made with, so it may sound different"
              .formatted(Names.quote(name.name())));
    }
  }

  static Optional<BankFile> loadBank(Node name, Path folder, List<BankFile> earlier) {
    String typed = name.name().replace('\\', '/');
    try {
      return typed.isEmpty()
          ? Optional.empty()
          : Optional.of(BankFile.load(folder, Path.of(typed), earlier));
    } catch (InvalidFileException e) {
      List<Problem> hints =
          NeededBanks.hints(
              folder.resolve(typed), List.of(), e.problems(), needed -> howToList(needed, folder));
      Stream.concat(e.problems().stream(), hints.stream())
          .forEach(problem -> name.error(problem.toString()));
    } catch (InvalidPathException e) {
      name.error("not a file name: " + e.getReason());
    }
    return Optional.empty();
  }

  private static String howToList(List<Path> needed, Path folder) {
    Path from = folder.toAbsolutePath().normalize();
    return needed.stream()
        .map(bank -> from.relativize(bank.toAbsolutePath().normalize()).toString())
        .map(name -> Json.write(name.isEmpty() ? "." : name.replace('\\', '/')))
        .collect(Collectors.joining(", ", "list ", " before it in the scene's \"banks\""));
  }

  public OfflineOutput output() {
    return switch (layout) {
      case STEREO -> OfflineOutput.stereo(sampleRate);
      case SURROUND -> OfflineOutput.surround(sampleRate);
      case HEIGHT -> OfflineOutput.surroundWithHeight(sampleRate);
    };
  }

  /** An engine as the header asks, still without an output. */
  public AudioBuilder engine() {
    AudioBuilder builder =
        Audio.builder().seed(seed).mix(mix).distanceMode(mode).unitsPerMetre(unitsPerMetre);
    builder.bank(Internals.soundBank(BankFile.merge(banks)));
    builder.maxVoices(maxVoices).maxLoops(maxLoops);
    return fallback == null ? builder : builder.fallback(fallback);
  }
}
