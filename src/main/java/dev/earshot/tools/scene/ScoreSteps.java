package dev.earshot.tools.scene;

import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.internal.control.format.ChangeReader;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.score.Dialogue;
import dev.earshot.score.Ducking;
import dev.earshot.score.EventTable;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** The steps for scores, dialogue and event tables. */
final class ScoreSteps {
  private ScoreSteps() {}

  static Consumer<SceneRun> score(Fields fields, SceneContext context) {
    String id = fields.get("score").name();
    Score.Change change = ChangeReader.given(fields);
    if (change == null) {
      return run -> Scores.of(run.audio()).start(id);
    }
    String marker = change.on().marker();
    return marker != null
        ? run -> Scores.of(run.audio()).startAtMarker(id, change.fade(), marker)
        : run -> Scores.of(run.audio()).start(id, change.fade(), on(change.on()));
  }

  static Consumer<SceneRun> stopScore(Fields fields, SceneContext context) {
    String bus = fields.get("stopScore").name();
    Score.Change change = Objects.requireNonNullElse(ChangeReader.given(fields), Score.Change.CUT);
    String marker = change.on().marker();
    return marker != null
        ? run -> Scores.of(run.audio()).stopAtMarker(bus, change.fade(), marker)
        : run -> Scores.of(run.audio()).stop(bus, change.fade(), on(change.on()));
  }

  static Consumer<SceneRun> stinger(Fields fields, SceneContext context) {
    String sound = fields.get("stinger").name();
    Score.Moment moment = ChangeReader.moment(fields, Score.Grid.NOW);
    String marker = moment.marker();
    return marker != null
        ? run -> Scores.of(run.audio()).stingerAtMarker(sound, marker)
        : run -> Scores.of(run.audio()).stinger(sound, on(moment));
  }

  private static On on(Score.Moment moment) {
    return On.valueOf(moment.grid().name());
  }

  static Consumer<SceneRun> say(Fields fields, SceneContext context) {
    String key = textOf(fields.get("say")).strip();
    String speaker = textOf(fields.get("speaker"));
    String text = textOf(fields.get("text"));
    boolean queues = fields.get("queue").flag(false);
    boolean overlaps = fields.get("over").flag(false);
    if (queues && overlaps) {
      fields.get("over").error("a line either waits in the queue or speaks over another");
    }
    if (queues) {
      return run -> Dialogue.of(run.audio()).queue(speaker, text, key);
    }
    if (overlaps) {
      return run -> Dialogue.of(run.audio()).sayOver(speaker, text, key);
    }
    return run -> Dialogue.of(run.audio()).say(speaker, text, key);
  }

  private static String textOf(Node node) {
    return Objects.requireNonNullElse(node.text(), "");
  }

  static Consumer<SceneRun> stopDialogue(Fields fields, SceneContext context) {
    EngineSteps.requireTrue(fields.get("stopDialogue"));
    return run -> Dialogue.of(run.audio()).stop();
  }

  static Consumer<SceneRun> ducking(Fields fields, SceneContext context) {
    Fields given = fields.get("ducking").fields(List.of("buses", "gain", "attack", "release"));
    Ducking levels =
        Ducking.defaults()
            .gain(given.get("gain").number(Bounds.SHARE, Double.NaN))
            .attack(given.get("attack").number(Bounds.SECONDS, Double.NaN))
            .release(given.get("release").number(Bounds.SECONDS, Double.NaN));
    String[] buses = given.get("buses").items().stream().map(Node::name).toArray(String[]::new);
    Ducking settings = given.has("buses") ? levels.buses(buses) : levels;
    return run -> Dialogue.of(run.audio()).ducking(settings);
  }

  static Consumer<SceneRun> emit(Fields fields, SceneContext context) {
    String event = fields.get("emit").name();
    Map<String, Object> arguments = new HashMap<>();
    for (Node node : fields.get("args").members()) {
      if (node.isNumber()) {
        arguments.put(node.key(), node.number(Bounds.ANY, 0));
      } else if (node.isBoolean()) {
        arguments.put(node.key(), node.flag(false));
      } else if (node.isText()) {
        arguments.put(node.key(), textOf(node));
      } else {
        node.expected("text, a number, true or false");
      }
    }
    Point at = PlayFields.point(fields.get("position"), Point.ORIGIN);
    PlayOptions request =
        fields.has("position") ? PlayOptions.DEFAULT.withPosition(at) : PlayOptions.DEFAULT;
    Play options = Internals.play(request);
    return run -> EventTable.of(run.audio()).emit(event, arguments, options);
  }
}
