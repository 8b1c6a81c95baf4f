package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.decode.vorbis.VorbisDecoder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;

/** Vorbis in Ogg: its three headers, and the length of a packet without decoding it. */
final class VorbisCodec implements OggCodec {
  static final String SIGNATURE = "\1vorbis";

  private final BlockReader reader;
  private final int shortBlock;
  private final int longBlock;
  private boolean hasComments;
  private @Nullable VorbisDecoder decoder;
  private int lastBlock;

  VorbisCodec(ByteBuffer identification, BlockReader reader) throws IOException {
    this.reader = reader;
    if (identification.getInt(7) != 0) {
      throw Faults.unsupported("Vorbis of version " + identification.getInt(7));
    }
    reader.describe(identification.getInt(12), identification.get(11) & 0xFF);
    shortBlock = 1 << (identification.get(28) & 15);
    longBlock = 1 << ((identification.get(28) >> 4) & 15);
  }

  @Override
  public boolean takeHeader(ByteBuffer packet) throws IOException {
    if (decoder != null) {
      return false;
    }
    if (!OggCodec.startsWith(packet, hasComments ? "\5vorbis" : "\3vorbis")) {
      throw Faults.badHeader(
          "Vorbis", hasComments ? "its setup is missing" : "its comments are missing");
    }
    if (!hasComments) {
      hasComments = true;
      reader.takeComments(Backports.position(packet, SIGNATURE.length()));
      return true;
    }
    try {
      decoder =
          new VorbisDecoder(packet, OggCodec.wavOrder(reader.channels()), shortBlock, longBlock);
    } catch (DataFormatException e) {
      throw Faults.badHeader("Vorbis", String.valueOf(e.getMessage()));
    }
    return true;
  }

  @Override
  public int frames(ByteBuffer packet) throws IOException {
    int before = lastBlock;
    try {
      lastBlock = Objects.requireNonNull(decoder).blockSize(packet);
    } catch (DataFormatException e) {
      throw Faults.damaged("Vorbis", reader.bytesRead(), e);
    }
    return before == 0 ? 0 : (before + lastBlock) / 4;
  }

  /** The most that one packet gives. */
  @Override
  public int preRoll() {
    return longBlock / 2;
  }

  @Override
  public void decode(ByteBuffer packet, int frames) throws IOException {
    try {
      Objects.requireNonNull(decoder).decode(packet, frames, reader.block(frames));
    } catch (DataFormatException e) {
      throw Faults.damaged("Vorbis", reader.bytesRead(), e);
    }
  }
}
