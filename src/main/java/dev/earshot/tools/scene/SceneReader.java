package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Bounds;
import java.nio.file.Path;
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
    Consumer<String> warnOfFile = cause -> warn.accept(file + ": " + cause);
    RecordingFile recording =
        RecordingFile.open(file).filter(found -> found.pieces() > 0).orElse(null);
    List<Node> opening =
        recording == null ? List.of() : recording.lines(0, new Problems(file.toString()));
    if (recording == null || opening.isEmpty() || !opening.get(0).peek("recorded").isPresent()) {
      return read(JsonLines.read(file, problems), problems, folder, given, warnOfFile);
    }
    SceneHeader header =
        header(recording.lines(0, problems).get(0), problems, folder, given, warnOfFile);
    Scene scene = RecordedSteps.check(recording, problems, folder, header);
    problems.throwIfAny();
    return scene;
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
    SceneHeader header = header(first, problems, folder, given, warn);
    StepReader reader = new StepReader(new SceneContext(folder, header, true));
    List<Scene.Step> steps = reader.read(lines.subList(headed ? 1 : 0, lines.size()));
    problems.throwIfAny();
    return reader.scene(header, steps);
  }

  private static SceneHeader header(
      Node line, Problems problems, Path folder, List<BankFile> given, Consumer<String> warn) {
    requireKnownVersion(line.peek("version"), problems);
    return SceneHeader.read(line, folder, given, warn);
  }

  static boolean isHeader(Node line) {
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
}
