package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.JsonFormat;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.text.Names;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Reads a bank, and reports all its mistakes together. */
public final class BankReader {
  private static final Shape BANK =
      new Shape(
          "$schema version id sounds loops sets samples groups buses curves mixes snapshots manifest "
              + "scores events sources note");

  private static final JsonFormat FORMAT =
      new JsonFormat("bank", "{\"sounds\": [...]}", BankLimits.VERSION, BankLimits.BYTES);

  private final Map<String, Sound> sounds = new LinkedHashMap<>();
  private final Map<String, Sample> samples = new LinkedHashMap<>();
  private final Map<String, Node> soundNodes = new HashMap<>();
  private final Map<String, Node> sampleNodes = new HashMap<>();
  private final Asset file;
  private final Bank base;
  private final Function<String, Map<String, Sound>> shipped;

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

  /** The same for text already in hand; {@code file} only anchors the urls of takes. */
  public static Bank read(byte[] json, Asset file, String label, Bank earlier) {
    return new BankReader(file, Shipped.builtIn().with(earlier), Shipped::sound)
        .read(json, label, false);
  }

  static Bank readShipped(Asset file, Bank base) {
    return new BankReader(file, base, id -> Map.of())
        .read(FORMAT.bytes(file, file.name()), file.name(), true);
  }

  private Bank read(byte[] json, String label, boolean inJar) {
    Problems problems = new Problems(label);
    Node root = FORMAT.parse(json, problems);
    Node manifest = root.peek("manifest");
    Asset manifestFile =
        manifest.isText() ? file.sibling(Objects.requireNonNull(manifest.text()).strip()) : null;
    // Every engine has the built-in bank, the only one that is read over nothing.
    Origin origin =
        inJar && base.equals(Bank.EMPTY)
            ? Origin.NONE
            : Origin.of(new Origin.Text(json, file, inJar, manifestFile, base.origin()));
    Bank bank = bank(root, origin);
    problems.throwIfAny();
    return bank;
  }

  private Bank bank(Node root, Origin origin) {
    boolean bare = root.peek("layers").isPresent() || root.peek("source").isPresent();
    Fields fields = BANK.of(bare ? root.absentChild("") : root);
    Definitions definitions = new Definitions(fields, base, file);
    if (bare) {
      add(
          root,
          SynthReader.looksLikeLoop(root)
              ? SynthReader.loop(root, definitions)
              : SynthReader.recipe(root, definitions));
    }
    SampleReader sampleReader =
        new SampleReader(file, definitions, Manifest.read(fields.get("manifest"), file));
    each(fields.get("sounds"), node -> SynthReader.recipe(node, definitions));
    each(fields.get("loops"), node -> SynthReader.loop(node, definitions));
    each(fields.get("sets"), node -> SetReader.set(node, definitions));
    each(fields.get("samples"), sampleReader::sample);

    Bank bank =
        new Bank(
            bare ? sounds.keySet().stream().findAny().orElse("") : fields.get("id").name(),
            Collections.unmodifiableMap(sounds),
            Collections.unmodifiableMap(samples),
            Map.of(),
            Collections.unmodifiableMap(definitions.groups),
            Collections.unmodifiableMap(definitions.buses),
            Collections.unmodifiableMap(definitions.curves),
            Collections.unmodifiableMap(definitions.mixes),
            Collections.unmodifiableMap(definitions.snapshots),
            Map.of(),
            Map.of());
    Bank visible = base.with(bank);
    References references = new References(visible, shipped, soundNodes);
    for (Sound sound : sounds.values()) {
      if (sound instanceof SoundSet set) {
        references.checkSet(set, Objects.requireNonNull(soundNodes.get(set.id())));
      }
    }
    samples.forEach(
        (id, sample) ->
            references.checkFallback(sample, Objects.requireNonNull(sampleNodes.get(id))));
    Map<String, Score> scores =
        ScoreReader.scores(fields.get("scores"), visible.buses().keySet(), references);
    Set<String> scoreIds = new LinkedHashSet<>(base.scores().keySet());
    scoreIds.addAll(scores.keySet());
    EventReader events = new EventReader(visible, scoreIds, references);
    return bank.completed(scores, events.events(fields.get("events")), origin)
        .borrowing(references.borrowed());
  }

  private void each(Node list, Function<Node, Sound> reader) {
    list.items().forEach(node -> add(node, reader.apply(node.writtenObject())));
  }

  private void add(Node node, Sound sound) {
    String id = sound.id();
    if (id.isEmpty()) {
      return;
    }
    boolean clashesWithSet = sound instanceof Sample && sounds.get(id) instanceof SoundSet;
    Node earlier = (sound instanceof Sample && !clashesWithSet ? sampleNodes : soundNodes).get(id);
    if (earlier != null) {
      node.peek("id")
          .error(
              "the id %s is repeated; it is also on line %d"
                  .formatted(Names.quote(id), earlier.peek("id").line()));
    } else if (sound instanceof Sample sample) {
      samples.put(id, sample);
      sampleNodes.put(id, node);
    } else {
      sounds.put(id, sound);
      soundNodes.put(id, node);
    }
  }
}
