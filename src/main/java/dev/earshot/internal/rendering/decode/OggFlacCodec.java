package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** FLAC in Ogg, where each packet is one metadata block or one frame. */
final class OggFlacCodec implements OggCodec {
  static final String SIGNATURE = "\177FLAC";

  private final BlockReader reader;
  private final FlacStream stream;

  OggFlacCodec(ByteBuffer head, BlockReader reader) throws IOException {
    this.reader = reader;
    stream = new FlacStream(head.slice(17, FlacStream.INFO_BYTES), reader);
  }

  @Override
  public ByteBuffer comments(ByteBuffer packet) {
    return packet.slice(4, packet.limit() - 4);
  }

  @Override
  public boolean takeHeader(ByteBuffer packet) {
    return packet.get(0) != -1;
  }

  @Override
  public int frames(ByteBuffer packet) throws IOException {
    FlacHeader header = FlacHeader.at(packet, 0);
    if (header == null) {
      throw Faults.damaged("FLAC", reader.bytesRead(), "a packet is not audio");
    }
    return header.frames();
  }

  @Override
  public int preRoll() {
    return 0;
  }

  @Override
  public void decode(ByteBuffer packet, float[] interleaved) throws IOException {
    stream.decode(packet, interleaved);
  }
}
