package dev.earshot.samples.jmonkeyengine;

import static dev.earshot.samples.jmonkeyengine.EarshotState.joml;

import com.jme3.app.FlyCamAppState;
import com.jme3.app.SimpleApplication;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioListenerState;
import com.jme3.audio.AudioNode;
import com.jme3.font.BitmapText;
import com.jme3.input.KeyInput;
import com.jme3.input.controls.ActionListener;
import com.jme3.input.controls.KeyTrigger;
import com.jme3.math.Vector3f;
import com.jme3.system.AppSettings;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.openal.Speakers;
import java.util.List;

/** A flight round a generator and a beacon. jMonkeyEngine draws it, and Earshot makes its sound. */
public final class Hangar extends SimpleApplication {
  private static final List<String> OPTIONS = List.of("--no-host-audio", "--headphones");
  private static final String KEYS =
      """
      WASD, arrows, drag: fly    T: turn round    Space: ping the beacon    P: pause
      H: ping it through jMonkeyEngine's own audio    Esc: quit
      """;
  private static final Vector3f GENERATOR = new Vector3f(-4, 0.7f, -5);
  private static final Vector3f BEACON = new Vector3f(3, 2, -7);

  private final Speakers speakers;
  private Audio audio;
  private BitmapText text;

  private Hangar(Speakers speakers) {
    super(new FlyCamAppState(), new AudioListenerState());
    this.speakers = speakers;
  }

  public static void main(String[] args) {
    List<String> given = List.of(args);
    if (!OPTIONS.containsAll(given)) {
      System.err.println("The options are " + String.join(" and ", OPTIONS));
      System.exit(given.contains("--help") ? 0 : 2);
    }
    AppSettings settings = new AppSettings(true);
    settings.setTitle("Earshot in jMonkeyEngine");
    settings.setResolution(800, 450);
    settings.setFrameRate(60);
    if (given.contains("--no-host-audio")) {
      settings.setAudioRenderer(null);
    }
    Hangar app = new Hangar(given.contains("--headphones") ? Speakers.HEADPHONES : Speakers.STEREO);
    app.setSettings(settings);
    app.setShowSettings(false);
    app.start();
  }

  @Override
  public void simpleInitApp() {
    rootNode.attachChild(Scenery.build(assetManager, GENERATOR, BEACON));
    cam.setFrustumPerspective(67, (float) cam.getWidth() / cam.getHeight(), 0.1f, 100);
    cam.setLocation(new Vector3f(0, 1.7f, 0));
    flyCam.setDragToRotate(true);
    text = new BitmapText(guiFont);
    text.setSize(15);
    text.setLocalTranslation(12, cam.getHeight() - 8f, 0);
    guiNode.attachChild(text);

    audio =
        Audio.builder()
            .bank(SoundBank.load(new JmeAssets(assetManager), "Sounds/hangar.json"))
            .output(OpenAlOutput.builder().speakers(speakers).build())
            .open();
    audio.loading().await();
    EarshotState sound = new EarshotState(audio);
    stateManager.attach(sound);
    audio.play("generator", Play.at(joml(GENERATOR)));

    onKey(KeyInput.KEY_SPACE, () -> audio.play("ping", Play.at(joml(BEACON))));
    onKey(KeyInput.KEY_P, () -> sound.setEnabled(!sound.isEnabled()));
    onKey(KeyInput.KEY_T, () -> cam.lookAtDirection(cam.getDirection().negate(), Vector3f.UNIT_Y));
    if (audioRenderer != null) {
      AudioNode hostPing =
          new AudioNode(assetManager, "Sounds/ping.ogg", AudioData.DataType.Buffer);
      hostPing.setPositional(false);
      onKey(KeyInput.KEY_H, hostPing::playInstance);
    }
  }

  private void onKey(int key, Runnable action) {
    String name = "key " + key;
    ActionListener listener =
        (mapping, pressed, seconds) -> {
          if (pressed) {
            action.run();
          }
        };
    inputManager.addMapping(name, new KeyTrigger(key));
    inputManager.addListener(listener, name);
  }

  @Override
  public void simpleUpdate(float seconds) {
    text.setText(KEYS + audio.status() + "; " + audio.stats());
  }

  @Override
  public void loseFocus() {
    super.loseFocus();
    hide(true);
  }

  @Override
  public void gainFocus() {
    super.gainFocus();
    hide(false);
  }

  /** The window can change its focus before {@link #simpleInitApp} has run. */
  private void hide(boolean hidden) {
    if (audio != null) {
      audio.hide(hidden);
    }
  }
}
