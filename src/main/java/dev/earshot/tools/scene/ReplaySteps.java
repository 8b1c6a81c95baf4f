package dev.earshot.tools.scene;

import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.internal.control.format.EffectReader;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.control.load.LoadResult;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The steps and fields that only a recording has: what features asked for, and how races ended. */
final class ReplaySteps {
  /** The fields that say what the mixer did with a step. */
  static final String TIMING = "applied apart dropped";

  private static final List<String> RULES =
      List.of(
          "bus",
          "pinned",
          "gate",
          "timeline",
          "fadeIn",
          "gains",
          "ducks",
          "forgetful",
          "uncaptioned",
          "equalPower",
          "plain");
  private static final List<String> GROUP =
      List.of("id", "maxConcurrent", "cooldown", "maxDistance", "steal");

  private ReplaySteps() {}

  static Consumer<SceneRun> timing(Fields fields, SceneContext context) {
    Node time = fields.get("t");
    double t = time.isNumber() ? time.number(Bounds.ANY, 0) : 0;
    long applied =
        Math.round(fields.get("applied").number(Bounds.POSITIVE, t) * context.sampleRate);
    boolean apart = fields.get("apart").flag(false);
    Set<Long> dropped =
        Set.copyOf(
            fields.get("dropped").items().stream()
                .map(node -> node.whole(Bounds.POSITIVE, 0))
                .toList());
    return run -> run.engine().replay().step(applied, apart, dropped);
  }

  static Function<SceneRun, PlayRules> rules(Node node, SceneContext context) {
    boolean plainByDefault = context.archive != null && context.archive.isVersion1();
    if (!node.isPresent() && !plainByDefault) {
      return run -> PlayRules.NONE;
    }
    Fields fields = node.fields(RULES);
    String bus = fields.get("bus").text();
    boolean pinned = fields.get("pinned").flag(false);
    long group = group(fields.get("gate"), context);
    Limits limits = context.groups.get(group);
    long timeline = context.timeline(fields.get("timeline"));
    double fadeIn = fields.get("fadeIn").number(Bounds.POSITIVE, 0);
    List<Range> gains =
        fields.get("gains").items().stream()
            .map(gain -> EffectReader.number(gain, Bounds.GAIN, Range.ONE))
            .toList();
    boolean ducks = fields.get("ducks").flag(false);
    boolean forgetful = fields.get("forgetful").flag(false);
    boolean uncaptioned = fields.get("uncaptioned").flag(false);
    boolean equalPower = fields.get("equalPower").flag(false);
    boolean plain = fields.get("plain").flag(plainByDefault);
    return run ->
        new PlayRules(
            bus,
            pinned,
            limits == null
                ? null
                : run.groups.computeIfAbsent(group, first -> new VoiceGroup<>(limits)),
            run.timelines.get(timeline),
            fadeIn,
            gains,
            ducks,
            forgetful,
            uncaptioned,
            equalPower,
            plain);
  }

  private static long group(Node node, SceneContext context) {
    if (!node.isObject()) {
      return SceneContext.known(node, context.groups.keySet(), "gate");
    }
    Fields fields = node.fields(GROUP);
    long id = fields.required("id").whole(Bounds.COUNT, 1);
    context.groups.put(
        id,
        new Limits(
            (int) fields.required("maxConcurrent").whole(new Bounds(1, Integer.MAX_VALUE), 1),
            fields.get("cooldown").number(Bounds.POSITIVE, 0),
            fields.get("maxDistance").number(Bounds.POSITIVE, Double.POSITIVE_INFINITY),
            fields.get("steal").flag(false)));
    return id;
  }

  /** A file that is in no bank; null if there is none, or if other banks were given. */
  static @Nullable Sample outside(String id, Node node, SceneContext context) {
    if (!node.isPresent() || !archive(context).isUsed()) {
      return null;
    }
    Fields fields = node.fields(List.of("was", "bus", "priority", "loop", "whole", "stream"));
    Asset file = Archive.identity(fields.required("was"), null);
    Routing routing =
        new Routing(
            fields.required("bus").name(),
            fields.get("priority").number(Bounds.PRIORITY, 1),
            Falloff.NONE,
            true);
    Boolean stream = fields.has("stream") ? fields.get("stream").flag(false) : null;
    Sample sample =
        fields.get("whole").flag(false)
            ? Sample.ofFile(id, routing, file, Sample.LoopRegion.WHOLE, stream)
            : Sample.ofFile(id, routing, file, fields.get("loop").flag(false), stream);
    return context.outside.computeIfAbsent(sample, first -> first);
  }

