package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.everyEffect;
import static dev.earshot.effects.Desk.frames;
import static dev.earshot.effects.Desk.noise;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.earshot.Audio;
import dev.earshot.BusEffect;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.Profiler;
import dev.earshot.openal.Child;
import dev.earshot.spi.Effect;
import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Counts in a child JVM, whose compiler neither hides an allocation nor makes one. */
class EffectGarbageTest {
  private static volatile Object kept;

  @Test
  void mixingAllocatesNothingWithEveryEffectRunningAndChangingAndARoomAttached(@TempDir Path folder)
      throws Exception {
    Child child = Child.run(folder, Map.of(), jar -> true, EffectGarbageTest.class, "");
    assertThat(child.exitCode()).as(child.printed()).isZero();
    assertThat(child.printed())
        .contains("stereo: 0 bytes", "surround: 0 bytes")
        .containsPattern("with one allocation in an effect: [1-9]");
  }

  public static void main(String[] args) {
    // The first run loads the classes.
    count(OfflineOutput.surroundWithHeight(RATE), false);
    System.out.println("stereo: " + count(OfflineOutput.stereo(RATE), false) + " bytes");
    System.out.println(
        "surround: " + count(OfflineOutput.surroundWithHeight(RATE), false) + " bytes");
    System.out.println(
        "with one allocation in an effect: " + count(OfflineOutput.stereo(RATE), true));
  }

  /** The bytes that rendering allocates from an engine's first block until it is idle. */
  private static long count(OfflineOutput out, boolean allocates) {
    Effect own =
        channels -> {
          if (allocates && kept == null) {
            kept = new Object();
          }
        };
    String bank =
        """
        buses: {
          fx: {parent: 'sfx', effects: [%s, {type: 'custom', name: 'own', x: {param: 'p'}}],
               volume: {param: 'p', add: 1}, sends: {hall: {param: 'p'}}, duck: {by: 'weapons'}},
          hall: {effects: {type: 'reverb', seconds: 0.2}}},
        rooms: {cave: {box: [[1, -1, -9], [9, 1, 0]], reverb: {seconds: 0.2}}},
        portals: {door: {between: ['cave', 'outside'], position: [1, 0, -1], open: {param: 'p', scale: 0.5, add: 0.5}}},
        snapshots: {s: {sfx: {lowpass: 500}, fx: {sends: {hall: 1}, effects: {lowpass: {frequency: 300}}}}}
        """
            .formatted(everyEffect(true));
    Desk desk =
        new Desk()
            .file("ir.wav", RATE, noise(1, 0.01, 20_000))
            .sound("in", "fx", noise(2, 0.9, frames(0.6)))
            .sound("gun", "weapons", noise(3, 2, 2000));
    try (Audio audio =
        desk.builder(bank).mix("art_scene").effect("own", () -> own).output(out).open()) {
      Profiler room = Objects.requireNonNull(Internals.engine(audio).openProfiler());
      List<BusEffect> added = new ArrayList<>();
      List<Runnable> changes =
          List.of(
              () -> audio.play("in"),
              () -> audio.play("in", Play.at(2, 0, -8)),
              () -> room.answer("{mixer: {bus: 'hall', solo: true, volume: 0.9}}"),
              () -> audio.param("p", 1),
              () -> room.answer("{mixer: {reset: 'mix'}}"),
              () -> audio.listener(3, 0, -3, 1),
              () -> audio.play("gun"),
              () -> audio.snapshot("s", 1, 0.05),
              () -> added.add(audio.bus("fx").addEffect("{type: 'delay', seconds: 0.01}")),
              () -> added.get(0).set("seconds", 0.1),
              () -> audio.bus("fx").send("world", 0.5),
              () -> added.get(0).close(),
              () -> audio.param("p", 0),
              () ->
                  audio.addBank(
                      SoundBank.parse(
                          "{buses: {fx: {effects: []}}, rooms: {cave: {box: [[0, 0, 0], [1, 1, 1]]}}}")));
      long bytes = 0;
      float[] samples = new float[out.channels() * 16 * Mix.BLOCK_FRAMES];
      double peak = 0;
      for (int step = 0; step < changes.size() || !audio.isIdle(); step++) {
        if (step < changes.size()) {
          changes.get(step).run();
        }
        bytes += allocatedBy(() -> out.render(samples));
        peak = Math.max(peak, Clip.peak(samples));
      }
      assertThat(peak).isGreaterThan(0.1);
      return bytes;
    }
  }

  private static long allocatedBy(Runnable work) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    work.run();
    return threads.getCurrentThreadAllocatedBytes() - before;
  }
}
