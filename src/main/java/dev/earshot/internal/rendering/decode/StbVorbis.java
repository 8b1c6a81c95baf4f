package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.charset.StandardCharsets;
import org.lwjgl.PointerBuffer;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;

/**
 * stb_vorbis, fed a packet at a time. Each is wrapped in a page made here, so the native code never
 * meets a file's own pages, comments or granule positions.
 */
final class StbVorbis {
  private static final int MAX_PACKET_BYTES = 255 * 255 - 1;
  private static final byte[] NO_COMMENTS =
      "\3vorbis\0\0\0\0\0\0\0\0\1".getBytes(StandardCharsets.US_ASCII);

  private final int channels;
  private final long handle;
  private ByteBuffer pages = MemoryUtil.memAlloc(1024);

  StbVorbis(ByteBuffer identification, ByteBuffer setup, int channels) throws IOException {
    this.channels = channels;
    try {
      putPage(identification, true);
      putPage(ByteBuffer.wrap(NO_COMMENTS), false);
      putPage(setup, false);
      int[] used = {0};
      int[] error = {0};
      handle = STBVorbis.stb_vorbis_open_pushdata(pages.flip(), used, error, null);
      if (handle == MemoryUtil.NULL) {
        throw Faults.badHeader("Vorbis", "its setup is not valid");
      }
      if (used[0] != pages.limit()) {
        STBVorbis.stb_vorbis_close(handle);
        throw Faults.badHeader("Vorbis", "its setup has bytes to spare");
      }
    } catch (IOException | LinkageError e) {
      MemoryUtil.memFree(pages.clear());
      throw e;
    }
  }

  /** Gives the packet's frames, or -1 if it does not decode to finite samples that fit. */
  int decode(ByteBuffer packet, float[] interleaved) throws IOException {
    pages.clear();
    putPage(packet, false);
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer output = stack.callocPointer(1);
      IntBuffer count = stack.callocInt(1);
      int used =
          STBVorbis.stb_vorbis_decode_frame_pushdata(handle, pages.flip(), null, output, count);
      int frames = count.get(0);
      if (used != pages.limit() || frames * channels > interleaved.length) {
        return -1;
      }
      for (int channel = 0; frames > 0 && channel < channels; channel++) {
        FloatBuffer samples = output.getPointerBuffer(0, channels).getFloatBuffer(channel, frames);
        for (int i = 0; i < frames; i++) {
          float sample = samples.get(i);
          if (!Float.isFinite(sample)) {
            return -1;
          }
          interleaved[i * channels + channel] = sample;
        }
      }
      return frames;
    }
  }

  private void putPage(ByteBuffer packet, boolean first) throws IOException {
    int length = packet.limit();
    if (length > MAX_PACKET_BYTES) {
      throw Faults.unsupported("a Vorbis packet of " + length + " bytes");
    }
    int needed = pages.position() + OggPages.HEADER_BYTES + 255 + length;
    if (needed > pages.capacity()) {
      pages = MemoryUtil.memRealloc(pages, needed);
    }
    // stb reads neither serial, sequence nor checksum; a granule of -1 keeps it from trimming.
    pages.put((byte) 'O').put((byte) 'g').put((byte) 'g').put((byte) 'S');
    pages.put((byte) 0).put((byte) (first ? 2 : 0)).putLong(-1).putLong(0).putInt(0);
    pages.put((byte) (length / 255 + 1));
    for (int left = length; left >= 0; left -= 255) {
      pages.put((byte) Math.min(left, 255));
    }
    pages.put(packet.slice(0, length));
  }

  void close() {
    STBVorbis.stb_vorbis_close(handle);
    MemoryUtil.memFree(pages.clear());
  }
}
