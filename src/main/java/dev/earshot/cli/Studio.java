package dev.earshot.cli;

import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.internal.scene.Cast;
import dev.earshot.internal.scene.Performance;
import dev.earshot.internal.scene.Rendering;
import dev.earshot.internal.scene.Scene;
import dev.earshot.internal.scene.SceneHeader;
import dev.earshot.internal.scene.ScenePlayer;

/**
 * An engine on an offline output, with something to perform on it.
 *
 * @param seconds how long the sound lasts at least; 0 if that is not known
 */
record Studio(Cast cast, Rendering rendering, double seconds) implements AutoCloseable {
  /** In stereo, whatever the scene's layout. */
  static Studio of(Scene scene, AudioBuilder engine, Terminal terminal) {
    return of(scene, engine, OfflineOutput.stereo(scene.header().sampleRate()), terminal);
  }

  static Studio of(Scene scene, AudioBuilder engine, OfflineOutput output, Terminal terminal) {
    Cast cast = new Cast(engine.output(output).open());
    Performance player = new ScenePlayer(scene, cast, terminal::warn);
    try (Progress progress = terminal.progress()) {
      progress.await(cast.audio().loading());
    }
    return new Studio(cast, new Rendering(output, player), scene.seconds());
  }

  static Studio of(SoundRequest request, AudioBuilder engine, Terminal terminal) {
    OfflineOutput output = OfflineOutput.stereo(SceneHeader.DEFAULT_RATE);
    Cast cast = new Cast(engine.output(output).open());
    Performance audition = new Audition(request, cast.audio(), terminal::warn);
    return new Studio(cast, new Rendering(output, audition), 0);
  }

  @Override
  public void close() {
    cast.audio().close();
  }
}
