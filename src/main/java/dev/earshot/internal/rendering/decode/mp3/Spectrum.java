package dev.earshot.internal.rendering.decode.mp3;

import java.util.Arrays;

/** Reads a granule's Huffman words and scales them into its frequency lines. */
final class Spectrum {
  private static final int ESCAPE = 15;

  /** Each value to the power of 4/3, as far as most files need. */
  private static final float[] MAGNITUDES = new float[1024];

  static {
    for (int i = 0; i < MAGNITUDES.length; i++) {
      MAGNITUDES[i] = magnitude(i);
    }
  }

  private Spectrum() {}

  private static float magnitude(int value) {
    return (float) (value * StrictMath.cbrt(value));
  }

  /** Reads up to the bit {@code end}. Lines that it does not reach are zero. */
  static void read(Bits bits, int end, Granule granule, ScaleFactors factors, float[] lines) {
    int line = 0;
    for (int region = 0; region < granule.tables.length; region++) {
      HuffmanCode code = HuffmanTables.pairs(granule.tables[region]);
      int escapeBits = HuffmanTables.escapeBits(granule.tables[region]);
      int last = Math.min(granule.regionEnds[region], granule.pairedLines);
      while (line < last && bits.position() <= end) {
        int pair = code.read(bits);
        lines[line++] = signed(bits, pair >> 4, escapeBits);
        lines[line++] = signed(bits, pair & 15, escapeBits);
      }
    }
    HuffmanCode quads = HuffmanTables.quads(granule.secondQuadTable);
    while (line < Bands.LINES && bits.position() < end) {
      int quad = quads.read(bits);
      // Some encoders leave a few stray bits, which read as a word that runs over.
      if (bits.position() + Integer.bitCount(quad) > end) {
        break;
      }
      for (int bit = 3; bit >= 0 && line < Bands.LINES; bit--) {
        lines[line++] = signed(bits, (quad >> bit) & 1, 0);
      }
    }
    Arrays.fill(lines, line, Bands.LINES, 0);
    Bands bands = granule.bands;
    for (int band = 0; bands.start(band) < line; band++) {
      float gain = factors.gain(granule, band);
      for (int i = bands.start(band); i < bands.start(band + 1); i++) {
        lines[i] *= gain;
      }
    }
  }

  private static float signed(Bits bits, int coded, int escapeBits) {
    if (coded == 0) {
      return 0;
    }
    int value = coded == ESCAPE ? coded + bits.read(escapeBits) : coded;
    float magnitude = value < MAGNITUDES.length ? MAGNITUDES[value] : magnitude(value);
    return magnitude * (1 - 2 * bits.read(1));
  }
}
