package dev.earshot.openal;

import dev.earshot.spi.Mix;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Feeds a plain queue, which must be deep enough for the JVM's pauses. */
final class QueueFeeder implements Feeder {
  private final Feed feed;
  private final StreamFormat format;
  private final QueueDepth depth;
  private final int fadeBlocks;

  private @Nullable QueueStream stream;
  private int pending;
  private long underruns;

  /** How far the sound has faded in, from 0 to {@link #fadeBlocks}. */
  private int level;

  QueueFeeder(Feed feed, StreamFormat format, LatencyBounds bounds) {
    this.feed = feed;
    this.format = format;
    depth = new QueueDepth(bounds);
    fadeBlocks = format.blocks(Feed.STOP_SECONDS);
  }

  /** The blocks that {@link #fadeOut} queues. */
  static int fadeOutBlocks(StreamFormat format) {
    return 2 * format.blocks(Feed.STOP_SECONDS);
  }

  void start(QueueStream queue) {
    stream = queue;
    depth.usePeriod(queue.period());
    restart();
  }

  private QueueStream stream() {
    return Objects.requireNonNull(stream);
  }

  @Override
  public boolean hasMoved() {
    int before = pending;
    pending = stream().pending();
    return pending < before;
  }

  @Override
  public void fill(double elapsed) {
    depth.held(elapsed);
    topUp();
  }

  @Override
  public void recover(double elapsed) {
    underruns++;
    depth.ranDry(elapsed);
    restart();
  }

  /** OpenAL Soft has faded out from the last sample that it got; the way back in is up to us. */
  private void restart() {
    stream().clear();
    pending = 0;
    level = feed.position() == 0 ? fadeBlocks : 0;
    topUp();
    stream().play();
  }

  private void topUp() {
    while (pending < format.blocks(depth.seconds())) {
      queue(Math.min(fadeBlocks, level + 1));
    }
  }

  @Override
  public void fadeOut() {
    for (int i = 0; i < fadeBlocks && level > 0; i++) {
      queue(level);
    }
    while (level > 0) {
      queue(level - 1);
    }
  }

  private void queue(int toLevel) {
    float[] block = feed.next();
    if (level < fadeBlocks || toLevel < fadeBlocks) {
      for (int i = 0; i < block.length; i++) {
        int frame = i / format.channels() + 1;
        block[i] *= (level + (toLevel - level) * (float) frame / Mix.BLOCK_FRAMES) / fadeBlocks;
      }
    }
    level = toLevel;
    stream().queue(block);
    pending++;
  }

  @Override
  public boolean isPlayedOut() {
    return pending == 0;
  }

  @Override
  public double queued() {
    return format.seconds(pending);
  }

  @Override
  public double depth() {
    return format.seconds(format.blocks(depth.seconds()));
  }

  @Override
  public long underruns() {
    return underruns;
  }
}
