package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;

/** The codec of one stream in an Ogg file. */
interface OggCodec {
  /** Whether a stream's first packet is that of a known codec. */
  static boolean begins(ByteBuffer packet) {
    return startsWith(packet, VorbisCodec.SIGNATURE)
        || startsWith(packet, OpusCodec.SIGNATURE)
        || startsWith(packet, OggFlacCodec.SIGNATURE)
        || startsWith(packet, FlacStream.SIGNATURE);
  }

  /** Reads a stream's first packet. The codec describes the stream to the reader. */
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
            .decode(Backports.slice(packet, 0, text.length()))
            .toString()
            .equals(text);
  }

  /** For each channel in WAV order, its place in Vorbis order. Past 8 there is no set order. */
  static int[] wavOrder(int channels) {
    List<String> orders =
        List.of("0", "01", "021", "0123", "02134", "021534", "0216534", "02175634");
    return channels > orders.size()
        ? IntStream.range(0, channels).toArray()
        : orders.get(channels - 1).chars().map(digit -> digit - '0').toArray();
  }

  /** Takes a packet that follows the first if it is a header; false for the first of audio. */
  boolean takeHeader(ByteBuffer packet) throws IOException;

  /** The frames that a packet decodes to. It is asked once for each, in the stream's order. */
  int frames(ByteBuffer packet) throws IOException;

  /** The granule position at which the audio starts. */
  default int preSkip() {
    return 0;
  }

  /** The frames to decode, after packets were passed over, before the output is right again. */
  int preRoll();

  /** Fills the reader's block with the packet's {@link #frames}, in WAV order. */
  void decode(ByteBuffer packet, int frames) throws IOException;

  default void release() {}
}
