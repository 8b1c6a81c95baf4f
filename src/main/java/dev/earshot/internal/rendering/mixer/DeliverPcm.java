package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.pcm.PcmQueue;

/** Lets a pushed voice play what has been written to its queue. */
public final class DeliverPcm extends MixerCommand {
  public long position;
  public boolean last;
  private final PcmQueue queue;

  public DeliverPcm(PcmQueue queue) {
    this.queue = queue;
  }

  @Override
  void apply(Mixer mixer) {
    queue.deliver(position, last);
  }
}
