package dev.earshot.internal.rendering.source;

import java.util.Arrays;

/** For a voice that only keeps time. */
public final class Silence implements Source {
  @Override
  public void render(float[] out, RenderContext block) {
    Arrays.fill(out, 0f);
  }

  @Override
  public Source twin() {
    return this;
  }
}
