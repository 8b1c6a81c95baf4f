package dev.earshot.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Plays a busy game in real time through a private PulseAudio, once under each collector, and
 * reports what the sink was given: breaks in the music, and the latency of clicks. Usage: {@code
 * Soak [seconds [G1|Z]]}; ten minutes by default.
 */
public final class Soak {
  /** A pause is reported a little after it, and heard later still. */
  private static final double NEAR_SECONDS = 1;

  private record Pause(double reported, long millis) {}

  private final Breaks breaks = new Breaks();
  private final Clicks clicks = new Clicks();
  private final List<Double> calls = new ArrayList<>();
  private final List<Pause> pauses = new ArrayList<>();
  private double start = Double.NaN;
  private double rowStart;

  private Soak() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    String seconds = args.length > 0 ? args[0] : "600";
    List<String> collectors = args.length > 1 ? List.of(args[1]) : List.of("G1", "Z");
    if (!seconds.matches("[1-9]\\d{0,5}") || !List.of("G1", "Z").containsAll(collectors)) {
      System.err.println("Usage: Soak [seconds [G1|Z]]");
      System.exit(2);
    }
    for (String collector : collectors) {
      try (PrivateServer server = new PrivateServer(PrivateServer.Kind.PulseAudio)) {
        server.start();
        server.addSink("Speakers");
        new Soak().run(server, collector, seconds);
      }
    }
  }

  /** The recording is judged here, in a JVM that the game's pauses do not stop. */
  private void run(PrivateServer server, String collector, String seconds)
      throws IOException, InterruptedException {
    Monitor monitor = server.record("Speakers", Monitor.STEREO, 5);
    new Thread(
            () -> {
              while (monitor.next()) {
                breaks.add(monitor.sample(0), monitor.time());
                clicks.add(monitor.sample(1), monitor.time());
              }
            })
        .start();
    // With the whole heap resident from the start, any later growth is native.
    List<String> flags =
        List.of("-XX:+Use" + collector + "GC", "-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch");
    Process game =
        server.java("", flags, SoakRun.class, seconds, String.valueOf(collector.equals("G1")));
    print("%n%sGC on JDK %s", collector, Runtime.version());
    game.inputReader().lines().forEach(this::take);
    if (game.waitFor() != 0) {
      throw new IOException("the game failed");
    }
  }

  private void take(String line) {
    String[] words = line.split(" ", 2);
    switch (words[0]) {
      case "click" -> calls.add(Double.parseDouble(words[1]));
      case "pause" -> pauses.add(new Pause(Monitor.now(), Long.parseLong(words[1])));
      case "start" -> {
        start = rowStart = Monitor.now();
        print("seconds  breaks  latency ms  9 in 10  lost  longest pause  %s", words[1]);
      }
      case "row" -> {
        double now = Monitor.now();
        print("%7.0f  %s  %s", now - start, heard(rowStart, now), words[1]);
        rowStart = now;
      }
      case "end" -> summarize();
      default -> print("%s", line);
    }
  }

  private String heard(double from, double to) {
    List<Double> millis = latencies(from, to);
    return String.format(
        Locale.ROOT,
        "%6d  %10.0f  %7.0f  %4d  %13d",
        breaksIn(from, to).size(),
        Clicks.quantile(millis, 0.5),
        Clicks.quantile(millis, 0.9),
        millis.stream().filter(each -> each.isNaN()).count(),
        longestPause(from, to));
  }

  private void summarize() {
    print("    all  %s", heard(start, rowStart));
    List<Pause> longPauses =
        pauses.stream().filter(pause -> pause.reported > start && pause.millis >= 200).toList();
    print("pauses of 200 ms or more: %s", longPauses.stream().map(Pause::millis).sorted().toList());
    if (!longPauses.isEmpty()) {
      List<Double> after = new ArrayList<>();
      longPauses.forEach(pause -> after.addAll(latencies(pause.reported + 1, pause.reported + 2)));
      print("latency in the second second after them: %.0f ms", Clicks.quantile(after, 0.5));
    }
    for (double time : breaksIn(start, rowStart)) {
      print(
          "a break at %.1f s, near a pause of %d ms",
          time - start, longestPause(time - NEAR_SECONDS, time + NEAR_SECONDS));
    }
  }

  private List<Double> breaksIn(double from, double to) {
    return breaks.times().stream().filter(time -> time >= from && time < to).toList();
  }

  private List<Double> latencies(double from, double to) {
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i + 1 < calls.size(); i++) {
      if (calls.get(i) >= from && calls.get(i) < to) {
        millis.add(clicks.millis(calls.get(i), calls.get(i + 1)));
      }
    }
    return millis;
  }

  private long longestPause(double from, double to) {
    return pauses.stream()
        .filter(pause -> pause.reported >= from && pause.reported < to)
        .mapToLong(Pause::millis)
        .max()
        .orElse(0);
  }

  @SuppressWarnings("AnnotateFormatMethod")
  static void print(String format, Object... values) {
    System.out.println(String.format(Locale.ROOT, format, values));
  }
}
