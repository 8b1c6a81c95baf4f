package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.openal.Child;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that records, fills its heap, frees it and plays on, in a JVM of its own. */
@Tag("slow")
class FullHeapRecordingTest {
  private static final int BLOCK = 256;
  private static final int BLOCKS_BEFORE = 100;
  private static final int BLOCKS = 300;
  private static Object[] hoard;

  /** Not private: it is never read. */
  static byte[] spare;

  @TempDir Path folder;

  private float[] heard(String scenario) throws Exception {
    Child child =
        Child.run(
            folder,
            Map.of("_JAVA_OPTIONS", "-Xmx14m"),
            jar -> true,
            FullHeapRecordingTest.class,
            scenario);
    assertThat(child.exitCode()).as(child.printed()).isZero();
    assertThat(child.printed()).doesNotContain("earshot-recorder");
    float[] heard = new float[BLOCKS * BLOCK];
    ByteBuffer.wrap(Files.readAllBytes(folder.resolve("heard"))).asFloatBuffer().get(heard);
    assertThat(Clip.peak(Arrays.copyOfRange(heard, heard.length - BLOCK, heard.length)))
        .isGreaterThan(0.01);
    return heard;
  }

  @ParameterizedTest
  @ValueSource(strings = {"at once", "later"})
  void nothingIsLostIfNoCallRanOutOfMemory(String when) throws Exception {
    float[] heard = heard(when);
    Replayed replay = Replayed.of(folder.resolve("run.jsonl"));
    assertThat(replay.warnings()).isEmpty();
    assertThat(replay.firstDifference(heard)).isEqualTo(-1);
  }

  @Test
  void ifOneDidTheSceneIsExactAsFarAsItGoesAndSaysWhyItEnds() throws Exception {
    float[] heard = heard("calling");
    Replayed replay = Replayed.of(folder.resolve("run.jsonl"));
    int length = replay.samples().length;
    assertThat(replay.samples()).isEqualTo(Arrays.copyOf(heard, length));
    assertThat(length).isGreaterThanOrEqualTo(BLOCKS_BEFORE * BLOCK);
    // A call that fails before it reaches the engine, or after it has left, breaks nothing.
    if (length < heard.length) {
      assertThat(replay.warnings()).singleElement().asString().contains("ran out of memory");
    }
  }

  public static void main(String[] args) throws IOException {
    Path scene = Path.of("run.jsonl");
    boolean calling = args[0].equals("calling");
    OfflineOutput output = OfflineOutput.stereo(48_000);
    ByteBuffer heard = ByteBuffer.allocate(Float.BYTES * BLOCKS * BLOCK);
    SoundBank bank = SoundBank.parse(Game.BANK.formatted(false));
    LockSupport.parkNanos(0);
    try (Audio audio = Audio.builder().bank(bank).mix("game").output(output).record(scene).open()) {
      Voice hum = audio.play("hum");
      while (!args[0].equals("at once") && !Files.exists(scene)) {
        LockSupport.parkNanos(1_000_000);
      }
      for (int block = 0; block < BLOCKS; block++) {
        if (block == BLOCKS_BEFORE) {
          starve(calling ? audio : null);
        }
        hum.frequency(100 + block);
        if (block % 40 == 0) {
          audio.play("shot");
        }
        for (float sample : output.render(BLOCK / 2)) {
          heard.putFloat(sample);
        }
      }
    }
    Files.write(Path.of("heard"), heard.array());
  }

  /** Keeps the heap full for several of the recorder's naps, taking whatever that lets go of. */
  private static void starve(Audio calling) {
    // A little room, so that a call gets under way.
    spare = new byte[2000];
    boolean callFailed = false;
    for (int nap = 0; calling == null ? nap < 3 : !callFailed; nap++) {
      for (int size = 1 << 15; size > 0; ) {
        try {
          Object[] next = new Object[size];
          next[0] = hoard;
          hoard = next;
        } catch (OutOfMemoryError full) {
          size /= 32;
        }
      }
      try {
        // Only a few calls, since each may take a full collection of what the recorder has freed.
        for (int call = 0; calling != null && call < 20; call++) {
          spare = null;
          calling.play("pad");
        }
      } catch (OutOfMemoryError e) {
        callFailed = true;
      }
      LockSupport.parkNanos(30_000_000);
    }
    hoard = null;
  }
}
