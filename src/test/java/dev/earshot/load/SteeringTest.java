package dev.earshot.load;

import static dev.earshot.load.TakeFiles.counter;
import static dev.earshot.load.TakeFiles.frameOf;
import static dev.earshot.load.TakeFiles.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game can change about a recording, at its start and as it plays. */
class SteeringTest {
  private static final int RATE = Rig.RATE;

  /** The most that a 1 kHz tone at 0.5 moves in a frame, and a little for the glides. */
  private static final double SMOOTH = 0.5 * 2 * Math.PI * 1000 / RATE * 1.1;

  private final TakeFiles files =
      new TakeFiles()
          .tone("tone.wav", 1000, 10)
          .put("count.wav", RATE, 3 * RATE, counter())
          .put("flat.wav", RATE, 10 * RATE, frame -> 0.5)
          .put("pair.wav", RATE, 3 * RATE, sine(500, RATE), sine(1500, RATE));

  private Rig rig(String file, String more) {
    return new Rig(
        files.engine(
            "{samples: [{id: 's', bus: 'world', pitch: 0, close: '%s.wav', %s}]}"
                .formatted(file, more)));
  }

  private static int lastSound(Clip clip) {
    int last = clip.left.length - 1;
    while (last >= 0 && clip.left[last] == 0) {
      last--;
    }
    return last;
  }

  @ParameterizedTest
  @ValueSource(strings = {"stream: false", "stream: true"})
  void theRateGlidesAndTimeIsThePlaceInTheFile(String kept) {
    Rig rig = rig("tone", kept);
    Voice voice = rig.audio.play("s", Play.defaults().rate(2));
    Clip before = rig.render(1);
    voice.rate(0.5);
    Clip after = rig.render(2);
    assertThat(before.pitch()).isCloseTo(2000, within(1.0));
    assertThat(after.between(0.01, 0.02).pitch()).isBetween(700.0, 1600.0);
    assertThat(after.between(0.5, 2).pitch()).isCloseTo(500, within(0.5));
    assertThat(before.then(after).between(0.1, 3).largestStep()).isLessThan(2 * SMOOTH);
    // The glide's time constant is 20 ms, over which it runs 1.5 ahead of the new rate.
    assertThat(voice.time()).isCloseTo(2 + 1 + 0.03, within(0.005));
    double left = (10 - voice.time()) / 0.5;
    assertThat(lastSound(rig.render(15)) / (double) RATE).isCloseTo(left, within(0.01));
    assertThat(voice.time()).isCloseTo(10, within(1e-3));
  }

  @Test
  void aSlowedRecordingKeepsItsTreble() {
    files.tone("high.wav", 18_000, 2);
    Rig rig = rig("high", "");
    rig.audio.play("s").rate(0.5);
    assertThat(rig.render(1).between(0.2, 1).amplitudeAt(9000)).isCloseTo(0.5, within(0.02));
  }

  @Test
  void underDopplerTimeEndsAtTheLengthOfTheFile() {
    Rig rig = rig("tone", "");
    rig.audio.doppler(1);
    Voice voice =
        rig.audio.play("s", Play.at(new Vector3f(0, 0, -2)).velocity(new Vector3f(0, 0, 100)));
    rig.render(3.5);
    assertThat(voice.time()).isCloseTo(3.5 * 343 / 243, within(0.01));
    rig.render(3.7);
    assertThat(voice.isPlaying()).isFalse();
    assertThat(voice.time()).isCloseTo(10, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"stream: false", "stream: true"})
  void fromStartsInsideTheFileAndAfterItsDelay(String kept) {
    Rig rig = rig("count", kept);
    Voice voice = rig.audio.play("s", Play.defaults().from(2).delay(0.1001));
    assertThat(voice.time()).isEqualTo(2);
    Clip clip = rig.render(1.5);
    assertThat(clip.firstSound()).isEqualTo(4805 + 1);
    assertThat(frameOf(clip.left[4805 + 1000])).isEqualTo(2 * RATE + 1000);
    assertThat(lastSound(clip)).isEqualTo(4805 + RATE - 1);
  }

