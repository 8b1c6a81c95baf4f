package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.voice.Conductor;

/** The latest course of a {@link Conductor}; see {@link Conductor#direct}. */
public final class Conduct extends MixerCommand {
  public long least;
  public long limit;
  public double tempo;
  public double gain;

  private final Conductor conductor;

  public Conduct(Conductor conductor) {
    this.conductor = conductor;
  }

  @Override
  void apply(Mixer mixer) {
    conductor.direct(least, limit, tempo, gain);
  }

  @Override
  Forecaster.Change change() {
    return conductor.differs(tempo, gain) ? Forecaster.Change.GRADUAL : Forecaster.Change.NONE;
  }
}
