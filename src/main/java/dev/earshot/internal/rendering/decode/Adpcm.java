package dev.earshot.internal.rendering.decode;

import dev.earshot.internal.platform.Backports;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** A coding in blocks that each restart every channel. The last block may be short. */
interface Adpcm extends Coding {
  int channels();

  int framesInBlock(int bytes);

  /** Writes one channel of a block to every {@code channels()}th sample from {@code first}. */
  void decodeChannel(ByteBuffer block, int channel, int frames, float[] out, int first)
      throws IOException;

  @Override
  default int unitFrames() {
    return framesInBlock(unitBytes());
  }

  @Override
  default long framesIn(long bytes) {
    return bytes / unitBytes() * unitFrames() + framesInBlock((int) (bytes % unitBytes()));
  }

  @Override
  default int decode(ByteBuffer bytes, float[] interleaved) throws IOException {
    int done = 0;
    for (int at = 0; at < bytes.limit(); at += unitBytes()) {
      ByteBuffer block = Backports.slice(bytes, at, Math.min(unitBytes(), bytes.limit() - at));
      int frames = framesInBlock(block.order(ByteOrder.LITTLE_ENDIAN).limit());
      for (int channel = 0; frames > 0 && channel < channels(); channel++) {
        decodeChannel(block, channel, frames, interleaved, done * channels() + channel);
      }
      done += frames;
    }
    return done;
  }
}
