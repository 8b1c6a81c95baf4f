package dev.earshot.world;

import dev.earshot.Audio;
import dev.earshot.remote.SoundFiles;
import dev.earshot.wire.Sound2;

/** Sets up a {@link SoundClient}. */
public final class SoundClientBuilder {
  private final Audio audio;
  private SoundFiles files = SoundFiles.builder().build();
  private ActionSounds actions = ActionSounds.NONE;
  private double maxDelay = 0.5;
  private double tileSize = Double.NaN;

  SoundClientBuilder(Audio audio) {
    this.audio = audio;
  }

  /** Where the files are. Without it, only the sounds of the engine's banks play. */
  public SoundClientBuilder files(SoundFiles files) {
    this.files = files;
    return this;
  }

  /** The files for the actions of {@link Sound2} messages. */
  public SoundClientBuilder actions(ActionSounds actions) {
    this.actions = actions;
    return this;
  }

  /** How late a one-shot may start while its file loads, else it is dropped; 0.5 by default. */
  public SoundClientBuilder maxDelay(double seconds) {
    if (!(seconds >= 0)) {
      throw new IllegalArgumentException("maxDelay must be 0 or more seconds, not " + seconds);
    }
    maxDelay = seconds;
    return this;
  }

  /**
   * Gives sounds positions around the first listener, on tiles this many of the game's units wide,
   * so that rooms, portals and headphones apply. Move the listener before a tick's messages.
   *
   * <p>East is +X, and north is -Z, or +Y in {@code XY}. A message's range still sets the level, in
   * place of the sound's falloff and the length of its way. A bank's sound is panned only with
   * {@code "pan": true}, and one with a {@code radius} is heard all round. Global sounds and music
   * have no position.
   */
  public SoundClientBuilder positioned(double tileSize) {
    if (!(tileSize > 0 && Double.isFinite(tileSize))) {
      throw new IllegalArgumentException("tileSize must be a number above 0, not " + tileSize);
    }
    this.tileSize = tileSize;
    return this;
  }

  /** A client with no overrides, and nothing playing. */
  public SoundClient build() {
    return new SoundClient(audio, files, actions, maxDelay, tileSize);
  }
}
