package dev.earshot.samples.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.samples.kit.Tape;
import dev.earshot.testing.SoundClip;
import dev.earshot.world.SoundOverrides;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What Alice hears of the cave's rooms. She starts on the tile 3, 7. */
@Timeout(300)
class RoomsTest {
  @TempDir Path home;
  private final Tape tape = new Tape();
  private final Audio audio = Audio.builder().mix("dry").output(tape.output()).open();
  private Session session;

  /** Starts the game, with the player's overrides silencing every other sound. */
  private void listenTo(String sound) throws IOException {
    session = new Session(audio, home, List.of(), 1, line -> {});
    List<String> silenced =
        Stream.of(
                "ui_notify stream fire gong creature_growl door_open door_close step_stone step_gravel"
                    .split(" "))
            .filter(name -> !name.startsWith(sound))
            .map(name -> name + " - 0")
            .toList();
    session.alice.sounds.overrides(
        SoundOverrides.load(Files.write(home.resolve("overrides"), silenced)));
  }

  @AfterEach
  void close() throws IOException {
    session.close();
    audio.close();
  }

  private void act(Action action, int ticks) throws IOException {
    for (int i = 0; i < ticks; i++) {
      tape.runTo(tape.seconds() + Session.TICK_SECONDS);
      session.tick(action);
      session.alice.update();
    }
  }

  /** What sounds from now on, while the game stands still. */
  private SoundClip hear(double seconds) {
    return SoundClip.of(tape.runTo(tape.seconds() + seconds), 2, Tape.RATE);
  }

  private SoundClip settled() {
    hear(3);
    return hear(3);
  }

  @Test
  void theBrazierIsHeardThroughTheArchUntilSheRoundsTheCorner() throws IOException {
    listenTo("fire");
    act(Action.EAST, 11);
    act(Action.NORTH, 3);
    // At 14, 4 the brazier is to her right, and the arch to her left.
    SoundClip inHall = settled();
    act(Action.WEST, 4);
    act(Action.NORTH, 3);
    act(Action.EAST, 3);
    // At 13, 1 it is as many tiles away, and in sight.
    SoundClip inPassage = settled();
    assertThat(inHall.balance()).isLessThan(-0.5);
    assertThat(inPassage.balance()).isGreaterThan(0.5);
    assertThat(inHall.centroid()).isLessThan(0.7 * inPassage.centroid());
  }

  @Test
  void theOrcsAreMuffledUntilTheDoorOpens() throws IOException {
    listenTo("creature_growl");
    act(Action.EAST, 11);
    act(Action.WAIT, 17);
    SoundClip shut = hear(3);
    act(Action.APPLY, 1);
    act(Action.WAIT, 27);
    SoundClip open = hear(3);
    act(Action.APPLY, 1);
    act(Action.WAIT, 27);
    SoundClip shutAgain = hear(3);
    for (SoundClip muffled : List.of(shut, shutAgain)) {
      assertThat(open.momentaryLoudness() - muffled.momentaryLoudness()).isBetween(5.0, 20.0);
      assertThat(muffled.centroid()).isLessThan(open.centroid());
    }
    assertThat(open.balance()).isPositive();
  }

  @Test
  void aShutDoorStopsHer() throws IOException {
    listenTo("step");
    act(Action.EAST, 14);
    assertThat(session.alice.view()).startsWith("14 7 player");
    act(Action.APPLY, 1);
    act(Action.EAST, 2);
    assertThat(session.alice.view()).startsWith("16 7 player");
  }

  @Test
  void aStepRingsLongerInTheHallThanInThePassage() throws IOException {
    listenTo("step");
    act(Action.EAST, 7);
    act(Action.WAIT, 30);
    double hall = decayOfAStep();
    act(Action.WEST, 1);
    act(Action.NORTH, 6);
    act(Action.EAST, 9);
    double passage = decayOfAStep();
    // Damping makes both shorter than the 2.4 and 0.6 seconds that the bass has.
    assertThat(hall).isBetween(1.5, 2.6);
    assertThat(passage).isBetween(0.35, 0.7);
  }

  /** The seconds in which its reverb falls by 60 dB. */
  private double decayOfAStep() throws IOException {
    hear(5);
    act(Action.EAST, 1);
    SoundClip step = hear(1);
    double early = step.between(0.35, 0.6).momentaryLoudness();
    double late = step.between(0.65, 0.9).momentaryLoudness();
    return 60 * 0.3 / (early - late);
  }
}
