package dev.earshot.benchmarks;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What a sink plays, frame by frame as it arrives. */
public final class Monitor implements AutoCloseable {
  public static final int RATE = 48_000;
  public static final String STEREO = "front-left,front-right";

  private final Process recorder;
  private final float[] frame;
  private final ByteBuffer piece = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private double arrival;

  Monitor(Process recorder, int channels) {
    this.recorder = recorder;
    frame = new float[channels];
    piece.limit(0);
  }

  /** Seconds on a clock that all of a Linux machine's processes share. */
  public static double now() {
    return System.nanoTime() / 1e9;
  }

  /** Waits for the next frame. False once the recording has ended. */
  public boolean next() {
    while (piece.remaining() < frame.length * Float.BYTES) {
      piece.compact();
      int count = read();
      piece.position(piece.position() + Math.max(0, count)).flip();
      arrival = now();
      if (count < 0) {
        return false;
      }
    }
    for (int i = 0; i < frame.length; i++) {
      frame[i] = piece.getFloat();
    }
    return true;
  }

  private int read() {
    try {
      return recorder.getInputStream().read(piece.array(), piece.position(), piece.remaining());
    } catch (IOException closed) {
      return -1;
    }
  }

  public float sample(int channel) {
    return frame[channel];
  }

  /** When this frame was recorded, taking the last of its piece to be new on arrival. */
  public double time() {
    return arrival - (double) piece.remaining() / (frame.length * Float.BYTES * RATE);
  }

  /** Safe from any thread. */
  @Override
  public void close() {
    recorder.destroy();
  }
}
