package dev.earshot.benchmarks;

import static dev.earshot.benchmarks.Race.print;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.Enumeration;
import java.util.Iterator;
import java.util.stream.Stream;

/** How loading and streaming grow with their input. */
final class RecordingCosts {
  private RecordingCosts() {}

  static void streamMemory() {
    mostHeapWhileStreaming(60);
    long minute = mostHeapWhileStreaming(60);
    long hour = mostHeapWhileStreaming(3600);
    print(
        "Most heap held by an engine that streams a minute: %d KB; an hour: %d KB (%.2f times)",
        minute >> 10, hour >> 10, (double) hour / (double) minute);
  }

  private static long mostHeapWhileStreaming(int seconds) {
    byte[] second = Takes.wav(Takes.samples(0, Takes.FILE_RATE));
    AssetSource file =
        name -> {
          Stream<InputStream> header =
              Stream.of(
                  new ByteArrayInputStream(
                      Takes.wav((long) seconds * Takes.FILE_RATE, new float[0])));
          Stream<InputStream> body =
              Stream.<InputStream>generate(
                      () -> new ByteArrayInputStream(second, 44, second.length - 44))
                  .limit(seconds);
          return new SequenceInputStream(enumerate(Stream.concat(header, body).iterator()));
        };
    float[] buffer = new float[2 * Work.RATE];
    long before = liveHeap();
    long most = 0;
    OfflineOutput out = OfflineOutput.stereo(Work.RATE);
    try (Audio audio = Audio.builder().bank(Takes.bank(1, file)).mix("dry").output(out).open()) {
      audio.play("t0");
      for (int played = 1; played <= seconds; played++) {
        out.render(buffer);
        Work.Meter meter = new Work.Meter();
        meter.add(buffer);
        if (!(meter.decibels() > -11)) {
          throw new IllegalStateException("The stream fell silent after " + played + " s");
        }
        most = played % (seconds / 12) == 1 ? Math.max(most, liveHeap() - before) : most;
      }
    }
    return most;
  }

  @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing newer.
  private static Enumeration<InputStream> enumerate(Iterator<InputStream> parts) {
    return new Enumeration<>() {
      @Override
      public boolean hasMoreElements() {
        return parts.hasNext();
      }

      @Override
      public InputStream nextElement() {
        return parts.next();
      }
    };
  }

  private static long liveHeap() {
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }

  /** By the wall clock, because the work is on the loader's thread. */
  static void loading() {
    byte[] take = Takes.wav(Takes.samples(0, Takes.FILE_RATE / 2));
    int[] counts = {100, 1000};
    int rounds = 11;
    double[][] millis = new double[2][rounds];
    for (int round = -3; round < rounds; round++) {
      for (int side = 0; side < 2; side++) {
        try (Audio audio = Audio.builder().output(OfflineOutput.stereo(Work.RATE)).open()) {
          System.gc();
          long start = System.nanoTime();
          audio.addBank(Takes.bank(counts[side], name -> new ByteArrayInputStream(take)));
          long bytes = audio.loading().await().bytes();
          millis[side][Math.max(0, round)] = (double) (System.nanoTime() - start) / 1e6;
          if (bytes != (long) counts[side] * (take.length - 44)) {
            throw new IllegalStateException("Not all loaded: " + audio.loading().failures());
          }
        }
      }
    }
    Stream.of(millis).forEach(Arrays::sort);
    double few = millis[0][rounds / 2];
    double many = millis[1][rounds / 2];
    print("Loading 100 takes: %.1f ms; 1,000: %.1f ms (%.1f times)", few, many, many / few);
  }
}
