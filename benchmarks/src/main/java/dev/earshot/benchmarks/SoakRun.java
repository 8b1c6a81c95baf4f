package dev.earshot.benchmarks;

import static dev.earshot.benchmarks.Soak.print;

import dev.earshot.Audio;
import dev.earshot.openal.OpenAlOutput;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * The JVM that {@link Soak} records. It takes the seconds and whether to force pauses, and prints
 * what only it can know.
 */
public final class SoakRun {
  private static final int REPORTS = 10;
  private static final int SECONDS_BETWEEN_FORCED_PAUSES = 10;
  private static final double MEGABYTE = 1 << 20;

  private SoakRun() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    double step = Double.parseDouble(args[0]) / REPORTS;
    Pauses.watch(millis -> print("pause %d", millis));
    OpenAlOutput output = OpenAlOutput.builder().build();
    try (Audio audio = Audio.builder().output(output).open()) {
      if (!audio.status().isSounding()) {
        throw new IllegalStateException(audio.status().toString());
      }
      SoakGame game = new SoakGame(audio, call -> print("click %.5f", call));
      game.play(step);
      double heapBefore = liveHeap(game);
      double residentBefore = resident();
      double codeBefore = codeAndClasses();

      Pauses pauses = new Pauses();
      ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();
      if (Boolean.parseBoolean(args[1])) {
        var unused =
            timer.scheduleWithFixedDelay(
                pauses::force,
                SECONDS_BETWEEN_FORCED_PAUSES / 2,
                SECONDS_BETWEEN_FORCED_PAUSES,
                TimeUnit.SECONDS);
      }
      print("start underruns  depth ms  plays/s  garbage MB/s  resident MB");
      for (int i = 0; i < REPORTS; i++) {
        long underruns = audio.stats().underruns();
        SoakGame.Load load = game.play(step);
        print(
            "row %9d  %8.0f  %7.0f  %12.0f  %11.1f",
            audio.stats().underruns() - underruns,
            output.queueDepth() * 1000,
            load.plays() / step,
            load.garbageBytes() / MEGABYTE / step,
            resident());
      }
      print("end");
      timer.shutdown();
      timer.awaitTermination(1, TimeUnit.MINUTES);
      pauses.keep(0);

      print("since opening: %s", audio.stats());
      print("live heap: %.1f MB, then %.1f MB", heapBefore, liveHeap(game));
      print(
          "native memory: grew by %.1f MB, and the JVM's compiled code and classes by %.1f MB",
          resident() - residentBefore, codeAndClasses() - codeBefore);
      game.requireItsSound();
    }
  }

  private static double liveHeap(SoakGame game) {
    game.dropGarbage();
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() / MEGABYTE;
  }

  private static double codeAndClasses() {
    return ManagementFactory.getMemoryMXBean().getNonHeapMemoryUsage().getCommitted() / MEGABYTE;
  }

  /** The process's own resident megabytes. */
  private static double resident() throws IOException {
    return Files.readAllLines(Path.of("/proc/self/status")).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
        .sum();
  }
}
