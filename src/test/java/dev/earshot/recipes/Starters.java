package dev.earshot.recipes;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Lists the starter sounds, and renders them in stereo on the mix {@code dry}. */
final class Starters {
  static final int RATE = 48_000;

  private static final Map<String, String> PARAMETERS =
      Map.of(
          "rain", "rain",
          "wind", "wind",
          "fire", "fire",
          "stream", "flow",
          "crickets", "swarm",
          "arcade_thruster", "thrust");

  private Starters() {}

  static Stream<String> all() {
    return Stream.of("arcade", "creatures", "foley", "ui", "weather")
        .flatMap(bank -> SoundBank.shipped(bank).ids().stream());
  }

  static Stream<String> oneShots() {
    return all().filter(id -> Kind.of(id) != Kind.BED);
  }

  static Stream<String> beds() {
    return Kind.BED.ids().stream();
  }

  static String parameter(String bed) {
    return Objects.requireNonNull(PARAMETERS.get(bed));
  }

  static double seconds(String oneShot, int seed) {
    return Planner.planSound(SoundBank.shipped().recipe(oneShot), PlanInput.seed(seed))
        .orElseThrow()
        .length()
        .orElseThrow();
  }

  static float[] whole(String oneShot, int seed) {
    return render(oneShot, Play.defaults(), seed, 0, seconds(oneShot, seed));
  }

  /** Eight seconds, once it has faded in. */
  static float[] bed(String id, double value, int seed) {
    return render(id, Play.defaults().param(parameter(id), value), seed, 1, 8);
  }

  private static float[] render(String id, Play play, int seed, int skipSeconds, double seconds) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = Audio.builder().mix("dry").seed(seed).output(out).open()) {
      audio.play(id, play.seed(seed));
      out.render(skipSeconds * RATE);
      return out.render((int) (seconds * RATE));
    }
  }
}
