package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.platform.Spares;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.panner.StereoPanner;

/** Hands the gains and fades of ended voices on to new ones. Only callers use it. */
final class SpareGains {
  private final int channels;
  private final VoiceGains blank;

  private final Spares<VoiceGains> spares = new Spares<>();

  SpareGains(int channels, boolean stereo, int sampleRate, VoiceGains.Pace pace) {
    this.channels = channels;

    blank =
        new VoiceGains(channels, stereo, StereoPanner.INSTANCE, pace, new PauseFade(sampleRate));
  }

  VoiceGains take(Panner panner, VoiceGains.Pace pace) {
    VoiceGains spare = spares.take();
    if (spare == null) {
      return new VoiceGains(channels, blank.isStereo(), panner, pace, blank.pauseFade.twin());
    }
    spare.use(panner, pace);
    return spare;
  }

  void add(VoiceGains gains) {
    gains.copyFrom(blank);
    spares.add(gains);
  }
}
