package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** A device that takes a period when told to, and keeps the left channel. */
abstract class FakeDeviceStream implements DeviceStream {
  static final int PERIOD_FRAMES = 960;
  static final double LATENCY = 0.04;

  final Speakers speakers;

  /** Where it really plays, since a server may move it. */
  String device;

  boolean connected = true;
  boolean hung;
  boolean closed;
  boolean playing;

  private final String name;
  private float[] played = new float[0];
  private int frames;
  private boolean attached;

  FakeDeviceStream(String name, Speakers speakers) {
    this.name = name;
    this.speakers = speakers;
    device = name;
  }

  static final class Queue extends FakeDeviceStream implements QueueStream {
    private final ArrayDeque<float[]> blocks = new ArrayDeque<>();
    private int offset;

    Queue(String name, Speakers speakers) {
      super(name, speakers);
    }

    @Override
    float take() {
      float sample = blocks.element()[2 * offset++];
      if (offset == Mix.BLOCK_FRAMES) {
        offset = 0;
        blocks.remove();
        playing = !blocks.isEmpty();
      }
      return sample;
    }

    @Override
    public int pending() {
      return blocks.size();
    }

    @Override
    public void queue(float[] block) {
      assertInUse();
      blocks.add(block.clone());
    }

    @Override
    public void clear() {
      blocks.clear();
      offset = 0;
      playing = false;
    }
  }

  static final class Ring extends FakeDeviceStream implements RingStream {
    private final Map<Long, float[]> blocks = new HashMap<>();
    private final int reach;
    private long cursor;
    private long end;

    Ring(String name, Speakers speakers, int reach) {
      super(name, speakers);
      this.reach = reach;
    }

    @Override
    float take() {
      long index = cursor / Mix.BLOCK_FRAMES;
      int frame = (int) (cursor++ % Mix.BLOCK_FRAMES);
      float[] block = frame == Mix.BLOCK_FRAMES - 1 ? blocks.remove(index) : blocks.get(index);
      playing = cursor < end * Mix.BLOCK_FRAMES;
      return block == null ? 0 : block[2 * frame];
    }

    @Override
    public long cursor() {
      if (!isPlaying()) {
        return STOPPED;
      }
      end = cursor / Mix.BLOCK_FRAMES + reach;
      return cursor;
    }

    @Override
    public int readAhead() {
      return 0;
    }

    @Override
    public long end() {
      return end;
    }

    @Override
    public void write(long index, float[] block) {
      assertInUse();
      if (index * Mix.BLOCK_FRAMES < cursor || index >= end) {
        throw new AssertionError("Block " + index + " is not open");
      }
      blocks.put(index, block.clone());
    }

    @Override
    public void clear() {
      blocks.clear();
      cursor = 0;
      end = reach;
      playing = false;
    }
  }

  abstract float take();

  void assertInUse() {
    if (!attached || closed) {
      throw new AssertionError("The line is detached or closed");
    }
  }

  void mixPeriod() {
    if (closed || hung || !connected) {
      return;
    }
    if (played.length < frames + PERIOD_FRAMES) {
      played = Arrays.copyOf(played, 2 * (frames + PERIOD_FRAMES));
    }
    for (int i = 0; i < PERIOD_FRAMES && playing; i++) {
      played[frames + i] = take();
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
  public double clock() {
    return frames / 48_000.0;
  }

  @Override
  public boolean isConnected() {
    return connected;
  }

  @Override
  public boolean canPlay() {
    return connected;
  }

  @Override
  public void attach() {
    attached = true;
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
  public void detach() {
    attached = false;
  }

  @Override
  public void close() {
    assertThat(attached || closed).as("the line is in use or closed already").isFalse();
    closed = true;
  }
}
