package dev.earshot.internal.control.engine;

import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.OutputStatus;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the engine knows of its output. */
final class OutputWatch {
  private volatile @Nullable AudioOutput output;
  private final AtomicReference<OutputStatus> announced =
      new AtomicReference<>(OutputStatus.silent("no output"));

  void watch(AudioOutput out) {
    announced.set(out.status());
    output = out;
  }

  double latency() {
    AudioOutput out = output;
    return out == null ? 0 : out.status().latency();
  }

  /** Whether the device has changed, gone or come back. Of racing callers, one hears of it. */
  boolean hasChanged() {
    AudioOutput out = output;
    if (out == null) {
      return false;
    }
    OutputStatus before = Objects.requireNonNull(announced.get());
    OutputStatus now = out.status();
    return (now.isSounding() != before.isSounding()
            || !now.description().equals(before.description()))
        && announced.compareAndSet(before, now);
  }
}
