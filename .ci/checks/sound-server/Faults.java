import dev.earshot.benchmarks.Breaks;
import dev.earshot.benchmarks.Monitor;
import dev.earshot.benchmarks.PrivateServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Does to a private sound server what players and their machines do, and records where the game's
 * sound goes. It waits for each outcome and does not time it, so a busy machine only slows it.
 * Usage: {@code Faults SERVER:FOLDER...}, with LWJGL's jars in each folder.
 */
public final class Faults {
  private static final int PATIENCE_SECONDS = 30;
  private static final int LEAST_TRIES = 25;
  private static final int AT_ONCE = 3;
  private static final double CEILING = Math.pow(10, -1 / 20.0);
  private static final String SIX = Monitor.STEREO + ",front-center,lfe,rear-left,rear-right";

  private interface Case {
    void run() throws Exception;
  }

  private final String label;
  private final PrivateServer server;
  private final Process game;
  private final PrintWriter commands;
  private Object lastSeen = "";

  private Faults(String label, PrivateServer server, String lwjgl) throws IOException {
    this.label = label;
    this.server = server;
    game = server.java(lwjgl, List.of("-Xmx128m", "-XX:TieredStopAtLevel=1"), Game.class);
    commands = new PrintWriter(game.outputWriter(), true);
  }

  public static void main(String[] args) throws Exception {
    List<Callable<Boolean>> runs = new ArrayList<>();
    for (String argument : args) {
      String[] parts = argument.split(":", 2);
      runs.add(
          () -> {
            try (PrivateServer server = new PrivateServer(PrivateServer.Kind.valueOf(parts[0]))) {
              String label = parts[0] + ", " + Path.of(parts[1]).getFileName();
              Faults faults = new Faults(label, server, parts[1]);
              boolean passed = faults.all();
              // After the frozen server, libpulse would abort an orderly exit and might leave a
              // core file.
              faults.game.destroyForcibly();
              return passed;
            }
          });
    }
    ExecutorService threads = Executors.newFixedThreadPool(AT_ONCE);
    boolean passed = true;
    try {
      for (Future<Boolean> run : threads.invokeAll(runs, 15, TimeUnit.MINUTES)) {
        passed &= run.get();
      }
    } catch (Exception e) {
      e.printStackTrace();
      passed = false;
    }
    System.exit(passed ? 0 : 1);
  }

  /** Each case begins where the last one ended. */
  private boolean all() {
    return passes("a server that comes later", this::lateServer)
        && passes("music through a pause", this::pause)
        // PipeWire plays on through a suspended sink.
        && (server.kind() == PrivateServer.Kind.PipeWire
            || passes("a chosen device that hangs", this::hang))
        && passes("a chosen device that is gone for a moment", this::blink)
        && passes("a chosen device that is also the default", this::alsoDefault)
        && passes("a server that restarts", () -> restart(server::stop))
        && passes("a server that freezes and dies", () -> restart(server::crash))
        && passes("two devices with one name", this::twins)
        && passes("a mono device", this::mono)
        && passes("headphones and surround on 5.1", this::sixChannels);
  }

  private boolean passes(String name, Case steps) {
    double began = Monitor.now();
    try {
      steps.run();
      System.out.printf("%s: %s: ok in %.0f s%n", label, name, Monitor.now() - began);
      return true;
    } catch (Exception | AssertionError e) {
      System.out.printf("%s: %s: FAILED: %s; last seen: %s%n", label, name, e, lastSeen);
      return false;
    }
  }

  private void lateServer() throws Exception {
    require("silence without a server", ask("open STEREO").startsWith("silent"));
    ask("play theme");
    startServer("Headset");
    soundsOn("Speakers", "Headset");
    lists("Headset", "Speakers");
  }

  private void startServer(String secondSink) throws Exception {
    server.start();
    server.addSink("Speakers");
    server.addSink(secondSink);
    server.pactl("set-default-sink", "Speakers");
  }

