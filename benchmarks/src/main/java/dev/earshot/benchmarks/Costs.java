package dev.earshot.benchmarks;

import static dev.earshot.benchmarks.Race.print;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.spi.Mix;
import java.io.ByteArrayInputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** What the engine costs by itself. */
final class Costs {
  private static final int BLOCK_SAMPLES = 2 * Mix.BLOCK_FRAMES;

  private Costs() {}

  static void scaling() {
    int[] counts = {32, 256, 1024, 2560};
    List<Race.Result> results =
        Race.run(IntStream.of(counts).mapToObj(SynthVoices::earshot).toArray(Work[]::new));
    for (int i = 0; i < counts.length; i++) {
      Race.Result result = results.get(i);
      print(
          "%4d voices: %s, %.1f%% of a core, %.2f ns for a frame of a voice, %s times that of %d",
          counts[i],
          result,
          result.median() / (10 * SynthVoices.SECONDS),
          result.median() * 1e6 / (counts[i] * SynthVoices.SECONDS * Work.RATE),
          result.over(results.get(1), (double) counts[1] / counts[i]),
          counts[1]);
    }
  }

  /** By the wall clock, which is what a deadline goes by. */
  static void slowestBlocks() {
    int blocks = (int) (SynthVoices.SECONDS * Work.RATE / Mix.BLOCK_FRAMES);
    int runs = 40;
    long[] nanos = new long[runs * blocks];
    float[] block = new float[BLOCK_SAMPLES];
    for (int run = -5; run < runs; run++) {
      OfflineOutput out = SynthVoices.start(SynthVoices.COUNT);
      for (int i = 0; i < blocks; i++) {
        long start = System.nanoTime();
        out.render(block);
        nanos[Math.max(0, run) * blocks + i] = System.nanoTime() - start;
      }
    }
    Arrays.sort(nanos);
    double median = (double) nanos[nanos.length / 2] / 1000;
    double slow = (double) nanos[nanos.length - nanos.length / 1000] / 1000;
    print(
        "A block of 256 voices: median %.0f us, slowest in a thousand %.0f us (%.1f times); it lasts 2667 us",
        median, slow, slow / median);
  }

  static void silence() {
    Work silent =
        () -> {
          OfflineOutput out = OfflineOutput.stereo(Work.RATE);
          Audio.builder().output(out).open();
          return Work.pulling(out, 100);
        };
    Race.Result result = Race.run(silent).get(0);
    print("A silent engine for 100 s: %s, %.4f%% of a core", result, result.median() / 1000);
  }

  /** Every kind of sound and change, with only the rendering counted. */
  static void allocation() {
    OfflineOutput out = OfflineOutput.stereo(Work.RATE);
    byte[] take = Takes.wav(Takes.samples(0, Takes.FILE_RATE / 2));
    SoundBank bank =
        SoundBank.shipped()
            .with(Takes.bank(1, name -> new ByteArrayInputStream(take)))
            .with(SoundBank.parse("{snapshots: {paused: {world: {lowpass: 800}}}}"));
    Audio audio = Audio.builder().bank(bank).maxVoices(64).maxLoops(8).output(out).open();
    audio.doppler(1);
    Random random = new Random(7);
    float[] buffer = new float[2 * Work.PULL];
    List<String> ids = bank.ids();
    long[] bytes = new long[2];
    int pulls = 10_000;
    for (int pull = 0; pull < 2 * pulls; pull++) {
      Vector3f place = new Vector3f(random.nextInt(40), 0, random.nextInt(40));
      Voice voice = audio.play(ids.get(random.nextInt(ids.size())), Play.at(place).velocity(place));
      voice.frequency(50 + random.nextInt(100)).pause(pull % 13 == 0);
      audio.listener(place.mul(0.5f), pull);
      audio.param("intensity", random.nextDouble());
      audio.bus("sfx").volume(random.nextDouble());
      audio.pause(pull % 200 > 180);
      if (pull % 500 == 0) {
        audio.stopAll(0.1);
      }
      long before = Race.allocatedBytes();
      out.render(buffer);
      bytes[pull / pulls] += Race.allocatedBytes() - before;
    }
    print(
        "Rendering allocated %d bytes in the first 107 s, and %d in the next; %s",
        bytes[0], bytes[1], audio.stats());
  }
}
