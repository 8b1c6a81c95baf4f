package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;

/** How a WAV or AIFF file stores its samples: in units of one size, each decodable alone. */
interface Coding {
  int unitBytes();

  int unitFrames();

  /** This coding, or what the audio that comes next shows it to be. */
  default Coding fittedTo(ByteSource audio, long size) throws IOException {
    return this;
  }

  /** The frames in that many bytes. */
  default long framesIn(long bytes) {
    return bytes / unitBytes() * unitFrames();
  }

  /** Decodes the units, of which the last may be incomplete, and gives their frames. */
  int decode(ByteBuffer bytes, float[] interleaved) throws IOException;
}
