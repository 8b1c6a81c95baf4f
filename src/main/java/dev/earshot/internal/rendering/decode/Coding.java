package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** How a WAV or AIFF file stores its samples: in units of one size, each decodable alone. */
interface Coding {
  int unitBytes();

  int unitFrames();

  /** The frames in that many bytes. */
  default long framesIn(long bytes) {
    return bytes / unitBytes() * unitFrames();
  }

  /** Decodes the units, of which the last may be incomplete, and gives their frames. */
  int decode(ByteBuffer bytes, float[] interleaved) throws IOException;
}
