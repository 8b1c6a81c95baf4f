package dev.earshot.internal.rendering.panner;

/** What the channels of a mix are. Scenes and recordings name it in lower case. */
public enum ChannelLayout {
  STEREO,
  SURROUND,
  HEIGHT;

  /** Any other count has stereo in its first two channels. */
  public static ChannelLayout of(int channels) {
    return switch (channels) {
      case SurroundPanner.CHANNELS -> SURROUND;
      case HeightPanner.CHANNELS -> HEIGHT;
      default -> STEREO;
    };
  }

  public Panner panner() {
    return switch (this) {
      case STEREO -> StereoPanner.INSTANCE;
      case SURROUND -> SurroundPanner.INSTANCE;
      case HEIGHT -> HeightPanner.INSTANCE;
    };
  }
}
