package dev.earshot.internal.control.engine;

import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.OutputStatus;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the engine knows of its output. */
final class OutputWatch {
  private volatile @Nullable AudioOutput output;
  private volatile double lastLatency;
  private final AtomicReference<OutputStatus> announced =
      new AtomicReference<>(OutputStatus.silent("no output"));

  void watch(AudioOutput out) {
    OutputStatus first = out.status();
    announced.set(first);
    lastLatency = first.latency();
    output = out;
  }

  double latency() {
    AudioOutput out = output;
    double seconds = out == null ? 0 : out.status().latency();
    lastLatency = seconds;
    return seconds;
  }

  /** Asks the output, so call it outside any transaction. */
  OutputStatus status() {
    AudioOutput out = output;
    return out == null ? Objects.requireNonNull(announced.get()) : out.status();
  }

  /** The last answer, without asking the output, which may be the game's own code. */
  double lastLatency() {
    return lastLatency;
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
