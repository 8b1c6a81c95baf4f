package dev.earshot.testing;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Assertions on a {@link SoundClip}, for any test framework. Each returns this object, or throws an
 * {@link AssertionError} that says what was measured. Bounds are inclusive.
 */
public final class SoundAssert {
  private static final int CLICKS_LISTED = 5;
  private static final double ENDING_SECONDS = 0.005;
  private static final double ENDING_DB = -40;

  private final SoundClip clip;

  private SoundAssert(SoundClip clip) {
    this.clip = clip;
  }

  /** Begins the assertions, and fails at once if a sample is NaN or infinite. */
  public static SoundAssert assertSound(SoundClip clip) {
    OptionalDouble broken = clip.sound.firstNotFinite();
    return new SoundAssert(clip)
        .expect(
            !broken.isPresent(),
            "finite samples",
            "the one at " + seconds(broken.orElse(0)) + " is not");
  }

  /** No sample is over this level in dBFS. */
  public SoundAssert hasPeakAtMost(double decibels) {
    return expect(clip.peakDb() <= decibels, "a peak of at most " + decibels + " dBFS", peak());
  }

  /** {@link SoundClip#loudness} lies in this range of LUFS. */
  public SoundAssert hasLoudnessBetween(double lowest, double highest) {
    return between("a loudness", clip.loudness(), lowest, highest, " LUFS");
  }

  /** {@link SoundClip#momentaryLoudness} lies in this range of LUFS. */
  public SoundAssert hasMomentaryLoudnessBetween(double lowest, double highest) {
    return between("a momentary loudness", clip.momentaryLoudness(), lowest, highest, " LUFS");
  }

  /** There is sound, and its {@link SoundClip#onset} lies in this range of seconds. */
  public SoundAssert startsBetween(double earliest, double latest) {
    return isAudible().between("an onset", clip.onset().getAsDouble(), earliest, latest, " s");
  }

  /** There is sound, and its {@link SoundClip#balance} lies in this range. */
  public SoundAssert hasBalanceBetween(double leftmost, double rightmost) {
    return isAudible().between("a balance", clip.balance(), leftmost, rightmost, "");
  }

  /** Every sample is under -90 dBFS. */
  public SoundAssert isSilent() {
    return expect(clip.sound.isSilent(), "silence", peak());
  }

  /** Some sample reaches -90 dBFS. */
  public SoundAssert isAudible() {
    return expect(!clip.sound.isSilent(), "sound", "the clip is silent");
  }

  /** {@link SoundClip#clicks} finds none. */
  public SoundAssert hasNoClicks() {
    List<Double> clicks = clip.clicks();
    List<String> times =
        clicks.stream().limit(CLICKS_LISTED).map(SoundAssert::seconds).collect(toImmutableList());
    String more = clicks.size() > CLICKS_LISTED ? " and later" : "";
    return expect(
        clicks.isEmpty(),
        "no clicks",
        "found " + clicks.size() + ", at " + String.join(", ", times) + more);
  }

  /** The last 5 ms are 40 dB or more under the peak, so the clip can end without a click. */
  public SoundAssert endsQuietly() {
    double ending = clip.sound.endingDb(ENDING_SECONDS);
    return expect(
        ending <= ENDING_DB,
        "the last 5 ms to be 40 dB under the peak",
        "they are " + number(Math.abs(ending)) + " dB under it");
  }

  private SoundAssert between(String what, double value, double low, double high, String unit) {
    if (!(low <= high)) {
      throw new IllegalArgumentException("No value lies from " + low + " to " + high);
    }
    return expect(
        value >= low && value <= high,
        what + " from " + low + " to " + high + unit,
        "measured " + number(value) + unit);
  }

  private SoundAssert expect(boolean holds, String expected, String found) {
    if (!holds) {
      throw new AssertionError("Expected " + expected + ", but " + found);
    }
    return this;
  }

  private String peak() {
    return "the peak is " + number(clip.peakDb()) + " dBFS at " + seconds(clip.sound.peakTime());
  }

  private static String seconds(double time) {
    return number(time) + " s";
  }

  private static String number(double value) {
    return String.format(Locale.ROOT, "%.3f", value);
  }
}
