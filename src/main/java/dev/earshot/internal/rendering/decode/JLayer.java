package dev.earshot.internal.rendering.decode;

import java.nio.ByteBuffer;
import java.util.Arrays;
import javazoom.jl.decoder.Bitstream;
import javazoom.jl.decoder.Header;
import javazoom.jl.decoder.JavaLayerException;

/** The optional JLayer, or libGDX's fork of it, fed a frame at a time. */
final class JLayer {
  /** What both multiply their samples by. */
  static final float FULL_SCALE = 32700;

  /** The part in which the two differ. */
  interface Synthesis {
    void decode(Header header, Bitstream bits, float[] interleaved)
        throws JavaLayerException, ReflectiveOperationException;
  }

  /** A first frame fills tables that all decoders share, with no lock of their own. */
  private static final Object TABLES = new Object();

  private final Feed feed = new Feed();
  private final Bitstream bits = new Bitstream(feed);
  private final Synthesis synthesis;
  private boolean started;

  JLayer(int channels) throws ReflectiveOperationException {
    synthesis =
        GdxSynthesis.isInForce() ? new GdxSynthesis(channels) : new OriginalSynthesis(channels);
  }

  /** Says whether the frame decoded. One whose bit reservoir is out of reach gives silence. */
  boolean decode(ByteBuffer frame, float[] interleaved) {
    if (started) {
      return synthesize(frame, interleaved);
    }
    started = true;
    synchronized (TABLES) {
      return synthesize(frame, interleaved);
    }
  }

  private boolean synthesize(ByteBuffer frame, float[] interleaved) {
    Arrays.fill(interleaved, 0);
    feed.offer(frame);
    try {
      Header header = bits.readFrame();
      if (header == null) {
        return false;
      }
      synthesis.decode(header, bits, interleaved);
      bits.closeFrame();
      return true;
    } catch (JavaLayerException | ReflectiveOperationException | RuntimeException e) {
      return false;
    }
  }
}
