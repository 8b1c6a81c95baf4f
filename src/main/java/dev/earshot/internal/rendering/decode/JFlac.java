package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jflac.FLACDecoder;
import org.jflac.frame.Frame;
import org.jflac.frame.Header;

/** The optional jflac, fed a frame at a time. */
final class JFlac {
  private final Feed feed = new Feed();
  private final FLACDecoder decoder = new FLACDecoder(feed);
  private final int sampleRate;
  private final int channels;
  private final int bits;

  JFlac(int sampleRate, int channels, int bits) throws IOException {
    this.sampleRate = sampleRate;
    this.channels = channels;
    this.bits = bits;
    // It gets a description with no length, since it loses its place once a length is reached.
    ByteBuffer info = ByteBuffer.allocate(4 + FlacStream.INFO_BYTES).putInt(FlacStream.INFO_BYTES);
    info.putLong(14, ((long) sampleRate << 44) | ((channels - 1L) << 41) | ((bits - 1L) << 36));
    feed.offer(info.clear());
    decoder.readNextMetadata();
  }

  /** Says whether the bytes were a frame of this stream. */
  boolean decode(ByteBuffer bytes, float[] interleaved) {
    feed.offer(bytes.slice());
    decoder.getBitInputStream().reset();
    Frame frame;
    try {
      frame = decoder.readNextFrame();
    } catch (IOException | RuntimeException e) {
      return false;
    }
    // A sum that has taken in its own value is 0; jflac answers a wrong one with silence.
    if (frame == null
        || decoder.getBadFrames() > 0
        || decoder.getBitInputStream().getReadCRC16() != 0) {
      return false;
    }
    Header header = frame.header;
    if (header.channels != channels
        || header.bitsPerSample != bits
        || header.sampleRate != sampleRate
        || header.blockSize * channels > interleaved.length) {
      return false;
    }
    float scale = Math.scalb(1f, 1 - bits);
    for (int channel = 0; channel < channels; channel++) {
      int[] samples = decoder.getChannelData()[channel].getOutput();
      for (int i = 0; i < header.blockSize; i++) {
        interleaved[i * channels + channel] = samples[i] * scale;
      }
    }
    return true;
  }
}
