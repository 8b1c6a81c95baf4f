package dev.earshot.android;

import android.media.AudioManager;
import android.media.AudioTrack;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;

/**
 * Plays in stereo through an {@code AudioTrack}, at the device's own rate and wherever Android
 * routes a game's sound. It is the default output on Android. It is safe from any thread.
 *
 * <p>The track takes floats, in low-latency mode.
 *
 * <ul>
 *   <li>It starts with a queue of 20 ms, or Android's ordinary minimum if that mode is refused.
 *   <li>When the queue runs dry, it grows by half, up to 250 ms.
 *   <li>When headphones or Bluetooth come or go, sound plays on with a short queue again, and
 *       {@link #status} names the new device.
 *   <li>If the track dies or none will open, the output runs silent and on time, and tries again
 *       twice a second.
 * </ul>
 *
 * <p>An engine that is given no output makes one itself, which the game cannot pause.
 */
public final class AndroidOutput implements AudioOutput {
  private static final int USUAL_RATE = 48_000;

  private final int rate;
  private final Pump pump;

  private AndroidOutput(int rate) {
    this.rate = rate;
    pump = new Pump(rate, TrackLine::new);
  }

  /** An output for one engine, which opens the device when it starts. */
  public static AndroidOutput create() {
    int own = AudioTrack.getNativeOutputSampleRate(AudioManager.STREAM_MUSIC);
    return new AndroidOutput(own >= 8_000 && own <= 192_000 ? own : USUAL_RATE);
  }

  /**
   * Fades out, gives the device back and stops the engine's clock, so that every sound holds where
   * it is and no battery is spent. Call it from {@code onPause}; it does not wait.
   */
  public void pause() {
    pump.pause(true);
  }

  /** Goes on from where {@link #pause} stopped. */
  public void resume() {
    pump.pause(false);
  }

  @Override
  public int sampleRate() {
    return rate;
  }

  @Override
  public void start(Mix mix) {
    pump.start(mix);
  }

  @Override
  public OutputStatus status() {
    return pump.status();
  }

  @Override
  public void close() {
    pump.close();
  }
}
