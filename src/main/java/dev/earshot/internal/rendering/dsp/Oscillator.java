package dev.earshot.internal.rendering.dsp;

import dev.earshot.internal.planning.bank.Wave;
import org.jspecify.annotations.Nullable;

/**
 * A band-limited wave that starts at phase 0. Frequencies are in cycles a frame. Tables serve for
 * every wave, but reading them does not vectorize, so it computes those waves that it can.
 */
public final class Oscillator {
  private static final double TURN = 0x1p32;
  private static final int QUARTER_TURN = 1 << 30;
  private static final int HALF_TURN = 1 << 31;

  /** Harmonics up to here fold back above hearing, so a table that has them may still fade out. */
  private static final double HARMLESS_FOLD = 0.58;

  /** In a frame. Rounding more edges than this costs more than reading a table. */
  private static final double MOST_EDGES = 1.0 / 32;

  /** Below this the tables run out of harmonics, which softens a slow modulator's edges. */
  private static final double LOWEST_COMPUTED = 0.25 / Wavetables.MOST_HARMONICS;

  private static final float EDGE_HEIGHT = (float) (Math.PI * Wavetables.SAWTOOTH_FUNDAMENTAL);

  private static final double TRIANGLE_PEAK =
      Wavetables.TRIANGLE_FUNDAMENTAL * Math.PI * Math.PI / 8;

  /** This many transactions from an edge, the richest table is within 0.2% of the plain wave. */
  private static final double TABLE_RINGING = 0.05;

  private final Wave wave;
  private final Wavetables tables;
  private @Nullable Wavetable lastTable;
  private boolean lastComputed;

  /** A whole turn is 2³², so it wraps by itself. */
  private int phase;

  public Oscillator(Wave wave) {
    this.wave = wave;
    tables = Wavetables.of(wave);
  }

  /** Moves on without rendering. */
  public void skip(long frames, double frequency) {
    phase += (int) (frames * step(frequency));
  }

  /**
   * Renders from frame {@code first} on, with a frequency that moves in a straight line. What comes
   * before that frame is left undefined.
   */
  public void render(float[] out, int first, double from, double to, float[] spare) {
    double highest = Math.max(Math.abs(from), Math.abs(to));
    int step = step(from);
    int stepChange = stepChange(from, to);
    int start = phase - advance(first, step, stepChange);
    phase = start + advance(Block.FRAMES, step, stepChange);
    Wavetable table = computes(from, to, highest) ? null : tables.upTo(highest);
    line(table, out, start, step, stepChange);
    if (fadesTo(table, from, to, highest)) {
      line(lastTable, spare, start, step, stepChange);
      Block.crossfade(spare, out);
    }
    keep(table);
  }

  /** The same, with a frequency for every frame, none above {@code highest}. */
  public void render(float[] out, int first, float[] frequencies, double highest, float[] spare) {
    Wavetable table = tables.upTo(highest);
    double from = frequencies[0];
    double to = frequencies[Block.FRAMES - 1];
    int start = phase;
    phase = table.follow(out, first, start, frequencies);
    if (fadesTo(table, from, to, highest)) {
      if (lastTable == null) {
        line(null, spare, start, step(from), stepChange(from, to));
      } else {
        lastTable.follow(spare, first, start, frequencies);
      }
      Block.crossfade(spare, out);
    }
    keep(table);
  }

  private boolean computes(double from, double to, double highest) {
    if (wave == Wave.SINE) {
      return highest < Wavetables.HIGHEST;
    }
    return wave != Wave.TRIANGLE
        && from > LOWEST_COMPUTED
        && highest * (wave == Wave.SQUARE ? 2 : 1) < MOST_EDGES
        && Sawtooth.canFollow(from, to);
  }

