package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.DataFormatException;

/** The floor of encoders from before 2002: a filter's response, from its line spectral pairs. */
final class Floor0 implements Floor {
  private static final double NEPERS_PER_DECIBEL = 0.11512925;

  private final int order;
  private final int rate;
  private final int barkBands;
  private final int amplitudeBits;
  private final int amplitudeOffset;
  private final Codebook[] books;
  private final float[] angles;
  private final double[] roots;

  /** For each number of bins, twice the cosine of each bin's angle on the Bark scale. */
  private final Map<Integer, double[]> scales = new HashMap<>();

  Floor0(PacketBits bits, Codebook[] all) throws DataFormatException {
    order = bits.read(8);
    rate = bits.read(16);
    barkBands = bits.read(16);
    amplitudeBits = bits.read(6);
    amplitudeOffset = bits.read(8);
    bits.require(order > 0 && rate > 0 && barkBands > 0, "a floor is empty");
    books = new Codebook[bits.read(4) + 1];
    for (int i = 0; i < books.length; i++) {
      books[i] = Codebook.withVectors(bits, all);
    }
    angles = new float[order];
    roots = new double[order];
  }

  @Override
  public boolean read(PacketBits bits, float[] curve, int bins) {
    int lowBits = Math.min(amplitudeBits, Integer.SIZE);
    long amplitude = Integer.toUnsignedLong(bits.read(lowBits));
    amplitude |= (long) bits.read(amplitudeBits - lowBits) << Integer.SIZE;
    if (amplitude == 0 || !readRoots(bits)) {
      return false;
    }
    double decibels = (double) amplitude * amplitudeOffset / (double) ~(-1L << amplitudeBits);
    double[] scale = scales.computeIfAbsent(bins, this::scale);
    for (int bin = 0; bin < bins; ) {
      double place = scale[bin];
      double level = decibels / Math.sqrt(power(place)) - amplitudeOffset;
      float value = (float) StrictMath.exp(NEPERS_PER_DECIBEL * level);
      do {
        curve[bin++] = value;
      } while (bin < bins && scale[bin] == place);
    }
    return true;
  }

  private boolean readRoots(PacketBits bits) {
    int number = bits.read(PacketBits.widthOf(books.length));
    if (number >= books.length) {
      bits.abandon();
      return false;
    }
    Codebook book = books[number];
    float last = 0;
    for (int from = 0; from < order; from += book.dimensions) {
      int to = Math.min(order, from + book.dimensions);
      Arrays.fill(angles, from, to, last);
      book.addInTurn(bits, angles, from, to);
      last = angles[to - 1];
    }
    for (int i = 0; i < order; i++) {
      roots[i] = 2 * StrictMath.cos(angles[i]);
    }
    return !bits.ended();
  }

  /** The squared size of the inverse filter's response, where twice the cosine is {@code place}. */
  private double power(double place) {
    double p = 1;
    double q = 1;
    for (int i = 0; i + 1 < order; i += 2) {
      q *= roots[i] - place;
      p *= roots[i + 1] - place;
    }
    if (order % 2 == 0) {
      return (p * p * (2 - place) + q * q * (2 + place)) / 4;
    }
    q *= roots[order - 1] - place;
    return (p * p * (4 - place * place) + q * q) / 4;
  }

  private double[] scale(int bins) {
    double[] scale = new double[bins];
    double bandsPerBark = barkBands / bark(rate / 2.0);
    for (int bin = 0; bin < bins; bin++) {
      int band = Math.min(barkBands - 1, (int) (bark(rate / 2.0 * bin / bins) * bandsPerBark));
      scale[bin] = 2 * StrictMath.cos(Math.PI * band / barkBands);
    }
    return scale;
  }

  private static double bark(double hertz) {
    return 13.1 * StrictMath.atan(0.00074 * hertz)
        + 2.24 * StrictMath.atan(1.85e-8 * hertz * hertz)
        + 0.0001 * hertz;
  }
}
