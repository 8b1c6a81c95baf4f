package dev.earshot.gdx;

import android.content.Context;
import android.media.AudioManager;
import com.badlogic.gdx.audio.AudioRecorder;
import com.badlogic.gdx.backends.android.AndroidApplication;
import com.badlogic.gdx.backends.android.AndroidApplicationConfiguration;
import com.badlogic.gdx.backends.android.AndroidAudio;
import com.badlogic.gdx.backends.android.AndroidAudioRecorder;
import com.badlogic.gdx.backends.android.AndroidMusic;
import com.badlogic.gdx.utils.Array;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.android.AndroidOutput;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of {@code AndroidApplication} as a launcher's superclass, with an {@link
 * EarshotAudio} as {@code Gdx.audio}. Sound pauses, resumes and ends with the activity.
 */
public class EarshotAndroidApplication extends AndroidApplication {
  private volatile @Nullable EarshotAudio earshot;

  /** Android calls this, through the launcher's own. */
  public EarshotAndroidApplication() {}

  /** Override it to open an engine of your own, usually from {@link EarshotAudio#engineBuilder}. */
  protected Audio createEngine() {
    return EarshotAudio.engineBuilder().open();
  }

  @Override
  public AndroidAudio createAudio(Context context, AndroidApplicationConfiguration config) {
    if (config.disableAudio) {
      return super.createAudio(context, config);
    }
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    ActivityAudio made = new ActivityAudio(createEngine(), config.maxSimultaneousSounds);
    earshot = made;
    return made;
  }

  /**
   * Also updates the audio. libGDX has no hook for a frame, but its render thread starts each one
   * by asking for this list in order to lock it.
   */
  @Override
  public Array<Runnable> getRunnables() {
    Array<Runnable> posted = super.getRunnables();
    EarshotAudio now = earshot;
    if (now != null && !Thread.holdsLock(posted)) {
      now.update();
    }
    return posted;
  }

  /** libGDX disposes of its audio only if the activity is finishing, not if it is made anew. */
  @Override
  protected void onDestroy() {
    EarshotAudio now = earshot;
    if (now != null) {
      now.dispose();
    }
    super.onDestroy();
  }

  private static final class ActivityAudio extends EarshotAudio implements AndroidAudio {
    ActivityAudio(Audio engine, int sources) {
      super(engine, Math.max(1, sources), 0);
    }

    @Override
    public void pause() {
      if (Internals.output(engine()) instanceof AndroidOutput output) {
        output.pause();
      }
    }

    @Override
    public void resume() {
      if (Internals.output(engine()) instanceof AndroidOutput output) {
        output.resume();
      }
    }

    @Override
    public AudioRecorder newAudioRecorder(int samplingRate, boolean isMono) {
      return new AndroidAudioRecorder(samplingRate, isMono);
    }

    /** Android chooses the device, and libGDX says yes. */
    @Override
    public boolean switchOutputDevice(@Nullable String deviceIdentifier) {
      return true;
    }

    /** Only libGDX's own music calls this. */
    @Override
    public void notifyMusicDisposed(AndroidMusic music) {}
  }
}
