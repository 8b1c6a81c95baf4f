package dev.earshot.tools.scene;

import dev.earshot.Environment;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.internal.control.format.BusReader;
import dev.earshot.internal.control.format.EffectReader;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.propagation.Propagation;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The steps that act on the whole engine, or on a bus. */
final class EngineSteps {
  private static final Point AHEAD = new Point(0, 0, -1);
  private static final Point UP = new Point(0, 1, 0);

  private EngineSteps() {}

  static Consumer<SceneRun> bus(Fields fields, SceneContext context) {
    String bus = fields.get("bus").name();
    List<Command> commands = new ArrayList<>();
    if (!fields.has("stop")
        && (fields.has("fade")
            || Stream.of("mute", "pause", "effects", "sends", "duck", "rate")
                .noneMatch(fields::has))) {
      fields.required("volume");
    }
    double fade = fields.get("fade").number(Bounds.SECONDS, MixBus.GLIDE_SECONDS);
    if (fields.has("volume")) {
      commands.add(new MixCommand.FadeBus(bus, fields.get("volume").number(Bounds.GAIN, 1), fade));
    }
    if (fields.has("mute")) {
      commands.add(new MixCommand.MuteBus(bus, fields.get("mute").flag(false)));
    }
    if (fields.has("pause")) {
      commands.add(new MixCommand.PauseBus(bus, fields.get("pause").flag(false)));
    }
    if (fields.has("rate")) {
      commands.add(new MixCommand.SetBusRate(bus, fields.get("rate").number(Bounds.RATE, 1)));
    }
    if (fields.has("stop")) {
      requireTrue(fields.get("stop"));
      commands.add(new MixCommand.StopBus(bus, fields.get("fade").number(Bounds.SECONDS, 0)));
    }
    if (fields.has("effects")) {
      commands.add(
          new MixCommand.SetEffects(
              bus, EffectReader.effects(fields.get("effects"), context::file)));
    }
    if (fields.has("sends")) {
      commands.add(new MixCommand.SetSends(bus, BusReader.sends(fields.get("sends"), null)));
    }
    if (fields.has("duck")) {
      commands.add(new MixCommand.SetDucks(bus, BusReader.ducks(fields.get("duck"), bus, null)));
    }
    return run -> commands.forEach(run::submit);
  }

  static Consumer<SceneRun> listener(Fields fields, SceneContext context) {
    Function<Metric, Listener> pose = pose(fields);
    int index = listenerIndex(fields.get("index"));
    Point distanceFrom =
        fields.has("distanceFrom")
            ? PlayFields.point(fields.get("distanceFrom"), Point.ORIGIN)
            : null;
    Point velocity =
        fields.has("velocity") ? PlayFields.point(fields.get("velocity"), Point.ORIGIN) : null;
    return run -> {
      run.submit(
          new WorldCommand.MoveListener(
              pose.apply(run.engine().setup().metric()), distanceFrom, index));
      if (velocity != null) {
        run.submit(new WorldCommand.SetListenerVelocity(velocity, index));
      }
    };
  }

  private static Function<Metric, Listener> pose(Fields fields) {
    Point at = PlayFields.point(fields.get("listener"), Point.ORIGIN);
    Point forward = PlayFields.point(fields.get("forward"), AHEAD);
    if (fields.has("right")) {
      Point right = PlayFields.point(fields.get("right"), Point.ORIGIN);
      return metric -> new Listener(at, right, forward);
    }
    boolean looks = fields.has("forward") || fields.has("up");
    if (looks && fields.has("yaw")) {
      fields.get("yaw").error("give either yaw, or forward and up");
    }
    Point up = PlayFields.point(fields.get("up"), UP);
    if (forward.dot(forward) == 0 || up.dot(up) == 0) {
      fields.get(up.dot(up) == 0 ? "up" : "forward").error("a direction cannot be zero");
    }
    double yaw = fields.get("yaw").number(Bounds.ANY, 0);
    return metric -> looks ? metric.looking(at, forward, up) : Listener.facing(at, yaw);
  }

  static int listenerIndex(Node node) {
    return (int) node.whole(new Bounds(0, Propagation.MOST_LISTENERS - 1), 0);
  }

  static Command removeListener(Fields fields, SceneContext context) {
    return new WorldCommand.RemoveListener(
        (int) fields.get("removeListener").whole(new Bounds(1, Propagation.MOST_LISTENERS - 1), 1));
  }

  static Command snapshot(Fields fields, SceneContext context) {
    return new MixCommand.BlendSnapshot(
        context.name(fields.get("snapshot")),
        fields.get("weight").number(Bounds.SHARE, 1),
        fields.get("fade").number(Bounds.SECONDS, 0));
  }

  static Command doppler(Fields fields, SceneContext context) {
    return new WorldCommand.SetDoppler(fields.get("doppler").number(Bounds.GAIN, 0));
  }

  static Command travelDelay(Fields fields, SceneContext context) {
    return new WorldCommand.SetTravelDelay(fields.get("travelDelay").flag(false));
  }

  static Command param(Fields fields, SceneContext context) {
    return new WorldCommand.SetParameter(
        context.name(fields.get("param")), fields.required("value").number(Bounds.ANY, 0));
  }

  static Command environment(Fields fields, SceneContext context) {
    return WorldCommand.SetEnvironment.of(
        fields.get("environment").keyword(Environment.OUTDOOR) == Environment.INDOOR);
  }

  static Command pause(Fields fields, SceneContext context) {
    Node node = fields.get("pause");
    if (node.isText() && context.voices.contains(node.name())) {
      node.error(
          "to pause one voice, write \"set\": " + Names.quote(node.name()) + ", \"pause\": true");
      return new MixCommand.PauseGame(true);
    }
    return new MixCommand.PauseGame(node.flag(true));
  }

  static Command hide(Fields fields, SceneContext context) {
    return new MixCommand.HideGame(fields.get("hide").flag(true));
  }

  static Command stopAll(Fields fields, SceneContext context) {
    requireTrue(fields.get("stopAll"));
    return new VoiceCommand.StopAll(fields.get("fade").number(Bounds.SECONDS, 0));
  }

  static Consumer<SceneRun> addBank(Fields fields, SceneContext context) {
    Node name = fields.get("addBank");
    BankFile bank = SceneHeader.loadBank(name, context.folder, context.banks).orElse(null);
    if (bank == null) {
      return run -> {};
    }
    context.banks.add(bank);
    context.added.put(name.name(), bank);
    return run -> run.submit(new BankCommand.AddBank(bank.own()));
  }

  static Consumer<SceneRun> removeBank(Fields fields, SceneContext context) {
    BankFile bank =
        context.added.get(fields.get("removeBank").reference("added bank", context.added.keySet()));
    return bank == null
        ? run -> {}
        : run -> run.audio().removeBank(Internals.soundBank(bank.own()));
  }

  /** The reader of the scene takes the time; there is nothing to call. */
  static Consumer<SceneRun> end(Fields fields, SceneContext context) {
    requireTrue(fields.get("end"));
    String early = fields.get("early").text();
    if (early != null && context.archive != null) {
      context.archive.warn(
          "the game went on, but its recording stopped at %s s: %s"
              .formatted(Json.number(fields.get("t").number(Bounds.ANY, 0)), Names.oneLine(early)));
    }
    return run -> {};
  }

  static void requireTrue(Node node) {
    if (!node.isBoolean() || !node.flag(false)) {
      node.expected("true");
    }
  }
}
