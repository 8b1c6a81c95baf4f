package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.source.RenderContext;

/** The buffers that one track has while it goes through its filters. */
final class Lane extends RenderContext {
  final float[] signal = new float[Block.FRAMES];
  final float[] sum = new float[Block.FRAMES];
  final float[] branch = new float[Block.FRAMES];

  /** Which of the track's filters comes next. */
  int filter;

  /** The factor on its lowpass cutoffs. */
  double brightness;

  /** The highest cutoff of its filter that can open, as a share of an open one. */
  double openness;

  Lane(Scratch scratch) {
    super(scratch);
  }
}
