package dev.earshot.tools.cli;

import dev.earshot.internal.text.Names;
import dev.earshot.openal.OpenAlBuilder;
import dev.earshot.openal.OpenAlOutput;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code --device}, and the way to a sound device. */
final class DeviceOptions {
  private static final long POLL_NANOS = 2_000_000;

  /** No game waits on these sounds, so a deep queue costs nothing and rides out a busy machine. */
  private static final double QUEUE_SECONDS = 0.25;

  @Option(
      names = "--device",
      paramLabel = "NAME",
      description = "The sound device. Default: the system's.")
  private @Nullable String name;

  OpenAlOutput output(int sampleRate) {
    OpenAlBuilder builder =
        OpenAlOutput.builder().sampleRate(sampleRate).latency(QUEUE_SECONDS, 2 * QUEUE_SECONDS);
    if (name == null) {
      return builder.build();
    }
    List<String> devices = OpenAlOutput.devices();
    if (!devices.contains(name)) {
      throw new BadInput("unknown device " + Names.quote(name) + Names.choices(name, devices));
    }
    return builder.device(name).build();
  }

  /** Waits while the device takes more sound. */
  static void pause() {
    LockSupport.parkNanos(POLL_NANOS);
  }
}
