package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sample.LoopRegion;
import dev.earshot.internal.planning.bank.Sample.Take;
import dev.earshot.internal.planning.bank.Sample.Tier;
import dev.earshot.internal.planning.bank.SampleAlias;
import dev.earshot.internal.platform.Backports;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads recorded sounds. It opens none of their files. */
final class SampleReader {
  private static final Shape SAMPLE =
      new Shape(
          Shape.ENTRY
              + Shape.PLACE
              + Shape.ENDS
              + "bus priority close far crossover tiers tail pitch gain cutoffK choke "
              + "fallback loop baseFrequency stream filters wet "
              + Shape.LIMITS);
  private static final Shape SAMPLE_ALIAS =
      new Shape("id file only offset duration loop baseFrequency gain pitch falloff sources note");
  private static final Shape TAKE = new Shape("url gain offset duration");
  private static final Shape CROSSOVER = new Shape("from to");
  private static final Shape TIER = new Shape("name from close far");
  private static final Shape TAIL = new Shape("indoor outdoor gain at");
  private static final Shape CHOKE = new Shape("voices fade");
  private static final Shape LOOP_REGION = new Shape("start end crossfade");

  private static final Bounds PITCH =
      new Bounds(0, 0.9, "(how far the rate varies: 0.04 is 4% either way)");
  private static final Bounds BASE_FREQUENCY = new Bounds(0.01, 200_000, "Hz");
  private static final int MOST_TAKES = 1024;
  private static final int MOST_TIERS = 64;

  private final Asset bankFile;
  private final Definitions definitions;

  private final Manifest manifest;
  private final Bank base;

  SampleReader(Asset bankFile, Definitions definitions, Manifest manifest, Bank base) {
    this.base = base;
    this.manifest = manifest;
    this.bankFile = bankFile;
    this.definitions = definitions;
  }

  Sample sample(Node node) {
    Fields fields = SAMPLE.of(node);
    boolean listsTakes = fields.has("close") || fields.has("tiers");
    Sample earlier = listsTakes ? null : earlier(fields.get("id"));
    Routing routing =
        definitions.routing(
            fields,
            earlier == null ? null : earlier.routing().bus(),
            earlier == null ? Sample.DEFAULT_FALLOFF : earlier.routing().falloff(),
            true);
    Manifest.Takes given =
        listsTakes ? null : earlier != null ? takesOf(earlier) : manifest.takesOf(fields.get("id"));
    Manifest.Takes takes = given != null ? given : listed(fields);
    List<Take> far = takesOr(fields.get("far"), takes.far());
    Fields tail = TAIL.of(fields.get("tail"));
    boolean mastered = definitions.isMastered(routing.bus());
    LoopRegion loop = loop(fields.get("loop"));
    double pitch = loop != null || mastered ? 0 : earlier != null ? earlier.pitch() : 0.04;
    Fields crossover = CROSSOVER.of(fields.get("crossover"));
    double from = crossover.get("from").number(Bounds.POSITIVE, 30);
    double to = crossover.get("to").number(Bounds.POSITIVE, 80);
    if (to < from) {
      fields
          .get("crossover")
          .error("\"to\" (80 by default) is nearer than \"from\" (30 by default)");
    }
    return new Sample(
        definitions.entry(fields),
        routing,
        takes.close(),
        far,
        from,
        to,
        takes.tiers(),
        new Sample.Tail(
            takesOr(tail.get("indoor"), takes.indoor()),
            takesOr(tail.get("outdoor"), takes.outdoor()),
            tail.get("gain").number(Bounds.GAIN, 0.6),
            tail.get("at").number(Bounds.SECONDS, 0)),
        fields.get("pitch").number(PITCH, pitch),
        fields.get("gain").number(Bounds.GAIN, 1),
        fields.get("cutoffK").number(Bounds.POSITIVE, Sample.DEFAULT_CUTOFF_K),
        choke(fields.get("choke")),
        fields.has("fallback") ? fields.get("fallback").name() : null,
        loop,
        fields.get("baseFrequency").optionalNumber(BASE_FREQUENCY),
        fields.has("stream") ? fields.get("stream").flag(false) : null,
        LayerReader.ofSample(fields));
  }