  @Test
  void fadeInIsALineFromTheFirstFrame() {
    Rig rig = rig("flat", "");
    rig.audio.play("s", Play.defaults().fadeIn(1).from(4));
    Clip clip = rig.render(2);
    assertThat(clip.left[RATE / 4]).isCloseTo(0.125f, within(1e-4f));
    assertThat(clip.left[RATE + 200]).isEqualTo(0.5f);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFadeIsALineThatAPauseHoldsAndThatLeavesTheVoiceAlive(boolean loops) {
    Rig rig = rig("flat", "");
    Voice voice = rig.audio.play("s", Play.defaults().loop(loops));
    rig.render(0.2);
    voice.fade(0, 2);
    assertThat(rig.render(1).left[RATE / 2]).isCloseTo(0.375f, within(0.002f));
    voice.pause(true);
    rig.render(3);
    voice.pause(false);
    Clip rest = rig.render(1.5);
    assertThat(rest.left[RATE / 2]).isCloseTo(0.125f, within(0.004f));
    assertThat(rest.between(1.2, 1.5).peak()).isZero();
    assertThat(voice.isPlaying()).isTrue();
    assertThat(voice.isVirtual()).isEqualTo(loops);

    voice.fade(0.5, 1);
    Clip back = rig.render(1.5);
    assertThat(back.left[RATE / 2]).isCloseTo(0.125f, within(0.004f));
    assertThat(back.left[RATE * 14 / 10]).isCloseTo(0.25f, within(1e-5f));
    assertThat(back.largestStep()).isLessThan(1e-4);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 1e-7})
  void aRecordingStartedInSilenceLivesToBeFadedIn(double volume) {
    Rig rig = rig("flat", "");
    Voice voice = rig.audio.play("s", Play.defaults().volume(volume));
    assertThat(rig.render(0.5).peak()).isLessThan(1e-6);
    voice.fade(1, 1);
    Clip clip = rig.render(1.5);
    assertThat(clip.left[RATE / 2]).isCloseTo(0.25f, within(0.002f));
    assertThat(clip.left[RATE * 14 / 10]).isCloseTo(0.5f, within(1e-5f));
  }

  @ParameterizedTest
  @ValueSource(strings = {"stream: false", "stream: true"})
  void aPlayedLoopGoesRoundUntilToldToFinishItsLap(String kept) {
    Rig rig = rig("count", kept);
    Voice voice = rig.audio.play("s", Play.defaults().loop(true));
    Clip laps = rig.render(4);
    assertThat(frameOf(laps.left[3 * RATE + 5])).isEqualTo(5);
    assertThat(voice.time()).isCloseTo(1, within(0.003));
    assertThat(voice.length()).hasValue(3);

    voice.loop(false);
    Clip rest = rig.render(3);
    assertThat(lastSound(rest)).isEqualTo(2 * RATE - 1);
    assertThat(frameOf(rest.left[2 * RATE - 200])).isEqualTo(3 * RATE - 200);
    assertThat(voice.isPlaying()).isFalse();
    assertThat(voice.time()).isCloseTo(3, within(1e-3));
  }

