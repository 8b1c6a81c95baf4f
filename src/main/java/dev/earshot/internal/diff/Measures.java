package dev.earshot.internal.diff;

import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Spectrum;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.rendering.dsp.Block;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How one signal sounded, over all its blocks that were not silent. It holds a few seconds of sound
 * at a time, however long that goes on.
 */
public final class Measures {
  /** The middles of the octaves that the spectrum is told in. */
  static final int[] OCTAVES = {31, 63, 125, 250, 500, 1000, 2000, 4000, 8000, 16_000};

  private static final int CHUNK_SECONDS = 4;

  /** It counts as sounding while it is within 60 dB of its peak. */
  private static final double AUDIBLE_SHARE = 1e-3;

  int plays;
  int refused;
  int stolen;

  /** One for each rendering that has finished. */
  final List<Contour> contours = new ArrayList<>();

  private Contour contour = new Contour();
  private final int sampleRate;
  private final int[] blocksByPeak = new int[4096];
  private final double[] octaveEnergy = new double[OCTAVES.length];
  private final double[] sideEnergy = new double[2];
  private float[] chunk = new float[2 * Block.FRAMES];
  private int filled;
  private float peak;
  private double weightedEnergy;
  private double brightness;
  private long frames;

  Measures(int sampleRate) {
    this.sampleRate = sampleRate;
  }

  /** Takes a stereo block whose peak is above 0, and its time in the rendering. */
  void add(float[][] block, float blockPeak, double seconds) {
    double energy = 0;
    if (filled == chunk.length) {
      chunk = Arrays.copyOf(chunk, 2 * filled);
    }
    for (int i = 0; i < Block.FRAMES; i++) {
      chunk[filled++] = block[0][i];
      chunk[filled++] = block[1][i];
      energy += block[0][i] * block[0][i] + block[1][i] * block[1][i];
    }
    contour.add(seconds, energy);
    peak = Math.max(peak, blockPeak);
    blocksByPeak[step(blockPeak)]++;
    if (filled >= 2 * CHUNK_SECONDS * sampleRate) {
      flush();
    }
  }

  /** A float's leading bits, which rise with it in steps of under a decibel. */
  private static int step(float level) {
    return Float.floatToIntBits(level) >>> 19;
  }

  /** Call after the last block of each rendering. */
  void finish() {
    contours.add(contour);
    contour = new Contour();
    flush();
    chunk = new float[2 * Block.FRAMES];
  }

  private void flush() {
    float loudest = 0;
    double energy = 0;
    for (int i = 0; i < filled; i++) {
      loudest = Math.max(loudest, Math.abs(chunk[i]));
      energy += (double) chunk[i] * chunk[i];
      sideEnergy[i % 2] += (double) chunk[i] * chunk[i];
    }
    if (loudest > 0) {
      // At full scale, since the loudness gate would take a quiet sound for silence.
      float[] scaled = new float[filled];
      for (int i = 0; i < filled; i++) {
        scaled[i] = chunk[i] / loudest;
      }
      Waveform sound = new Waveform(scaled, 2, sampleRate);
      weightedEnergy +=
          Math.pow(10, new Loudness(sound).integrated() / 10) * loudest * loudest * sound.frames();
      frames += sound.frames();
      Spectrum spectrum = new Spectrum(sound);
      for (int i = 0; i < OCTAVES.length; i++) {
        octaveEnergy[i] +=
            energy
                * spectrum.share(31.25 * (1 << i) / Math.sqrt(2), 31.25 * (1 << i) * Math.sqrt(2));
      }
      brightness += energy * spectrum.centroid();
    }
    filled = 0;
  }

  /** Whether nothing of it played or sounded. */
  boolean isAbsent() {
    return plays == 0 && isSilent();
  }

  boolean isSilent() {
    return peakDb() < Waveform.SILENCE_DB;
  }

  double peakDb() {
    return Decibels.ofAmplitude(peak);
  }

  /** In LUFS. */
  double loudness() {
    return Decibels.ofPower(weightedEnergy / (double) Math.max(1, frames));
  }

  /** The seconds for which it could be heard. */
  double length() {
    return (double)
            Arrays.stream(blocksByPeak, step((float) (peak * AUDIBLE_SHARE)), blocksByPeak.length)
                .asLongStream()
                .sum()
        * Block.FRAMES
        / sampleRate;
  }

  /** From -1, all on the left, to 1. */
  double balance() {
    return (sideEnergy[1] - sideEnergy[0]) / (sideEnergy[1] + sideEnergy[0]);
  }

  /** The mean frequency in hertz. */
  double centroid() {
    return brightness / (sideEnergy[0] + sideEnergy[1]);
  }

  /** An octave's share of the energy, in decibels. */
  double octaveDb(int octave) {
    return Decibels.ofPower(octaveEnergy[octave] / (sideEnergy[0] + sideEnergy[1]));
  }
}
