package dev.earshot.tools.scene;

import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The steps that start, change and stop one voice. */
final class VoiceSteps {
  static final List<String> PROPERTIES =
      Stream.of(VoiceProperty.values()).map(Names::keyword).toList();

  private VoiceSteps() {}

  static Consumer<SceneRun> play(Fields fields, SceneContext context) {
    String sound = context.name(fields.get("play"));
    PlayOptions options = options(fields, context);
    Function<SceneRun, PlayRules> rules = ReplaySteps.rules(fields.get("rules"), context);
    Sample outside = ReplaySteps.outside(sound, fields.get("outside"), context);
    return named(
        fields,
        context,
        run -> run.engine().play(new VoiceCommand.Play(sound, options, rules.apply(run), outside)));
  }

  /** Makes a play, and gives its voice the step's {@code as} for a name. */
  static Consumer<SceneRun> named(
      Fields fields, SceneContext context, Function<SceneRun, PlayResult> play) {
    String name = fields.has("as") ? context.name(fields.get("as")) : null;
    if (name != null) {
      context.voices.add(name);
    }
    return run -> {
      PlayResult result = play.apply(run);
      if (name != null) {
        run.name(name, Internals.voice(result));
      }
    };
  }

  static PlayOptions options(Fields fields, SceneContext context) {
    PlayOptions options = PlayFields.read(fields, PlayOptions.DEFAULT, context::name);
    if (fields.has("seed")) {
      options = options.withSeed(fields.get("seed").whole(PlayFields.SEED, 1));
    }
    return options;
  }

  static Consumer<SceneRun> set(Fields fields, SceneContext context) {
    if (PROPERTIES.stream().noneMatch(fields::has)) {
      fields.get("set").error("nothing is set; give one of " + String.join(", ", PROPERTIES));
    }
    if (fields.has("fade")) {
      fields.required("volume");
    }
    List<Function<VoiceControl, Command>> changes = new ArrayList<>();
    for (VoiceProperty property : VoiceProperty.values()) {
      Node node = fields.get(Names.keyword(property));
      for (Node value :
          property.kind == VoiceProperty.Kind.NAMED_NUMBER ? node.members() : List.of(node)) {
        if (value.isPresent()) {
          Point to = value(value, property, fields);
          String name = value.key();
          changes.add(
              voice -> new VoiceCommand.Steer(voice, property, to.x(), to.y(), to.z(), name));
        }
      }
    }
    return onVoice(
        fields.get("set"),
        context,
        (run, voice) -> changes.forEach(change -> run.submit(change.apply(voice))));
  }

  /** A recording's changes of one moment, each as a list: see {@code docs/reference/scenes.md}. */
  static Consumer<SceneRun> steer(Fields fields, SceneContext context) {
    List<Consumer<SceneRun>> changes = new ArrayList<>();
    for (Node item : fields.get("steer").items()) {
      List<Node> parts = item.items();
      boolean named = parts.size() > 1 && parts.get(1).isText();
      VoiceProperty property =
          named ? parts.get(1).keyword(VoiceProperty.POSITION) : VoiceProperty.POSITION;
      int values =
          switch (property.kind) {
            case NUMBER, FADED_NUMBER, FLAG -> 1;
            case NAMED_NUMBER -> 2;
            case POINT -> 3;
          };
      if (parts.size() != (named ? 2 : 1) + values) {
        item.error("expected a voice's number, a property and its value");
        continue;
      }
      String voice = String.valueOf(parts.get(0).whole(Bounds.POSITIVE, 0));
      if (!context.voices.contains(voice)) {
        item.error("no earlier step played the voice " + voice);
      }
      List<Node> value = parts.subList(parts.size() - values, parts.size());
      String name = values == 2 ? context.name(value.get(0)) : "";
      Point to =
          values == 3
              ? new Point(asFloat(value.get(0)), asFloat(value.get(1)), asFloat(value.get(2)))
              : value(value.get(values - 1), property, fields);
      changes.add(
          run -> {
            VoiceControl control = run.voice(voice);
            if (control != null) {
              run.submit(new VoiceCommand.Steer(control, property, to.x(), to.y(), to.z(), name));
            }
          });
    }
    return run -> changes.forEach(change -> change.accept(run));
  }

  private static double asFloat(Node node) {
    return (float) node.number(Bounds.ANY, 0);
  }

  private static Point value(Node node, VoiceProperty property, Fields step) {
    return switch (property.kind) {
      case NUMBER, NAMED_NUMBER -> new Point(node.number(property.bounds, 0), 0, 0);
      case FADED_NUMBER ->
          new Point(node.number(property.bounds, 0), step.get("fade").number(Bounds.SECONDS, 0), 0);
      case POINT -> PlayFields.point(node, Point.ORIGIN);
      case FLAG -> new Point(node.flag(false) ? 1 : 0, 0, 0);
    };
  }

  static Consumer<SceneRun> stop(Fields fields, SceneContext context) {
    double fade = fields.get("fade").number(Bounds.SECONDS, 0);
    long on = context.timeline(fields.get("on"));
    return onVoice(
        fields.get("stop"),
        context,
        (run, voice) -> run.submit(new VoiceCommand.Stop(voice, fade, run.timelines.get(on))));
  }

  /** The action is left out for a play that was refused. */
  static Consumer<SceneRun> onVoice(
      Node node, SceneContext context, BiConsumer<SceneRun, VoiceControl> action) {
    String name = Objects.requireNonNullElse(context.voices.reference(node), "");
    return run -> {
      VoiceControl voice = run.voice(name);
      if (voice != null) {
        action.accept(run, voice);
      }
    };
  }
}
