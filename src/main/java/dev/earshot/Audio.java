package dev.earshot;

import dev.earshot.internal.control.engine.BankCommand;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.EngineEvent;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.internal.control.record.Recorder;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.OutputStatus;
import java.util.Objects;
import java.util.function.Consumer;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A running engine. Every method is safe from any thread, none waits for the audio thread, and none
 * throws. A call takes effect at the next block that has not been rendered.
 */
public final class Audio implements AutoCloseable {

  final Engine engine;
  final AudioOutput output;
  private final @Nullable Recorder recorder;

  Audio(Engine engine, AudioOutput output, @Nullable Recorder recorder) {
    this.engine = engine;
    this.recorder = recorder;
    this.output = output;
    engine.attach(output);
  }

  /** Begins to set up an engine. */
  public static AudioBuilder builder() {
    return new AudioBuilder();
  }

  /** Plays a sound at the listener. */
  public Voice play(String id) {
    return play(id, Play.defaults());
  }

  /** Plays a sound. A refused play gives a voice that does nothing and says why. */
  public Voice play(String id, Play options) {
    return Voice.of(
        engine.play(
            id, Objects.requireNonNullElse(options, Play.defaults()).options, PlayRules.NONE));
  }

  /**
   * Starts a voice whose samples the game writes itself. It plays on the bus {@code sfx} unless the
   * options name another, is never stolen, and lasts until it is ended or stopped.
   *
   * @param id what events and messages call it; it need be in no bank
   */
  public PcmWriter playPcm(String id, PcmFormat format, Play options) {
    return new PcmWriter(
        engine.playPcm(
            String.valueOf(id),
            format == null ? null : format.spec,
            Objects.requireNonNullElse(options, Play.defaults()).options));
  }

  /** Whether any of the engine's banks has the id. */
  public boolean has(String id) {
    return engine.bank().find(id) != null;
  }

  /**
   * Fades every voice out over this time. It also ends scores, with no outro, and empties the
   * dialogue's queue.
   */
  public void stopAll(double fadeSeconds) {
    engine.submit(new VoiceCommand.StopAll(fadeSeconds));
  }

  /**
   * Moves the listener. Yaw is its turn about Y in radians: 0 faces -Z, and a positive one left.
   */
  public void listener(Vector3fc position, double yaw) {
    engine.submit(new WorldCommand.MoveListener(Listener.facing(Point.of(position), yaw)));
  }

  /**
   * Moves the listener and turns it as a camera is. The vectors need not have unit length. One that
   * looks straight along its up keeps its last sense of right.
   */
  public void listener(Vector3fc position, Vector3fc forward, Vector3fc up) {
    Listener listener =
        engine.setup().metric().looking(Point.of(position), Point.of(forward), Point.of(up));
    engine.submit(new WorldCommand.MoveListener(listener));
  }

  /** Moves the listener of a {@linkplain DistanceMode#XY 2D game}. */
  public void listener(float x, float y) {
    listener(x, y, 0, 0);
  }

  /** As {@link #listener(Vector3fc, double)}. */
  public void listener(float x, float y, float z, double yaw) {
    engine.submit(new WorldCommand.MoveListener(Listener.facing(new Point(x, y, z), yaw)));
  }

  /**
   * One of up to four listeners, for split screen or a third-person camera. The other methods move
   * listener 0. An index out of range is logged, and gives one that does nothing.
   */
  public AudioListener listener(int index) {
    return new AudioListener(engine, index);
  }

  /**
   * Pauses the game: the world's sounds hold where they are, {@code ui} plays on, and the music
   * goes on more quietly. It blends in the snapshot {@code paused} over 0.2 s.
   */
  public void pause(boolean paused) {
    engine.submit(new MixCommand.PauseGame(paused));
  }

  /**
   * Silences a hidden or unfocused game. All sounds hold where they are and one-shots are refused,
   * so nothing bursts out when it comes back.
   */
  public void hide(boolean hidden) {
    engine.submit(new MixCommand.HideGame(hidden));
  }

  /**
   * Blends a snapshot in or out over this time: weight 1 is fully in, and 0 is out. Where snapshots
   * overlap, volumes multiply and the lowest cutoff wins. Where two set one send or one number of
   * an effect, the one written later wins.
   */
  public void snapshot(String name, double weight, double seconds) {
    engine.submit(new MixCommand.BlendSnapshot(name, weight, seconds));
  }

  /** The listener's velocity in the game's units a second, which only the Doppler effect uses. */
  public void listenerVelocity(Vector3fc velocity) {
    engine.submit(new WorldCommand.SetListenerVelocity(Point.of(velocity), 0));
  }

  /**
   * The strength of the Doppler effect: 0, the default, for none, and 1 for that of real air. It
   * shifts pitch by an octave at most.
   */
  public void doppler(double factor) {
    engine.submit(new WorldCommand.SetDoppler(factor));
  }

  /**
   * Whether a one-shot waits for as long as its sound takes to arrive, at 343 m/s; off at first.
   */
  public void travelDelay(boolean on) {
    engine.submit(new WorldCommand.SetTravelDelay(on));
  }

  /** How the loading of audio files is going. */
  public Loading loading() {
    return new Loading(engine);
  }

  /**
   * Sets a parameter for every sound that has no value of its own. Loops glide to it. The engine
   * keeps the 16,384 parameters that were last used.
   */
  public void param(String name, double value) {
    engine.submit(new WorldCommand.SetParameter(name, value));
  }

  /** Sets the surroundings of later plays. */
  public void environment(Environment environment) {
    engine.submit(WorldCommand.SetEnvironment.of(environment == Environment.INDOOR));
  }

  /** A bus by name. An unknown name is reported once, and gives a bus that does nothing. */
  public Bus bus(String name) {
    return new Bus(engine, engine.bus(name));
  }

  /** Adds a bank, whose ids replace those of earlier ones. */
  public void addBank(SoundBank bank) {
    engine.submit(new BankCommand.AddBank(bank.bank));
  }

  /**
   * Undoes one {@link #addBank} of this bank, or of one with the same contents, and frees the audio
   * files that no other has. Voices that are sounding go on. If there was none, that is logged.
   */
  public void removeBank(SoundBank bank) {
    if (!engine.removeBank(bank.bank)) {
      engine
          .warnings()
          .once("bank", "Cannot remove " + bank + ": the engine was not given that bank");
    }
  }

  /** Has {@link #update} pass every later event to the listener. */
  public Subscription onEvent(Consumer<SoundEvent> listener) {
    Consumer<EngineEvent> adapter = event -> listener.accept(new SoundEvent(event));
    engine.events().listen(adapter);
    return () -> engine.events().forget(adapter);
  }

  /**
   * Call once a frame: delivers events and asks the occlusion callback, on this thread. Sound goes
   * on without it.
   */
  public void update() {
    engine.update();
  }

  /** The seconds of sound rendered so far. */
  public double time() {
    return engine.time();
  }

  /** Whether every voice has ended and the effects' tails have died away. */
  public boolean isIdle() {
    return engine.isIdle();
  }

  /** Whether sound is reaching a device, and if not, why. */
  public OutputStatus status() {
    return output.status();
  }

  /** How busy the engine is now. */
  public AudioStats stats() {
    return new AudioStats(engine.stats(), output.status());
  }

  /** Stops every voice, closes the output and finishes any recording. Later plays are refused. */
  @Override
  public void close() {
    if (engine.close()) {
      output.close();
      if (recorder != null) {
        recorder.finish();
      }
    }
  }
}
