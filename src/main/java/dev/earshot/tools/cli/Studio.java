package dev.earshot.tools.cli;

import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.tools.scene.Performance;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneHeader;
import dev.earshot.tools.scene.ScenePlayer;
import dev.earshot.tools.scene.SceneRun;

/**
 * An engine on an offline output, with something to perform on it.
 *
 * @param seconds how long the sound lasts at least; 0 if that is not known
 */
record Studio(SceneRun run, Rendering rendering, double seconds) implements AutoCloseable {
  /** In stereo, whatever the scene's layout. */
  static Studio of(Scene scene, AudioBuilder engine, Terminal terminal) {
    return of(scene, engine, OfflineOutput.stereo(scene.header().sampleRate()), terminal);
  }

  static Studio of(Scene scene, AudioBuilder engine, OfflineOutput output, Terminal terminal) {
    SceneRun run = new SceneRun(engine.output(output).open());
    Performance player = new ScenePlayer(scene, run, terminal::warn);
    try (Progress progress = terminal.progress()) {
      progress.await(run.audio().loading());
    }
    return new Studio(run, new Rendering(output, player), scene.seconds());
  }

  static Studio of(SoundRequest request, AudioBuilder engine, Terminal terminal) {
    OfflineOutput output = OfflineOutput.stereo(SceneHeader.DEFAULT_RATE);
    SceneRun run = new SceneRun(engine.output(output).open());
    Performance audition = new Audition(request, run.audio(), terminal::warn);
    return new Studio(run, new Rendering(output, audition), 0);
  }

  @Override
  public void close() {
    run.audio().close();
  }
}
