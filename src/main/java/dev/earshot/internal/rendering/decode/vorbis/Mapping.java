package dev.earshot.internal.rendering.decode.vorbis;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.zip.DataFormatException;

/** Which floor and residue each channel has, and which channels are coupled. */
final class Mapping {
  private record Coupling(int magnitude, int angle) {}

  private final Coupling[] couplings;

  /** By channel. */
  private final Floor[] floors;

  /** By submap. */
  private final Residue[] residues;

  private final int[][] members;
  private final boolean[] sounding;
  private final boolean[] coded;

  Mapping(PacketBits bits, int channels, Floor[] allFloors, Residue[] allResidues)
      throws DataFormatException {
    bits.require(bits.read(16) == 0, "a mapping is of an unknown kind");
    int submaps = bits.flag() ? bits.read(4) + 1 : 1;
    couplings = new Coupling[bits.flag() ? bits.read(8) + 1 : 0];
    for (int i = 0; i < couplings.length; i++) {
      int magnitude = bits.read(PacketBits.widthOf(channels - 1));
      int angle = bits.read(PacketBits.widthOf(channels - 1));
      bits.require(
          magnitude != angle && Math.max(magnitude, angle) < channels,
          "a mapping couples channels that it lacks");
      couplings[i] = new Coupling(magnitude, angle);
    }
    bits.require(bits.read(2) == 0, "a mapping uses reserved bits");
    int[] submapOf = new int[channels];
    for (int channel = 0; submaps > 1 && channel < channels; channel++) {
      submapOf[channel] = bits.read(4);
      bits.require(submapOf[channel] < submaps, "it names a submap that it lacks");
    }
    floors = new Floor[channels];
    residues = new Residue[submaps];
    members = new int[submaps][];
    for (int i = 0; i < submaps; i++) {
      int submap = i;
      bits.read(8);
      Floor floor = bits.pick(allFloors, "floor");
      residues[i] = bits.pick(allResidues, "residue");
      members[i] = IntStream.range(0, channels).filter(c -> submapOf[c] == submap).toArray();
      for (int channel : members[i]) {
        floors[channel] = floor;
      }
    }
    sounding = new boolean[channels];
    coded = new boolean[channels];
  }

  /** Reads a packet's spectrum for each channel; {@code curves} is room for their floors. */
  void read(PacketBits bits, float[][] spectra, int bins, float[][] curves, Residue.Scratch in) {
    for (int channel = 0; channel < floors.length; channel++) {
      sounding[channel] = floors[channel].read(bits, curves[channel], bins);
      coded[channel] = sounding[channel];
      Arrays.fill(spectra[channel], 0, bins, 0);
    }
    for (Coupling pair : couplings) {
      coded[pair.magnitude] |= coded[pair.angle];
      coded[pair.angle] = coded[pair.magnitude];
    }
    for (int i = 0; i < residues.length; i++) {
      residues[i].read(bits, members[i], coded, spectra, bins, in);
    }
    for (int i = couplings.length - 1; i >= 0; i--) {
      uncouple(spectra[couplings[i].magnitude], spectra[couplings[i].angle], bins);
    }
    for (int channel = 0; channel < floors.length; channel++) {
      if (sounding[channel]) {
        multiply(spectra[channel], curves[channel], bins);
      } else {
        Arrays.fill(spectra[channel], 0, bins, 0);
      }
    }
  }

  /** The signs are as good as random, so this works on bits where it would otherwise branch. */
  private static void uncouple(float[] magnitudes, float[] angles, int bins) {
    for (int bin = 0; bin < bins; bin++) {
      float magnitude = magnitudes[bin];
      int angle = Float.floatToRawIntBits(angles[bin]);
      int size = Float.floatToRawIntBits(magnitude);
      int flip = (size | (size - 1)) & Integer.MIN_VALUE;
      int negative = angle >> 31;
      magnitudes[bin] = magnitude + Float.intBitsToFloat((angle & negative) ^ flip);
      angles[bin] = magnitude - Float.intBitsToFloat((angle & ~negative) ^ flip);
    }
  }

  private static void multiply(float[] spectrum, float[] curve, int bins) {
    for (int bin = 0; bin < bins; bin++) {
      spectrum[bin] *= curve[bin];
    }
  }
}
