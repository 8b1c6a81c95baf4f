package dev.earshot.internal.diff;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundEvent;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Taps;
import dev.earshot.internal.rendering.dsp.Block;
import java.util.LinkedHashMap;
import java.util.Map;

/** Measures each signal of one side of a comparison, as an offline engine renders it. */
public final class Survey {
  /** Gets every block of every signal, from its first play or sound on. */
  public interface Copier {
    Copier NONE = (signal, block, seconds) -> {};

    void copy(Signal signal, float[][] stereoBlock, double seconds);
  }

  final Map<Signal, Measures> measures = new LinkedHashMap<>();
  Definitions definitions = Definitions.NONE;
  private final Copier copier;
  private final int sampleRate;

  public Survey(int sampleRate, Copier copier) {
    this.sampleRate = sampleRate;
    this.copier = copier;
  }

  public int sampleRate() {
    return sampleRate;
  }

  /** Adds what is to be compared as it is written. */
  public void define(Definitions unheard) {
    definitions = unheard;
  }

  Measures of(Signal signal) {
    return measures.computeIfAbsent(signal, first -> new Measures(sampleRate));
  }

  /**
   * Follows every sound and bus of a new stereo engine.
   *
   * @return what to run after each block that is rendered
   */
  public Runnable follow(Audio audio) {
    Engine engine = Internals.engine(audio);
    engine.separateStreams();
    Taps taps = engine.tap();
    audio.onEvent(event -> count(new Signal(Signal.Kind.SOUND, event.sound()), event));
    return () -> {
      double time = engine.time() - (double) Block.FRAMES / sampleRate;
      taps.sounds().forEach((id, block) -> take(new Signal(Signal.Kind.SOUND, id), block, time));
      taps.buses().forEach((name, block) -> take(new Signal(Signal.Kind.BUS, name), block, time));
    };
  }

  void count(Signal signal, SoundEvent event) {
    switch (event.type()) {
      case START -> of(signal).plays++;
      case REFUSED -> of(signal).refused++;
      case STOLEN -> of(signal).stolen++;
      default -> {}
    }
  }

  /** Measures a block, and clears it. */
  void take(Signal signal, float[][] block, double seconds) {
    float peak = Block.peak(block);
    if (peak > 0 && Float.isFinite(peak)) {
      of(signal).add(block, peak, seconds);
    }
    if (measures.containsKey(signal)) {
      copier.copy(signal, block, seconds);
    }
    Block.clear(block[0]);
    Block.clear(block[1]);
  }
}
