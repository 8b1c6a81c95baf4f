package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.spi.Mix;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;
import org.joml.Vector3f;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The output's threads and the heap. A child JVM has only the first compiler, which neither hides
 * an allocation nor makes one on the thread that it compiles for, so one window's count is exact.
 */
@Tag("slow")
class MemoryTest {
  /** Not private: it is never read, and only makes an object escape. */
  static volatile Object kept;

  @TempDir Path folder;

  private String run(String scenario) throws Exception {
    Child child =
        Child.run(
            folder, Map.of("ALSOFT_DRIVERS", "null"), jar -> true, MemoryTest.class, scenario);
    assertThat(child.exitCode()).as(child.printed()).isZero();
    return child.printed();
  }

  @Test
  void theAudioThreadAllocatesNothingOnceWarm() throws Exception {
    assertThat(run("garbage"))
        .contains("the engine: 0 bytes", "pauses: 0 bytes")
        .containsPattern("a mix that allocates once: [1-9]");
  }

  @Test
  void bothThreadsOutliveAFullHeap() throws Exception {
    assertThat(run("full")).contains("sounding on").doesNotContain("Exception");
  }

  public static void main(String[] args) {
    if (args[0].equals("garbage")) {
      countGarbage();
    } else {
      fillTheHeap();
    }
  }

  private static void countGarbage() {
    OpenAlOutput output = OpenAlOutput.builder().speakers(Speakers.HEADPHONES).build();
    try (Audio audio = Tones.builder().output(output).open()) {
      audio.play("hiss", Play.at(new Vector3f(3, 0, 1)));
      audio.play("tune");
      Waiting.until("the warm-up", () -> audio.time() > 1);
      long before = allocatedByAudioThread();
      double end = audio.time() + 1;
      Waiting.until("the window", () -> audio.time() > end);
      System.out.println("the engine: " + (allocatedByAudioThread() - before) + " bytes");
    }

    ForeseenTone tone = new ForeseenTone(FakeMachine.FORMAT);
    AtomicLong pauseMillis = new AtomicLong();
    tone.meanwhile =
        () -> {
          long millis = pauseMillis.getAndSet(0);
          if (millis == 1) {
            kept = new Object();
          }
          LockSupport.parkNanos(millis * 1_000_000);
        };
    LongConsumer pause =
        millis -> {
          long end = tone.frame + 30_000;
          pauseMillis.set(millis);
          Waiting.until("the mix", () -> pauseMillis.get() == 0 && tone.frame > end);
        };
    try (OpenAlOutput paused = OpenAlOutput.builder().latency(0, 0.03).build()) {
      paused.start(tone);
      pause.accept(50);
      long before = allocatedByAudioThread();
      pause.accept(50);
      pause.accept(800);
      System.out.println("pauses: " + (allocatedByAudioThread() - before) + " bytes");
      pause.accept(1);
      System.out.println("a mix that allocates once: " + (allocatedByAudioThread() - before));
    }
  }

  private static long allocatedByAudioThread() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().equals("earshot-audio"))
        .mapToLong(thread -> threads.getThreadAllocatedBytes(thread.getId()))
        .findAny()
        .orElseThrow();
  }

  /** The mix allocates, so that the audio thread meets the full heap as the watcher does. */
  private static void fillTheHeap() {
    AtomicLong blocks = new AtomicLong();
    AtomicLong refused = new AtomicLong();
    Mix greedy =
        (block, offset) -> {
          refused.incrementAndGet();
          kept = new byte[1 << 20];
          kept = null;
          refused.decrementAndGet();
          blocks.incrementAndGet();
        };
    try (OpenAlOutput output = OpenAlOutput.builder().speakers(Speakers.SURROUND).build()) {
      output.start(greedy);
      Waiting.until("sound", () -> blocks.get() > 10);
      Object[] ballast = null;
      for (int size = 1 << 20; size > 0; ) {
        try {
          ballast = new Object[] {ballast, new byte[size]};
        } catch (OutOfMemoryError full) {
          size /= 32;
        }
      }
      // Longer than the watcher takes to poll.
      for (int i = 0; i < 100 || refused.get() == 0; i++) {
        LockSupport.parkNanos(10_000_000);
      }
      kept = ballast;
      ballast = null;
      kept = null;
      long then = blocks.get();
      Waiting.until("the mix goes on", () -> blocks.get() > then + 50);
      Waiting.until("a device", () -> output.status().isSounding());
      System.out.println(output.status());
      if (Thread.getAllStackTraces().keySet().stream()
          .noneMatch(thread -> thread.getName().equals("earshot-devices"))) {
        throw new AssertionError("The watcher has died");
      }
    }
  }
}
