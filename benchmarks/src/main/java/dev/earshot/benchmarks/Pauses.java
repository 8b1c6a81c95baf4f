package dev.earshot.benchmarks;

import com.sun.management.GarbageCollectionNotificationInfo;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongConsumer;
import javax.management.Notification;
import javax.management.NotificationEmitter;
import javax.management.openmbean.CompositeData;

/** Reports the collector's stop-the-world pauses, and forces long ones. */
final class Pauses {
  private static final double FORCED_SECONDS = 0.35;
  private static final int MOST_LINKS = 12_000_000;

  private record Link(Link next) {}

  /** A chain, which a collector can only follow a link at a time. */
  private Link ballast = new Link(null);

  private int links;

  /** Tells of each pause in milliseconds, soon after it. */
  static void watch(LongConsumer paused) {
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      // ZGC's cycles run beside the game; its pauses have a bean of their own.
      if (!collector.getName().endsWith("Cycles")) {
        ((NotificationEmitter) collector)
            .addNotificationListener((ended, unused) -> paused.accept(millis(ended)), null, null);
      }
    }
  }

  private static long millis(Notification ended) {
    CompositeData data = (CompositeData) ended.getUserData();
    return GarbageCollectionNotificationInfo.from(data).getGcInfo().getDuration();
  }

  /**
   * Makes a full collection, and then changes the live heap so that the next lasts about 350 ms.
   */
  void force() {
    double began = Monitor.now();
    ManagementFactory.getMemoryMXBean().gc();
    double shortfall = FORCED_SECONDS - (Monitor.now() - began);
    // A link costs a collector some tens of nanoseconds.
    keep(Math.max(0, Math.min(MOST_LINKS, links + (int) (shortfall * 1e7))));
  }

  void keep(int count) {
    for (; links < count; links++) {
      ballast = new Link(ballast);
    }
    for (; links > count; links--) {
      ballast = ballast.next();
    }
  }
}
