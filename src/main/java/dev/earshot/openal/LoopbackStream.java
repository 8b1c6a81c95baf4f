package dev.earshot.openal;

import dev.earshot.spi.Mix;
import org.lwjgl.openal.SOFTLoopback;

/** Feeds a loopback device through the same sources as a real one. It stays on one thread. */
final class LoopbackStream {
  private static final int MOST_FRAMES = 8 * Mix.BLOCK_FRAMES;

  private final Mix mix;
  private final AlDevice device;
  private final QueueStream line;
  private final float[] block;
  private final float[] mixed;
  private final int channels;
  private int queuedFrames;

  LoopbackStream(Mix mix, StreamFormat format, Speakers speakers, int channels)
      throws NoSoundException {
    AlLibrary al = Natives.library();
    this.mix = mix;
    this.channels = channels;
    block = format.newBlock();
    mixed = new float[MOST_FRAMES * channels];
    int layout = channels == 2 ? SOFTLoopback.ALC_STEREO_SOFT : SOFTLoopback.ALC_7POINT1_SOFT;
    device = AlDevice.loopback(al, format, speakers, layout);
    device.attach();
    line = new AlQueue(device, format, MOST_FRAMES / Mix.BLOCK_FRAMES + 4);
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