  static Consumer<SceneRun> timeline(Fields fields, SceneContext context) {
    long grid = context.timeline(fields.get("grid"));
    long id = fields.get("timeline").whole(Bounds.POSITIVE, 0);
    context.timelines.add(id);
    String bus = context.name(fields.required("bus"));
    double period =
        fields.required("period").number(grid < 0 ? Bounds.POSITIVE : new Bounds(1, 1e12), 1);
    List<Double> lines =
        fields.has("lines")
            ? fields.get("lines").items(1, Score.MOST_MARKERS, "lines").stream()
                .map(line -> line.number(Bounds.ANY, 0))
                .toList()
            : null;
    return run ->
        run.timelines.put(
            id, run.engine().startTimeline(bus, run.timelines.get(grid), period, lines));
  }

  static Consumer<SceneRun> follow(Fields fields, SceneContext context) {
    long earlier = context.timeline(fields.get("follow"));
    long id = fields.required("timeline").whole(Bounds.POSITIVE, 0);
    context.timelines.add(id);
    long after = fields.required("after").whole(Bounds.POSITIVE, 0);
    long from = fields.get("from").whole(Bounds.POSITIVE, 0);
    boolean continues = fields.get("continues").flag(false);
    return run -> {
      Timeline base = Objects.requireNonNull(run.timelines.get(earlier));
      run.timelines.put(id, run.engine().followTimeline(base, after, from, continues));
    };
  }

  static Consumer<SceneRun> advance(Fields fields, SceneContext context) {
    long clock = fields.required("clock").whole(new Bounds(0, 0x1p53), 0);
    // Other banks keep their own time.
    boolean applies = archive(context).isUsed();
    return VoiceSteps.onVoice(
        fields.get("advance"),
        context,
        (run, voice) -> {
          if (applies) {
            run.submit(new VoiceCommand.Advance(voice, clock));
          }
        });
  }

  static Command listenerVelocity(Fields fields, SceneContext context) {
    return new WorldCommand.SetListenerVelocity(
        PlayFields.point(fields.get("listenerVelocity"), Point.ORIGIN),
        EngineSteps.listenerIndex(fields.get("index")));
  }

  static Command playerGain(Fields fields, SceneContext context) {
    return new MixCommand.SetPlayerGain(
        context.name(fields.get("playerGain")), fields.required("volume").number(Bounds.GAIN, 1));
  }

  static Command monitor(Fields fields, SceneContext context) {
    return new MixCommand.Monitor(
        context.name(fields.get("monitor")),
        fields.get("volume").number(Bounds.GAIN, 1),
        fields.get("mute").flag(false),
        fields.get("solo").flag(false));
  }

  static Command unsetParam(Fields fields, SceneContext context) {
    return new WorldCommand.UnsetParameter(context.name(fields.get("unsetParam")));
  }

  static Command duck(Fields fields, SceneContext context) {
    return new MixCommand.SetDialogueDucking(
        fields.get("duck").items().stream().map(context::name).toList(),
        fields.required("gain").number(Bounds.GAIN, 1),
        fields.required("attack").number(Bounds.POSITIVE, 0),
        fields.required("release").number(Bounds.POSITIVE, 0));
  }

  static Consumer<SceneRun> caption(Fields fields, SceneContext context) {
    String text = context.name(fields.get("caption"));
    String speaker = fields.get("speaker").text();
    double direction = fields.get("direction").number(Bounds.ANY, Double.NaN);
    String sound = context.name(fields.get("sound"));
    String voice = context.voices.reference(fields.get("voice"));
    return run ->
        run.submit(
            new VoiceCommand.Caption(
                text, speaker, direction, sound, voice == null ? null : run.voice(voice)));
  }

  static Command useBanks(Fields fields, SceneContext context) {
    return new BankCommand.UseBanks(
        archive(context).banks(fields.get("banks"), fields.get("useBanks")).stream()
            .map(BankFile::own)
            .toList());
  }

  static Consumer<SceneRun> addedBanks(Fields fields, SceneContext context) {
    if (!archive(context).isUsed()) {
      return run -> {};
    }
    Command add =
        new BankCommand.AddBank(
            BankFile.merge(archive(context).banks(fields.get("banks"), fields.get("addedBanks"))));
    return run -> run.submit(add);
  }

  static Consumer<SceneRun> loaded(Fields fields, SceneContext context) {
    LoadResult result =
        new LoadResult(
            Archive.identity(fields.get("loaded"), null),
            fields.has("stream") ? fields.get("stream").flag(false) : null,
            fields.get("wanted").flag(true),
            fields.get("streamed").flag(false),
            fields.get("failed").text());
    boolean arrives = result.wanted() && result.failure() == null;
    Command loaded =
        new BankCommand.FileLoaded(
            result, arrives ? archive(context).copy(fields.required("copy")) : null);
    return archive(context).isUsed() ? run -> run.submit(loaded) : run -> {};
  }

  private static Archive archive(SceneContext context) {
    return Objects.requireNonNull(context.archive);
  }
}
