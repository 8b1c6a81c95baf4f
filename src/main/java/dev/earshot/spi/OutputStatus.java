package dev.earshot.spi;

/** An immutable snapshot of an output's state. */
public final class OutputStatus {
  private final boolean sounding;
  private final String description;
  private final double latency;
  private final long underruns;

  private OutputStatus(boolean sounding, String description, double latency, long underruns) {
    this.sounding = sounding;
    this.description = description;
    this.latency = latency;
    this.underruns = underruns;
  }

  /** Sound is reaching the named device. */
  public static OutputStatus sounding(String device) {
    return new OutputStatus(true, device, 0, 0);
  }

  /** The engine runs, but nothing can be heard, for the given reason. */
  public static OutputStatus silent(String reason) {
    return new OutputStatus(false, reason, 0, 0);
  }

  /**
   * This status with the state of the output's queue. {@code Voice.time()} then allows for the
   * latency.
   */
  public OutputStatus withQueue(double latency, long underruns) {
    return new OutputStatus(sounding, description, latency, underruns);
  }

  /** Whether sound is reaching a device. */
  public boolean isSounding() {
    return sounding;
  }

  /** The device's name, or why the output is silent. */
  public String description() {
    return description;
  }

  /** The seconds between a frame's rendering and its being heard. */
  public double latency() {
    return latency;
  }

  /** How often the device has reached the end of the mix, even if a forecast then played on. */
  public long underruns() {
    return underruns;
  }

  @Override
  public String toString() {
    return (sounding ? "sounding on " : "silent: ") + description;
  }
}
