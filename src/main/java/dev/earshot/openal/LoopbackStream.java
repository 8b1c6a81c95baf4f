package dev.earshot.openal;

import dev.earshot.spi.Mix;

/** Feeds a loopback device through the same line as a real one. It stays on one thread. */
final class LoopbackStream {
  private static final int MOST_FRAMES = 8 * Mix.BLOCK_FRAMES;

  private final Mix mix;
  private final AlDevice device;
  private final DeviceStream line;
  private final float[] block;
  private final float[] mixed;
  private final int channels;
  private int queuedFrames;

  LoopbackStream(Mix mix, StreamFormat format, Speakers speakers, int channels)
      throws NoSoundException {
    Natives.require();
    this.mix = mix;
    this.channels = channels;
    block = format.newBlock();
    mixed = new float[MOST_FRAMES * channels];
    device = AlDevice.loopback(format.sampleRate(), speakers);
    line = new AlDeviceStream(device, format, MOST_FRAMES / Mix.BLOCK_FRAMES + 4);
    line.attach();
  }

  float[] render(int frames) {
    float[] all = new float[Math.multiplyExact(frames, channels)];
    for (int done = 0; done < frames; done += MOST_FRAMES) {
      int count = Math.min(MOST_FRAMES, frames - done);
      line.pending();
      // One frame more than is taken, or the source would stop.
      for (; queuedFrames <= count; queuedFrames += Mix.BLOCK_FRAMES) {
        mix.render(block, 0);
        line.queue(block);
      }
      if (!line.isPlaying()) {
        line.play();
      }
      device.render(mixed, count);
      queuedFrames -= count;
      System.arraycopy(mixed, 0, all, done * channels, count * channels);
    }
    return all;
  }

  void close() {
    line.close();
  }
}
