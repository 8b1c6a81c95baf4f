package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.spi.Effect;
import java.util.Arrays;

/** Echoes: the nth comes after n × seconds, at mix × feedback^(n - 1). */
final class DelayEffect implements BuiltInEffect {
  static final double LONGEST_SECONDS = 10;

  private final DelayLine[] lines;
  private final int sampleRate;
  private final int capacity;
  private final Tap tap;
  private final Tail tail = new Tail();
  private final Smoothed feedback = new Smoothed();
  private final Smoothed mix = new Smoothed();
  private final float[] wet = new float[Block.FRAMES];

  DelayEffect(EffectSetup setup) {
    sampleRate = setup.sampleRate();
    capacity = (int) (Math.min(LONGEST_SECONDS, setup.room("seconds")) * sampleRate) + 1;
    tap = new Tap(sampleRate);
    lines = new DelayLine[setup.channels()];
    Arrays.setAll(lines, c -> new DelayLine(capacity));
  }

  @Override
  public void set(String name, double value) {
    switch (name) {
      case "seconds" ->
          tap.aim((int) Math.max(1, Math.min(capacity, Math.round(value * sampleRate))));
      case "feedback" -> feedback.set(value);
      default -> mix.set(value);
    }
  }

  @Override
  public void process(float[][] channels) {
    tap.step(!tail.isRinging());
    boolean live = Block.peak(channels) > 0;
    for (int c = 0; c < channels.length; c++) {
      echo(lines[c], channels[c]);
      live |= Block.peak(wet) * feedback.to() > Tail.INAUDIBLE;
      mix.mix(wet, channels[c]);
    }
    if (tail.ends(live, tap.longest())) {
      for (DelayLine line : lines) {
        line.clear();
      }
    }
  }

  private void echo(DelayLine line, float[] dry) {
    for (int i = 0; i < Block.FRAMES; i++) {
      float echo = line.read(tap.from());
      if (tap.isMoving()) {
        echo += (line.read(tap.to()) - echo) * tap.share(i);
      }
      wet[i] = echo;
      line.write(DelayLine.flush(dry[i] + echo * feedback.at(i)));
    }
  }

  @Override
  public boolean isRinging() {
    return tail.isRinging();
  }

  @Override
  public void copyFrom(Effect original) {
    DelayEffect other = (DelayEffect) original;
    for (int i = 0; i < lines.length; i++) {
      lines[i].copyFrom(other.lines[i]);
    }
    tap.copyFrom(other.tap);
    tail.copyFrom(other.tail);
    feedback.copyFrom(other.feedback);
    mix.copyFrom(other.mix);
  }
}
