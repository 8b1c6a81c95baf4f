package dev.earshot.internal.realize;

import dev.earshot.internal.dsp.Block;
import dev.earshot.internal.dsp.Resampler;

/** The buffers and the moment that one track has for one block. */
final class Lane {
  final float[] signal = new float[Block.FRAMES];
  final float[] sum = new float[Block.FRAMES];
  final float[] branch = new float[Block.FRAMES];

  /** Shared by all lanes, so nothing may be left in them between steps. */
  final Scratch scratch;

  /** The track's own time at the block's first frame; negative if it starts inside the block. */
  long time;

  /** The first frame of the block in which the track sounds. */
  int first;

  /** Which of the track's filters comes next. */
  int filter;

  double pitch;
  double brightness;

  Lane(Scratch scratch) {
    this.scratch = scratch;
  }

  static final class Scratch {
    final float[] curve = new float[Block.FRAMES];
    final float[] wave = new float[Block.FRAMES];
    final float[] spare = new float[Block.FRAMES];
    final float[] window = new float[Resampler.WINDOW];
    final float[] secondWindow = new float[Resampler.WINDOW];
  }
}
