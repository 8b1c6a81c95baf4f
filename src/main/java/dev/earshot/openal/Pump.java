package dev.earshot.openal;

import dev.earshot.spi.Mix;
import org.jspecify.annotations.Nullable;

/**
 * The audio thread's work: keeps a device fed or, while none takes sound, pulls the mix by the
 * clock. It allocates nothing. Time is an argument.
 */
final class Pump {
  /** The mix does not wait for a device that has taken nothing for this long, and two periods. */
  private static final double STALLED_SECONDS = 0.2;

  /** A device that has taken nothing for this long is given back. */
  private static final double HUNG_SECONDS = 2;

  /** Of a longer pause with no device, the rest is never caught up. */
  private static final double LONGEST_CATCH_UP = 0.1;

  private final Feed feed;
  private final StreamFormat format;
  private final Handover handover;
  private final RingFeeder ringFeeder;
  private final QueueFeeder queueFeeder;

  private @Nullable DeviceStream line;
  private Feeder feeder;
  private boolean draining;
  private boolean stalled;
  private double owed;
  private double sinceProgress;

  private volatile double queued;
  private volatile double depth;
  private volatile long underruns;

  Pump(Mix mix, StreamFormat format, LatencyBounds bounds, Handover handover) {
    this.format = format;
    this.handover = handover;
    feed = new Feed(mix, format);
    ringFeeder = new RingFeeder(mix, feed, format, bounds);
    queueFeeder = new QueueFeeder(feed, format, bounds);
    feeder = ringFeeder;
    depth = feeder.depth();
  }

  /** The seconds rendered that the device has yet to take. Safe from any thread. */
  double queued() {
    return queued;
  }

  /** The seconds by which the mix is kept ahead of the device. Safe from any thread. */
  double depth() {
    return depth;
  }

  /** Safe from any thread. */
  long underruns() {
    return underruns;
  }

  boolean hasLine() {
    return line != null;
  }

  /** Does what is due after this many seconds. When closing, it plays the line out. */
  void step(double elapsed, boolean closing) {
    if (line != null) {
      serve(line, elapsed, closing || handover.hasOffer());
    } else if (!closing) {
      adoptOrKeepTime(elapsed);
    }
    queued = line == null || stalled ? 0 : feeder.queued();
    depth = feeder.depth();
    underruns = ringFeeder.underruns() + queueFeeder.underruns();
  }

  private void adoptOrKeepTime(double elapsed) {
    line = handover.take();
    if (line == null) {
      keepTime(elapsed);
      return;
    }
    line.attach();
    if (line instanceof RingStream ring) {
      feeder = ringFeeder;
      ringFeeder.start(ring);
    } else {
      feeder = queueFeeder;
      queueFeeder.start((QueueStream) line);
    }
  }

  private void keepTime(double elapsed) {
    double block = format.seconds(1);
    for (owed += Math.min(elapsed, LONGEST_CATCH_UP); owed >= block; owed -= block) {
      feed.next();
    }
  }

  private void serve(DeviceStream current, double elapsed, boolean leaving) {
    if (!current.isPlaying()) {
      if (leaving || draining || !current.canPlay()) {
        release(current);
      } else {
        feeder.recover(elapsed);
        sinceProgress = 0;
      }
      return;
    }
    sinceProgress = feeder.hasMoved() ? 0 : sinceProgress + Math.min(elapsed, LONGEST_CATCH_UP);
    boolean wasStalled = stalled;
    stalled = sinceProgress > STALLED_SECONDS + 2 * current.period();
    if (sinceProgress > HUNG_SECONDS || (draining && (stalled || feeder.isPlayedOut()))) {
      release(current);
    } else if (leaving || draining) {
      if (!draining) {
        feeder.fadeOut();
      }
      draining = true;
    } else if (!stalled) {
      feeder.fill(elapsed);
    } else if (wasStalled) {
      keepTime(elapsed);
    } else {
      long before = feed.position();
      feeder.fadeOut();
      owed += sinceProgress - format.seconds((int) (feed.position() - before));
    }
  }

  private void release(DeviceStream current) {
    current.clear();
    current.detach();
    handover.giveBack(current);
    line = null;
    draining = false;
    stalled = false;
    sinceProgress = 0;
  }
}
