package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.JsonFormat;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.SampleAlias;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a bank, and reports all its mistakes together. */
public final class BankReader {
  private static final Shape BANK =
      new Shape(
          "$schema version id sounds loops sets samples groups buses curves mixes snapshots manifest sampleAliases "
              + "playlists scatters scores events rooms portals sources note");

  private static final JsonFormat FORMAT =
      new JsonFormat("bank", "{\"sounds\": [...]}", BankLimits.VERSION, BankLimits.BYTES);

  private final Map<String, Sound> sounds = new LinkedHashMap<>();
  private final Map<String, Sample> samples = new LinkedHashMap<>();
  private final Map<String, SampleAlias> aliases = new LinkedHashMap<>();
  private final Map<String, Node> soundNodes = new HashMap<>();
  private final Map<String, Node> sampleNodes = new HashMap<>();
  private final List<Node> hiddenSets = new ArrayList<>();
  private final Asset file;
  private final Bank base;
  private final Function<String, Map<String, Sound>> shipped;

  /** Each compares with every id, which a huge bank could not afford each time. */
  private int aliasWarningsLeft = 100;

  private BankReader(Asset file, Bank base, Function<String, Map<String, Sound>> shipped) {
    this.file = file;
    this.base = base;
    this.shipped = shipped;
  }

  /**
   * Reads a bank that may refer to the built-in definitions and to all that {@code earlier} holds.
   *
   * @param label the file's name in messages
   * @throws InvalidFileException if it cannot be read, or has mistakes
   */
  public static Bank read(Asset file, String label, Bank earlier) {
    return read(FORMAT.bytes(file, label), file, label, earlier);
  }

  /** The same for a file or a folder of audio files. */
  public static Bank read(Path path, Bank earlier) {
    if (Files.isRegularFile(path) && FolderBank.isAudio(path.toString())) {
      throw new InvalidFileException(
          path.toString(), "is an audio file, not a bank; give the folder that holds it");
    }
    return Files.isDirectory(path)
        ? FolderBank.read(path, earlier)
        : read(Asset.of(path), path.toString(), earlier);
  }

  /** The same for text already in hand; {@code file} only anchors the urls of takes. */
  public static Bank read(byte[] json, Asset file, String label, Bank earlier) {
    return read(json, file, label, earlier, Shipped::sound);
  }

  /** The same with another source of the shipped sounds that it may name. */
  public static Bank read(
      byte[] json,
      Asset file,
      String label,
      Bank earlier,
      Function<String, Map<String, Sound>> shipped) {
    return new BankReader(file, Shipped.builtIn().with(earlier), shipped).read(json, label, false);
  }

  /**
   * As much of a bank as can be read, whatever its mistakes: good only for its names.
   *
   * @throws InvalidFileException if it is not even JSON
   */
  static Bank skim(Path path) {
    Asset file = Asset.of(path);
    Node root = FORMAT.parse(FORMAT.bytes(file, ""), new Problems(""));
    return new BankReader(file, Shipped.builtIn(), id -> Map.of()).bank(root);
  }

  public static Bank readShipped(Asset file, Bank base) {
    return new BankReader(file, base, id -> Map.of())
        .read(FORMAT.bytes(file, file.name()), file.name(), true);
  }

  /** The folder that the takes of a bank's file or folder are named from. */
  public static Path folderOf(Path bank) {
    Path absolute = bank.toAbsolutePath().normalize();
    return Files.isDirectory(bank) ? absolute : absolute.resolveSibling("");
  }

  private Bank read(byte[] json, String label, boolean inJar) {
    Problems problems = new Problems(label);
    Node root = FORMAT.parse(json, problems);
    Node manifest = root.peek("manifest");
    Asset manifestFile =
        manifest.isText()
            ? file.sibling(Backports.strip(Objects.requireNonNull(manifest.text())))
            : null;
    Bank bank = bank(root);
    problems.throwIfAny();
    // Every engine has the built-in bank, the only one that is read over nothing.
    Origin origin =
        inJar && base.equals(Bank.EMPTY)
            ? Origin.NONE
            : Origin.of(
                new Origin.Text(
                    json, file, inJar, manifestFile, base.origin(), problems.warnings()));
    return bank.from(origin);
  }

