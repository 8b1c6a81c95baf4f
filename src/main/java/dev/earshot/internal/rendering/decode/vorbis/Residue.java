package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** The fine structure of the spectrum: partitions, each refined by its class in up to 8 passes. */
final class Residue {
  private static final int PASSES = 8;

  /** Type 0 spreads each vector across its partition; type 2 codes all channels as one. */
  private final int type;

  private final int begin;
  private final int end;
  private final int partitionSize;
  private final int classes;
  private final Codebook classBook;

  /** By class, then by pass. */
  private final @Nullable Codebook[] books;

  private final int passes;

  /** What the residues of one stream work in. */
  static final class Scratch {
    private final float[][] merged;
    private final byte[] classes;

    Scratch(int channels, int mostBins) {
      merged = new float[1][channels * mostBins];
      classes = new byte[channels * mostBins];
    }
  }

  Residue(PacketBits bits, Codebook[] all) throws DataFormatException {
    type = bits.read(16);
    bits.require(type <= 2, "a residue is of an unknown kind");
    begin = bits.read(24);
    end = bits.read(24);
    partitionSize = bits.read(24) + 1;
    classes = bits.read(6) + 1;
    classBook = bits.pick(all, "codebook");
    bits.require(classBook.dimensions > 0, "a residue's codebook names no classes");
    int[] cascades = new int[classes];
    Arrays.setAll(cascades, unused -> bits.read(3) | (bits.flag() ? bits.read(5) << 3 : 0));
    books = new Codebook[classes * PASSES];
    int lastPass = 0;
    for (int i = 0; i < books.length; i++) {
      if (((cascades[i / PASSES] >> (i % PASSES)) & 1) != 0) {
        books[i] = Codebook.withVectors(bits, all);
        lastPass = Math.max(lastPass, i % PASSES);
      }
    }
    passes = lastPass + 1;
  }

  /** Reads into those channels' spectra, which start as zeros. A short packet leaves the rest. */
  void read(
      PacketBits bits, int[] channels, boolean[] coded, float[][] spectra, int bins, Scratch in) {
    float[][] vectors = new float[channels.length][];
    int count = 0;
    for (int channel : channels) {
      if (coded[channel]) {
        vectors[count++] = spectra[channel];
      }
    }
    if (count == 0) {
      return;
    }
    if (type != 2) {
      readVectors(bits, vectors, count, bins, in.classes);
      return;
    }
    float[] merged = in.merged[0];
    int stride = channels.length;
    Arrays.fill(merged, 0, stride * bins, 0);
    readVectors(bits, in.merged, 1, stride * bins, in.classes);
    for (int i = 0; i < stride; i++) {
      float[] spectrum = spectra[channels[i]];
      for (int bin = 0; bin < bins; bin++) {
        spectrum[bin] = merged[bin * stride + i];
      }
    }
  }

  private void readVectors(
      PacketBits bits, float[][] vectors, int count, int size, byte[] classOf) {
    int partitions = (Math.min(end, size) - begin) / partitionSize;
    for (int pass = 0; pass < passes; pass++) {
      for (int partition = 0, classified = 0; partition < partitions; partition++) {
        if (pass == 0 && partition == classified) {
          classified += classBook.dimensions;
          for (int v = 0; v < count; v++) {
            readClasses(bits, classOf, v * partitions + partition, (v + 1) * partitions);
          }
        }
        if (bits.ended()) {
          return;
        }
        int from = begin + partition * partitionSize;
        for (int v = 0; v < count; v++) {
          Codebook book = books[classOf[v * partitions + partition] * PASSES + pass];
          if (book != null && type == 0) {
            book.addInterleaved(bits, vectors[v], from, from + partitionSize);
          } else if (book != null) {
            book.addInTurn(bits, vectors[v], from, from + partitionSize);
          }
        }
      }
    }
  }

  /** An entry's digits are the classes of several partitions, the first one's highest. */
  private void readClasses(PacketBits bits, byte[] classOf, int from, int limit) {
    int digits = classBook.readEntry(bits);
    int last = from + classBook.dimensions - 1;
    Arrays.fill(classOf, from, Math.min(limit, last + 1), (byte) 0);
    for (int at = last; at >= from && digits > 0 && classes > 1; at--) {
      if (at < limit) {
        classOf[at] = (byte) (digits % classes);
      }
      digits /= classes;
    }
  }
}
