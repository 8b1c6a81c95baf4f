package dev.earshot.openal;

import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Passes lines between the thread that opens and closes them and the audio thread, lock-free. */
final class Handover {
  private final AtomicReference<@Nullable DeviceStream> offered = new AtomicReference<>();
  private final AtomicReference<@Nullable DeviceStream> returned = new AtomicReference<>();

  /** Gives back an earlier offer that was never taken. */
  @Nullable DeviceStream offer(@Nullable DeviceStream line) {
    return offered.getAndSet(line);
  }

  boolean hasOffer() {
    return offered.get() != null;
  }

  /** Nothing is taken until the last line has been collected, so that none can be overwritten. */
  @Nullable DeviceStream take() {
    return hasReturned() ? null : offered.getAndSet(null);
  }

  void giveBack(DeviceStream line) {
    returned.set(line);
  }

  boolean hasReturned() {
    return returned.get() != null;
  }

  @Nullable DeviceStream collect() {
    return returned.getAndSet(null);
  }
}