  /** A busy machine can break the recording too, so one clean pause is enough. */
  private void pause() throws Exception {
    // A new JVM's longer lead would hide any that the pause left.
    Thread.sleep(2000);
    until(
        "no break, and the old latency two seconds later",
        () -> {
          double depth = number("depth");
          double underruns = number("underruns");
          Breaks breaks = new Breaks();
          try (Monitor monitor = record("Speakers", Monitor.STEREO)) {
            for (int frame = 0; frame < Monitor.RATE * 3 / 2 && monitor.next(); frame++) {
              if (frame == Monitor.RATE / 2) {
                ask("pause 400");
              }
              if (frame >= Monitor.RATE / 4) {
                breaks.add(monitor.sample(0), (double) frame / Monitor.RATE);
              }
            }
          }
          lastSeen = "breaks at " + breaks.times();
          if (!breaks.times().isEmpty()) {
            return false;
          }
          Thread.sleep(1400);
          return number("underruns") > underruns && number("depth") <= depth;
        });
  }

  private void hang() throws Exception {
    ask("use Headset");
    soundsOn("Headset", "Speakers");
    until(
        "the clock keeps time through the move",
        () -> {
          double lag = number("lag");
          server.pactl("suspend-sink", "Headset", "1");
          soundsOn("Speakers");
          double lost = number("lag") - lag;
          server.pactl("suspend-sink", "Headset", "0");
          soundsOn("Headset", "Speakers");
          lastSeen = lost + " s lost";
          return Math.abs(lost) < 0.5;
        });
  }

  private void blink() throws Exception {
    ask("use Headset");
    soundsOn("Headset", "Speakers");
    server.removeSink("Headset");
    Thread.sleep(300);
    server.addSink("Headset");
    soundsOn("Headset", "Speakers");
  }

  private void alsoDefault() throws Exception {
    server.pactl("set-default-sink", "Headset");
    ask("open STEREO Headset");
    ask("play theme");
    soundsOn("Headset", "Speakers");
    server.pactl("set-default-sink", "Speakers");
    Thread.sleep(1000);
    soundsOn("Headset", "Speakers");

    server.pactl("set-default-sink", "Headset");
    Thread.sleep(500);
    server.removeSink("Headset");
    soundsOn("Speakers");
    server.pactl("set-default-sink", "Speakers");
    server.addSink("Headset");
    soundsOn("Headset", "Speakers");
  }

  private void restart(Case end) throws Exception {
    end.run();
    until("silence", () -> ask("status").startsWith("silent"));
    startServer("Television");
    soundsOn("Speakers", "Television");
    lists("Speakers", "Television");
    server.addSink("Headset");
    soundsOn("Headset", "Speakers");
  }

  private void twins() throws Exception {
    server.removeSink("Television");
    server.removeSink("Headset");
    server.addSink("First", "USB", Monitor.STEREO);
    server.addSink("Second", "USB", Monitor.STEREO);
    until("both in the list", () -> ask("devices").matches(".Speakers, USB, USB( #2)?."));
    ask("use USB");
    until("sound on one of them", () -> isHeard("First") != isHeard("Second"));
    boolean onFirst = isHeard("First");
    String twin = onFirst ? "Second" : "First";
    server.removeSink(onFirst ? "First" : "Second");
    until("sound on the default alone", () -> isHeard("Speakers") && !isHeard(twin));
    Thread.sleep(1000);
    require("the twin stays silent", !isHeard(twin));
  }

  private void mono() throws Exception {
    server.addSink("Mono", "Mono", "mono");
    openOn("STEREO", "Mono");
    ask("play loud");
    until("a sound at the ceiling", () -> peaks("Mono", "mono")[0] > 0.95 * CEILING);
    require("nothing above the ceiling", peaks("Mono", "mono")[0] < 1.001 * CEILING);
  }

