package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.zip.DataFormatException;

/** FLAC in Ogg, where each packet is one metadata block or one frame. */
final class OggFlacCodec implements OggCodec {
  /** Encoders before FLAC 1.1.1 leave this out, and begin as a native file does. */
  static final String SIGNATURE = "\177FLAC";

  private static final int MAPPING_BYTES = 9;

  private final BlockReader reader;
  private final FlacStream stream;

  OggFlacCodec(ByteBuffer head, BlockReader reader) throws IOException {
    this.reader = reader;
    stream = new FlacStream(reader);
    int at =
        (OggCodec.startsWith(head, SIGNATURE) ? MAPPING_BYTES : 0) + FlacStream.SIGNATURE.length();
    if (at < head.limit()) {
      stream.takeMetadata(Backports.slice(head, at, head.limit() - at));
    }
  }

  @Override
  public boolean takeHeader(ByteBuffer packet) throws IOException {
    if (packet.get(0) == -1) {
      stream.describeIfUnknown(header(packet));
      return false;
    }
    stream.takeMetadata(packet.slice());
    return true;
  }

  private FlacHeader header(ByteBuffer packet) throws IOException {
    FlacHeader header = FlacHeader.at(packet, 0);
    if (header == null) {
      throw Faults.damaged("FLAC", reader.bytesRead(), "a packet is not audio");
    }
    return header;
  }

  @Override
  public int frames(ByteBuffer packet) throws IOException {
    return header(packet).frames();
  }

  @Override
  public int preRoll() {
    return 0;
  }

  @Override
  public void decode(ByteBuffer packet, int frames) throws IOException {
    try {
      stream.decode(header(packet), packet);
    } catch (DataFormatException e) {
      throw Faults.damaged("FLAC", reader.bytesRead(), e);
    } catch (BufferUnderflowException e) {
      throw Faults.damaged("FLAC", reader.bytesRead(), "a frame runs past its packet");
    }
  }
}
