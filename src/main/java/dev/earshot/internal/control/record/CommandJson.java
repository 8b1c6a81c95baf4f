package dev.earshot.internal.control.record;

import static dev.earshot.internal.control.json.Binding.writeAs;
import static dev.earshot.internal.platform.Backports.toImmutableList;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.control.json.Binding;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.control.load.LoadResult;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A command as the fields of a scene's step. Jackson writes a command's components under their own
 * names; this says how to write the values that are no plain data, and the commands that differ.
 */
final class CommandJson {
  private record Outside(
      String was,
      String bus,
      double priority,
      boolean loop,
      @Nullable Boolean whole,
      @Nullable Boolean stream) {}

  private record Group(
      int id, int maxConcurrent, double cooldown, double maxDistance, boolean steal) {}

  private record Loaded(
      String loaded,
      @Nullable Boolean stream,
      @Nullable Boolean wanted,
      @Nullable Boolean streamed,
      @Nullable String failed,
      @Nullable String copy) {}

  private final Copies copies;
  private final Numbering<VoiceControl> voices = new Numbering<>();
  private final Numbering<Timeline> timelines = new Numbering<>();
  private final Numbering<VoiceGroup<?>> groups = new Numbering<>();
  private final ObjectMapper mapper;

  CommandJson(Copies copies) {
    this.copies = copies;
    SimpleModule values = new SimpleModule();
    writeAs(values, VoiceControl.class, voice -> String.valueOf(voices.of(voice)));
    writeAs(values, Timeline.class, timelines::of);
    writeAs(values, VoiceGroup.class, this::group);
    writeAs(
        values,
        Point.class,
        point ->
            Stream.of(point.x(), point.y(), point.z())
                .map(Bounds.ANY::clamp)
                .collect(toImmutableList()));
    writeAs(values, Range.Fixed.class, Range.Fixed::value);
    writeAs(
        values,
        Range.Scaled.class,
        line ->
            new TreeMap<>(Map.of("param", line.param(), "scale", line.scale(), "add", line.add())));
    writeAs(
        values,
        Range.Mapped.class,
        curve -> new TreeMap<>(Map.of("param", curve.param(), "points", curve.knots())));
    writeAs(values, Range.Knot.class, knot -> List.of(knot.x(), knot.y()));
    writeAs(values, EffectSpec.class, this::effect);
    JsonInclude.Value written = Binding.WRITTEN.withContentInclusion(JsonInclude.Include.NON_NULL);
    mapper =
        Binding.builder()
            .addModule(values)
            // Jackson's own digits, because Double.toString changed in JDK 19.
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .defaultPropertyInclusion(written)
            .withConfigOverride(
                PlayRules.class,
                rules ->
                    rules.setInclude(
                        JsonInclude.Value.empty()
                            .withValueInclusion(JsonInclude.Include.NON_DEFAULT)))
            .build();
  }

  /** What has been named so far is in the file, and later lines may go by its number. */
  void commit() {
    voices.commit();
    groups.commit();
    copies.banks.commit();
  }

  /** The last line was not written, so what it introduced must be introduced again. */
  void rollBack() {
    voices.rollBack();
    groups.rollBack();
    copies.banks.rollBack();
  }

  byte[] line(Object value) throws IOException {
    return (mapper.writeValueAsString(value) + "\n").getBytes(StandardCharsets.UTF_8);
  }

  /** {@code started} is the voice that a play came to. Files that the command brings are copied. */
  ObjectNode fields(Command command, @Nullable VoiceControl started) throws IOException {
    Object fields = command;
    if (command instanceof VoiceCommand.Play play) {
      fields = play(play, started);
    } else if (command instanceof VoiceCommand.PlayPcm play) {
      fields = playPcm(play, started);
    } else if (command instanceof VoiceCommand.WritePcm write) {
      fields = writePcm(write);
    } else if (command instanceof VoiceCommand.Steer steer) {
      fields = steer(steer);
    } else if (command instanceof BankCommand.UseBanks use) {
      fields = banks("useBanks", use.useBanks());
    } else if (command instanceof BankCommand.AddBank add) {
      fields = banks("addedBanks", List.of(add.addedBanks()));
    } else if (command instanceof BankCommand.FileLoaded file) {
      fields = loaded(file.loaded());
    }
    return mapper.valueToTree(fields);
  }

  private static Map<String, @Nullable Object> start(
      String key, String id, @Nullable VoiceControl started, PlayOptions options) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(key, id);
    fields.put("as", started);
    fields.put("position", options.line().isEmpty() ? options.position() : null);
    fields.put("line", options.line().isEmpty() ? null : options.line());
    fields.put("facing", options.facing().equals(Point.ORIGIN) ? null : options.facing());
    fields.put("velocity", options.velocity().equals(Point.ORIGIN) ? null : options.velocity());
    for (PlayOption option : PlayOption.values()) {
      fields.put(option.key, options.written(option));
    }
    Boolean indoor = options.indoor();
    fields.put("seed", options.seed());

