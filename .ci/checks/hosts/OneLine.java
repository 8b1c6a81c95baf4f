import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import dev.earshot.OfflineOutput;
import dev.earshot.gdx.EarshotApplication;
import dev.earshot.gdx.EarshotAudio;
import dev.earshot.testing.SoundAssert;
import dev.earshot.testing.SoundClip;

/**
 * A libGDX game on Earshot's launcher: it plays a file as music, and ends when that completes. With
 * {@code offline} it brings an engine of its own.
 */
public final class OneLine extends ApplicationAdapter {
  private final String file;
  private final OfflineOutput offline;
  private double loudest;
  private boolean completed;

  private OneLine(String file, OfflineOutput offline) {
    this.file = file;
    this.offline = offline;
  }

  @Override
  public void create() {
    Thread renderThread = Thread.currentThread();
    Music music = Gdx.audio.newMusic(Gdx.files.absolute(file));
    music.setOnCompletionListener(
        ended -> {
          completed = Thread.currentThread() == renderThread;
          Gdx.app.exit();
        });
    music.play();
    if (offline != null) {
      SoundAssert.assertSound(SoundClip.render(offline, 0.2)).isAudible();
    }
  }

  @Override
  public void render() {
    if (offline != null) {
      offline.render(800);
    }
    loudest = Math.max(loudest, EarshotAudio.get().engine().bus("music").peak());
  }

  public static void main(String[] args) {
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    OneLine game =
        new OneLine(args[0], args[1].equals("offline") ? OfflineOutput.stereo(48_000) : null);
    if (game.offline == null) {
      new EarshotApplication(game, config);
    } else {
      new EarshotApplication(
          game, config, EarshotAudio.engineBuilder().output(game.offline).open());
    }
    if (!game.completed || game.loudest < 0.01) {
      throw new AssertionError("completed: " + game.completed + ", peak: " + game.loudest);
    }
  }
}
