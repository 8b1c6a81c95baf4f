package dev.earshot.benchmarks;

import dev.earshot.wire.Message;
import dev.earshot.world.Emitter;
import dev.earshot.world.ObjectSounds;
import dev.earshot.world.SoundServer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * One server tick with 1,000 listeners and 10,000 events, against ten times both on ten times the
 * area. The two take turns within one run, so that they share the machine's state.
 */
public final class WorldTick {
  private static final int LISTENERS = 1_000;
  private static final int EVENTS = 10_000;
  private static final int SIDE = 500;
  private static final int SCALE = 10;

  private final SoundServer server = SoundServer.builder().build();
  private final List<Emitter> monsters = new ArrayList<>();
  private long messages;
  private long bytes;
  private long ticks;

  private WorldTick(int scale) {
    SplittableRandom random = new SplittableRandom(1);
    int side = (int) Math.round(SIDE * Math.sqrt(scale));
    List<ObjectSounds> kinds = new ArrayList<>();
    for (int i = 0; i < 16; i++) {
      String line = "sound attacks 100 " + (40 + 5 * i) + " " + (5 + i) + " a" + i + " b" + i;
      kinds.add(ObjectSounds.named("monster").with(line));
    }
    ObjectSounds fountain = ObjectSounds.named("fountain").with("sound continuous 100 80 8 water");
    for (int i = 0; i < LISTENERS * scale; i++) {
      server.listen("world", random.nextInt(side), random.nextInt(side), this::send);
      server.place(fountain, "world", random.nextInt(side), random.nextInt(side));
    }
    for (int i = 0; i < EVENTS * scale; i++) {
      ObjectSounds kind = kinds.get(i % kinds.size());
      monsters.add(server.place(kind, "world", random.nextInt(side), random.nextInt(side)));
    }
  }

  private void send(Message message) {
    messages++;
    bytes += message.toBytes().length;
  }

  /** The mean milliseconds of a tick, from the first event to the last packet's bytes. */
  private double time(int count) {
    long start = System.nanoTime();
    for (int i = 0; i < count; i++) {
      monsters.forEach(monster -> monster.emit("attacks"));
      server.tick();
    }
    ticks += count;
    return (System.nanoTime() - start) / 1e6 / count;
  }

  /** The one argument is the number of rounds; 40 by default. */
  public static void main(String[] args) {
    int rounds = args.length > 0 ? Integer.parseInt(args[0]) : 40;
    WorldTick small = new WorldTick(1);
    WorldTick large = new WorldTick(SCALE);
    double[] smallMillis = new double[rounds];
    double[] largeMillis = new double[rounds];
    // The rounds below 0 warm the JVM.
    for (int round = -rounds / 2; round < rounds; round++) {
      smallMillis[Math.max(0, round)] = small.time(SCALE);
      largeMillis[Math.max(0, round)] = large.time(1);
    }
    double base = small.report(1, smallMillis);
    double ratio = large.report(SCALE, largeMillis) / base;
    System.out.printf(Locale.ROOT, "%d times the world costs %.1f times as much%n", SCALE, ratio);
  }

  private double report(int scale, double[] millis) {
    double median = Arrays.stream(millis).sorted().toArray()[millis.length / 2];
    System.out.printf(
        Locale.ROOT,
        "%,6d listeners, %,7d events: %7.2f ms a tick (median), %,d messages, %,d bytes%n",
        LISTENERS * scale,
        EVENTS * scale,
        median,
        messages / ticks,
        bytes / ticks);
    return median;
  }
}