  private Bank bank(Node root) {
    boolean isManifest = ManifestFile.isManifest(root);
    boolean bare = root.peek("layers").isPresent() || root.peek("source").isPresent();
    Fields fields = BANK.of(bare || isManifest ? root.absentChild("") : root);
    Definitions definitions = new Definitions(fields, base, file);
    if (bare) {
      add(
          root,
          SynthReader.looksLikeLoop(root)
              ? SynthReader.loop(root, definitions)
              : SynthReader.recipe(root, definitions));
    }
    Manifest manifest =
        isManifest ? Manifest.of(root, file) : Manifest.read(fields.get("manifest"), file);
    SampleReader sampleReader = new SampleReader(file, definitions, manifest, base);
    each(fields.get("sounds"), node -> SynthReader.recipe(node, definitions));
    each(fields.get("loops"), node -> SynthReader.loop(node, definitions));
    each(fields.get("sets"), node -> SetReader.set(node, definitions));
    each(fields.get("samples"), sampleReader::sample);
    if (sounds.isEmpty() && samples.isEmpty()) {
      for (String id : manifest.sounds()) {
        Node node =
            root.peek(isManifest ? "sounds" : "manifest")
                .standingFor(manifest.plainSample(id, definitions));
        add(node, sampleReader.sample(node));
      }
    }
    each(fields.get("playlists"), node -> SequenceReader.playlist(node, definitions));
    each(fields.get("scatters"), node -> SequenceReader.scatter(node, definitions));
    for (Node node : fields.get("sampleAliases").items()) {
      SampleAlias alias = sampleReader.alias(node);
      String id = alias.file();
      Sample target = samples.containsKey(id) ? samples.get(id) : base.samples().get(id);
      if (!samples.containsKey(id) && manifest.has(id)) {
        target = sampleReader.sample(node.standingFor(manifest.plainSample(id, definitions)));
      }
      addAlias(node, alias, target, manifest);
    }

    String bankId = bare ? sounds.keySet().stream().findAny().orElse("") : fields.get("id").name();
    Bank visible =
        base.with(assemble(bankId, definitions, Map.of(), Map.of(), FloorPlan.EMPTY, Map.of()));
    References references = new References(visible, shipped, soundNodes);
    for (Sound sound : sounds.values()) {
      if (sound instanceof SoundSet set) {
        references.checkSet(set, Objects.requireNonNull(soundNodes.get(set.id())));
      }
    }
    sounds.forEach(
        (id, sound) ->
            SequenceReader.check(sound, Objects.requireNonNull(soundNodes.get(id)), references));
    samples.forEach(
        (id, sample) ->
            SequenceReader.check(sample, Objects.requireNonNull(sampleNodes.get(id)), references));
    hiddenSets.forEach(references::checkVariants);
    samples.forEach(
        (id, sample) ->
            references.checkFallback(sample, Objects.requireNonNull(sampleNodes.get(id))));
    Map<String, Score> scores = ScoreReader.scores(fields.get("scores"), visible, references);
    Map<String, Score> allScores = new LinkedHashMap<>(base.scores());
    allScores.putAll(scores);
    EventReader events = new EventReader(visible, allScores, references);
    return assemble(
        bankId,
        definitions,
        scores,
        events.events(fields.get("events")),
        FloorPlanReader.read(fields, visible, references),
        references.borrowed());
  }

  private Bank assemble(
      String id,
      Definitions definitions,
      Map<String, Score> scores,
      Map<String, List<Rule>> events,
      FloorPlan floorPlan,
      Map<String, Sound> borrowed) {
    return new Bank(
        id,
        Collections.unmodifiableMap(sounds),
        Collections.unmodifiableMap(samples),
        Collections.unmodifiableMap(aliases),
        Collections.unmodifiableMap(borrowed),
        Collections.unmodifiableMap(definitions.groups),
        Collections.unmodifiableMap(definitions.buses),
        Collections.unmodifiableMap(definitions.curves),
        Collections.unmodifiableMap(definitions.mixes),
        Collections.unmodifiableMap(definitions.snapshots),
        scores,
        events,
        floorPlan,
        Origin.NONE);
  }

  private void each(Node list, Function<Node, Sound> reader) {
    list.items().forEach(node -> add(node, reader.apply(node.writtenObject())));
  }

  /** Without its sample it waits for a bank that has one. */
  private void addAlias(Node node, SampleAlias alias, @Nullable Sample target, Manifest manifest) {
    if (alias.id().isEmpty() || alias.file().isEmpty()) {
      return;
    }
    Node earlier = sampleNodes.putIfAbsent(alias.id(), node);
    if (earlier != null && aliases.containsKey(alias.id())) {
      reportRepeat(node, alias.id(), earlier);
      return;
    } else if (earlier != null) {
      node.peek("id")
          .warn(
              String.format(
                  Locale.ROOT,
                  "the sample on line %d has this id too, and plays instead",
                  earlier.line()));
      return;
    }
    aliases.put(alias.id(), alias);
    Sample sample = target == null ? null : target.as(alias);
    if (sample != null) {
      samples.put(alias.id(), sample);
    } else if (target != null) {
      node.peek("only").warn("no take of " + Names.quote(alias.file()) + " has this in its url");
    } else if (aliasWarningsLeft-- > 0) {
      List<String> known =
          Stream.of(base.samples().keySet(), samples.keySet(), manifest.sounds())
              .flatMap(Collection::stream)
              .collect(toImmutableList());
      if (!known.isEmpty()) {
        node.peek("file")
            .warn(
                "no bank so far has the sample "
                    + Names.quote(alias.file())
                    + Names.suggestion(alias.file(), known));
      }
    }
  }

  private static void reportRepeat(Node node, String id, Node earlier) {
    node.peek("id")
        .error(
            String.format(
                Locale.ROOT,
                "the id %s is repeated; it is also on line %d",
                Names.quote(id),
                earlier.peek("id").line()));
  }

  private void add(Node node, Sound sound) {
    String id = sound.id();
    if (id.isEmpty()) {
      return;
    }
    Node earlier = (sound instanceof Sample ? sampleNodes : soundNodes).get(id);
    if (earlier == null && sound instanceof Sound.Sequence) {
      earlier = sampleNodes.get(id);
    }
    if (earlier != null && sound instanceof SoundSet && sounds.get(id) instanceof OneShot) {
      node.peek("id")
          .warn(
              String.format(
                  Locale.ROOT,
                  "the recipe on line %d has this id too, and plays instead",
                  earlier.line()));
      hiddenSets.add(node);
    } else if (earlier != null) {
      reportRepeat(node, id, earlier);
    } else if (sound instanceof Sample sample) {
      samples.put(id, sample);
      sampleNodes.put(id, node);
    } else {
      sounds.put(id, sound);
      soundNodes.put(id, node);
    }
  }
}
