package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Names;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** Reads a scene, and reports all its mistakes together. */
public final class SceneReader {
  private SceneReader() {}

  /**
   * Reads a file. Banks that are {@code given} replace those that its header names.
   *
   * @throws InvalidFileException if it cannot be read, or has mistakes
   */
  public static Scene read(Path file, List<BankFile> given, Consumer<String> warn) {
    Problems problems = new Problems(file.toString());
    Path folder = Objects.requireNonNullElse(file.getParent(), Path.of(""));
    return read(
        JsonLines.read(file, problems),
        problems,
        folder,
        given,
        cause -> warn.accept(file + ": " + cause));
  }

  /** Reads lines that are already parsed; the files that they name are in {@code folder}. */
  public static Scene read(
      List<Node> lines,
      Problems problems,
      Path folder,
      List<BankFile> given,
      Consumer<String> warn) {
    if (lines.isEmpty()) {
      problems.add(
          1, "", "the scene is empty; it needs lines such as {\"t\": 0, \"play\": \"horn\"}");
      problems.throwIfAny();
    }
    boolean headed = isHeader(lines.get(0));
    Node first = headed ? lines.get(0) : lines.get(0).peek("version");
    requireKnownVersion(first.peek("version"), problems);
    SceneHeader header = SceneHeader.read(first, folder, given, warn);
    Scene scene =
        steps(
            lines.subList(headed ? 1 : 0, lines.size()), header, new SceneContext(folder, header));
    problems.throwIfAny();
    return scene;
  }

  private static boolean isHeader(Node line) {
    return line.peek("version").isPresent()
        || (!line.peek("t").isPresent()
            && StepKind.of(line, false).isEmpty()
            && SceneHeader.FIELDS.stream().anyMatch(field -> line.peek(field).isPresent()));
  }

  private static void requireKnownVersion(Node node, Problems problems) {
    long version = node.whole(Bounds.COUNT, SceneHeader.VERSION);
    if (version > SceneHeader.VERSION) {
      node.error(
          "this scene has version %d, and this Earshot reads version %d; upgrade Earshot"
              .formatted(version, SceneHeader.VERSION));
      problems.throwIfAny();
    }
  }

  private static Scene steps(List<Node> lines, SceneHeader header, SceneContext context) {
    List<Scene.Step> steps = new ArrayList<>();
    double time = 0;
    double end = Double.POSITIVE_INFINITY;
    for (Node line : lines) {
      StepKind kind = StepKind.of(line, context.isRecorded()).orElse(null);
      if (kind == null) {
        line.error(unknownKind(line));
        continue;
      }
      Fields fields = line.fields(kind.fields(context.isRecorded()));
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
      steps.add(new Scene.Step(time, kind.read(fields, context), fields.get("note").text()));
      if (kind.key().equals(StepKind.END.key())) {
        end = Math.min(end, time);
      }
    }
    return new Scene(header, List.copyOf(steps), end);
  }

  private static String unknownKind(Node line) {
    if (isHeader(line)) {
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