  SampleAlias alias(Node node) {
    Fields fields = SAMPLE_ALIAS.of(node.writtenObject());
    LoopRegion loop = loop(fields.get("loop"));
    return new SampleAlias(
        fields.required("id").name(),
        fields.required("file").name(),
        Objects.requireNonNullElse(fields.get("only").text(), ""),
        fields.get("offset").optionalNumber(Bounds.POSITIVE),
        fields.get("duration").optionalNumber(Bounds.POSITIVE),
        fields.has("loop") ? loop != null : null,
        loop,
        fields.get("baseFrequency").optionalNumber(BASE_FREQUENCY),
        fields.get("gain").optionalNumber(Bounds.GAIN),
        fields.get("pitch").optionalNumber(PITCH),
        fields.has("falloff")
            ? definitions.falloff(fields.get("falloff"), Sample.DEFAULT_FALLOFF)
            : null);
  }

  /** The earlier bank's sample that lends its takes to one that has none. */
  private @Nullable Sample earlier(Node id) {
    return id.held() instanceof String name && !manifest.has(Backports.strip(name))
        ? base.samples().get(Backports.strip(name))
        : null;
  }

  private static Manifest.Takes takesOf(Sample sample) {
    return new Manifest.Takes(
        sample.close(),
        sample.far(),
        sample.tiers(),
        sample.tail().indoor(),
        sample.tail().outdoor());
  }

  private List<Take> takes(Node node, int least) {
    if (node.isText() || node.isObject()) {
      return List.of(take(node));
    }
    return node.items(least, MOST_TAKES, "takes").stream()
        .map(this::take)
        .collect(toImmutableList());
  }

  private Take take(Node node) {
    if (node.isText()) {
      String url = url(node);
      return new Take(url, bankFile.sibling(url), 1, null, null);
    }
    Fields fields = TAKE.of(node.writtenObject());
    String url = url(fields.required("url"));
    return new Take(
        url,
        bankFile.sibling(url),
        fields.get("gain").number(Bounds.GAIN, 1),
        fields.get("offset").optionalNumber(Bounds.POSITIVE),
        fields.get("duration").optionalNumber(Bounds.POSITIVE));
  }

  /** In JSON a Windows path with single backslashes can turn into tabs and line breaks. */
  static String url(Node node) {
    String url = node.name();
    if (node.isText()
        && Objects.requireNonNull(node.text()).chars().anyMatch(Character::isISOControl)) {
      node.error("a single backslash made a control character here; in a path, write /");
    }
    return url;
  }

  private List<Tier> tiers(Node node) {
    List<Tier> tiers = new ArrayList<>();
    for (Node item : node.items(0, MOST_TIERS, "tiers")) {
      Fields fields = TIER.of(item.writtenObject());
      double from = fields.required("from").number(Bounds.ANY, Double.NaN);
      if (!tiers.isEmpty() && from <= tiers.get(tiers.size() - 1).from()) {
        fields.get("from").error("tiers must be in rising order of \"from\"");
      }
      tiers.add(
          new Tier(
              fields.required("name").name(),
              from,
              takes(fields.required("close"), 1),
              takes(fields.get("far"), 0)));
    }
    return List.copyOf(tiers);
  }

  private Manifest.Takes listed(Fields fields) {
    List<Tier> tiers = tiers(fields.get("tiers"));
    List<Take> close =
        tiers.isEmpty() ? takes(fields.required("close"), 1) : takes(fields.get("close"), 0);
    return new Manifest.Takes(close, List.of(), tiers, List.of(), List.of());
  }

  private List<Take> takesOr(Node node, List<Take> otherwise) {
    return node.isPresent() ? takes(node, 0) : otherwise;
  }

  private static Sample.@Nullable Choke choke(Node node) {
    Fields fields = CHOKE.of(node);
    return node.isPresent()
        ? new Sample.Choke(
            (int) fields.required("voices").whole(Bounds.COUNT, 1),
            fields.get("fade").number(Bounds.SECONDS, 0.03))
        : null;
  }

  static @Nullable LoopRegion loop(Node node) {
    if (!node.isObject() && !node.flag(false)) {
      return null;
    }
    Fields fields = LOOP_REGION.of(node.isObject() ? node : node.absentChild(""));
    long start = fields.get("start").whole(Bounds.POSITIVE, 0);
    long end = fields.get("end").whole(Bounds.POSITIVE, -1);
    if (end >= 0 && end <= start) {
      fields.get("end").error("a loop must end after its start");
    }
    Node crossfade = fields.get("crossfade");
    boolean fromFile =
        !node.isObject() || (crossfade.isPresent() && !fields.has("start") && end < 0);
    return new LoopRegion(
        fromFile ? -1 : start,
        end,
        crossfade.number(Bounds.SECONDS, LoopRegion.FROM_FILE.crossfade()));
  }
}
