package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Vorbis in Ogg: its headers, and the length of a packet without decoding it. */
final class VorbisCodec implements OggCodec {
  static final String SIGNATURE = "\1vorbis";
  private static final String ARTIFACTS =
      "org.lwjgl:lwjgl and org.lwjgl:lwjgl-stb, with their natives for this platform,";

  private final ByteBuffer identification;
  private final BlockReader reader;
  private final int shortBlock;
  private final int longBlock;
  private boolean[] longModes = {};
  private @Nullable StbVorbis decoder;

  /** Where a packet's output begins and ends within its block. */
  private record Window(int start, int centre, int end) {}

  VorbisCodec(ByteBuffer identification, BlockReader reader) throws IOException {
    this.identification = identification;
    this.reader = reader;
    reader.describe(identification.getInt(12), identification.get(11) & 0xFF);
    shortBlock = 1 << (identification.get(28) & 15);
    longBlock = 1 << ((identification.get(28) >> 4) & 15);
    if (reader.channels() > 2) {
      // stb_vorbis garbles these, and reports no error.
      throw Faults.unsupported("Vorbis with " + reader.channels() + " channels");
    }
  }

  @Override
  public ByteBuffer comments(ByteBuffer packet) throws IOException {
    if (!OggCodec.startsWith(packet, "\3vorbis")) {
      throw Faults.badHeader("Vorbis", "its comments are missing");
    }
    return packet.position(SIGNATURE.length());
  }

  @Override
  public boolean takeHeader(ByteBuffer packet) throws IOException {
    if (decoder != null) {
      return false;
    }
    longModes = new VorbisSetup(packet, reader.channels()).longModes();
    try {
      decoder = new StbVorbis(identification, packet, reader.channels());
    } catch (LinkageError e) {
      throw Faults.missing("Ogg Vorbis", ARTIFACTS, e);
    }
    // stb gives nothing for its first packet and may trim the second, so it starts on silence.
    int bothNeighboursLong = longModes[0] ? 3 << (1 + modeBits()) : 0;
    decoder.decode(
        ByteBuffer.wrap(
            new byte[] {(byte) bothNeighboursLong, (byte) (bothNeighboursLong >> 8), 0, 0}),
        new float[0]);
    return true;
  }

  private int modeBits() {
    return VorbisSetup.bitsFor(longModes.length - 1);
  }

  private Window window(ByteBuffer packet) throws IOException {
    int bits = packet.limit() > 1 ? packet.getChar(0) : packet.get(0) & 0xFF;
    int mode = (bits >> 1) & ((1 << modeBits()) - 1);
    if ((bits & 1) != 0 || mode >= longModes.length) {
      throw Faults.damaged("Vorbis", reader.bytesRead(), "a packet is not audio");
    }
    if (!longModes[mode]) {
      return new Window(0, shortBlock / 2, shortBlock / 2);
    }
    int neighbours = bits >> (1 + modeBits());
    int flat = (longBlock - shortBlock) / 4;
    return new Window(
        (neighbours & 1) == 0 ? flat : 0,
        longBlock / 2,
        longBlock / 2 + ((neighbours & 2) == 0 ? flat : 0));
  }

  @Override
  public int frames(ByteBuffer packet) throws IOException {
    Window window = window(packet);
    return window.end() - window.start();
  }

  @Override
  public int overhang(ByteBuffer packet) throws IOException {
    Window window = window(packet);
    return window.end() - window.centre();
  }

  @Override
  public int warmUp(ByteBuffer packet) throws IOException {
    return frames(packet) - overhang(packet);
  }

  @Override
  public int preRoll() {
    return 2 * longBlock;
  }

  @Override
  public void decode(ByteBuffer packet, float[] interleaved) throws IOException {
    if (Objects.requireNonNull(decoder).decode(packet, interleaved) != frames(packet)) {
      throw Faults.damaged("Vorbis", reader.bytesRead(), "a packet does not decode");
    }
  }

  @Override
  public void release() {
    if (decoder != null) {
      decoder.close();
    }
  }
}