  /** Changing the harmonics at once would tick. A table of null stands for the computed wave. */
  private boolean fadesTo(@Nullable Wavetable next, double from, double to, double highest) {
    if (lastTable != null) {
      return lastTable != next && lastTable.harmonics * highest < HARMLESS_FOLD;
    }
    if (!lastComputed || next == null) {
      return false;
    }
    return wave == Wave.SINE
        ? next.harmonics == 0 && highest < HARMLESS_FOLD
        : Sawtooth.canFollow(from, to);
  }

  private void keep(@Nullable Wavetable table) {
    // Storing a reference costs a write barrier.
    if (table != lastTable) {
      lastTable = table;
    }
    lastComputed = table == null;
  }

  private void line(@Nullable Wavetable table, float[] out, int start, int step, int stepChange) {
    if (table != null) {
      table.line(out, start, step, stepChange);
      return;
    }
    float b = (float) ((step - 0.5 * stepChange) * (Block.FRAMES / TURN));
    float c = (float) (stepChange * (0.5 * Block.FRAMES * Block.FRAMES / TURN));
    if (wave == Wave.SINE) {
      Block.wrapped(out, turns(start), b, c);
      Block.sine(out);
    } else {
      Block.clear(out);
      Sawtooth.add(out, turns(start), b, c, EDGE_HEIGHT);
      if (wave == Wave.SQUARE) {
        Sawtooth.add(out, turns(start + HALF_TURN), b, c, -EDGE_HEIGHT);
      }
    }
  }

  private static float turns(int phase) {
    return phase * (float) (1 / TURN);
  }

  private static int step(double frequency) {
    return (int) (long) (frequency * TURN);
  }

  private static int stepChange(double from, double to) {
    return (int) Math.rint((to - from) * (TURN / Block.FRAMES));
  }

  private static int advance(int frames, int step, int stepChange) {
    return frames * step + frames * (frames - 1) / 2 * stepChange;
  }

  /** Whether the next block is clear of all edges and corners, and so a line. A sine never is. */
  public boolean isBetweenCorners(double frequency) {
    double spacing = wave == Wave.SAWTOOTH ? 1 : 0.5;
    int sinceCorner =
        switch (wave) {
          case SAWTOOTH -> phase + HALF_TURN;
          case SQUARE -> phase & ~HALF_TURN;
          case TRIANGLE -> (phase + QUARTER_TURN) & ~HALF_TURN;
          case SINE -> 0;
        };
    double since = Integer.toUnsignedLong(sinceCorner) * (1 / TURN);
    double margin = frequency > LOWEST_COMPUTED ? (Sawtooth.REACH + 1) * frequency : TABLE_RINGING;
    return since > margin && since + Block.FRAMES * frequency + margin < spacing;
  }

  /** The value now, of a sine or of another wave between its corners. */
  public double value() {
    return switch (wave) {
      case SINE -> tables.upTo(0.25).read(phase);
      case SAWTOOTH -> EDGE_HEIGHT * turns(phase);
      case SQUARE -> phase < 0 ? -EDGE_HEIGHT / 2 : EDGE_HEIGHT / 2;
      case TRIANGLE -> TRIANGLE_PEAK * (1 - 4 * Math.abs(turns(phase - QUARTER_TURN)));
    };
  }

  /** Renders a slow sine as one cubic; to a radian a block it is within 0.3%. */
  public void renderSlowSine(float[] out, double frequency) {
    Wavetable table = tables.upTo(0.25);
    float angle = (float) (2 * Math.PI * Block.FRAMES * frequency);
    int end = phase + step(frequency) * Block.FRAMES;
    Block.curve(
        out,
        table.read(phase),
        angle * table.read(phase + QUARTER_TURN),
        table.read(end),
        angle * table.read(end + QUARTER_TURN));
    phase = end;
  }

  public int prefetch() {
    return phase;
  }

  public Oscillator twin() {
    return new Oscillator(wave);
  }

  public void copyFrom(Oscillator other) {
    lastTable = other.lastTable;
    lastComputed = other.lastComputed;
    phase = other.phase;
  }
}
