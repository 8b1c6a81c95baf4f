package dev.earshot.openal;

import static org.lwjgl.system.MemoryUtil.memAddress;

import dev.earshot.spi.Mix;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.EXTFloat32;
import org.lwjgl.openal.EXTMCFormats;

/** A streaming source for some of the mix's channels, its buffers, and samples in native memory. */
final class AlSource {
  final int id;

  private final AlLibrary al;
  private final IntBuffer cell = BufferUtils.createIntBuffer(1);
  private final int[] buffers;
  private final FloatBuffer samples;
  private final StreamFormat mix;
  private final ChannelGroup group;
  private final int channels;
  private final int alFormat;

  /** Its own channels of one block. */
  private final float[] own;

  /** Its memory holds this many blocks. */
  AlSource(AlLibrary al, StreamFormat mix, ChannelGroup group, int bufferCount, int blocks) {
    this.al = al;
    this.mix = mix;
    this.group = group;
    channels = group.count();
    alFormat =
        switch (channels) {
          case 1 -> EXTFloat32.AL_FORMAT_MONO_FLOAT32;
          case 2 -> EXTFloat32.AL_FORMAT_STEREO_FLOAT32;
          default -> EXTMCFormats.AL_FORMAT_71CHN32;
        };
    samples = BufferUtils.createFloatBuffer(blocks * channels * Mix.BLOCK_FRAMES);
    own = new float[channels * Mix.BLOCK_FRAMES];
    id = al.genSource();
    buffers = new int[bufferCount];
    al.genBuffers(buffers);
    if (channels == 1) {
      al.sourcef(id, AL10.AL_ROLLOFF_FACTOR, 0);
      al.sourcefv(id, AL10.AL_POSITION, group.position());
    }
  }

  /** Puts this source's channels of a block of the mix in its memory. */
  void write(int slot, float[] block) {
    int stride = mix.channels();
    if (stride == channels) {
      samples.put(slot * own.length, block, 0, own.length);
      return;
    }
    for (int frame = 0, at = 0; frame < Mix.BLOCK_FRAMES; frame++) {
      for (int c = 0; c < channels; c++) {
        own[at++] = group.sample(block, frame * stride, c);
      }
    }
    samples.put(slot * own.length, own);
  }

  /** Copies the first block of its memory into a buffer. */
  void upload(int buffer) {
    al.bufferData(buffers[buffer], alFormat, memAddress(samples), bytes(1), mix.sampleRate());
  }

  /** Has the buffers play straight from its memory, each this many blocks of it in turn. */
  void share(int blocks) {
    for (int i = 0; i < buffers.length; i++) {
      long start = memAddress(samples) + bytes(i * blocks);
      al.bufferDataStatic(buffers[i], alFormat, start, bytes(blocks), mix.sampleRate());
    }
  }

  private int bytes(int blocks) {
    return blocks * Mix.BLOCK_FRAMES * channels * Float.BYTES;
  }

  void queue(int buffer) {
    al.sourceQueueBuffer(id, memAddress(cell.put(0, buffers[buffer])));
  }

  /** Takes the oldest buffer, which has been played, off the queue. */
  void unqueue() {
    al.sourceUnqueueBuffer(id, memAddress(cell));
  }

  void play() {
    al.sourcePlayv(1, memAddress(cell.put(0, id)));
  }

  int read(int property) {
    al.getSourcei(id, property, memAddress(cell.put(0, 0)));
    return cell.get(0);
  }

  void clear() {
    // Rewound, not stopped: a stopped source counts every new buffer as played.
    al.sourceRewind(id);
    al.sourcei(id, AL10.AL_BUFFER, 0);
  }

  void delete() {
    al.deleteSource(id);
    al.deleteBuffers(buffers);
  }
}
