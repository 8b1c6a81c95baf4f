package dev.earshot.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.audio.AudioDevice;
import com.badlogic.gdx.audio.AudioRecorder;
import com.badlogic.gdx.audio.Music;
import com.badlogic.gdx.audio.Sound;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.utils.GdxRuntimeException;
import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.score.Dialogue;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * {@code Gdx.audio} on an Earshot engine. It needs no backend, so a test can make one on an offline
 * engine; a launcher extends it with its platform's devices and recorder. It and all that it makes
 * are safe from any thread.
 *
 * <p>As on libGDX's desktop backend:
 *
 * <ul>
 *   <li>A centred mono file is 7.9 dB down on each side, and a stereo file ignores its pan.
 *   <li>A volume above 1 plays as 1. A negative volume or pitch is ignored, and {@code
 *       Music.setVolume} throws for one.
 *   <li>When the sources run out, the same sounds stop and the same plays give -1. The engine's own
 *       caps do not apply.
 *   <li>All of a file loops, whatever its loop points.
 *   <li>{@code newSound} and {@code newMusic} return with the file ready, and throw if it is
 *       missing or is no audio. A {@code Music} is streamed.
 * </ul>
 *
 * <p>Unlike there:
 *
 * <ul>
 *   <li>A stop or a pause fades over 5 ms, and a pitch of 0 plays as 0.01.
 *   <li>A damaged file plays up to the damage, unless a launcher hands it to libGDX's decoders.
 *   <li>A {@code Music} or an {@code AudioDevice} takes a source, but also plays when none is free.
 *   <li>{@code AudioDevice.getLatency} counts the device's queue and the output's.
 * </ul>
 */
public class EarshotAudio implements com.badlogic.gdx.Audio {
  static final int DEFAULT_SOURCES = 16;

  private final Audio engine;
  private final Sources sources;
  private final long deviceQueueBytes;
  private final Routes routes = new Routes();
  private final List<GdxMusic> started = new CopyOnWriteArrayList<>();
  private volatile String deviceBus = "sfx";

  /** With libGDX's default of 16 sources. It takes the engine over, and closes it. */
  public EarshotAudio(Audio engine) {
    this(engine, DEFAULT_SOURCES, 0);
  }

  /**
   * With the numbers of libGDX's configuration.
   *
   * @param sources how many sounds, pieces of music and devices play at once
   * @param deviceQueueBytes how much 16-bit sound an {@code AudioDevice} queues; it is never less
   *     than the engine needs
   */
  public EarshotAudio(Audio engine, int sources, long deviceQueueBytes) {
    if (sources < 1) {
      throw new IllegalArgumentException("sources must be 1 or more, not " + sources);
    }
    this.engine = Objects.requireNonNull(engine, "engine");
    this.sources = new Sources(sources);
    this.deviceQueueBytes = deviceQueueBytes;
  }

  /** Begins to set up an engine that sounds as libGDX does: the mix {@code unity}, and no banks. */
  public static AudioBuilder engineBuilder() {
    return Audio.builder().mix("unity").bank(Internals.soundBank(Bank.EMPTY));
  }

  /**
   * {@code Gdx.audio}, as this class. With {@code disableAudio(true)} in the configuration it is
   * libGDX's mock, so test with {@code instanceof} if that can be.
   *
   * @throws IllegalStateException if it is something else
   */
  public static EarshotAudio get() {
    if (Gdx.audio instanceof EarshotAudio audio) {
      return audio;
    }
    throw new IllegalStateException(
        "Gdx.audio is not Earshot's: start the game with Earshot's launcher, with audio enabled");
  }

  /** The engine, for its buses, effects, settings and banks. */
  public final Audio engine() {
    return engine;
  }

  /**
   * Sends later plays of a file, or of all under a folder, to a bus. The longest path that fits
   * wins. Otherwise a {@code Sound} plays on {@code sfx}, and a {@code Music} on {@code music}.
   * What plays on or under {@code dialogue} ducks the music.
   *
   * @param path as the game gives it to {@code Gdx.files}
   */
  public final EarshotAudio route(String path, String bus) {
    // Speech ducks the music only in an engine that has its Dialogue.
    Dialogue.of(engine);
    routes.add(path, Objects.requireNonNull(bus, "bus"));
    return this;
  }

  /** Sends every {@code AudioDevice} that starts later to a bus, instead of {@code sfx}. */
  public final EarshotAudio routeDevices(String bus) {
    deviceBus = Objects.requireNonNull(bus, "bus");
    return this;
  }

  /**
   * The length of a sound in seconds.
   *
   * @throws IllegalArgumentException if Earshot did not make it
   */
  public static double length(Sound sound) {
    if (sound instanceof GdxSound own) {
      return own.file.seconds;
    }
    throw new IllegalArgumentException("Earshot did not make this sound: " + sound);
  }

  @Override
  public Sound newSound(FileHandle file) {
    return new GdxSound(
        LoadedFile.held(Internals.engine(engine), routes, this::salvage, file), sources);
  }

  @Override
  public Music newMusic(FileHandle file) {
    LoadedFile loaded = LoadedFile.streamed(Internals.engine(engine), routes, this::salvage, file);
    return new GdxMusic(loaded, sources, started);
  }

  /** See {@link Salvage}. A launcher has its backend to fall back on. */
  Asset salvage(Asset file, IOException fault) throws IOException {
    return Salvage.intactPart(file);
  }

  @Override
  public final AudioDevice newAudioDevice(int samplingRate, boolean isMono) {
    try {
      return new GdxDevice(
          engine, sources, () -> deviceBus, samplingRate, isMono, deviceQueueBytes);
    } catch (IllegalArgumentException e) {
      throw new GdxRuntimeException(e.getMessage(), e);
    }
  }

  /** Throws: only a launcher's subclass has a microphone. */
  @Override
  public AudioRecorder newAudioRecorder(int samplingRate, boolean isMono) {
    throw new GdxRuntimeException("There is no AudioRecorder without a launcher");
  }

  /** Without a launcher there is only the default device. */
  @Override
  public boolean switchOutputDevice(@Nullable String deviceIdentifier) {
    return deviceIdentifier == null;
  }

  @Override
  public String[] getAvailableOutputDevices() {
    return new String[0];
  }

  /**
   * Calls completion listeners and updates the engine, on this thread. A launcher does so once a
   * frame.
   */
  public final void update() {
    started.forEach(GdxMusic::update);
    engine.update();
  }

  /** Closes the engine. */
  @Override
  public void dispose() {
    engine.close();
  }
}
