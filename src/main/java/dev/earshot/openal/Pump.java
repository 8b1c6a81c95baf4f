package dev.earshot.openal;

import dev.earshot.spi.Mix;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The audio thread's work: keeps a line's queue full or, with no line, pulls the mix by the clock.
 * It allocates nothing. Time is an argument.
 */
final class Pump {
  /** A device that takes nothing for this long counts as lost. */
  private static final double HUNG_SECONDS = 2;

  /** Of a longer stall, the rest is skipped and never caught up. */
  private static final double LONGEST_CATCH_UP = 0.1;

  private final Feed feed;
  private final StreamFormat format;
  private final QueueDepth depth;
  private final Handover handover;
  private @Nullable DeviceStream line;
  private boolean draining;
  private double owed;
  private double sinceProgress;
  private int lastPending;
  private volatile double queued;
  private final AtomicLong underruns = new AtomicLong();

  Pump(Mix mix, StreamFormat format, QueueDepth depth, Handover handover) {
    feed = new Feed(mix, format);
    this.format = format;
    this.depth = depth;
    this.handover = handover;
  }

  /** The seconds rendered that the device has yet to take. Safe from any thread. */
  double queued() {
    return queued;
  }

  /** Safe from any thread. */
  long underruns() {
    return underruns.get();
  }

  boolean hasLine() {
    return line != null;
  }

  /** Does what is due after this many seconds. When closing, it plays the line out. */
  void step(double elapsed, boolean closing) {
    try {
      if (line != null) {
        serve(line, elapsed, closing || handover.hasOffer());
      } else if (!closing) {
        adoptOrKeepTime(elapsed);
      }
    } catch (RuntimeException hostUnloadedOpenAl) {
      giveBack();
    }
  }

  private void adoptOrKeepTime(double elapsed) {
    line = handover.take();
    if (line != null) {
      line.attach();
      depth.usePeriod(line.period());
      restart(line);
      return;
    }
    double block = format.seconds(1);
    for (owed += Math.min(elapsed, LONGEST_CATCH_UP); owed >= block; owed -= block) {
      feed.next();
    }
  }

  private void serve(DeviceStream current, double elapsed, boolean leaving) {
    int pending = current.pending();
    sinceProgress = pending < lastPending ? 0 : sinceProgress + Math.min(elapsed, LONGEST_CATCH_UP);
    if (sinceProgress > HUNG_SECONDS) {
      release(current);
    } else if (!current.isPlaying()) {
      if (leaving || draining || !current.isConnected()) {
        release(current);
      } else {
        underruns.incrementAndGet();
        depth.ranDry(elapsed);
        restart(current);
      }
    } else if (draining) {
      publish(pending);
    } else if (leaving) {
      draining = true;
      feed.finish(current);
      publish(current.pending());
    } else {
      depth.held(elapsed);
      fill(current, pending);
    }
  }

  /** OpenAL Soft has faded out from the last sample that it got; the way back in is up to us. */
  private void restart(DeviceStream current) {
    current.clear();
    feed.afterGap();
    fill(current, 0);
    current.play();
  }

  private void fill(DeviceStream current, int pending) {
    publish(pending);
    for (int target = format.blocks(depth.seconds()); lastPending < target; ) {
      current.queue(feed.next());
      publish(lastPending + 1);
    }
  }

  private void publish(int pending) {
    lastPending = pending;
    queued = format.seconds(pending);
  }

  private void release(DeviceStream current) {
    current.clear();
    current.detach();
    giveBack();
  }

  private void giveBack() {
    if (line != null) {
      handover.giveBack(line);
    }
    line = null;
    draining = false;
    sinceProgress = 0;
    publish(0);
  }
}
