package dev.earshot.openal;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Sets up an OpenAL output. A wrong value throws {@link IllegalArgumentException}. */
public final class OpenAlBuilder {
  private static final double LONGEST_QUEUE = 0.5;

  private @Nullable String device;
  private int sampleRate = 48_000;
  private Speakers speakers = Speakers.STEREO;
  private LatencyBounds bounds = new LatencyBounds(0, 0.25);

  OpenAlBuilder() {}

  /** One of {@link OpenAlOutput#devices}. While it is absent the default stands in. */
  public OpenAlBuilder device(String name) {
    device = name;
    return this;
  }

  /** The mix's frames a second; 48,000 by default. OpenAL resamples if the device differs. */
  public OpenAlBuilder sampleRate(int hertz) {
    if (hertz < 8_000 || hertz > 192_000) {
      throw new IllegalArgumentException("sampleRate must be from 8000 to 192000, not " + hertz);
    }
    sampleRate = hertz;
    return this;
  }

  /** What the player listens on; stereo by default. */
  public OpenAlBuilder speakers(Speakers value) {
    speakers = Objects.requireNonNull(value, "speakers");
    return this;
  }

  /**
   * Bounds how far the mix runs ahead of the device; 0 and 0.25 seconds by default, and at most
   * 0.5. It is never less than the device needs.
   */
  public OpenAlBuilder latency(double minSeconds, double maxSeconds) {
    if (!(minSeconds >= 0
        && minSeconds <= maxSeconds
        && maxSeconds > 0
        && maxSeconds <= LONGEST_QUEUE)) {
      throw new IllegalArgumentException(
          "latency takes a minimum and then a maximum, in seconds from 0 to %s, not %s and %s"
              .formatted(LONGEST_QUEUE, minSeconds, maxSeconds));
    }
    bounds = new LatencyBounds(minSeconds, maxSeconds);
    return this;
  }

  /** An output for a sound device. Nothing is opened until an engine starts on it. */
  public OpenAlOutput build() {
    return new OpenAlOutput(
        new AlDriver(format(), bounds), format(), bounds, new PlayerChoice(device, speakers));
  }

  /** An output with this rate and these speakers that is pulled by hand, and needs no device. */
  public OpenAlLoopback buildLoopback() {
    return new OpenAlLoopback(format(), speakers);
  }

  private StreamFormat format() {
    return new StreamFormat(sampleRate, speakers != Speakers.STEREO);
  }
}
