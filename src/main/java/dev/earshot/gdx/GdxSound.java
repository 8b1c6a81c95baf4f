package dev.earshot.gdx;

import com.badlogic.gdx.audio.Sound;
import dev.earshot.Play;
import dev.earshot.Voice;

/** libGDX's {@code Sound}. Ids are shared among all sounds, so any of them can steer any play. */
final class GdxSound implements Sound {
  private static final long NO_SOURCE = -1;

  final LoadedFile file;

  private final Sources sources;
  private boolean disposed;

  GdxSound(LoadedFile file, Sources sources) {
    this.file = file;
    this.sources = sources;
  }

  @Override
  public long play() {
    return play(1);
  }

  @Override
  public long play(float volume) {
    return play(volume, 1, 0);
  }

  @Override
  public long play(float volume, float pitch, float pan) {
    synchronized (sources) {
      sources.makeRoomFor(this);
      return start(volume, pitch, pan, false);
    }
  }

  @Override
  public long loop() {
    return loop(1);
  }

  @Override
  public long loop(float volume) {
    return loop(volume, 1, 0);
  }

  @Override
  public long loop(float volume, float pitch, float pan) {
    synchronized (sources) {
      return start(volume, pitch, pan, true);
    }
  }

  private long start(float volume, float pitch, float pan, boolean loops) {
    if (!sources.hasRoom()) {
      return NO_SOURCE;
    }
    long id = sources.newId();
    // One-shots that waited out a pause would all burst out at its end.
    if (!disposed && (loops || !file.isHeld())) {
      VolumeAndPan level = new VolumeAndPan(file.mono).volume(volume).pan(pan);
      Play options = level.options().loop(loops).rate(pitch >= 0 ? pitch : 1);
      sources.add(id, new Sources.Instance(this, file.play(options), level));
    }
    return id;
  }

  @Override
  public void stop() {
    sources.withAll(this, Voice::stop);
  }

  @Override
  public void stop(long soundId) {
    sources.with(soundId, play -> play.voice().stop());
  }

  @Override
  public void pause() {
    sources.withAll(this, voice -> voice.pause(true));
  }

  @Override
  public void pause(long soundId) {
    sources.with(soundId, play -> play.voice().pause(true));
  }

  @Override
  public void resume() {
    sources.withAll(this, voice -> voice.pause(false));
  }

  @Override
  public void resume(long soundId) {
    sources.with(soundId, play -> play.voice().pause(false));
  }

  @Override
  public void setLooping(long soundId, boolean looping) {
    sources.with(soundId, play -> play.voice().loop(looping));
  }

  @Override
  public void setPitch(long soundId, float pitch) {
    if (pitch >= 0) {
      sources.with(soundId, play -> play.voice().rate(pitch));
    }
  }

  @Override
  public void setVolume(long soundId, float volume) {
    sources.with(soundId, play -> play.level().volume(volume).applyTo(play.voice()));
  }

  @Override
  public void setPan(long soundId, float pan, float volume) {
    sources.with(soundId, play -> play.level().volume(volume).pan(pan).applyTo(play.voice()));
  }

  @Override
  public void dispose() {
    synchronized (sources) {
      stop();
      disposed = true;
      sources.forget(this);
      file.unload();
    }
  }
}
