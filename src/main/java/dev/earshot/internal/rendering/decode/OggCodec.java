package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** The codec of one stream in an Ogg file. */
interface OggCodec {
  /** Whether a stream's first packet is that of a known codec. */
  static boolean begins(ByteBuffer packet) {
    return startsWith(packet, VorbisCodec.SIGNATURE)
        || startsWith(packet, OpusCodec.SIGNATURE)
        || startsWith(packet, OggFlacCodec.SIGNATURE);
  }

  /** Reads a stream's first packet, and describes the stream to the reader. */
  static OggCodec of(ByteBuffer packet, BlockReader reader) throws IOException {
    if (startsWith(packet, VorbisCodec.SIGNATURE)) {
      return new VorbisCodec(packet, reader);
    }
    return startsWith(packet, OpusCodec.SIGNATURE)
        ? new OpusCodec(packet, reader)
        : new OggFlacCodec(packet, reader);
  }

  static boolean startsWith(ByteBuffer packet, String text) {
    return packet.limit() >= text.length()
        && StandardCharsets.ISO_8859_1
            .decode(packet.slice(0, text.length()))
            .toString()
            .equals(text);
  }

  /** The comments in the stream's second packet. */
  ByteBuffer comments(ByteBuffer packet) throws IOException;

  /** Takes a packet that follows the comments if it is a header; false for the first of audio. */
  boolean takeHeader(ByteBuffer packet) throws IOException;

  /** The frames that a packet decodes to. */
  int frames(ByteBuffer packet) throws IOException;

  /** How far the decoder's output runs past the granule position once it has had this packet. */
  default int overhang(ByteBuffer packet) throws IOException {
    return 0;
  }

  /** The frames of the first audio packet that come before granule position 0. */
  default int warmUp(ByteBuffer packet) throws IOException {
    return 0;
  }

  /** The granule position at which the audio starts. */
  default int preSkip() {
    return 0;
  }

  /** The frames to decode, after packets were passed over, before the output is right again. */
  int preRoll();

  /** Gives {@link #frames} frames, in WAV order. */
  void decode(ByteBuffer packet, float[] interleaved) throws IOException;

  default void release() {}
}
