package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Portable;
import dev.earshot.spi.Effect;
import java.util.Arrays;

/**
 * A copy whose delay sweeps up and down, on the right a quarter of a cycle ahead of the left. With
 * a short delay it is a flanger.
 */
final class ChorusEffect implements BuiltInEffect {
  static final double LONGEST_DELAY = 0.05;

  /** The seconds that the delay sweeps through at a depth of 1. */
  private static final double SWEEP = 0.01;

  /** The interpolation reads this many frames on either side. */
  private static final int REACH = 2;

  private final DelayLine[] lines;
  private final int sampleRate;
  private final int capacity;
  private final Tail tail = new Tail();
  private final Smoothed delay = new Smoothed();
  private final Smoothed depth = new Smoothed();
  private final Smoothed feedback = new Smoothed();
  private final Smoothed mix = new Smoothed();
  private final float[][] delays = new float[2][Block.FRAMES];
  private final float[] wet = new float[Block.FRAMES];
  private double cyclesPerFrame;
  private double phase;

  ChorusEffect(EffectSetup setup) {
    sampleRate = setup.sampleRate();
    capacity = (int) ((LONGEST_DELAY + SWEEP) * sampleRate) + 2 * REACH + 2;
    lines = new DelayLine[setup.channels()];
    Arrays.setAll(lines, c -> new DelayLine(capacity));
  }

  @Override
  public void set(String name, double value) {
    switch (name) {
      case "rate" -> cyclesPerFrame = value / sampleRate;
      case "depth" -> depth.set(value * SWEEP * sampleRate);
      case "delay" -> delay.set(Math.max(REACH, value * sampleRate));
      case "feedback" -> feedback.set(value);
      default -> mix.set(value);
    }
  }

  @Override
  public void process(float[][] channels) {
    sweep(phase, delays[0]);
    sweep(phase + 0.25, delays[1]);
    phase += cyclesPerFrame * Block.FRAMES;
    phase -= Math.floor(phase);

    boolean live = Block.peak(channels) > 0;
    for (int c = 0; c < channels.length; c++) {
      float[] dry = channels[c];
      for (int i = 0; i < Block.FRAMES; i++) {
        wet[i] = between(lines[c], delays[c % 2][i]);
        lines[c].write(DelayLine.flush(dry[i] + wet[i] * feedback.at(i)));
      }
      live |= Block.peak(wet) * Math.abs(feedback.to()) > Tail.INAUDIBLE;
      mix.mix(wet, dry);
    }
    if (tail.ends(live, capacity)) {
      for (DelayLine line : lines) {
        line.clear();
      }
    }
  }

  private void sweep(double start, float[] frames) {
    for (int i = 0; i < Block.FRAMES; i++) {
      double cycles = start + cyclesPerFrame * i;
      double sine = Portable.sin(Math.PI * Math.abs(cycles - Math.rint(cycles)));
      frames[i] = delay.at(i) + depth.at(i) * (float) (sine * sine);
    }
  }

  /** Reads between two frames, on the cubic through the nearest four. */
  private static float between(DelayLine line, float ago) {
    int whole = (int) ago;
    float t = ago - whole;
    float a = line.read(whole - 1);
    float b = line.read(whole);
    float c = line.read(whole + 1);
    float d = line.read(whole + 2);
    return b + 0.5f * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  @Override
  public boolean isRinging() {
    return tail.isRinging();
  }

  @Override
  public void copyFrom(Effect original) {
    ChorusEffect other = (ChorusEffect) original;
    for (int i = 0; i < lines.length; i++) {
      lines[i].copyFrom(other.lines[i]);
    }
    tail.copyFrom(other.tail);
    delay.copyFrom(other.delay);
    depth.copyFrom(other.depth);
    feedback.copyFrom(other.feedback);
    mix.copyFrom(other.mix);
    cyclesPerFrame = other.cyclesPerFrame;
    phase = other.phase;
  }
}
