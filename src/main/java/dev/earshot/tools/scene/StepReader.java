package dev.earshot.tools.scene;

import dev.earshot.internal.control.format.Points;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Reads a scene's steps in their order, any number at a time. */
final class StepReader {
  private static final List<String> POINTS =
      List.of("position", "velocity", "facing", "listener", "forward", "up", "distanceFrom");

  private final SceneContext context;
  private final IdentityHashMap<StepKind, List<String>> fieldsOf = new IdentityHashMap<>();
  private final List<Scene.Note> notes = new ArrayList<>();
  private double time;
  private double end = Double.POSITIVE_INFINITY;

  StepReader(SceneContext context) {
    this.context = context;
  }

  List<Scene.Step> read(List<Node> lines) {
    List<Scene.Step> steps = new ArrayList<>();
    for (Node line : lines) {
      StepKind kind = StepKind.of(line, context.isRecorded()).orElse(null);
      if (kind == null) {
        line.error(unknownKind(line));
      } else {
        steps.add(step(line, kind));
      }
    }
    return steps;
  }

  private Scene.Step step(Node line, StepKind kind) {
    Fields fields =
        line.fields(fieldsOf.computeIfAbsent(kind, first -> kind.fields(context.isRecorded())));
    double before = time;
    time = fields.required("t").number(PlayFields.TIME, before);
    if (time < before) {
      fields
          .get("t")
          .error(
              "%s comes after %s; steps must be in order of time"
                  .formatted(Json.number(time), Json.number(before)));
    } else if (time > end) {
      line.error("this step comes after the scene's end, at " + Json.number(end));
    }
    if (kind.key().equals(StepKind.END.key())) {
      end = Math.min(end, time);
    }
    if (!context.isFlat) {
      POINTS.stream().map(fields::get).forEach(Points::requireThree);
      if (fields.get("line").isArray()) {
        fields.get("line").items().forEach(Points::requireThree);
      }
    }
    String note = fields.get("note").text();
    if (note != null) {
      notes.add(new Scene.Note(time, note));
    }
    return new Scene.Step(time, kind.read(fields, context));
  }

  /** The scene of all that has been read. */
  Scene scene(SceneHeader header, Iterable<Scene.Step> steps) {
    return new Scene(header, steps, List.copyOf(notes), Double.isFinite(end) ? end : time, end);
  }

  private static String unknownKind(Node line) {
    if (SceneReader.isHeader(line)) {
      return "a header must be the scene's first line";
    }
    List<String> keys = StepKind.all(false).map(StepKind::key).toList();
    return line.members().stream()
        .map(Node::key)
        .filter(key -> !key.equalsIgnoreCase("t"))
        .findFirst()
        .map(key -> "unknown step " + Names.quote(key) + Names.choices(key, keys))
        .orElse("the step does nothing; give it one of " + String.join(", ", keys));
  }
}
