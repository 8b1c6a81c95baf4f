package dev.earshot.gdx;

import com.badlogic.gdx.audio.AudioRecorder;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.backends.android.AndroidAudio;
import com.badlogic.gdx.backends.android.AndroidAudioRecorder;
import com.badlogic.gdx.backends.android.AndroidMusic;
import com.badlogic.gdx.files.FileHandle;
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
 * What Android adds: the activity's pauses, and libGDX's own audio for files that Earshot refuses.
 */
final class ActivityAudio extends EarshotAudio implements AndroidAudio {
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
          .once("format", Causes.of(unread) + "; libGDX plays it instead, outside Earshot's buses");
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
