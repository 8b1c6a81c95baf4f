package dev.earshot.jme;

import com.jme3.audio.AudioBuffer;
import com.jme3.audio.AudioContext;
import com.jme3.audio.AudioData;
import com.jme3.audio.AudioKey;
import com.jme3.audio.AudioNode;
import com.jme3.audio.AudioRenderer;
import com.jme3.audio.AudioStream;
import com.jme3.audio.Listener;
import com.jme3.audio.SeekableStream;
import com.jme3.scene.Node;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.DoubleUnaryOperator;

/** A game's loop round a renderer, stepped by hand. The listener faces +Z, so +X is to its left. */
abstract class Stage implements AutoCloseable {
  static final int RATE = 48_000;
  private static final int FRAME = 640;

  final Listener listener = new Listener();
  final Node root = new Node();
  AudioRenderer renderer;

  /** Fills the array with the next stereo frames. */
  abstract void render(float[] interleaved);

  final void start(AudioRenderer started) {
    renderer = started;
    renderer.initialize();
    AudioContext.setAudioRenderer(renderer);
    renderer.setListener(listener);
  }

  /** Runs the game for about this long, at 75 frames a second. */
  final Heard run(double seconds) {
    int steps = (int) Math.round(seconds * RATE / FRAME);
    float[] all = new float[2 * FRAME * steps];
    float[] part = new float[2 * FRAME];
    for (int i = 0; i < steps; i++) {
      root.updateLogicalState((float) FRAME / RATE);
      root.updateGeometricState();
      render(part);
      renderer.update((float) FRAME / RATE);
      System.arraycopy(part, 0, all, i * part.length, part.length);
    }
    return new Heard(all);
  }

  /** What is heard once the last change has settled. */
  final Heard settled() {
    run(0.2);
    return run(0.2);
  }

  final AudioNode node(AudioData data) {
    AudioNode node = new AudioNode(data, new AudioKey("Sounds/test.wav"));
    node.setPositional(data.getChannels() == 1);
    root.attachChild(node);
    return node;
  }

  @Override
  public void close() {
    renderer.cleanup();
    AudioContext.setAudioRenderer(null);
  }

  static DoubleUnaryOperator sine(double hertz) {
    return time -> 0.25 * Math.sin(2 * Math.PI * hertz * time);
  }

  static byte[] pcm(int rate, int bits, double seconds, DoubleUnaryOperator... channels) {
    int frames = (int) Math.round(seconds * rate);
    ByteBuffer bytes =
        ByteBuffer.allocate(frames * channels.length * bits / 8).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < frames; i++) {
      for (DoubleUnaryOperator channel : channels) {
        double sample = channel.applyAsDouble((double) i / rate);
        if (bits == 8) {
          bytes.put((byte) (128 + Math.round(sample * 127)));
        } else {
          bytes.putShort((short) Math.round(sample * 32_767));
        }
      }
    }
    return bytes.array();
  }

  static ByteBuffer direct(byte[] bytes) {
    return ByteBuffer.allocateDirect(bytes.length).put(bytes).flip();
  }

  static AudioBuffer buffer(double seconds, DoubleUnaryOperator... channels) {
    return buffer(RATE, 16, seconds, channels);
  }

  static AudioBuffer buffer(int rate, int bits, double seconds, DoubleUnaryOperator... channels) {
    AudioBuffer buffer = new AudioBuffer();
    buffer.setupFormat(channels.length, bits, rate);
    buffer.updateData(direct(pcm(rate, bits, seconds, channels)));
    return buffer;
  }

  static AudioStream stream(double seconds, DoubleUnaryOperator... channels) {
    return stream(RATE, 16, seconds, channels);
  }

  static AudioStream stream(int rate, int bits, double seconds, DoubleUnaryOperator... channels) {
    AudioStream stream = new AudioStream();
    stream.setupFormat(channels.length, bits, rate);
    stream.updateData(new Rewindable(pcm(rate, bits, seconds, channels)), (float) seconds);
    return stream;
  }

  /** Seeks only to the start, as the streams of jMonkeyEngine's loaders do. */
  private static final class Rewindable extends ByteArrayInputStream implements SeekableStream {
    Rewindable(byte[] bytes) {
      super(bytes);
    }

    @Override
    public void setTime(float time) {
      reset();
    }
  }
}
