package dev.earshot.tools.scene;

import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One kind of line in a scene. To add a kind, write its reader and list it in {@link #ALL}.
 *
 * @param key the field that marks a line as this kind
 * @param options the other fields that it may have, parted by spaces; null if it cannot be typed
 * @param recorded those that only a recording may have
 * @param reader checks a line's fields, and gives what to do when its time comes
 */
record StepKind(
    String key,
    @Nullable String options,
    String recorded,
    BiFunction<Fields, SceneContext, Consumer<SceneRun>> reader) {
  static final StepKind END = new StepKind("end", "", "early", EngineSteps::end);

  /** A line is of the first kind whose key it has, so a kind goes before its options' namesakes. */
  private static final List<StepKind> ALL =
      List.of(
          recorded("steer", "", VoiceSteps::steer),
          new StepKind(
              "play",
              "as seed channel delay velocity line " + PlayFields.NAMES,
              "rules outside",
              VoiceSteps::play),
          recorded(
              "playPcm",
              "as seed channel delay velocity line sampleRate channels buffer prebuffer falloff "
                  + PlayFields.NAMES,
              PcmSteps::play),
          recorded("writePcm", "shorts floats", PcmSteps::write),
          recorded("endPcm", "", PcmSteps::end),
          recorded("advance", "clock", ReplaySteps::advance),
          typed("set", "fade " + String.join(" ", VoiceSteps.PROPERTIES), VoiceSteps::set),
          recorded("follow", "timeline after from continues", ReplaySteps::follow),
          recorded("timeline", "bus grid period lines", ReplaySteps::timeline),
          typed("bus", "volume fade mute pause effects sends duck rate stop", EngineSteps::bus),
          new StepKind("stop", "fade", "on", VoiceSteps::stop),
          new StepKind(
              "listener",
              "index yaw forward up distanceFrom velocity",
              "right",
              EngineSteps::listener),
          typed("removeListener", "", command(EngineSteps::removeListener)),
          recorded("listenerVelocity", "index", command(ReplaySteps::listenerVelocity)),
          typed("param", "value", command(EngineSteps::param)),
          typed("environment", "", command(EngineSteps::environment)),
          typed("snapshot", "weight fade", command(EngineSteps::snapshot)),
          typed("score", "fade on marker", ScoreSteps::score),
          typed("stopScore", "fade on marker", ScoreSteps::stopScore),
          typed("stinger", "on marker", ScoreSteps::stinger),
          typed("say", "speaker text queue over", ScoreSteps::say),
          typed("stopDialogue", "", ScoreSteps::stopDialogue),
          typed("ducking", "", ScoreSteps::ducking),
          typed("emit", "args position", ScoreSteps::emit),
          typed("doppler", "", command(EngineSteps::doppler)),
          typed("travelDelay", "", command(EngineSteps::travelDelay)),
          typed("pause", "", command(EngineSteps::pause)),
          typed("hide", "", command(EngineSteps::hide)),
          typed("stopAll", "fade", command(EngineSteps::stopAll)),
          typed("addBank", "", EngineSteps::addBank),
          typed("removeBank", "", EngineSteps::removeBank),
          recorded("monitor", "volume mute solo", command(ReplaySteps::monitor)),
          recorded("unsetParam", "", command(ReplaySteps::unsetParam)),
          recorded("playerGain", "volume", command(ReplaySteps::playerGain)),
          recorded("duck", "gain attack release", command(ReplaySteps::duck)),
          recorded("caption", "speaker direction sound voice", ReplaySteps::caption),
          recorded("useBanks", "banks", command(ReplaySteps::useBanks)),
          recorded("addedBanks", "banks", ReplaySteps::addedBanks),
          recorded("loaded", "stream wanted streamed failed copy", ReplaySteps::loaded),
          recorded("tick", "", command((fields, context) -> VoiceCommand.Tick.INSTANCE)),
          END);

  private static StepKind typed(
      String key, String options, BiFunction<Fields, SceneContext, Consumer<SceneRun>> reader) {
    return new StepKind(key, options, "", reader);
  }

  private static StepKind recorded(
      String key, String options, BiFunction<Fields, SceneContext, Consumer<SceneRun>> reader) {
    return new StepKind(key, null, options, reader);
  }

  /** The reader of a step that is one command, known as soon as it is read. */
  private static BiFunction<Fields, SceneContext, Consumer<SceneRun>> command(
      BiFunction<Fields, SceneContext, Command> reader) {
    return reader.andThen(command -> run -> run.submit(command));
  }

  static Stream<StepKind> all(boolean inRecording) {
    return ALL.stream().filter(kind -> inRecording || kind.options != null);
  }

  static Optional<StepKind> of(Node line, boolean inRecording) {
    return all(inRecording).filter(kind -> line.peek(kind.key).isPresent()).findFirst();
  }

  List<String> fields(boolean inRecording) {
    String more = inRecording ? recorded + " " + ReplaySteps.TIMING : "";
    return List.of(
        String.join(" ", "t note", key, Objects.requireNonNullElse(options, ""), more)
            .strip()
            .split(" +", -1));
  }

  Consumer<SceneRun> read(Fields fields, SceneContext context) {
    Consumer<SceneRun> action = reader.apply(fields, context);
    return context.isRecorded() ? ReplaySteps.timing(fields, context).andThen(action) : action;
  }
}
