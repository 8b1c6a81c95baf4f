package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.AssetSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads effects, by the table of {@link EffectType}. */
public final class EffectReader {
  /** The fields that every effect may have. */
  static final List<String> COMMON = List.of("type", "id", "sources", "note");

  private static final int MOST_OWN_NUMBERS = 64;
  private static final Routing UNPLAYED = new Routing(BusSpec.MASTER, 0, Falloff.NONE, false);
  private static final Set<String> TYPES =
      Stream.concat(
              Stream.of(EffectType.values()).map(Names::keyword), Stream.of(EffectSpec.CUSTOM))
          .collect(Collectors.toCollection(LinkedHashSet::new));

  private EffectReader() {}

  /** One effect or a list of them; {@code files} finds what a {@code url} names. */
  public static List<EffectSpec> effects(Node node, Function<String, Asset> files) {
    List<Node> items =
        node.isObject() ? List.of(node) : node.items(0, BankLimits.EFFECTS, "effects");
    return items.stream()
        .flatMap(item -> Backports.streamOfNullable(effect(item, files)))
        .collect(toImmutableList());
  }

  /**
   * Reads one effect from text. A {@code url} is relative to the working directory.
   *
   * @throws InvalidFileException if it has mistakes
   */
  public static EffectSpec parse(String json) {
    Problems problems = new Problems("<text>");
    Asset anchor = new Asset(AssetSource.folder(Paths.get("")), "");
    EffectSpec effect =
        effect(TreeParser.parse(json.getBytes(StandardCharsets.UTF_8), problems), anchor::sibling);
    problems.throwIfAny();
    return Objects.requireNonNull(effect);
  }

  private static @Nullable EffectSpec effect(Node node, Function<String, Asset> files) {
    if (!node.isObject()) {
      node.error("expected an effect, such as {\"type\": \"lowpass\", \"frequency\": 800}");
      return null;
    }
    if (!node.peek("type").isPresent()) {
      node.error("the field \"type\" is missing: " + String.join(", ", TYPES));
    }
    String name = node.peek("type").reference("effect", TYPES);
    if (name == null) {
      return null;
    }
    EffectType type = EffectType.named(name);
    return type == null ? custom(node) : builtIn(node, type, files);
  }

  static List<String> fieldsOf(EffectType type) {
    Stream<String> url = type.needsFile() ? Stream.of("url") : Stream.empty();
    return Stream.of(COMMON.stream(), url, type.fields().stream().map(EffectType.Field::name))
        .flatMap(names -> names)
        .collect(toImmutableList());
  }

  private static EffectSpec builtIn(Node node, EffectType type, Function<String, Asset> files) {
    Fields fields = Shape.checkRemarks(node.fields(fieldsOf(type)));
    Map<String, Range> numbers = new LinkedHashMap<>();
    for (EffectType.Field field : type.fields()) {
      Node value = field.isRequired() ? fields.required(field.name()) : fields.get(field.name());
      if (value.isPresent()) {
        numbers.put(field.name(), number(value, field.bounds(), Range.ONE));
      }
    }
    Sample file = null;
    if (type.needsFile()) {
      String url = SampleReader.url(fields.required("url"));
      file = Sample.ofFile(url, UNPLAYED, files.apply(url), /* loops= */ false, /* stream= */ null);
    }
    String id = fields.has("id") ? fields.get("id").name() : Names.keyword(type);
    return new EffectSpec(
        Names.keyword(type), id, Collections.unmodifiableMap(numbers), null, file);
  }

  /** Every field that a game's own effect has besides the usual is one of its numbers. */
  private static EffectSpec custom(Node node) {
    List<Node> own =
        node.members().stream()
            .filter(member -> !isReserved(member.key()))
            .collect(toImmutableList());
    if (own.size() > MOST_OWN_NUMBERS) {
      node.error("has " + own.size() + " numbers; the limit is " + MOST_OWN_NUMBERS);
      return EffectSpec.custom("");
    }
    Fields fields =
        Shape.checkRemarks(
            node.fields(
                Stream.of(COMMON.stream(), Stream.of("name"), own.stream().map(Node::key))
                    .flatMap(names -> names)
                    .collect(toImmutableList())));
    EffectSpec effect = EffectSpec.custom(fields.required("name").name());
    for (Node member : own) {
      effect = effect.with(member.key(), number(member.written("a number"), Bounds.ANY, Range.ONE));
    }
    return fields.has("id") ? effect.withId(fields.get("id").name()) : effect;
  }

  /** Whether a game's own effect cannot have a number of this name. */
  public static boolean isReserved(String name) {
    return name.equalsIgnoreCase("name") || COMMON.stream().anyMatch(name::equalsIgnoreCase);
  }

  /** A number of the mix, which may follow a parameter but is never random. */
  public static Range number(Node node, Bounds bounds, Range otherwise) {
    if (node.isObject()) {
      return RangeReader.live(node, bounds);
    }
    if (node.isNumber()) {
      return new Range.Fixed(node.number(bounds, bounds.clamp(1)));
    }
    node.expected("a number, or {\"param\": name}");
    return otherwise;
  }
}
