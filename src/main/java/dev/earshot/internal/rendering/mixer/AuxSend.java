package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.effect.FilterEffect;

/** A send that travels up the tree of buses beside their sound, under the same gains. */
final class AuxSend {
  final Buffer sound;
  private final FilterEffect lowpass;

  AuxSend(int channels, int sampleRate) {
    sound = new Buffer(channels);
    lowpass = FilterEffect.snapshotLowpass(channels, sampleRate);
  }

  /** Passes the block on through the bus's snapshot lowpass and its gain. */
  void pass(double cutoff, float gainBefore, float gain, AuxSend next) {
    sound.filter(lowpass, cutoff);
    sound.addTo(next.sound, gainBefore, gain);
    sound.clear();
  }

  void copyFrom(AuxSend other) {
    lowpass.copyFrom(other.lowpass);
  }
}
