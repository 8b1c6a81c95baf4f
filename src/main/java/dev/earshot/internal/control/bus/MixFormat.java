package dev.earshot.internal.control.bus;

import dev.earshot.internal.rendering.panner.ChannelLayout;
import dev.earshot.internal.rendering.panner.Panner;

/** The form of the sound that buses carry. */
public record MixFormat(int sampleRate, int channels) {
  /** How a sound that has a place is put among the channels. */
  public Panner panner() {
    return ChannelLayout.of(channels).panner();
  }
}
