package dev.earshot.internal.rendering.decode.vorbis;

import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;

/**
 * Decodes the packets of one stream. A packet's audio runs from the centre of the block before it
 * to the centre of its own, and depends on those two packets alone.
 */
public final class VorbisDecoder {
  private static final int SIGNATURE_BYTES = 7;

  /** 16 MB. A few bytes can declare gigabytes of codebooks; encoders need under one megabyte. */
  private static final long ROOM_FOR_BOOKS = 1 << 22;

  private record Mode(boolean isLong, Mapping mapping) {}

  private final int[] order;
  private final InverseMdct shortBlock;
  private final InverseMdct longBlock;
  private final Mode[] modes;
  private final Residue.Scratch scratch;
  private final float[][] curves;
  private final float[] work;
  private float[][] current;
  private float[][] previous;

  /**
   * Reads the setup header.
   *
   * @param order for each channel of the output, its place in the stream
   */
  public VorbisDecoder(ByteBuffer setup, int[] order, int shortSize, int longSize)
      throws DataFormatException {
    if (shortSize < 64 || shortSize > longSize || longSize > 8192) {
      throw new DataFormatException("it states blocks of " + shortSize + " and " + longSize);
    }
    this.order = order.clone();
    shortBlock = InverseMdct.of(shortSize);
    longBlock = InverseMdct.of(longSize);
    modes = readSetup(new PacketBits(setup, SIGNATURE_BYTES), order.length);
    scratch = new Residue.Scratch(order.length, longBlock.bins);
    curves = new float[order.length][longBlock.bins];
    current = new float[order.length][longBlock.bins];
    previous = new float[order.length][longBlock.bins];
    work = new float[longBlock.bins];
  }

  private static Mode[] readSetup(PacketBits bits, int channels) throws DataFormatException {
    Codebook[] books = new Codebook[bits.read(8) + 1];
    long room = ROOM_FOR_BOOKS;
    for (int i = 0; i < books.length; i++) {
      books[i] = new Codebook(bits, room);
      room -= books[i].size;
    }
    for (int i = bits.read(6); i >= 0; i--) {
      bits.require(bits.read(16) == 0, "a time transform is of an unknown kind");
    }
    Floor[] floors = new Floor[bits.read(6) + 1];
    for (int i = 0; i < floors.length; i++) {
      int type = bits.read(16);
      bits.require(type <= 1, "a floor is of an unknown kind");
      floors[i] = type == 0 ? new Floor0(bits, books) : new Floor1(bits, books);
    }
    Residue[] residues = new Residue[bits.read(6) + 1];
    for (int i = 0; i < residues.length; i++) {
      residues[i] = new Residue(bits, books);
    }
    Mapping[] mappings = new Mapping[bits.read(6) + 1];
    for (int i = 0; i < mappings.length; i++) {
      mappings[i] = new Mapping(bits, channels, floors, residues);
    }
    Mode[] modes = new Mode[bits.read(6) + 1];
    for (int i = 0; i < modes.length; i++) {
      boolean isLong = bits.flag();
      bits.require(bits.read(32) == 0, "a mode is of an unknown kind");
      modes[i] = new Mode(isLong, bits.pick(mappings, "mapping"));
    }
    bits.require(bits.flag(), "its setup is not closed");
    return modes;
  }

  private Mode readMode(PacketBits bits) throws DataFormatException {
    boolean isHeader = bits.flag();
    int number = bits.read(PacketBits.widthOf(modes.length - 1));
    if (isHeader || number >= modes.length) {
      throw new DataFormatException("a packet is not audio");
    }
    return modes[number];
  }

  /** The size of a packet's block, without decoding it. */
  public int blockSize(ByteBuffer packet) throws DataFormatException {
    return 2 * (readMode(new PacketBits(packet, 0)).isLong ? longBlock : shortBlock).bins;
  }

  /**
   * Decodes a packet. Its audio is right only if the packet before it was the last one decoded.
   *
   * @param frames a quarter of the two packets' block sizes together, or 0 for a stream's first
   */
  public void decode(ByteBuffer packet, int frames, float[] interleaved)
      throws DataFormatException {
    PacketBits bits = new PacketBits(packet, 0);
    Mode mode = readMode(bits);
    InverseMdct block = mode.isLong ? longBlock : shortBlock;
    InverseMdct earlier = 2 * frames - block.bins == longBlock.bins ? longBlock : shortBlock;
    // A long block repeats its neighbours' sizes, which are known without that.
    bits.read(mode.isLong ? 2 : 0);
    mode.mapping.read(bits, current, block.bins, curves, scratch);
    for (int i = 0; i < order.length; i++) {
      block.transform(current[order[i]], work);
      if (frames > 0) {
        block.overlap(earlier, previous[order[i]], current[order[i]], interleaved, i, order.length);
      }
    }
    float[][] spare = previous;
    previous = current;
    current = spare;
    requireFinite(interleaved, frames * order.length);
  }

  private static void requireFinite(float[] samples, int count) throws DataFormatException {
    for (int i = 0; i < count; i++) {
      if (!Float.isFinite(samples[i])) {
        throw new DataFormatException("a packet decodes to " + samples[i]);
      }
    }
  }
}
