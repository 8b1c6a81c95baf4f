package dev.earshot.samples.woodland;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.score.Scores;
import dev.earshot.spi.AssetSource;
import org.joml.Vector3f;

/** All of the sample's sound. The game names the music it wants; the bank says how to get there. */
final class WoodlandSound implements AutoCloseable {
  private static final Vector3f DEN = new Vector3f((float) Walk.DEN, 0, -6);

  final Audio audio;
  final Scores scores;

  private final Walk walk;
  private int footsteps;

  WoodlandSound(Walk walk, AudioBuilder builder) {
    this.walk = walk;
    SoundBank bank = SoundBank.load(AssetSource.classPath(Walk.class), "woodland/bank.json");
    audio =
        builder
            .bank(SoundBank.shipped("foley"))
            .bank(SoundBank.shipped("creatures"))
            .bank(bank)
            .open();
    scores = Scores.of(audio);
    scores.onMarker(
        (name, position) -> {
          if (name.equals("howl")) {
            audio.play("wolf_howl", Play.at(DEN));
          }
        });
    follow();
    audio.play("leaves");
    audio.play("wildlife");
  }

  /** Call once a frame. */
  void follow() {
    audio.listener(new Vector3f((float) walk.place, 0, 0), 0);
    audio.param("danger", walk.isInDanger() ? 1 : 0);
    scores.start(walk.isInDanger() ? "battle" : "explore");
    if (footsteps != walk.footsteps()) {
      footsteps = walk.footsteps();
      audio.play("step_grass");
    }
  }

  /** Where the music is, for people to read. */
  String describe() {
    return scores.position("music").map(Object::toString).orElse("no music");
  }

  @Override
  public void close() {
    audio.close();
  }
}
