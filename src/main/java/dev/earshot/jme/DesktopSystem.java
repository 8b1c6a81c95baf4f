package dev.earshot.jme;

import com.jme3.audio.AudioRenderer;
import com.jme3.system.AppSettings;
import com.jme3.system.JmeDesktopSystem;
import com.jme3.system.JmeSystem;
import dev.earshot.Audio;
import java.util.function.Supplier;

/** jMonkeyEngine's desktop platform, which an application asks for its audio renderer. */
final class DesktopSystem extends JmeDesktopSystem {
  private final Supplier<Audio> engine;

  private DesktopSystem(Supplier<Audio> engine) {
    this.engine = engine;
  }

  static void install(Supplier<Audio> engine) {
    JmeSystem.setSystemDelegate(new DesktopSystem(engine));
  }

  @Override
  public AudioRenderer newAudioRenderer(AppSettings settings) {
    initialize(settings);
    return new EarshotRenderer(engine.get());
  }
}
