package dev.earshot.internal.control.engine;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Lets the thread that pulls an offline engine hear each sound and each bus by itself. The mixer
 * adds to a tap's block, and whoever reads it clears it, after every block.
 */
public final class Taps {
  private final Map<String, float[][]> sounds = new LinkedHashMap<>();
  private final Map<String, float[][]> buses = new LinkedHashMap<>();
  private final int channels;
  private final BusTree tree;

  Taps(int channels, BusTree tree) {
    this.channels = channels;
    this.tree = tree;
    tapNewBuses();
  }

  float[][] ofSound(String id) {
    return sounds.computeIfAbsent(id, first -> new float[channels][Block.FRAMES]);
  }

  /** By the id that was played: what its voices give their buses. */
  public Map<String, float[][]> sounds() {
    return sounds;
  }

  /** What each bus gives, after its effects and its gain. A new bus is tapped from this call on. */
  public Map<String, float[][]> buses() {
    tapNewBuses();
    return buses;
  }

  private void tapNewBuses() {
    if (buses.size() < tree.all().size()) {
      for (BusControl bus : tree.all()) {
        bus.mix.tap = buses.computeIfAbsent(bus.name(), first -> new float[channels][Block.FRAMES]);
      }
    }
  }
}
