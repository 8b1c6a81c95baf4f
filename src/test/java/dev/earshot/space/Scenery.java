package dev.earshot.space;

import dev.earshot.support.Clip;
import dev.earshot.support.Rig;

/** Plain tones in a world, and what can be read off their sound. */
final class Scenery {
  static final double LOW = 250;
  static final double HIGH = 8000;

  private Scenery() {}

  /**
   * A loop of two tones at 0.5 each, a steady noise and a click, with more fields for all three.
   */
  static String sounds(String more) {
    return """
        curves: {natural: {model: 'inverse'}},
        loops: [
          {id: 'tones', bus: 'world', pan: true, smoothing: {volume: 0.005}, %1$s layers: [
            {source: {kind: 'osc', frequency: 250}, gain: 0.5}, {source: {kind: 'osc', frequency: 8000}, gain: 0.5}]},
          {id: 'hum', bus: 'world', pan: true, %1$s source: {kind: 'osc', frequency: 100}}],
        sounds: [{id: 'clap', bus: 'world', pan: true, duration: 0.05, tail: 0, %1$s layers: [
          {source: {kind: 'noise'}, filters: [{type: 'bandpass', frequency: 500}], envelope: [[0, 1, 'set']]}]}],
        """
        .formatted(more);
  }

  static Clip settled(Rig rig) {
    rig.render(0.6);
    return rig.render(0.2);
  }

  /** The level of both ears together, where a tone of the loop at full level is 1. */
  static double level(Clip clip, double hertz) {
    Clip swapped = new Clip(/* left= */ clip.right, /* right= */ clip.left);
    return 2 * Math.hypot(clip.amplitudeAt(hertz), swapped.amplitudeAt(hertz));
  }

  static double pan(Clip clip) {
    return Math.atan2(Clip.rms(clip.right), Clip.rms(clip.left)) * 4 / Math.PI - 1;
  }

  static double decibels(Clip clip) {
    return Clip.decibels(Math.hypot(Clip.rms(clip.left), Clip.rms(clip.right)));
  }
}
