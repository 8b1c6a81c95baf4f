package dev.earshot.samples.libgdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.math.Vector3;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.gdx.GdxAssets;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.openal.Speakers;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A walk round a humming crystal and a bell. libGDX draws it, and Earshot makes its sound. */
public final class Courtyard extends ApplicationAdapter {
  private static final List<String> OPTIONS = List.of("--no-host-audio", "--headphones");
  private static final String KEYS =
      """
      Arrows: walk and turn    T: turn round    Space: ring the bell    P: pause
      H: ring it through libGDX's own audio    Esc: quit
      """;
  private static final Vector3fc CRYSTAL = new Vector3f(-4, 1.4f, -5);
  private static final Vector3fc BELL = new Vector3f(3, 2, -7);
  private static final float METRES_A_SECOND = 4;
  private static final float DEGREES_A_SECOND = 110;

  private final Speakers speakers;
  private PerspectiveCamera camera;
  private Scenery scenery;
  private Audio audio;
  private Sound hostBell;
  private boolean paused;

  private Courtyard(Speakers speakers) {
    this.speakers = speakers;
  }

  public static void main(String[] args) {
    List<String> given = List.of(args);
    if (!OPTIONS.containsAll(given)) {
      System.err.println("The options are " + String.join(" and ", OPTIONS));
      System.exit(given.contains("--help") ? 0 : 2);
    }
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setTitle("Earshot in libGDX");
    config.setWindowedMode(800, 450);
    config.setForegroundFPS(60);
    config.setPauseWhenLostFocus(true);
    config.disableAudio(given.contains("--no-host-audio"));
    Speakers speakers = given.contains("--headphones") ? Speakers.HEADPHONES : Speakers.STEREO;
    new Lwjgl3Application(new Courtyard(speakers), config);
  }

  @Override
  public void create() {
    camera = new PerspectiveCamera();
    camera.position.set(0, 1.7f, 0);
    scenery = new Scenery(CRYSTAL, BELL);
    hostBell = Gdx.audio.newSound(Gdx.files.internal("sounds/bell.ogg"));

    audio =
        Audio.builder()
            .bank(SoundBank.load(GdxAssets.internal(), "sounds/courtyard.json"))
            .output(OpenAlOutput.builder().speakers(speakers).build())
            .open();
    audio.loading().await();
    audio.play("crystal", Play.at(CRYSTAL));
  }

  @Override
  public void render() {
    readKeys();
    camera.update();
    audio.listener(joml(camera.position), joml(camera.direction), joml(camera.up));
    audio.update();
    scenery.draw(camera, KEYS + (paused ? "Paused" : audio.status() + "; " + audio.stats()));
  }

  private void readKeys() {
    float seconds = Math.min(0.1f, Gdx.graphics.getDeltaTime());
    camera.rotate(Vector3.Y, axis(Keys.LEFT, Keys.RIGHT) * DEGREES_A_SECOND * seconds);
    camera.position.mulAdd(camera.direction, axis(Keys.UP, Keys.DOWN) * METRES_A_SECOND * seconds);
    if (Gdx.input.isKeyJustPressed(Keys.T)) {
      camera.rotate(Vector3.Y, 180);
    }
    if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
      audio.play("bell", Play.at(BELL));
    }
    if (Gdx.input.isKeyJustPressed(Keys.H)) {
      hostBell.play();
    }
    if (Gdx.input.isKeyJustPressed(Keys.P)) {
      paused = !paused;
      audio.pause(paused);
    }
    if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
      Gdx.app.exit();
    }
  }

  private static int axis(int plus, int minus) {
    return (Gdx.input.isKeyPressed(plus) ? 1 : 0) - (Gdx.input.isKeyPressed(minus) ? 1 : 0);
  }

  private static Vector3fc joml(Vector3 vector) {
    return new Vector3f(vector.x, vector.y, vector.z);
  }

  @Override
  public void resize(int width, int height) {
    camera.viewportWidth = Math.max(1, width);
    camera.viewportHeight = Math.max(1, height);
  }

  /** libGDX calls this when the window is minimized or loses the focus. */
  @Override
  public void pause() {
    audio.hide(true);
  }

  @Override
  public void resume() {
    audio.hide(false);
  }

  @Override
  public void dispose() {
    audio.close();
    hostBell.dispose();
    scenery.dispose();
  }
}
