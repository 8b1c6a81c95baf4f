package dev.earshot.jme;

import com.jme3.audio.AudioStream;
import dev.earshot.PcmWriter;
import dev.earshot.Voice;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayDeque;

/** Pushes one play of a stream to its voice. A stream that fails is logged, and its voice ends. */
final class StreamFeed implements Playback.Sound {
  static final double BUFFER_SECONDS = 1;

  /** A stream that has run out can still be told to loop until this little of it is left. */
  private static final double LAST_SECONDS = 0.25;

  private static final int CHUNK_FRAMES = 2048;

  private final String name;
  private final AudioStream stream;
  private final PcmWriter writer;
  private final Warnings warnings;
  private final byte[] bytes;
  private final short[] samples;

  /**
   * The voice's times at which the stream began again. It has its own lock, as reads may be slow.
   */
  private final ArrayDeque<Double> laps = new ArrayDeque<>();

  private volatile boolean looping;
  private double lapStart;
  private long frames;

  /** The bytes of a frame that has not been read whole. */
  private int held;

  private boolean rewound;

  StreamFeed(
      String name, AudioStream stream, PcmWriter writer, boolean looping, Warnings warnings) {
    this.name = name;
    this.stream = stream;
    this.writer = writer;
    this.looping = looping;
    this.warnings = warnings;
    bytes = new byte[CHUNK_FRAMES * Formats.frameBytes(stream)];
    samples = new short[CHUNK_FRAMES * stream.getChannels()];
  }

  boolean isOpen() {
    return writer.isOpen();
  }

  boolean isLow() {
    return writer.queued() < BUFFER_SECONDS / 2;
  }

  /** Reads until the voice's queue is full. */
  synchronized void fill() {
    try {
      boolean more = true;
      while (more && writer.available() >= samples.length) {
        more = stream.isEOF() ? beginLap() : push();
      }
    } catch (RuntimeException e) {
      if (warnings.isFirst("stream", name)) {
        warnings.report("The stream " + name + " failed, and ends", e);
      }
      writer.end();
    }
  }

  private boolean push() {
    int read = stream.readSamples(bytes, held, bytes.length - held);
    if (read < 0 && !stream.isEOF()) {
      throw new IllegalStateException("It is closed; only a seekable stream plays after a stop");
    }
    if (read > 0) {
      int frameBytes = Formats.frameBytes(stream);
      int whole = (held + read) / frameBytes * frameBytes;
      writer.offer(samples, 0, Formats.toShorts(stream, bytes, whole, samples));
      held += read - whole;
      System.arraycopy(bytes, whole, bytes, 0, held);
      frames += whole / frameBytes;
      rewound &= whole == 0;
    }
    return read != 0;
  }

  /** Also rewinds a stream that an earlier play read to its end. */
  private boolean beginLap() {
    if (rewound || (frames > 0 && !looping)) {
      if (writer.queued() < LAST_SECONDS) {
        writer.end();
      }
      return false;
    }
    stream.setTime(0);
    rewound = true;
    held = 0;
    synchronized (laps) {
      laps.add((double) frames / stream.getSampleRate());
    }
    // Drops the laps that have passed, for a game that never asks.
    time();
    return true;
  }

  @Override
  public Voice voice() {
    return writer.voice();
  }

  @Override
  public void loop(boolean value) {
    looping = value;
  }

  @Override
  public double time() {
    double heard = writer.voice().time();
    synchronized (laps) {
      while (!laps.isEmpty() && laps.element() <= heard) {
        lapStart = laps.remove();
      }
      return Math.max(0, heard - lapStart);
    }
  }

  /** Once this returns, the stream is no longer read. */
  @Override
  public void stop() {
    writer.voice().stop();
    synchronized (this) {
      writer.end();
    }
  }
}
