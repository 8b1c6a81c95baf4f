package dev.earshot.tools.room;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Taps;
import dev.earshot.internal.measure.Decibels;
import dev.earshot.internal.rendering.dsp.Block;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The peaks of each bus's signal through a scene, for the timeline. */
final class BusLevels {
  /** The timeline draws nothing under this, and a play that stays under it counts as unheard. */
  static final int FLOOR_DB = -60;

  private static final double STEP_SECONDS = 0.02;

  /** The levels are in dBFS, one for each step. */
  record Row(String name, @Nullable String parent, List<Integer> levels) {}

  private static final class Meter {
    final BusControl bus;
    final @Nullable Meter parent;
    final List<Integer> levels = new ArrayList<>();
    double peak;
    private double mostBeforeEffects;
    private double mostAfterEffects;

    Meter(BusControl bus, @Nullable Meter parent) {
      this.bus = bus;
      this.parent = parent;
    }

    void take(float[][] block, int step) {
      peak = Taps.takePeak(block);
      if (peak > 0 && bus.gain() > 0) {
        mostAfterEffects = Math.max(mostAfterEffects, peak / bus.gain());
      }
      mostBeforeEffects = Math.max(mostBeforeEffects, bus.inputPeak());
      while (levels.size() <= step) {
        levels.add(FLOOR_DB);
      }
      levels.set(
          step, Math.max(levels.get(step), (int) Math.round(Decibels.ofAmplitude(peak + 1e-9))));
    }

    /** From its input to the output. Effects count for as much as they have raised its peak. */
    double gain() {
      double lift = mostBeforeEffects > 0 ? Math.max(1, mostAfterEffects / mostBeforeEffects) : 1;
      return lift * bus.gain() * gainAbove();
    }

    double gainAbove() {
      return parent == null ? 1 : parent.gain();
    }
  }

  private final Engine engine;
  private final Taps taps;
  private final int blocksAStep;
  private final Map<String, Meter> meters = new LinkedHashMap<>();
  private int blocks;

  BusLevels(Engine engine, Taps taps) {
    this.engine = engine;
    this.taps = taps;
    blocksAStep = (int) Math.ceil(STEP_SECONDS * engine.setup().sampleRate() / Block.FRAMES);
  }

  double stepSeconds() {
    return (double) blocksAStep * Block.FRAMES / engine.setup().sampleRate();
  }

  void afterBlock() {
    int step = blocks++ / blocksAStep;
    taps.buses().forEach((name, block) -> meter(name).take(block, step));
  }

  private Meter meter(String name) {
    Meter meter = meters.get(name);
    if (meter == null) {
      BusControl bus = engine.bus(name);
      String parent = bus.parentName();
      meter = new Meter(bus, parent == null ? null : meter(parent));
      meters.put(name, meter);
    }
    return meter;
  }

  /** The factor on a sound that entered this bus in the last block, by the time it is output. */
  double gainFrom(BusControl bus) {
    return meter(bus.name()).gain();
  }

  /** The peak that this bus's last block comes to at the output. */
  double peakFrom(BusControl bus) {
    Meter meter = meter(bus.name());
    return meter.peak * meter.gainAbove();
  }

  List<Row> rows() {
    return meters.values().stream()
        .map(meter -> new Row(meter.bus.name(), meter.bus.parentName(), meter.levels))
        .toList();
  }
}
