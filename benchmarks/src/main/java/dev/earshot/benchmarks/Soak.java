package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.openal.OpenAlBuilder;
import dev.earshot.openal.OpenAlOutput;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * Plays a busy game in real time on OpenAL's null driver, once under each collector, and reports
 * underruns, queue depth and memory. Usage: {@code Soak [seconds [G1|Z]]}; ten minutes by default.
 */
public final class Soak {
  private static final String COLLECTOR = "soak.collector";
  private static final int REPORTS = 10;
  private static final double FIXED_QUEUE = 0.0426;
  private static final double MEGABYTE = 1 << 20;

  private Soak() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    String seconds = args.length > 0 ? args[0] : "600";
    List<String> collectors = args.length > 1 ? List.of(args[1]) : List.of("G1", "Z");
    if (!seconds.matches("[1-9]\\d{0,5}") || !List.of("G1", "Z").containsAll(collectors)) {
      System.err.println("Usage: Soak [seconds [G1|Z]]");
      System.exit(2);
    }
    if (System.getProperty(COLLECTOR) != null) {
      measure(System.getProperty(COLLECTOR), Integer.parseInt(seconds));
      return;
    }
    for (String collector : collectors) {
      fork(collector, seconds);
    }
  }

  private static void fork(String collector, String seconds)
      throws IOException, InterruptedException {
    ProcessBuilder child =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:+Use" + collector + "GC",
            // With the whole heap resident from the start, any later growth is native.
            "-Xms1g",
            "-Xmx1g",
            "-XX:+AlwaysPreTouch",
            "-D" + COLLECTOR + "=" + collector,
            "-cp",
            System.getProperty("java.class.path"),
            Soak.class.getName(),
            seconds);
    child.environment().put("ALSOFT_DRIVERS", "null");
    int exitCode = child.inheritIO().start().waitFor();
    if (exitCode != 0) {
      System.exit(exitCode);
    }
  }

  private static void measure(String collector, int seconds)
      throws IOException, InterruptedException {
    boolean fixed = collector.equals("Z");
    OpenAlBuilder builder = OpenAlOutput.builder();
    OpenAlOutput output = (fixed ? builder.latency(FIXED_QUEUE, FIXED_QUEUE) : builder).build();
    try (Audio audio = Audio.builder().output(output).open()) {
      if (!audio.status().isSounding()) {
        throw new IllegalStateException(audio.status().toString());
      }
      print(
          "%n%sGC on JDK %s, %s queue", collector, Runtime.version(), fixed ? "fixed" : "adaptive");
      SoakGame game = new SoakGame(audio);
      double step = (double) seconds / REPORTS;
      game.play(step);
      double heapBefore = liveHeap(game);
      double residentBefore = resident();
      double codeBefore = codeAndClasses();
      long underrunsBefore = audio.stats().underruns();
      print("warm-up of %.0f s: %d underruns", step, underrunsBefore);
      print("seconds  underruns  queue ms  plays/s  garbage MB/s  resident MB");
      for (int i = 1; i <= REPORTS; i++) {
        long underruns = audio.stats().underruns();
        SoakGame.Load load = game.play(step);
        print(
            "%7.0f  %9d  %8.0f  %7.0f  %12.0f  %11.1f",
            i * step,
            audio.stats().underruns() - underruns,
            output.queueDepth() * 1000,
            load.plays() / step,
            load.garbageBytes() / MEGABYTE / step,
            resident());
      }
      print("underruns after the warm-up: %d", audio.stats().underruns() - underrunsBefore);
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

  /** The process's own resident megabytes; NaN except on Linux. */
  private static double resident() throws IOException {
    Path status = Path.of("/proc/self/status");
    if (!Files.exists(status)) {
      return Double.NaN;
    }
    return Files.readAllLines(status).stream()
        .filter(line -> line.startsWith("RssAnon:"))
        .mapToDouble(line -> Long.parseLong(line.replaceAll("\\D", "")) / 1024.0)
        .sum();
  }

  @SuppressWarnings("AnnotateFormatMethod")
  private static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
