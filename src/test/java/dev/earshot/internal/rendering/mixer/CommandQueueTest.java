package dev.earshot.internal.rendering.mixer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.support.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The hand-over from callers to the audio thread, with no engine round it. */
@Timeout(60)
class CommandQueueTest {
  private final MixBus master = new MixBus(null, 2, Rig.RATE, List.of());
  private final MixBus other = new MixBus(master, 2, Rig.RATE, List.of());
  private final Mixer mixer = new Mixer(master, List.of(), List.of(), List.of());
  private final CommandQueue queue = mixer.queue();
  private final float[] block = new float[2 * Block.FRAMES];

  /** A silent bus takes its rate at once, so the rate shows which command came last. */
  private MixerCommand.Rate post(MixBus bus, double rate) {
    MixerCommand.Rate command = new MixerCommand.Rate(bus);
    command.rate = rate;
    queue.post(command);
    return command;
  }

  private void render() {
    mixer.render(block, 0);
  }

  @Test
  void nothingArrivesUntilItIsPublishedAndThenAllInOrder() {
    post(master, 2);
    post(master, 3);
    Receipt receipt = queue.receipt();
    render();
    assertThat(master.rate()).isEqualTo(1);
    assertThat(receipt.frame()).isEqualTo(-1);
    queue.publish();
    render();
    assertThat(master.rate()).isEqualTo(3);
    assertThat(receipt.frame()).isEqualTo(Block.FRAMES);
  }

  @Test
  void aCommandCanBeRewrittenUntilTheMixerMayHaveIt() {
    MixerCommand.Rate command = post(master, 2);
    for (int i = 0; i < 20_000; i++) {
      queue.publish();
      assertThat(queue.holds(command)).isTrue();
      command.rate = i;
      queue.post(command);
    }
    assertThat(queue.isCrowded()).isFalse();
    // The mixer finds a caller writing, so that batch is sealed and is no longer the callers'.
    render();
    queue.publish();
    assertThat(queue.isFree(command)).isFalse();
    queue.publish();
    render();
    assertThat(master.rate()).isEqualTo(19_999);
    assertThat(queue.isFree(command)).isTrue();
  }

  @Test
  void aStalledMixerCrowdsTheQueueButLosesNothing() {
    for (int i = 1; i <= 17_000; i++) {
      post(master, i);
      assertThat(queue.isCrowded()).isEqualTo(i >= 16_384);
      queue.publish();
    }
    render();
    assertThat(master.rate()).isEqualTo(17_000);
    assertThat(queue.isCrowded()).isFalse();
  }

  @Test
  void aHeldBatchWaitsForItsFrameAndKeepsItsTurn() {
    for (int i = 2; i <= 3; i++) {
      queue.holdUntil((long) i * Block.FRAMES, true);
      post(master, i);
      queue.publish();
    }
    double[] seen = new double[4];
    for (int i = 0; i < seen.length; i++) {
      render();
      seen[i] = master.rate();
    }
    assertThat(seen).containsExactly(1, 1, 2, 3);
  }

  @Test
  void underARaceEachBatchLandsWholeAndInOrder() {
    int last = 200_000;
    CompletableFuture<Void> caller =
        CompletableFuture.runAsync(
            () -> {
              for (int i = 2; i <= last; i++) {
                post(master, i);
                post(other, i);
                queue.publish();
              }
            });
    for (double before = 1; before < last; before = master.rate()) {
      render();
      if (master.rate() != other.rate() || master.rate() < before) {
        throw new AssertionError(before + ", then " + master.rate() + " beside " + other.rate());
      }
    }
    caller.join();
    assertThat(other.rate()).isEqualTo(last);
  }
}
