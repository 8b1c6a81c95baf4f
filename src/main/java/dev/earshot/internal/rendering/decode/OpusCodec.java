package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;

/** Opus in Ogg: its headers, and the length of a packet without decoding it. */
final class OpusCodec implements OggCodec {
  static final String SIGNATURE = "OpusHead";
  static final int RATE = 48_000;
  static final int MAX_PACKET_FRAMES = 5760;
  private static final String ARTIFACTS =
      "org.lwjgl:lwjgl and org.lwjgl:lwjgl-opus, with their natives for this platform,";

  private final BlockReader reader;
  private final int preSkip;
  private final LibOpus decoder;
  private boolean hasTags;

  OpusCodec(ByteBuffer head, BlockReader reader) throws IOException {
    this.reader = reader;
    int channels = head.get(9) & 0xFF;
    int family = head.get(18) & 0xFF;
    reader.describe(RATE, channels);
    preSkip = head.getChar(10);
    boolean known = family == 0 ? channels <= 2 : family == 1 ? channels <= 8 : family == 255;
    if ((head.get(8) & 0xF0) != 0 || !known) {
      throw Faults.unsupported("Opus with " + channels + " channels in mapping family " + family);
    }
    byte[] mapping = new byte[channels];
    int[] order = OggCodec.wavOrder(channels);
    for (int i = 0; i < channels; i++) {
      int stored = family == 1 ? order[i] : i;
      mapping[i] = family == 0 ? (byte) i : head.get(21 + stored);
    }
    int streams = family == 0 ? 1 : head.get(19) & 0xFF;
    int pairs = family == 0 ? channels - 1 : head.get(20) & 0xFF;
    try {
      decoder = new LibOpus(streams, pairs, mapping, head.getShort(16) / 256.0);
    } catch (LinkageError e) {
      throw Faults.missing("Opus", ARTIFACTS, e);
    }
  }

  @Override
  public boolean takeHeader(ByteBuffer packet) throws IOException {
    if (hasTags) {
      return false;
    }
    if (!OggCodec.startsWith(packet, "OpusTags")) {
      throw Faults.badHeader("Opus", "its tags are missing");
    }
    hasTags = true;
    reader.takeComments(Backports.position(packet, SIGNATURE.length()));
    return true;
  }

  @Override
  public int frames(ByteBuffer packet) throws IOException {
    int frames = decoder.frames(packet);
    if (frames <= 0) {
      throw Faults.damaged("Opus", reader.bytesRead(), "a packet is not audio");
    }
    return frames;
  }

  @Override
  public int preSkip() {
    return preSkip;
  }

  /** The format asks for 80 ms; a loop's seam wants the predictors to have settled further. */
  @Override
  public int preRoll() {
    return RATE / 2;
  }

  @Override
  public void decode(ByteBuffer packet, int frames) throws IOException {
    if (decoder.decode(packet, reader.block(frames)) != frames) {
      throw Faults.damaged("Opus", reader.bytesRead(), "a packet does not decode");
    }
  }

  @Override
  public void release() {
    decoder.close();
  }
}
