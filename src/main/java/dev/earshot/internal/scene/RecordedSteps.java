package dev.earshot.internal.scene;

import dev.earshot.Voice;
import dev.earshot.internal.bridge.Bridge;
import dev.earshot.internal.engine.EngineEvent;
import dev.earshot.internal.engine.Handle;
import dev.earshot.internal.engine.Outcome;
import dev.earshot.internal.json.Fields;
import dev.earshot.internal.json.Node;
import dev.earshot.internal.load.Arrival;
import dev.earshot.internal.recipe.Asset;
import dev.earshot.internal.recipe.Bank;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.spatial.Listener;
import dev.earshot.internal.spatial.Point;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a recording: the engine's own calls, with names and numbers exactly as it had them.
 */
final class RecordedSteps {
  private final Archive archive;
  private final int sampleRate;
  private final List<StepKind> kinds;

  RecordedSteps(Archive archive, int sampleRate) {
    this.archive = archive;
    this.sampleRate = sampleRate;
    RecordedPlays plays = new RecordedPlays(archive);
    Stream<StepKind> own =
        Stream.of(
            new StepKind(
                "play",
                "as seed channel delay velocity rules outside " + PlayFields.NAMES,
                plays::play),
            new StepKind("stop", "fade on", plays::stop),
            new StepKind("timeline", "bus grid period", plays::timeline),
            new StepKind("listener", "right forward", RecordedSteps::listener),
            new StepKind("listenerVelocity", "", RecordedSteps::listenerVelocity),
            new StepKind("param", "value", RecordedSteps::param),
            new StepKind("playerGain", "volume", RecordedSteps::playerGain),
            new StepKind("duck", "gain attack release", RecordedSteps::duck),
            new StepKind("caption", "speaker direction sound voice", RecordedSteps::caption),
            new StepKind("useBanks", "banks", this::useBanks),
            new StepKind("loaded", "stream wanted streamed failed copy", this::loaded),
            new StepKind("tick", "", (fields, script) -> cast -> {}));
    kinds = Stream.concat(own, StepKind.ALL.stream()).map(this::timed).toList();
  }

  Optional<StepKind> kindOf(Node line) {
    return kinds.stream().filter(kind -> line.peek(kind.key()).isPresent()).findFirst();
  }

  /** The kind, with the fields that say what the mixer did with it. */
  private StepKind timed(StepKind kind) {
    return new StepKind(
        kind.key(),
        ("applied apart dropped " + kind.options()).strip(),
        (fields, script) -> {
          Node time = fields.get("t");
          double t = time.isNumber() ? time.number(Bounds.ANY, 0) : 0;
          long applied = Math.round(fields.get("applied").number(Bounds.POSITIVE, t) * sampleRate);
          boolean apart = fields.get("apart").flag(false);
          Set<Long> dropped =
              Set.copyOf(
                  fields.get("dropped").items().stream().map(RecordedSteps::number).toList());
          Consumer<Cast> action = kind.reader().apply(fields, script);
          return cast -> {
            cast.engine().replay().step(applied, apart, dropped);
            action.accept(cast);
          };
        });
  }

  static long number(Node node) {
    return node.whole(Bounds.POSITIVE, 0);
  }

  /** Not trimmed, since the game's slip must fail again. */
  static String verbatim(Node node) {
    return Objects.requireNonNullElse(node.text(), "");
  }

  private static Consumer<Cast> listener(Fields fields, Script script) {
    Listener listener =
        new Listener(point(fields, "listener"), point(fields, "right"), point(fields, "forward"));
    return cast -> cast.engine().stage().moveListener(listener);
  }

  private static Point point(Fields fields, String name) {
    return PlayFields.point(fields.required(name), Point.ORIGIN);
  }

  private static Consumer<Cast> listenerVelocity(Fields fields, Script script) {
    Point velocity = point(fields, "listenerVelocity");
    return cast -> cast.engine().stage().setListenerVelocity(velocity);
  }

  private static Consumer<Cast> param(Fields fields, Script script) {
    String name = verbatim(fields.get("param"));
    double value = fields.required("value").number(Bounds.ANY, 0);
    return cast -> cast.engine().stage().setParameter(name, value);
  }

  private static Consumer<Cast> playerGain(Fields fields, Script script) {
    String bus = verbatim(fields.get("playerGain"));
    double gain = fields.required("volume").number(Bounds.GAIN, 1);
    return cast -> cast.engine().mixing().setPlayerGain(bus, gain);
  }

  private static Consumer<Cast> duck(Fields fields, Script script) {
    List<String> buses = fields.get("duck").items().stream().map(RecordedSteps::verbatim).toList();
    double gain = fields.required("gain").number(Bounds.GAIN, 1);
    double attack = fields.required("attack").number(Bounds.POSITIVE, 0);
    double release = fields.required("release").number(Bounds.POSITIVE, 0);
    return cast -> cast.engine().mixing().ducking(buses, gain, attack, release);
  }

  private static Consumer<Cast> caption(Fields fields, Script script) {
    EngineEvent.Caption caption =
        new EngineEvent.Caption(
            verbatim(fields.get("caption")),
            fields.get("speaker").text(),
            fields.get("direction").number(Bounds.ANY, Double.NaN));
    String sound = verbatim(fields.get("sound"));
    String voice = fields.get("voice").reference("voice", script.voices);
    return cast ->
        cast.engine()
            .journal()
            .caption(sound, voice == null ? null : handle(cast.voice(voice)), caption);
  }

  static @Nullable Handle handle(Voice voice) {
    return Bridge.inside(voice, Outcome.class) instanceof Handle handle ? handle : null;
  }

  private Consumer<Cast> useBanks(Fields fields, Script script) {
    List<Bank> banks =
        archive.banks(fields.get("banks"), fields.get("useBanks")).stream()
            .map(BankFile::own)
            .toList();
    return cast -> cast.engine().changeBanks(before -> banks);
  }

  private Consumer<Cast> loaded(Fields fields, Script script) {
    Arrival arrival =
        new Arrival(
            Archive.identity(fields.get("loaded"), null),
            fields.has("stream") ? fields.get("stream").flag(false) : null,
            fields.get("wanted").flag(true),
            fields.get("streamed").flag(false),
            fields.get("failed").text());
    boolean arrives = arrival.wanted() && arrival.failure() == null;
    Asset copy = arrives ? archive.copy(fields.required("copy")) : null;
    return archive.isUsed() ? cast -> cast.engine().replay().arrive(arrival, copy) : cast -> {};
  }
}
