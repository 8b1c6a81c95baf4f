package dev.earshot.testing;

import dev.earshot.OfflineOutput;
import dev.earshot.internal.measure.Clicks;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/**
 * Rendered sound and its measures. Immutable. {@link SoundAssert} checks them in a test.
 *
 * <p>Levels are in decibels, where silence is negative infinity. Times are seconds from the start
 * of the clip.
 */
public final class SoundClip {
  final Waveform sound;

  private SoundClip(Waveform sound) {
    this.sound = sound;
  }

  /** Renders the next seconds of an output. */
  public static SoundClip render(OfflineOutput output, double seconds) {
    long frames = Math.round(seconds * output.sampleRate());
    if (frames < 1 || frames > Integer.MAX_VALUE / 8) {
      throw new IllegalArgumentException("Cannot render a clip of " + seconds + " s");
    }
    return of(output.render((int) frames), output.channels(), output.sampleRate());
  }

  /**
   * Copies samples from elsewhere: one channel, or two interleaved, with full scale at 1.
   *
   * @throws IllegalArgumentException if there is no whole number of frames, or none, or the rate is
   *     under 8,000
   */
  public static SoundClip of(float[] interleaved, int channels, int sampleRate) {
    if (channels < 1 || channels > 2 || sampleRate < 8_000) {
      throw new IllegalArgumentException(
          "A clip needs 1 or 2 channels and 8000 frames a second or more, not "
              + (channels + " and " + sampleRate));
    }
    if (interleaved.length == 0 || interleaved.length % channels != 0) {
      throw new IllegalArgumentException(
          "A clip needs one whole frame or more, not "
              + (interleaved.length + " samples in " + channels + " channels"));
    }
    return new SoundClip(new Waveform(interleaved.clone(), channels, sampleRate));
  }

  /**
   * A part of this clip, whose times start again at 0.
   *
   * @throws IllegalArgumentException if it is empty or reaches beyond the clip, where an assertion
   *     would pass on sound that was never rendered
   */
  public SoundClip between(double fromSeconds, double toSeconds) {
    Waveform part = sound.between(fromSeconds, toSeconds);
    boolean inside = fromSeconds >= 0 && toSeconds <= seconds() + 1.0 / sound.sampleRate();
    if (!inside || part.frames() == 0) {
      throw new IllegalArgumentException(
          "A clip of "
              + seconds()
              + " s has no part from "
              + fromSeconds
              + " to "
              + toSeconds
              + " s");
    }
    return new SoundClip(part);
  }

  /** The clip's length. */
  public double seconds() {
    return sound.seconds();
  }

  /** The largest sample of either channel, in dBFS. Peaks between samples are not estimated. */
  public double peakDb() {
    return sound.peakDb();
  }

  /** Gated loudness by ITU-R BS.1770, in LUFS. A clip under 400 ms is filled up with silence. */
  public double loudness() {
    return new Loudness(sound).integrated();
  }

  /** The loudness of the loudest 400 ms, in LUFS: the measure by which to match short sounds. */
  public double momentaryLoudness() {
    return new Loudness(sound).momentaryMax();
  }

  /** When the sound first comes within 40 dB of its peak; empty if that is under -90 dBFS. */
  public OptionalDouble onset() {
    return sound.onset();
  }

  /** Where the energy is, from -1 (all on the left) through 0 to 1 (all on the right). */
  public double balance() {
    return sound.balance();
  }

  /** The mean frequency in hertz, weighted by amplitude. It falls as a sound is muffled. */
  public double centroid() {
    return new Spectrum(sound).centroid();
  }

  /**
   * When the waveform breaks: a cut, a dropout, a jump of gain. Noise hides a break within it.
   *
   * <p>A click is a break a few samples wide that is eight times sharper than anything in the 48
   * frames on either side. At 48 kHz the smallest is a step of about -46 dBFS. The edges of
   * Earshot's square and sawtooth waves and the two ends of the clip are not clicks, but a loud
   * tone with no attack is, and so are the ticks of a creak.
   */
  public List<Double> clicks() {
    return List.copyOf(Clicks.in(sound));
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "SoundClip[%.3f s, peak %.2f dBFS]", seconds(), peakDb());
  }
}
