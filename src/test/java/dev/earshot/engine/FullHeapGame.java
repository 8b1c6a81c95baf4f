package dev.earshot.engine;

import dev.earshot.support.Rig;
import java.util.concurrent.CompletableFuture;

/** A game that keeps calling with a full heap, frees it, and then plays from another thread. */
public final class FullHeapGame {
  private static Object[] hoard;

  private FullHeapGame() {}

  public static void main(String[] args) {
    Rig rig =
        Rig.dry(
            Tones.bank(
                Tones.sounds(
                    Tones.shot("shot", "world", 500, 0.02, "maxConcurrent: 3, steal: true")),
                Tones.loops(Tones.loop("hum", "world", 300, ""))));
    float[] block = new float[2 * 512];
    Runnable frame =
        () -> {
          rig.audio.play("shot").fade(0.5, 0.01);
          rig.audio.play("hum").stop(0.01);
          rig.audio.bus("world").volume(0.9);
          rig.out.render(block);
          rig.audio.update();
        };
    frame.run();
    int failures = 0;
    fillHeap();
    // A little more room each time, so that each allocation of a frame has its turn to fail.
    for (int i = 0; i < 30; i++) {
      try {
        frame.run();
      } catch (OutOfMemoryError e) {
        failures++;
      }
      for (int freed = 0; freed < 4 + i; freed++) {
        hoard = (Object[]) hoard[0];
      }
    }
    hoard = null;

    CompletableFuture.runAsync(() -> rig.audio.stopAll(0)).join();
    boolean ended = rig.render(0.5).between(0.2, 0.5).peak() == 0 && rig.audio.isIdle();
    System.out.println(ended ? "ended all" : "left " + rig.audio.stats());
    rig.audio.play("shot");
    System.out.println(
        rig.render(0.1).peak() > 0.5 && failures > 0 ? "heard again" : failures + " failures");
  }

  private static void fillHeap() {
    for (int size : new int[] {10_000, 1000, 2}) {
      try {
        if (size == 2) {
          // Makes way for enough small pieces to hand back.
          for (int i = 0; i < 8; i++) {
            hoard = (Object[]) hoard[0];
          }
        }
        while (true) {
          Object[] next = new Object[size];
          next[0] = hoard;
          hoard = next;
        }
      } catch (OutOfMemoryError e) {
        // On to smaller pieces.
      }
    }
  }
}
