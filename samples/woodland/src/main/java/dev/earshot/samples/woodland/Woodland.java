package dev.earshot.samples.woodland;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Arguments;
import dev.earshot.samples.kit.GameWindow;
import dev.earshot.samples.kit.Tape;
import dev.earshot.score.On;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/** Explore and battle music with an intro and fills, in a forest that never repeats. */
public final class Woodland {
  private static final String USAGE =
      """
      Woodland: a walk past a den of wolves.
        --seed N          chooses the forest's sounds; another for each run by default
      """;
  private static final int FRAMES_A_SECOND = 60;
  private static final int WALK_SECONDS = 31;
  private static final int ALL_SECONDS = 38;

  private Woodland() {}

  public static void main(String[] args) {
    Arguments.launch(args, USAGE, Woodland::run);
  }

  private static void run(Arguments arguments) throws IOException {
    int seed = arguments.whole("--seed", 0, Integer.MAX_VALUE, new Random().nextInt(1_000_000));
    if (arguments.isHeadless()) {
      Tape tape = new Tape();
      record(tape, seed).forEach(System.out::println);
      Path wav = arguments.out("woodland.wav");
      tape.save(wav);
      System.out.println(wav + ": " + tape.describe() + ", seed " + seed);
      return;
    }
    Walk walk = new Walk();
    try (WoodlandSound sound = new WoodlandSound(walk, Audio.builder().seed(seed))) {
      WalkScreen screen = new WalkScreen(walk, sound);
      GameWindow.show("Woodland", WalkScreen.WIDTH, WalkScreen.HEIGHT, sound.audio, screen);
      System.out.println(sound.describe() + ": " + sound.audio.stats());
    }
  }

  /** Walks the path and stops the music. Gives the time and the place of each change of score. */
  static List<String> record(Tape tape, int seed) {
    Walk walk = new Walk();
    List<String> changes = new ArrayList<>();
    try (WoodlandSound sound =
        new WoodlandSound(walk, Audio.builder().seed(seed).output(tape.output()))) {
      sound.scores.onBeat(
          beat -> {
            if (changes.isEmpty() || !changes.get(changes.size() - 1).contains(beat.score())) {
              changes.add(String.format(Locale.ROOT, "%4.1f s  %s", tape.seconds(), beat));
            }
          });
      for (int frame = 1; frame <= ALL_SECONDS * FRAMES_A_SECOND; frame++) {
        if (frame < WALK_SECONDS * FRAMES_A_SECOND) {
          walk.step(frame > 3 * FRAMES_A_SECOND ? 1 : 0, 1.0 / FRAMES_A_SECOND);
          sound.follow();
        } else {
          sound.scores.stop("music", 0.2, On.BAR);
        }
        tape.runTo((double) frame / FRAMES_A_SECOND);
        sound.audio.update();
      }
      sound.audio.stopAll(0.5);
      tape.runTo(ALL_SECONDS + 0.6);
    }
    return changes;
  }
}
