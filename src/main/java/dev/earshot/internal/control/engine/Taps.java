package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusTree;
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
  private final Map<VoiceControl, float[][]> plays = new LinkedHashMap<>();
  private final int channels;
  private final BusTree tree;
  private boolean separatesPlays;

  Taps(int channels, BusTree tree) {
    this.channels = channels;
    this.tree = tree;
    tapNewBuses();
  }

  float[][] of(VoiceControl voice) {
    if (!separatesPlays) {
      return sounds.computeIfAbsent(voice.id(), first -> new float[channels][Block.FRAMES]);
    }
    VoiceControl play = voice.memberOf == null ? voice : voice.memberOf.owner;
    return plays.computeIfAbsent(play, first -> new float[channels][Block.FRAMES]);
  }

  /** Has the voices that start from now on go to {@link #plays}, and not to {@link #sounds}. */
  public void separatePlays() {
    separatesPlays = true;
  }

  /** What each play gives its buses, with all that it plays in turn. Remove those that are done. */
  public Map<VoiceControl, float[][]> plays() {
    return plays;
  }

  /** Gives a tap's peak, and clears it. */
  public static float takePeak(float[][] block) {
    float peak = Block.peak(block);
    for (int c = 0; peak != 0 && c < block.length; c++) {
      Block.clear(block[c]);
    }
    return peak;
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
