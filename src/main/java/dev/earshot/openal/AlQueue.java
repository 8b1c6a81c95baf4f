package dev.earshot.openal;

import org.lwjgl.openal.AL10;

/** A queue of OpenAL's own buffers, a block in each. */
final class AlQueue extends AlStream implements QueueStream {
  private final int capacity;
  private int next;
  private int queued;

  AlQueue(AlDevice device, StreamFormat format, int capacity) {
    super(device, format, capacity, 1);
    this.capacity = capacity;
  }

  @Override
  public int pending() {
    int done = queued;
    for (AlSource source : sources) {
      done = Math.min(done, source.read(AL10.AL_BUFFERS_PROCESSED));
    }
    for (; done > 0; done--, queued--) {
      for (AlSource source : sources) {
        source.unqueue();
      }
    }
    return queued;
  }

  @Override
  public void queue(float[] block) {
    for (AlSource source : sources) {
      source.write(0, block);
      source.upload(next);
      source.queue(next);
    }
    next = (next + 1) % capacity;
    queued++;
  }

  @Override
  public void clear() {
    super.clear();
    queued = 0;
  }
}
