package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import java.util.ArrayDeque;
import java.util.Arrays;

/** A device that takes a period from its queue when told to, and keeps the left channel. */
final class FakeDeviceStream implements DeviceStream {
  static final int PERIOD_FRAMES = 960;
  static final double LATENCY = 0.04;

  final Speakers speakers;
  boolean connected = true;
  boolean hung;
  boolean closed;

  private final String name;
  private final ArrayDeque<float[]> blocks = new ArrayDeque<>();
  private float[] played = new float[0];
  private int frames;
  private int offset;
  private boolean playing;
  private boolean attached;

  FakeDeviceStream(String name, Speakers speakers) {
    this.name = name;
    this.speakers = speakers;
  }

  void mixPeriod() {
    if (closed || hung || !connected) {
      return;
    }
    if (played.length < frames + PERIOD_FRAMES) {
      played = Arrays.copyOf(played, 2 * (frames + PERIOD_FRAMES));
    }
    for (int i = 0; i < PERIOD_FRAMES && playing; i++) {
      played[frames + i] = blocks.element()[2 * offset++];
      if (offset == Mix.BLOCK_FRAMES) {
        offset = 0;
        blocks.remove();
        playing = !blocks.isEmpty();
      }
    }
    frames += PERIOD_FRAMES;
  }

  Clip played() {
    float[] left = Arrays.copyOf(played, frames);
    return new Clip(left, left);
  }

  /** The last fifth of a second. */
  Clip lately() {
    float[] left = Arrays.copyOfRange(played, frames - 9600, frames);
    return new Clip(left, left);
  }

  float sampleBefore(int framesAgo) {
    return played[frames - framesAgo];
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public double period() {
    return PERIOD_FRAMES / 48_000.0;
  }

  @Override
  public double deviceLatency() {
    return LATENCY;
  }

  @Override
  public boolean isConnected() {
    return connected;
  }

  @Override
  public void attach() {
    attached = true;
  }

  @Override
  public int pending() {
    return blocks.size();
  }

  @Override
  public void queue(float[] block) {
    assertThat(attached && !closed).as("the line is attached and open").isTrue();
    blocks.add(block.clone());
  }

  @Override
  public void play() {
    playing = true;
  }

  @Override
  public boolean isPlaying() {
    return playing && connected;
  }

  @Override
  public void clear() {
    blocks.clear();
    offset = 0;
    playing = false;
  }

  @Override
  public void detach() {
    attached = false;
  }

  @Override
  public void close() {
    assertThat(attached || closed).as("the line is in use or closed already").isFalse();
    closed = true;
  }
}
