package dev.earshot.gdx;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.audio.Lwjgl3Audio;
import dev.earshot.Audio;
import java.util.Objects;

/**
 * Takes the place of {@code Lwjgl3Application}, with an {@link EarshotAudio} as {@code Gdx.audio}.
 * Like it, a constructor runs the game to its end.
 *
 * <p>The configuration's {@code setAudioConfig} gives the number of sources. {@code AudioRecorder}
 * stays libGDX's.
 */
public class EarshotApplication extends Lwjgl3Application {
  /** libGDX's constructor asks for the audio before any field of this class can be set. */
  private static final ThreadLocal<Audio> GIVEN = new ThreadLocal<>();

  /** Runs a game with the default configuration. */
  public EarshotApplication(ApplicationListener listener) {
    this(listener, new Lwjgl3ApplicationConfiguration());
  }

  /** Runs a game on the default sound device, or silent if there is none. */
  public EarshotApplication(ApplicationListener listener, Lwjgl3ApplicationConfiguration config) {
    super(withoutEngine(listener), config);
  }

  /**
   * Runs a game on an engine of its own, usually from {@link EarshotAudio#engineBuilder}, and
   * closes that at the end.
   */
  public EarshotApplication(
      ApplicationListener listener, Lwjgl3ApplicationConfiguration config, Audio engine) {
    super(withEngine(listener, engine), config);
    // With audio disabled, libGDX has never seen it.
    GIVEN.remove();
    engine.close();
  }

  private static ApplicationListener withEngine(ApplicationListener listener, Audio engine) {
    GIVEN.set(Objects.requireNonNull(engine, "engine"));
    return listener;
  }

  /** An earlier application on this thread may have failed before it took its engine. */
  private static ApplicationListener withoutEngine(ApplicationListener listener) {
    GIVEN.remove();
    return listener;
  }

  @Override
  public Lwjgl3Audio createAudio(Lwjgl3ApplicationConfiguration config) {
    Audio given = GIVEN.get();
    GIVEN.remove();
    return new DesktopAudio(given != null ? given : EarshotAudio.engineBuilder().open(), config);
  }
}