    fields.put("environment", indoor == null ? null : indoor ? "indoor" : "outdoor");
    fields.put("params", options.params().isEmpty() ? null : options.params());
    return fields;
  }

  private static Map<String, @Nullable Object> playPcm(
      VoiceCommand.PlayPcm play, @Nullable VoiceControl started) {
    Map<String, @Nullable Object> fields =
        start("playPcm", play.playPcm(), started, play.options());
    fields.put("sampleRate", play.spec().sampleRate());
    fields.put("channels", play.spec().channels());
    fields.put("buffer", play.spec().buffer());
    fields.put("prebuffer", play.spec().prebuffer());
    fields.put("falloff", play.spec().falloff());
    return fields;
  }

  private static Map<String, Object> writePcm(VoiceCommand.WritePcm write) {
    boolean shorts = PcmText.fitsShorts(write.samples());
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("writePcm", write.writePcm());
    fields.put(shorts ? "shorts" : "floats", PcmText.encode(write.samples(), shorts));
    return fields;
  }

  private Map<String, @Nullable Object> play(
      VoiceCommand.Play play, @Nullable VoiceControl started) {
    Map<String, @Nullable Object> fields = start("play", play.play(), started, play.options());
    fields.put("rules", play.rules().equals(PlayRules.NONE) ? null : play.rules());
    if (play.outside() instanceof Sample file) {
      Routing routing = file.routing();
      fields.put(
          "outside",
          new Outside(
              copies.identity(file.takes().get(0).file()),
              routing.bus(),
              routing.priority(),
              file.loops(),
              Sample.LoopRegion.WHOLE.equals(file.loop()) ? true : null,
              file.stream()));
    }
    return fields;
  }

  /** Whether {@link #packed} keeps all of it. A game's vectors are floats, and are written so. */
  static boolean canPack(VoiceCommand.Steer steer) {
    return switch (steer.property().kind) {
      case POINT -> isFloat(steer.x()) && isFloat(steer.y()) && isFloat(steer.z());
      case FADED_NUMBER -> !(steer.y() > 0);
      default -> true;
    };
  }

  private static boolean isFloat(double value) {
    // The digits of a few tiny floats round to a neighbour when they are read as a double.
    return (float) value == value
        && Bounds.ANY.holds(value)
        && (value == 0 || Math.abs(value) > 1e-20);
  }

  /**
   * One item of a {@code steer} step: the voice, the property unless it is the position, the value.
   */
  ArrayNode packed(VoiceCommand.Steer steer) {
    ArrayNode item = mapper.createArrayNode().add(voices.of(steer.set()));
    if (steer.property() != VoiceProperty.POSITION) {
      item.add(Names.keyword(steer.property()));
    }
    double number = steer.property().bounds.clamp(steer.x());
    return switch (steer.property().kind) {
      case NUMBER, FADED_NUMBER -> item.add(number);
      case NAMED_NUMBER -> item.add(steer.name()).add(number);
      case POINT -> item.add((float) steer.x()).add((float) steer.y()).add((float) steer.z());
      case FLAG -> item.add(number != 0);
    };
  }

  private static Map<String, Object> steer(VoiceCommand.Steer steer) {
    double number = steer.property().bounds.clamp(steer.x());
    Object value =
        switch (steer.property().kind) {
          case NUMBER, FADED_NUMBER -> number;
          case NAMED_NUMBER -> Map.of(steer.name(), number);
          case POINT -> new Point(steer.x(), steer.y(), steer.z());
          case FLAG -> number != 0;
        };
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("set", steer.set());
    fields.put(Names.keyword(steer.property()), value);
    if (steer.property().kind == VoiceProperty.Kind.FADED_NUMBER && steer.y() > 0) {
      fields.put("fade", Bounds.SECONDS.clamp(steer.y()));
    }
    return fields;
  }

  private Map<String, @Nullable Object> banks(String key, List<Bank> banks) throws IOException {
    List<Copies.Entry> entries = new ArrayList<>();
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put(key, copies.banks(banks.stream().map(Bank::origin), entries));
    fields.put("banks", entries.isEmpty() ? null : entries);
    return fields;
  }

  private Loaded loaded(LoadResult result) throws IOException {
    boolean arrived = result.wanted() && result.failure() == null;
    return new Loaded(
        copies.identity(result.file()),
        result.stream(),
        result.wanted() ? null : false,
        result.streamed() ? true : null,
        result.failure(),
        arrived ? copies.copy(result.file()) : null);
  }

  /** Its limits the first time, and then its number. */
  private Object group(VoiceGroup<?> group) {
    if (groups.has(group)) {
      return groups.of(group);
    }
    Limits limits = group.limits();
    return new Group(
        groups.of(group),
        limits.maxConcurrent(),
        limits.cooldown(),
        limits.maxDistance(),
        limits.steal());
  }

  private Map<String, @Nullable Object> effect(EffectSpec effect) {
    Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    fields.put("type", effect.type());
    fields.put("id", effect.id());
    fields.put("name", effect.name());
    fields.put(
        "url", effect.file() == null ? null : copies.identity(effect.file().close().get(0).file()));
    fields.putAll(effect.numbers());
    return fields;
  }
}
