package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.openal.OpenAlBuilder;
import dev.earshot.openal.OpenAlOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.lwjgl.Version;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;

/**
 * Times a click from the call to a private sound server's monitor, for Earshot and for plain OpenAL
 * by turns in one JVM. Usage: {@code Latency [folder of LWJGL's jars ...]}.
 */
public final class Latency {
  private static final int ROUNDS = 120;
  private static final int SIDES = 3;

  private Latency() {}

  public static void main(String[] args) throws IOException, InterruptedException {
    System.out.println("Milliseconds: the median of " + ROUNDS + " clicks, and the quartiles.\n");
    System.out.println(
        "| Server, LWJGL | Earshot | With `latency(0, 0.02)` | Plain `alSourcePlay` | Earshot adds"
            + " | A period and 6 | Underruns |\n|---|---|---|---|---|---|---|");
    for (PrivateServer.Kind kind : PrivateServer.Kind.values()) {
      for (String lwjgl : args.length == 0 ? List.of("") : List.of(args)) {
        try (PrivateServer server = new PrivateServer(kind)) {
          server.start();
          server.addSink("Speakers");
          System.out.println("| " + kind + ", " + measure(server, lwjgl));
        }
      }
    }
  }

  private static String measure(PrivateServer server, String lwjgl)
      throws IOException, InterruptedException {
    Clicks clicks = new Clicks();
    Monitor monitor = server.record("Speakers", Monitor.STEREO, 2);
    new Thread(
            () -> {
              while (monitor.next()) {
                clicks.add(monitor.sample(1), monitor.time());
              }
            })
        .start();
    Process game = server.java(lwjgl, List.of("-XX:+UseG1GC"), Game.class);
    List<String> lines = game.inputReader().lines().toList();
    if (game.waitFor() != 0) {
      throw new IOException("the game failed");
    }
    List<List<Double>> sides =
        IntStream.range(0, SIDES).<List<Double>>mapToObj(i -> new ArrayList<>()).toList();
    for (int i = 0; i < ROUNDS * SIDES; i++) {
      sides
          .get(i % SIDES)
          .add(
              clicks.millis(
                  Double.parseDouble(lines.get(i)), Double.parseDouble(lines.get(i + 1))));
    }
    String[] facts = lines.get(lines.size() - 1).split(" ", -1);
    return String.format(
        Locale.ROOT,
        "%s | %s | %s | %s | %.1f | %.1f | %s |",
        facts[0],
        summary(sides.get(0)),
        summary(sides.get(1)),
        summary(sides.get(2)),
        Clicks.quantile(sides.get(0), 0.5) - Clicks.quantile(sides.get(2), 0.5),
        1000 / Double.parseDouble(facts[1]) + 6,
        facts[2]);
  }

  private static String summary(List<Double> millis) {
    long lost = millis.stream().filter(each -> each.isNaN()).count();
    return String.format(
        Locale.ROOT,
        "%.0f (%.0f-%.0f)%s",
        Clicks.quantile(millis, 0.5),
        Clicks.quantile(millis, 0.25),
        Clicks.quantile(millis, 0.75),
        lost == 0 ? "" : ", " + lost + " lost");
  }

  /**
   * Prints the time of each call and of the end; then LWJGL's version, the refresh rate and the
   * underruns.
   */
  public static final class Game {
    private Game() {}

    public static void main(String[] args) throws IOException, InterruptedException {
      long device = ALC10.alcOpenDevice((ByteBuffer) null);
      long context =
          ALC10.alcCreateContext(device, new int[] {ALC10.ALC_FREQUENCY, Monitor.RATE, 0});
      ALC10.alcMakeContextCurrent(context);
      AL.createCapabilities(ALC.createCapabilities(device));
      int buffer = AL10.alGenBuffers();
      AL10.alBufferData(buffer, AL10.AL_FORMAT_STEREO16, Signals.click(), Monitor.RATE);
      int source = AL10.alGenSources();
      AL10.alSourcei(source, AL10.AL_BUFFER, buffer);

      try (Audio usual = open(OpenAlOutput.builder());
          Audio bounded = open(OpenAlOutput.builder().latency(0, 0.02))) {
        List<Runnable> sides =
            List.of(
                () -> usual.play("click"),
                () -> bounded.play("click"),
                () -> AL10.alSourcePlay(source));
        sides.forEach(Runnable::run);
        Thread.sleep(3000);
        long underruns = usual.stats().underruns();
        Random random = new Random(1);
        for (int i = 0; i < ROUNDS * SIDES; i++) {
          double call = Monitor.now();
          sides.get(i % SIDES).run();
          System.out.println(call);
          // At random, so that the calls fall everywhere in the device's period.
          LockSupport.parkNanos(random.nextLong(130_000_000, 170_000_000));
        }
        System.out.println(Monitor.now());
        System.out.println(
            Version.getVersion().replaceFirst("[^\\d.].*", "")
                + " "
                + ALC10.alcGetInteger(device, ALC10.ALC_REFRESH)
                + " "
                + (usual.stats().underruns() - underruns));
      }
      ALC10.alcDestroyContext(context);
      ALC10.alcCloseDevice(device);
    }

    private static Audio open(OpenAlBuilder output) throws IOException {
      Audio audio = Audio.builder().bank(Signals.bank()).mix("dry").output(output.build()).open();
      audio.loading().await();
      return audio;
    }
  }
}
