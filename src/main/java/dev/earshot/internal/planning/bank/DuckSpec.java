package dev.earshot.internal.planning.bank;

/**
 * Pulls a bus down to {@code gain} while the bus {@code by} is above {@code threshold}, in dBFS.
 * The attack and the release are the seconds that the whole way takes.
 */
public record DuckSpec(String by, Range gain, Range threshold, Range attack, Range release) {
  public static final Bounds THRESHOLD = new Bounds(-100, 0, "dB");
  public static final Range DEFAULT_GAIN = new Range.Fixed(0.5);
  public static final Range DEFAULT_THRESHOLD = new Range.Fixed(-40);
  public static final Range DEFAULT_ATTACK = new Range.Fixed(0.02);
  public static final Range DEFAULT_RELEASE = new Range.Fixed(0.4);
}
