package dev.earshot.internal.realize;

import dev.earshot.internal.dsp.Block;
import dev.earshot.internal.dsp.Oscillator;
import dev.earshot.internal.dsp.Ramp;
import dev.earshot.internal.recipe.Wave;

/** An oscillator with its sweep and the modulators on its frequency. */
final class ToneSignal implements Signal {
  /** A chord across this much of an exponential is off by a seventh of a cent. */
  private static final double BEND = 0.03;

  final Sweeper frequency;

  /** The factor by which a game's frequency moves a loop's written one. */
  double scale = 1;

  private final Oscillator oscillator;
  private final Lfo[] modulators;
  private long nextTime;

  ToneSignal(Wave wave, Sweeper frequency, Lfo[] modulators) {
    this.oscillator = new Oscillator(wave);
    this.frequency = frequency;
    this.modulators = modulators;
  }

  @Override
  public void render(float[] out, Lane lane) {
    Ramp sweep = frequency;
    double factor = scale * lane.pitch;
    double from = sweep.at((double) lane.time) * factor;
    oscillator.skip(lane.time + lane.first - nextTime, from);
    nextTime = lane.time + Block.FRAMES;
    if (sweep.isStraight((double) lane.time, BEND) && modulatesInLines(lane)) {
      double to = sweep.at((double) nextTime) * factor;
      for (Lfo lfo : modulators) {
        from += depth(lfo, lane) * lfo.cornerAt(lane.time);
        to += depth(lfo, lane) * lfo.cornerAt(nextTime);
      }
      oscillator.render(out, lane.first, from, to, lane.scratch.spare);
      return;
    }
    float[] frequencies = lane.scratch.curve;
    sweep.fill(frequencies, 0, Block.FRAMES, (double) lane.time);
    if (factor != 1) {
      Block.scale(frequencies, (float) factor, (float) factor);
    }
    double highest = Math.max(frequencies[0], frequencies[Block.FRAMES - 1]);
    for (Lfo lfo : modulators) {
      float depth = (float) depth(lfo, lane);
      highest += Math.abs(depth);
      Block.add(lfo.render(lane), depth, depth, frequencies);
    }
    oscillator.render(out, lane.first, frequencies, highest, lane.scratch.spare);
  }

  private boolean modulatesInLines(Lane lane) {
    for (Lfo lfo : modulators) {
      if (!lfo.isStraightAsVibrato(lane.time, depth(lfo, lane))) {
        return false;
      }
    }
    return true;
  }

  private double depth(Lfo lfo, Lane lane) {
    double unit = lfo.effect == Lfo.Effect.FREQUENCY ? 1 : frequency.from() * scale;
    return lfo.depth * unit * lane.pitch;
  }
}
