package dev.earshot.internal.rendering.pcm;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.text.Warnings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class FileStreamTest {
  private static final int RATE = 8000;
  private static final int HALF_AN_HOUR = 1800 * RATE;

  private final AtomicInteger stillOpen = new AtomicInteger();
  private final float[] heard = new float[2 * FileStream.HISTORY];
  private long bytesRead;
  private IntConsumer onRead = bytes -> {};

  /** A mono 8-bit WAV that is made as it is read, and cannot seek. */
  private InputStream open(int frames) {
    ByteBuffer header = ByteBuffer.allocate(44).order(ByteOrder.LITTLE_ENDIAN);
    header.put("RIFF".getBytes(US_ASCII)).putInt(36 + frames).put("WAVEfmt ".getBytes(US_ASCII));
    header.putInt(16).putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(RATE);
    header.putShort((short) 1).putShort((short) 8).put("data".getBytes(US_ASCII)).putInt(frames);
    stillOpen.incrementAndGet();
    return new InputStream() {
      private int next;

      @Override
      public int read() {
        int at = next++;
        return at < 44 ? header.get(at) & 0xFF : at < 44 + frames ? byteAt(at - 44) : -1;
      }

      @Override
      public int read(byte[] into, int at, int most) {
        int count = Math.min(most, 44 + frames - next);
        for (int i = 0; i < count; i++) {
          into[at + i] = (byte) read();
        }
        bytesRead += Math.max(0, count);
        onRead.accept(count);
        return count > 0 ? count : -1;
      }

      @Override
      public void close() {
        stillOpen.decrementAndGet();
      }
    };
  }

  private static int byteAt(long frame) {
    return (int) ((frame * 0x9E3779B97F4A7C15L) >>> 56);
  }

  private FileStream stream(int frames, Excerpt excerpt, long from) throws IOException {
    Recording recording = Decoding.read(new Asset(name -> open(frames), "f.wav"), true, 0);
    return new FileStream(recording, excerpt, from, /* onDemand= */ false, new Warnings());
  }

  private int wrongFrames(Excerpt excerpt, long position, int count) {
    int wrong = 0;
    for (int i = 0; i < count; i++) {
      wrong += heard[i] == (byteAt(excerpt.fileFrame(position + i)) - 128) / 128f ? 0 : 1;
    }
    return wrong;
  }

  @Test
  void aReaderThatRacesTheFillerGetsTheRightFramesOrNone() throws Exception {
    Excerpt excerpt = new Excerpt(0, 300_000, 70_001);
    FileStream stream = stream(300_000, excerpt, 0);
    Thread filler =
        new Thread(
            () -> {
              while (!stream.isClosed()) {
                if (!stream.fill()) {
                  LockSupport.parkNanos(10_000);
                }
              }
            });
    filler.start();
    try {
      Random random = new Random(1);
      for (long position = FileStream.HISTORY; position < 5_000_000; ) {
        int count = 1 + random.nextInt(FileStream.HISTORY);
        while (!stream.read(0, position, heard, 0, count)) {
          assertThat(Thread.currentThread().isInterrupted()).isFalse();
          LockSupport.parkNanos(10_000);
        }
        assertThat(wrongFrames(excerpt, position, count)).isZero();

        // The oldest frames are the first that a filler would wrongly overwrite.
        long oldest = position - FileStream.HISTORY;
        assertThat(stream.read(0, oldest, heard, 0, FileStream.HISTORY)).isTrue();
        assertThat(wrongFrames(excerpt, oldest, FileStream.HISTORY)).isZero();
        assertThat(stream.read(0, oldest - 1, heard, 0, 1)).isFalse();
        position += random.nextInt(50) == 0 ? random.nextInt(200_000) : count;
      }
    } finally {
      stream.abandon();
      filler.join();
    }
    assertThat(stillOpen).hasValue(0);
  }

  /** Time is counted in bytes: the source gives 100 times as many as are played meanwhile. */
  @ParameterizedTest
  @ValueSource(ints = {1, 20, 100})
  void aLoopLateInALongFileThatCannotSeekHasNoGap(int loopSeconds) throws IOException {
    int loopStart = HALF_AN_HOUR - loopSeconds * RATE;
    Excerpt excerpt = new Excerpt(0, HALF_AN_HOUR, loopStart);
    long from = (long) loopStart - RATE;
    FileStream stream = stream(HALF_AN_HOUR, excerpt, from);
    while (!stream.read(0, from + 2 * RATE, heard, 0, 1)) {
      stream.fill();
    }
    long[] position = {from + 2 * RATE};
    int[] lost = {0};
    IntConsumer play =
        count -> {
          boolean there = stream.read(0, position[0], heard, 0, count);
          lost[0] += there ? wrongFrames(excerpt, position[0], count) : count;
          position[0] += count;
        };
    while (stream.fill()) {
      assertThat(stream.isClosed()).isFalse();
    }
    onRead = bytes -> play.accept(Math.max(0, bytes) / 100);
    while (position[0] < HALF_AN_HOUR + (2L * loopSeconds + 20L) * RATE) {
      if (!stream.fill()) {
        play.accept(1000);
      }
    }
    assertThat(lost[0]).isZero();
  }

  @Test
  void aSeekThatIsAbandonedReadsNoFurtherAndKeepsNothing() throws IOException {
    FileStream stream = stream(HALF_AN_HOUR, new Excerpt(0, HALF_AN_HOUR, -1), HALF_AN_HOUR - RATE);
    bytesRead = 0;
    assertThat(stream.fill()).isTrue();
    stream.abandon();
    assertThat(stream.fill()).isFalse();
    assertThat(bytesRead).isLessThan(HALF_AN_HOUR / 100);
    assertThat(stillOpen).hasValue(0);
  }

  @Test
  void anAbandonedStreamGivesUpItsRingBeforeAnyThreadGetsToIt() throws IOException {
    FileStream stream = stream(RATE, new Excerpt(0, RATE, -1), 0);
    stream.fill();
    assertThat(stream.read(0, 0, heard, 0, 100)).isTrue();
    stream.abandon();
    assertThat(stream.read(0, 0, heard, 0, 100)).isFalse();
  }
}
