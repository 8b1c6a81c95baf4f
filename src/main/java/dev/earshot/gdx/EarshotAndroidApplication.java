package dev.earshot.gdx;

import android.content.Context;
import android.media.AudioManager;
import com.badlogic.gdx.backends.android.AndroidApplication;
import com.badlogic.gdx.backends.android.AndroidApplicationConfiguration;
import com.badlogic.gdx.backends.android.AndroidAudio;
import com.badlogic.gdx.utils.Array;
import dev.earshot.Audio;
import org.jspecify.annotations.Nullable;

/**
 * Takes the place of {@code AndroidApplication} as a launcher's superclass, with an {@link
 * EarshotAudio} as {@code Gdx.audio}. Sound pauses, resumes and ends with the activity.
 *
 * <p>Volume and pan follow libGDX's Android backend, which plays a centred mono file 7.9 dB louder
 * than its desktop one, and pans stereo files too. Completion listeners are called as a frame
 * starts, so without continuous rendering they wait for the next one.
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
    ActivityAudio made =
        new ActivityAudio(
            createEngine(), config.maxSimultaneousSounds, () -> super.createAudio(context, config));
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
}
