package dev.earshot.gdx;

import com.badlogic.gdx.audio.Music;
import dev.earshot.Internals;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.VoiceControl;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** libGDX's {@code Music}. It has a voice from its play until it is stopped or completes. */
final class GdxMusic implements Music {
  private final LoadedFile file;
  private final Sources sources;

  /** The pieces that have a voice, which this one joins and leaves. */
  private final Collection<GdxMusic> started;

  private final VolumeAndPan level;
  private @Nullable Voice voice;
  private @Nullable OnCompletionListener listener;
  private float volume = 1;
  private boolean looping;
  private boolean paused;

  GdxMusic(LoadedFile file, Sources sources, Collection<GdxMusic> started) {
    this.file = file;
    this.sources = sources;
    this.started = started;
    level = new VolumeAndPan(file.mono);
  }

  @Override
  public void play() {
    synchronized (sources) {
      if (voice == null) {
        voice = file.play(level.options().loop(looping));
        started.add(this);
        sources.addStreams(1);
      } else if (paused) {
        voice.pause(false);
      }
      paused = false;
    }
  }

  @Override
  public void pause() {
    synchronized (sources) {
      if (voice != null) {
        voice.pause(true);
        paused = true;
      }
    }
  }

  @Override
  public void stop() {
    synchronized (sources) {
      if (voice != null) {
        voice.stop();
        voice = null;
        started.remove(this);
        sources.addStreams(-1);
      }
    }
  }

  @Override
  public boolean isPlaying() {
    synchronized (sources) {
      return voice != null && !paused;
    }
  }

  @Override
  public void setLooping(boolean isLooping) {
    synchronized (sources) {
      if (voice != null && looping != isLooping) {
        voice.loop(isLooping);
      }
      looping = isLooping;
    }
  }

  @Override
  public boolean isLooping() {
    synchronized (sources) {
      return looping;
    }
  }

  @Override
  public void setVolume(float value) {
    if (value < 0) {
      throw new IllegalArgumentException("The volume must be 0 or more, not " + value);
    }
    synchronized (sources) {
      steer(value);
    }
  }

  @Override
  public float getVolume() {
    synchronized (sources) {
      return volume;
    }
  }

  @Override
  public void setPan(float pan, float value) {
    synchronized (sources) {
      level.pan(pan);
      steer(value);
    }
  }

  private void steer(float value) {
    volume = value;
    level.volume(value);
    if (voice != null) {
      level.applyTo(voice);
    }
  }

  /** As in libGDX, it is ignored before a play, and past the end it completes or starts again. */
  @Override
  public void setPosition(float position) {
    OnCompletionListener told = null;
    synchronized (sources) {
      if (voice == null) {
        return;
      }
      boolean pastTheEnd = position >= file.seconds;
      if (pastTheEnd && !looping) {
        stop();
        told = listener;
      } else {
        voice.seek(pastTheEnd ? 0 : position);
      }
    }
    tell(told);
  }

  @Override
  public float getPosition() {
    synchronized (sources) {
      return voice == null ? 0 : (float) voice.time();
    }
  }

  @Override
  public void setOnCompletionListener(@Nullable OnCompletionListener value) {
    synchronized (sources) {
      listener = value;
    }
  }

  /** Notices that it has ended. What the game stopped through the engine has not completed. */
  void update() {
    OnCompletionListener told;
    synchronized (sources) {
      if (voice == null || voice.isPlaying()) {
        return;
      }
      boolean stopped = Internals.result(voice) instanceof VoiceControl play && play.wasStopped();
      told = stopped ? null : listener;
      stop();
    }
    tell(told);
  }

  private void tell(@Nullable OnCompletionListener told) {
    if (told != null) {
      told.onCompletion(this);
    }
  }

  /** As in libGDX, it can still be played afterwards. */
  @Override
  public void dispose() {
    synchronized (sources) {
      stop();
      listener = null;
      file.unload();
    }
  }
}