  @ParameterizedTest
  @ValueSource(strings = {"stream: false", "stream: true"})
  void aOneShotCanBeMadeToLoopAsItPlaysAndAgainAndAgain(String kept) {
    Rig rig = rig("count", kept);
    Voice voice = rig.audio.play("s");
    rig.render(1);
    voice.loop(true).loop(false).loop(true);
    Clip laps = rig.render(6);
    assertThat(frameOf(laps.left[2 * RATE - 1])).isEqualTo(3 * RATE - 1);
    assertThat(frameOf(laps.left[2 * RATE + 1])).isEqualTo(1);
    assertThat(frameOf(laps.left[5 * RATE + 9])).isEqualTo(9);
    assertThat(voice.time()).isCloseTo(1, within(0.003));
    voice.loop(false);
    rig.render(1);
    voice.loop(true);
    rig.render(2);
    voice.seek(2).loop(false);
    assertThat(lastSound(rig.render(3))).isEqualTo(RATE - 1);
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void aLoopRegionEndsWithItsLapWithoutAClick() {
    Rig rig = rig("flat", "loop: {start: 48000, end: 96000}");
    Voice voice = rig.audio.play("s");
    rig.render(2.4);
    voice.loop(false);
    Clip rest = rig.render(2);
    assertThat(lastSound(rest)).isEqualTo(RATE * 6 / 10 - 1);
    assertThat(rest.largestStep()).isLessThan(0.01);
  }

  @Test
  void aVirtualLoopFinishesItsLapTooAndABanksLoopCanBePlayedOnce() {
    Rig rig = rig("count", "loop: true");
    Voice silent = rig.audio.play("s", Play.defaults().volume(0));
    Voice once = rig.audio.play("s", Play.defaults().loop(false));
    rig.render(4);
    assertThat(once.isPlaying()).isFalse();
    assertThat(silent.isVirtual()).isTrue();
    silent.loop(false).rate(2);
    rig.render(0.95);
    assertThat(silent.isPlaying()).isTrue();
    rig.render(0.1);
    assertThat(silent.isPlaying()).isFalse();
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(2);
  }

  @Test
  void aVirtualLoopKeepsTimeAtItsRateAndItsBuss() {
    Rig rig = rig("count", "loop: true");
    Voice voice = rig.audio.play("s", Play.defaults().volume(0)).rate(2);
    rig.render(0.4);
    rig.audio.bus("sfx").rate(0.25);
    rig.render(2);
    assertThat(voice.time()).isCloseTo(1.8, within(0.003));
    voice.volume(1);
    assertThat(frameOf(rig.render(1).left[RATE * 8 / 10]) / (double) RATE)
        .isCloseTo(2.2, within(0.003));
  }

  @Test
  void aPlaysBusReplacesTheSoundsOwnAndAnUnknownOneIsIgnored() {
    Rig rig = rig("flat", "");
    rig.audio.bus("world").mute(true);
    Voice lost = rig.audio.play("s", Play.defaults().bus("nowhere"));
    rig.audio.play("s", Play.defaults().bus("weapons"));
    assertThat(rig.render(0.1).peak()).isEqualTo(0.5);
    rig.audio.bus("weapons").stop();
    assertThat(rig.render(0.1).between(0.01, 0.1).peak()).isZero();
    assertThat(lost.isPlaying()).isTrue();
    rig.audio.bus("sfx").stop(1);
    assertThat(lost.isPlaying()).isFalse();
  }

  @Test
  void onEndComesOnceFromUpdateHoweverTheVoiceEnds() {
    Rig rig =
        new Rig(
            files.engine("{samples: [{id: 's', bus: 'world', close: 'count.wav'}]}").maxVoices(2));
    List<String> ended = new ArrayList<>();
    rig.audio.play("s", Play.defaults().volume(0.1)).onEnd(() -> ended.add("stolen"));
    Voice runs =
        rig.audio
            .play("s")
            .onEnd(
                () -> {
                  throw new IllegalStateException("the game's bug");
                })
            .onEnd(() -> ended.add("ran out"));
    rig.audio.play("s").onEnd(() -> ended.add("stopped")).stop();
    rig.audio.play("nothing").onEnd(() -> ended.add("refused"));
    rig.render(0.1);
    assertThat(ended).isEmpty();
    rig.audio.update();
    assertThat(ended).containsExactlyInAnyOrder("stolen", "stopped", "refused");
    rig.render(4);
    runs.onEnd(() -> ended.add("late"));
    rig.audio.update();
    rig.audio.update();
    assertThat(ended).hasSize(5).endsWith("ran out", "late");
  }

  @Test
  void panOnAStereoFileIsABalance() {
    Clip[] heard = new Clip[3];
    double[] pans = {Double.NaN, 0, 0.5};
    for (int i = 0; i < 3; i++) {
      Rig rig = rig("pair", "");
      rig.audio.play("s", i == 0 ? Play.defaults() : Play.defaults().pan(pans[i]));
      heard[i] = rig.render(0.5);
    }
    assertThat(heard[1].left).isEqualTo(heard[0].left);
    assertThat(heard[1].right).isEqualTo(heard[0].right);
    assertThat(heard[2].right).isEqualTo(heard[0].right);
    assertThat(heard[2].amplitudeAt(500)).isCloseTo(0.5 * Math.sqrt(0.5), within(1e-3));
    assertThat(heard[2].amplitudeAt(1500)).isLessThan(1e-4);
  }

  @Test
  void aStereoFileThatIsGivenAPositionSoundsAsIfItHadStartedThere() {
    Vector3f right = new Vector3f(3, 0, -1);
    Rig moved = rig("pair", "");
    Rig placed = rig("pair", "");
    Voice voice = moved.audio.play("s");
    placed.audio.play("s", Play.at(right));
    moved.render(0.2);
    placed.render(0.2);
    voice.position(right);
    Clip got = moved.render(1);
    Clip wanted = placed.render(1).between(0.5, 1);
    assertThat(got.largestStep()).isLessThan(2 * SMOOTH);
    assertThat(Clip.difference(got.between(0.5, 1).right, wanted.right)).isLessThanOrEqualTo(1e-4);
    assertThat(Clip.difference(got.between(0.5, 1).left, wanted.left)).isLessThanOrEqualTo(1e-4);
    Clip swapped = new Clip(/* left= */ wanted.right, /* right= */ wanted.left);
    assertThat(swapped.amplitudeAt(500)).isGreaterThan(0.1);
  }
}
