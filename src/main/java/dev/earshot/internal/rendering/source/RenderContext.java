package dev.earshot.internal.rendering.source;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Resampler;

/** What a source is told about the block that it renders. */
public class RenderContext {
  /** Shared by all sources, so nothing may be left in it between calls. */
  public final Scratch scratch;

  /** The source's own time at the block's first frame; negative if it starts inside the block. */
  public long time;

  /** The first frame of the block in which it sounds. */
  public int first;

  /** The factor on its frequencies, and on a take's speed. */
  public double pitch;

  public RenderContext(Scratch scratch) {
    this.scratch = scratch;
  }

  /** Working space. */
  public static final class Scratch {
    public final float[] curve = new float[Block.FRAMES];
    final float[] wave = new float[Block.FRAMES];
    final float[] spare = new float[Block.FRAMES];
    final Resampler resampler = new Resampler();
    final float[] secondWindow = new float[Resampler.WINDOW];
  }
}