  private void sixChannels() throws Exception {
    server.addSink("Six", "Six", SIX);
    openOn("SURROUND", "Six");
    ask("behind-left hiss");
    until(
        "sound from the rear left speaker",
        () -> {
          double[] peaks = peaks("Six", SIX);
          return peaks[4] > 0.01 && peaks[4] > 2 * Math.max(peaks[0], peaks[1]);
        });

    openOn("HEADPHONES", "Six");
    ask("behind-left hiss");
    until(
        "the right ear hears it later, as only HRTF makes it",
        () -> {
          float[][] heard = listen("Six", SIX);
          int later = delay(heard[0], heard[1]);
          lastSeen = later + " frames later";
          return later > 15 && later < 45;
        });
  }

  private void openOn(String speakers, String device) throws Exception {
    until("it is listed", () -> ask("devices").contains(device));
    ask("open " + speakers + " " + device);
    until("it opens", () -> ask("status").equals("sounding on " + device));
  }

  /** The frames by which the second signal follows the first, from 0 to 59. */
  private static int delay(float[] first, float[] second) {
    int best = 0;
    double bestMatch = 0;
    for (int delay = 0; delay < 60; delay++) {
      double match = 0;
      for (int i = 60; i < first.length; i++) {
        match += first[i - delay] * second[i];
      }
      if (match > bestMatch) {
        bestMatch = match;
        best = delay;
      }
    }
    return best;
  }

  private void soundsOn(String sink, String... silent) throws Exception {
    until(
        "sound on " + sink + " alone, and a status that says so",
        () -> {
          boolean right = ask("status").equals("sounding on " + sink) && isHeard(sink);
          for (String other : silent) {
            right = right && !isHeard(other);
          }
          return right;
        });
  }

  private void lists(String... names) throws Exception {
    until("the list " + List.of(names), () -> ask("devices").equals(List.of(names).toString()));
  }

  private boolean isHeard(String sink) throws IOException {
    return peaks(sink, Monitor.STEREO)[0] > 0.01;
  }

  private double[] peaks(String sink, String channels) throws IOException {
    float[][] heard = listen(sink, channels);
    double[] peaks = new double[heard.length];
    for (int channel = 0; channel < heard.length; channel++) {
      for (float sample : heard[channel]) {
        peaks[channel] = Math.max(peaks[channel], Math.abs(sample));
      }
    }
    lastSeen = sink + " peaks at " + Arrays.toString(peaks);
    return peaks;
  }

  /** The next fifth of a second of each channel. */
  private float[][] listen(String sink, String channels) throws IOException {
    float[][] heard = new float[channels.split(",").length][Monitor.RATE / 5];
    try (Monitor monitor = record(sink, channels)) {
      for (int frame = 0; frame < heard[0].length; frame++) {
        require("a recording of " + sink, monitor.next());
        for (int channel = 0; channel < heard.length; channel++) {
          heard[channel][frame] = monitor.sample(channel);
        }
      }
    }
    return heard;
  }

  private Monitor record(String sink, String channels) throws IOException {
    Monitor monitor = server.record(sink, channels, 40);
    CompletableFuture.delayedExecutor(PATIENCE_SECONDS, TimeUnit.SECONDS).execute(monitor::close);
    return monitor;
  }

  private double number(String question) throws IOException {
    return Double.parseDouble(ask(question));
  }

  private String ask(String command) throws IOException {
    commands.println(command);
    String answer = game.inputReader().readLine();
    require("an answer to " + command, answer != null);
    lastSeen = answer;
    return answer;
  }

  /** Gives up by the count of tries as well as the clock, since a busy machine fits in fewer. */
  private void until(String outcome, Callable<Boolean> isSo) throws Exception {
    double deadline = Monitor.now() + PATIENCE_SECONDS;
    for (int tries = 1; !isSo.call(); tries++) {
      require(outcome, tries < LEAST_TRIES || Monitor.now() < deadline);
      Thread.sleep(100);
    }
  }

  private static void require(String outcome, boolean isSo) {
    if (!isSo) {
      throw new AssertionError("expected " + outcome);
    }
  }
}
