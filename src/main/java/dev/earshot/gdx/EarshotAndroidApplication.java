package dev.earshot.gdx;

import android.content.Context;
import android.media.AudioManager;
import com.badlogic.gdx.audio.AudioRecorder;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.android.AndroidApplication;
import com.badlogic.gdx.backends.android.AndroidApplicationConfiguration;
import com.badlogic.gdx.backends.android.AndroidAudio;
import com.badlogic.gdx.backends.android.AndroidAudioRecorder;
import com.badlogic.gdx.backends.android.AndroidMusic;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.android.AndroidOutput;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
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

  private static final class ActivityAudio extends EarshotAudio implements AndroidAudio {
    private final Supplier<AndroidAudio> makeStock;

    /** Plays the files that only Android's own codecs read. It is made for the first such file. */
    private volatile @Nullable AndroidAudio stock;

    ActivityAudio(Audio engine, int sources, Supplier<AndroidAudio> makeStock) {
      super(engine, Math.max(1, sources), 0);
      this.makeStock = makeStock;
    }

    @Override
    public Sound newSound(FileHandle file) {
      return load(() -> super.newSound(file), audio -> audio.newSound(file));
    }

    @Override
    public Music newMusic(FileHandle file) {
      return load(() -> super.newMusic(file), audio -> audio.newMusic(file));
    }

    /** Gives none, so that the file goes to libGDX's own audio. */
    @Override
    Asset salvage(Asset file, IOException fault) throws IOException {
      throw fault;
    }

    private <T> T load(Supplier<T> own, Function<AndroidAudio, T> otherwise) {
      try {
        return own.get();
      } catch (GdxRuntimeException unread) {
        T loaded = otherwise.apply(stock());
        Internals.engine(engine())
            .warnings()
            .once(
                "format", Causes.of(unread) + "; libGDX plays it instead, outside Earshot's buses");
        return loaded;
      }
    }

    private synchronized AndroidAudio stock() {
      if (stock == null) {
        stock = makeStock.get();
      }
      return stock;
    }

    @Override
    public void dispose() {
      super.dispose();
      AndroidAudio other;
      synchronized (this) {
        other = stock;
        stock = null;
      }
      Optional.ofNullable(other).ifPresent(AndroidAudio::dispose);
    }

    @Override
    public void pause() {
      Optional.ofNullable(stock).ifPresent(AndroidAudio::pause);
      if (Internals.output(engine()) instanceof AndroidOutput output) {
        output.pause();
      }
    }

    @Override
    public void resume() {
      Optional.ofNullable(stock).ifPresent(AndroidAudio::resume);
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
