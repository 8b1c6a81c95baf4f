package dev.earshot.internal.rendering.decode.vorbis;

/** The envelope of a channel's spectrum, by which its residue is multiplied. */
interface Floor {
  /** Reads one channel's curve over that many bins; false if the channel is silent. */
  boolean read(PacketBits bits, float[] curve, int bins);
}
