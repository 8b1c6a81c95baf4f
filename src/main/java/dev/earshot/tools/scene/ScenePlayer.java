package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.spi.Mix;
import java.util.Iterator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a scene's steps, each just before the block that holds its frame. Make it before any audio
 * file loads.
 */
public final class ScenePlayer implements Performance {
  private final Scene scene;
  private final SceneRun run;
  private final int sampleRate;
  private final Consumer<String> warn;
  private final Iterator<Scene.Step> steps;
  private Scene.@Nullable Step next;
  private boolean woundDown;

  public ScenePlayer(Scene scene, SceneRun run, Consumer<String> warn) {
    this.scene = scene;
    this.run = run;
    this.warn = warn;
    sampleRate = run.engine().setup().sampleRate();
    steps = scene.steps().iterator();
    next = steps.hasNext() ? steps.next() : null;
    Archive archive = scene.header().archive();
    if (archive != null) {
      run.engine().replay().begin(archive.isUsed());
    }
  }

  @Override
  public long advance(long blockStart) {
    while (next != null && frame(next.time()) < blockStart + Mix.BLOCK_FRAMES) {
      Scene.Step step = next;
      next = steps.hasNext() ? steps.next() : null;
      try (Transaction transaction = run.engine().transaction()) {
        transaction.happensAt(frame(step.time()));
        step.action().accept(run);
      }
      run.audio().update();
    }
    run.audio().update();
    if (Double.isFinite(scene.end())) {
      return frame(scene.end());
    }
    return next != null ? Long.MAX_VALUE : ringOut(blockStart);
  }

  private long ringOut(long now) {
    run.engine().replay().end();
    if (!woundDown && now >= frame(scene.seconds() + LOOP_SECONDS)) {
      woundDown = true;
      List<String> stopped = run.stopEndless(LOOP_FADE_SECONDS);
      if (!stopped.isEmpty()) {
        warn.accept(
            "the scene has no \"end\" step, so what still looped or was paused was stopped %s s after the last step: %s"
                .formatted(Json.number(LOOP_SECONDS), String.join(", ", new TreeSet<>(stopped))));
      }
    }
    return now >= frame(scene.seconds()) && run.isDone() ? now : Long.MAX_VALUE;
  }

  private long frame(double seconds) {
    return Math.round(seconds * sampleRate);
  }
}
