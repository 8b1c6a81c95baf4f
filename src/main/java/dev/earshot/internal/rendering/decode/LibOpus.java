package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.util.opus.Opus;
import org.lwjgl.util.opus.OpusMultistream;

/** The optional libopus, fed a packet at a time. */
final class LibOpus {
  private final long handle;
  private final int channels;
  private final float gain;
  private final FloatBuffer samples;
  private ByteBuffer input;

  LibOpus(int streams, int pairs, byte[] mapping, double gainDb) throws IOException {
    channels = mapping.length;
    gain = (float) StrictMath.pow(10, gainDb / 20);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      handle =
          OpusMultistream.opus_multistream_decoder_create(
              OpusCodec.RATE, streams, pairs, stack.bytes(mapping), stack.mallocInt(1));
    }
    if (handle == MemoryUtil.NULL) {
      throw Faults.badHeader("Opus", "its channel mapping is not valid");
    }
    samples = MemoryUtil.memAllocFloat(OpusCodec.MAX_PACKET_FRAMES * channels);
    input = MemoryUtil.memAlloc(1024);
  }

  /** The packet's frames, or a negative number. */
  int frames(ByteBuffer packet) {
    return Opus.opus_packet_get_nb_samples(
        nativeCopy(packet, Math.min(2, packet.limit())), OpusCodec.RATE);
  }

  /** Gives the packet's frames, or a negative number. */
  int decode(ByteBuffer packet, float[] interleaved) {
    int room = Math.min(OpusCodec.MAX_PACKET_FRAMES, interleaved.length / channels);
    int frames =
        OpusMultistream.opus_multistream_decode_float(
            handle, nativeCopy(packet, packet.limit()), samples, room, 0);
    for (int i = 0; i < frames * channels; i++) {
      interleaved[i] = samples.get(i) * gain;
    }
    return frames;
  }

  private ByteBuffer nativeCopy(ByteBuffer packet, int length) {
    if (length > input.capacity()) {
      input = MemoryUtil.memRealloc(input, length);
    }
    input.duplicate().put(Backports.slice(packet, 0, length));
    return Backports.slice(input, 0, length);
  }

  void close() {
    OpusMultistream.opus_multistream_decoder_destroy(handle);
    MemoryUtil.memFree(samples);
    MemoryUtil.memFree(input);
  }
}
