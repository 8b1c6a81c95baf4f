package dev.earshot.openal;

import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Streams the mix to a sound device. It follows the default device or a chosen one, survives their
 * loss, and runs silent and on time while there is none: {@link #status} then says why. Every
 * method is safe from any thread.
 */
public final class OpenAlOutput implements AudioOutput {
  private static final AtomicBoolean COLD = new AtomicBoolean(true);

  private final Driver driver;
  private final StreamFormat format;
  private final LatencyBounds bounds;
  private final AtomicReference<PlayerChoice> choice;
  private volatile @Nullable Streaming streaming;

  OpenAlOutput(Driver driver, StreamFormat format, LatencyBounds bounds, PlayerChoice choice) {
    this.driver = driver;
    this.format = format;
    this.bounds = bounds;
    this.choice = new AtomicReference<>(choice);
  }

  /** Begins to set up an output. */
  public static OpenAlBuilder builder() {
    return new OpenAlBuilder();
  }

  /** The names of the devices there are now, the default first; none if OpenAL is missing. */
  public static List<String> devices() {
    try {
      return Natives.library().deviceNames();
    } catch (NoSoundException noOpenAl) {
      return List.of();
    }
  }

  /**
   * Moves to one of {@link #devices}, without waiting. While it is absent the default stands in.
   */
  public void useDevice(String name) {
    choice.updateAndGet(old -> new PlayerChoice(name, old.speakers()));
  }

  /** Moves to the system's default device, and follows it from now on. */
  public void useDefaultDevice() {
    choice.updateAndGet(old -> new PlayerChoice(null, old.speakers()));
  }

  /**
   * Changes the speakers while the game runs, without waiting.
   *
   * @return false, with nothing changed, if the output was built for {@link Speakers#STEREO} and so
   *     has no other channels to give
   */
  public boolean useSpeakers(Speakers speakers) {
    boolean possible = format.spatial() || speakers == Speakers.STEREO;
    if (possible) {
      choice.updateAndGet(old -> new PlayerChoice(old.device(), speakers));
    }
    return possible;
  }

  /**
   * The seconds by which the mix is now kept ahead of the device. The status's latency adds the
   * device's own.
   */
  public double queueDepth() {
    Streaming started = streaming;
    return started == null ? new Lead(bounds, format).seconds() : started.depth();
  }

  @Override
  public int sampleRate() {
    return format.sampleRate();
  }

  @Override
  public int channels() {
    return format.channels();
  }

  @Override
  public synchronized void start(Mix mix) {
    if (streaming != null) {
      throw new IllegalStateException("This output already serves an engine");
    }
    Handover handover = new Handover();
    Streaming started =
        new Streaming(
            new Pump(mix, format, COLD.getAndSet(false) ? bounds.startingCold() : bounds, handover),
            new DeviceWatcher(driver, handover),
            choice::get);
    started.start();
    streaming = started;
  }

  @Override
  public OutputStatus status() {
    Streaming started = streaming;
    return started == null ? OutputStatus.silent("not started") : started.status();
  }

  /** Plays out what is queued, fades, and releases the device. */
  @Override
  public synchronized void close() {
    if (streaming != null) {
      streaming.close();
    }
  }
}
