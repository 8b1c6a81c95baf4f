package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;

/**
 * The steps of a recording, which are never all in memory: they are read once to check them, and
 * again as they are played.
 */
final class RecordedSteps implements Iterable<Scene.Step> {
  private final RecordingFile file;
  private final Problems problems;
  private final Path folder;
  private final SceneHeader header;

  /** The last piece that uses a voice, for those that are used after the piece that plays them. */
  private final Map<String, Integer> lastUse = new HashMap<>();

  private RecordedSteps(RecordingFile file, Problems problems, Path folder, SceneHeader header) {
    this.file = file;
    this.problems = problems;
    this.folder = folder;
    this.header = header;
  }

  /** Checks every step; mistakes go to {@code problems}. */
  static Scene check(RecordingFile file, Problems problems, Path folder, SceneHeader header) {
    RecordedSteps steps = new RecordedSteps(file, problems, folder, header);
    SceneContext context = new SceneContext(folder, header, true);
    StepReader reader = new StepReader(context);
    for (int piece = 0; piece < file.pieces(); piece++) {
      reader.read(steps.lines(piece));
      for (String voice : context.voices.endPiece()) {
        steps.lastUse.put(voice, piece);
      }
    }
    return reader.scene(header, steps);
  }

  private List<Node> lines(int piece) {
    List<Node> lines = file.lines(piece, problems);
    return piece == 0 ? lines.subList(1, lines.size()) : lines;
  }

  @Override
  public Iterator<Scene.Step> iterator() {
    SceneContext context = new SceneContext(folder, header, false);
    StepReader reader = new StepReader(context);
    return new Iterator<>() {
      private Iterator<Scene.Step> current = Collections.emptyIterator();
      private int next;

      @Override
      public boolean hasNext() {
        while (!current.hasNext() && next < file.pieces()) {
          int piece = next++;
          List<Scene.Step> steps = new ArrayList<>(reader.read(lines(piece)));
          problems.throwIfAny();
          context.voices.endPiece();
          if (!steps.isEmpty()) {
            Scene.Step last = steps.remove(steps.size() - 1);
            steps.add(
                new Scene.Step(last.time(), last.action().andThen(run -> forget(run, piece))));
          }
          current = steps.iterator();
        }
        return current.hasNext();
      }

      @Override
      public Scene.Step next() {
        if (!hasNext()) {
          throw new NoSuchElementException();
        }
        return current.next();
      }
    };
  }

  private void forget(SceneRun run, int piece) {
    run.forget(name -> VoiceNames.isNumber(name) && lastUse.getOrDefault(name, piece) <= piece);
  }
}
