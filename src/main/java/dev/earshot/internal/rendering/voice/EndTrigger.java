package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import org.jspecify.annotations.Nullable;

/** Starts a voice as another runs out. If that one is stopped instead, it never starts. */
public final class EndTrigger extends Trigger {
  private final MixerVoice before;
  private final long overlap;

  /** {@code overlap} is the frames of the other's sound that are still to come at the start. */
  public EndTrigger(MixerVoice before, long overlap) {
    this.before = before;
    this.overlap = overlap;
  }

  @Override
  int frameInBlock(long now) {
    long frame = before.framesToEnd(overlap, now);
    return frame < Block.FRAMES ? (int) Math.max(0, frame) : -1;
  }

  @Override
  boolean isRunning() {
    return before.isSounding() || before.hasRunOut();
  }

  @Override
  boolean isOver() {
    return super.isOver() || (isWaiting() && before.isStopped());
  }

  @Override
  @Nullable Trigger twin() {
    before.makeForeseeable();
    MixerVoice twin = before.twin();
    return twin == null ? null : new EndTrigger(twin, overlap);
  }
}
