package dev.earshot.android;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.spi.Mix;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The audio thread on simulated lines. {@code .ci/checks/android.sh} runs it on an AudioTrack. */
@Timeout(60)
class PumpTest {
  private final BlockingQueue<FakeLine> opened = new LinkedBlockingQueue<>();
  private final AtomicInteger rendered = new AtomicInteger();
  private volatile boolean refusing;

  /** Every sample of a block is the block's number, from 1. */
  private final Mix counting =
      (block, at) -> Arrays.fill(block, at, at + 2 * Mix.BLOCK_FRAMES, rendered.incrementAndGet());

  private final Pump pump =
      new Pump(
          48_000,
          rate -> {
            if (refusing) {
              throw new UnsupportedOperationException("Cannot create AudioTrack");
            }
            FakeLine line = new FakeLine();
            opened.add(line);
            return line;
          });

  /** Takes a block only when the test asks for one. */
  private static final class FakeLine implements Line {
    final SynchronousQueue<float[]> blocks = new SynchronousQueue<>();
    final CountDownLatch closed = new CountDownLatch(1);
    volatile boolean dead;
    volatile boolean broken;

    @Override
    public boolean write(float[] block) {
      try {
        while (!dead && !blocks.offer(block.clone(), 5, TimeUnit.MILLISECONDS)) {}
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
      if (broken) {
        throw new IllegalStateException("Unable to retrieve AudioTrack pointer for write()");
      }
      return !dead;
    }

    List<float[]> take(int count) throws InterruptedException {
      List<float[]> all = new ArrayList<>();
      while (all.size() < count && closed.getCount() > 0) {
        float[] block = blocks.poll(5, TimeUnit.MILLISECONDS);
        if (block != null) {
          all.add(block);
        }
      }
      return all;
    }

    @Override
    public void attach() {}

    @Override
    public int depth() {
      return 3 * Mix.BLOCK_FRAMES;
    }

    @Override
    public int underruns() {
      return 2;
    }

    @Override
    public double latency() {
      return 0.03;
    }

    @Override
    public String device() {
      return "speaker";
    }

    @Override
    public void close() {
      closed.countDown();
    }
  }

  private static void await(BooleanSupplier condition) throws InterruptedException {
    while (!condition.getAsBoolean()) {
      Thread.sleep(1);
    }
  }

  @AfterEach
  void close() {
    pump.close();
  }

  @Test
  void aPauseFadesPlaysOutAndHoldsTheMixUntilItResumes() throws InterruptedException {
    pump.start(counting);
    FakeLine first = opened.take();
    List<float[]> start = first.take(4);
    assertThat(start.get(0)[0]).isZero();
    assertThat(start.get(1)[0]).isEqualTo(2 * 0.5f);
    assertThat(start.get(2)).containsOnly(3);
    assertThat(pump.status().latency()).isEqualTo(0.03);

    pump.pause(true);
    List<float[]> end = first.take(100);
    int held = rendered.get();
    float[] last = end.get(end.size() - 4);
    assertThat(last[0]).isEqualTo(held * 0.5f);
    assertThat(last[last.length - 1]).isBetween(0f, held * 0.005f);
    assertThat(end.subList(end.size() - 3, end.size()))
        .allSatisfy(block -> assertThat(block).containsOnly(0));
    assertThat(pump.status()).hasToString("silent: paused");

    pump.pause(false);
    FakeLine second = opened.take();
    assertThat(second.take(3).get(2)).containsOnly(held + 3);
    second.dead = true;
  }

  @Test
  void aDeadLineIsReplacedAndTimePassesWhileNoneOpens() throws InterruptedException {
    pump.start(counting);
    FakeLine first = opened.take();
    first.take(3);
    refusing = true;
    first.dead = true;
    first.closed.await();
    await(() -> pump.status().description().contains("Cannot create AudioTrack"));
    int before = rendered.get();
    await(() -> rendered.get() > before + 3);
    assertThat(pump.status().isSounding()).isFalse();

    refusing = false;
    FakeLine second = opened.take();
    assertThat(second.take(3).get(2)[0]).isGreaterThan(before + 3);
    assertThat(pump.status()).hasToString("sounding on speaker");
    assertThat(pump.status().underruns()).isEqualTo(4);
    second.dead = true;
  }

  @Test
  void anOutputThatStartsPausedOpensNothingAndServesOneEngine() {
    pump.pause(true);
    pump.start(counting);
    assertThatThrownBy(() -> pump.start(counting)).hasMessageContaining("one engine");
    pump.close();
    assertThat(opened).isEmpty();
    assertThat(rendered).hasValue(0);
  }

  @Test
  void aMixThatThrowsCostsOneBlockAndALineThatThrowsIsReplaced() throws InterruptedException {
    pump.start(
        (block, at) -> {
          counting.render(block, at);
          if (rendered.get() == 4) {
            throw new IllegalStateException("a fault in the mix");
          } else if (rendered.get() == 5) {
            throw new OutOfMemoryError();
          }
        });
    FakeLine first = opened.take();
    List<float[]> blocks = first.take(6);
    assertThat(blocks.subList(2, 6)).extracting(block -> block[0]).containsExactly(3f, 0f, 0f, 6f);

    first.broken = true;
    first.dead = true;
    FakeLine second = opened.take();
    assertThat(second.take(3).get(2)[0]).isGreaterThan(6);
    second.dead = true;
  }
}
