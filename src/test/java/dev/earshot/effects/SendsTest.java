package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.SMOOTH;
import static dev.earshot.effects.Desk.frames;
import static dev.earshot.effects.Desk.hum;
import static dev.earshot.effects.Desk.impulse;
import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.logOf;
import static dev.earshot.effects.Desk.roughness;
import static dev.earshot.effects.Desk.signal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import dev.earshot.settings.AudioSettings;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a bus's sound goes, and how loud. */
class SendsTest {
  /** The hall only delays, so that an impulse shows the direct way and the send apart. */
  private static final String HALL =
      "hall: {effects: {type: 'delay', seconds: 0.01, feedback: 0, mix: 1}, %s}";

  private static final String RADIO = "radio: {parent: 'sfx', volume: 0.8, sends: {hall: 0.3}}";

  private static Rig open(String radio, String hall) {
    return new Desk()
        .sound("in", "radio", impulse())
        .sound("hum", "radio", hum(2))
        .open("buses: {%s, %s}".formatted(radio, HALL.formatted(hall)));
  }

  private static void assertHeard(Rig rig, double direct, double sent) {
    rig.render(0.1);
    rig.audio.play("in");
    // From the block's start, where the play lands.
    Clip clip = rig.render(0.1);
    int first = Math.max(0, clip.firstSound() - (direct == 0 ? frames(0.01) : 0));
    float[] wanted =
        signal(clip.left.length, i -> i == first ? direct : i == first + frames(0.01) ? sent : 0);
    assertThat(largestDifference(clip.left, wanted)).isLessThan(1e-6);
  }

  @Test
  void aBusRunsItsEffectsThenItsVolumeThenItsSends() {
    Rig rig =
        open(
            """
            radio: {parent: 'sfx', volume: 0.8, sends: {hall: 0.3},
                    effects: [{type: 'gain', gain: 4}, {type: 'limiter', ceiling: -20, lookAhead: 0}]}
            """,
            "");
    assertHeard(rig, 0.1 * 0.8, 0.1 * 0.8 * 0.3);
  }

  @Test
  void theBanksVolumeMultipliesWithTheGamesAndThePlayers(@TempDir Path folder) {
    Rig rig = open(RADIO, "");
    rig.audio.bus("radio").volume(0.5);
    try (AudioSettings settings = AudioSettings.builder(rig.audio).open(folder.resolve("s.json"))) {
      settings.volume("radio", 0.25);
      assertHeard(rig, 0.1, 0.03);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "sfx,master,0.4,0.12",
    "sfx,sfx,0.4,0.12",
    "sfx,world,0.4,0.12",
    "master,master,0.4,0.12",
    "hall,master,0.8,0.12",
    "world,world,0.8,0.12",
    "world,master,0.8,0.24"
  })
  void aVolumeActsOnceOnEverySendFromUnderIt(
      String halved, String hallsParent, double direct, double sent) {
    Rig rig = open(RADIO, "parent: '%s'".formatted(hallsParent));
    rig.audio.bus(halved).volume(0.5);
    assertHeard(rig, direct, sent);
  }

  @Test
  void aMutedParentLetsNothingOutThroughASend() {
    Rig rig = open(RADIO, "");
    rig.audio.bus("sfx").mute(true);
    assertHeard(rig, 0, 0);
    rig.audio.bus("sfx").mute(false);
    assertHeard(rig, 0.8, 0.24);
  }

  @Test
  void aSnapshotOnTheParentTurnsDownAndDullsTheSend() {
    Rig rig =
        new Desk()
            .sound(
                "in",
                "radio",
                signal(RATE, i -> 0.2 * (Math.sin(i * Math.PI / 240) + Math.sin(i * Math.PI / 3))))
            .open(
                """
                buses: {radio: {parent: 'sfx', sends: {hall: 1}}, hall: {}},
                snapshots: {under: {sfx: {volume: 0.5, lowpass: 800}}}
                """);
    rig.audio.snapshot("under", 1, 0);
    rig.audio.play("in");
    Clip clip = rig.render(0.4).between(0.2, 0.4);
    assertThat(clip.amplitudeAt(100)).isCloseTo(0.2, within(0.002));
    assertThat(clip.amplitudeAt(8000)).isLessThan(0.003);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a: {sends: {b: 0.5}}, b: {sends: {c: 0.5}}, c: {}",
        "c: {}, b: {sends: {c: 0.5}}, a: {sends: {b: 0.5}}"
      })
  void sendsArriveInTheSameBlockWhateverTheOrderWritten(String buses) {
    Rig rig = new Desk().sound("in", "a", impulse()).open("buses: {%s}".formatted(buses));
    rig.audio.play("in");
    assertThat(rig.frames(512).left).isEqualTo(signal(512, i -> i == 0 ? 1.75 : 0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a: {sends: {a: 1}}                                         | a -> a
          a: {sends: {b: 1}}, b: {sends: {c: 0}}, c: {sends: {a: 1}} | a -> b -> c -> a
          sfx: {sends: {world: 1}}                                   | sfx -> world -> sfx
          a: {}, master: {sends: {a: 1}}                             | master -> a -> master
          """)
  void aCycleIsALoadErrorThatShowsTheWay(String buses, String way) {
    assertThatThrownBy(() -> SoundBank.parse("{buses: {%s}}".formatted(buses)))
        .isInstanceOf(LoadException.class)
        .hasMessageContainingAll(".sends.", "makes a cycle: " + way);
  }

  @Test
  void aCycleFromCodeOrFromTwoBanksIsReportedAndIgnored() {
    Rig rig = open(RADIO, "");
    assertThat(logOf(() -> rig.audio.bus("hall").send("radio", 1)))
        .contains("hall -> radio -> hall");
    assertHeard(rig, 0.8, 0.24);

    Rig other = open(RADIO, "");
    SoundBank apart =
        SoundBank.parse("{buses: {hall: {sends: {sfx: 0}}, sfx: {sends: {radio: 1}}, radio: {}}}");
    assertThat(logOf(() -> other.audio.addBank(apart))).contains("would close a cycle");
    assertHeard(other, 0.8, 0.24);
  }

  @Test
  void theGameSetsASendOverItsBanks() {
    Rig rig = open(RADIO, "");
    rig.audio.bus("radio").send("hall", 1);
    assertHeard(rig, 0.8, 0.8);
    assertThat(logOf(() -> rig.audio.bus("radio").send("hal", 1).send("hall", Double.NaN)))
        .contains("Unknown bus \"hal\"", "\"hall\"", "not a finite number");
    assertHeard(rig, 0.8, 0.8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          sends: {hall: {param: 'p'}}                            | 0.5 | 1
          sends: {hall: {param: 'p', points: [[0, 1], [2, 0]]}}  | 1   | 0.75
          sends: {hall: 1}, volume: {param: 'p', scale: -0.5, add: 1} | 1 | 0.5
          """)
  void aLevelFollowsAParameterWithNoClick(String fields, double before, double after) {
    Rig rig = open("radio: {%s}".formatted(fields), "");
    rig.audio.play("hum");
    Clip clip = rig.render(0.303);
    rig.audio.param("p", 1);
    clip = clip.then(rig.render(0.4));
    assertThat(clip.between(0.2, 0.3).peak()).isCloseTo(before, within(1e-3));
    assertThat(clip.between(0.6, 0.7).peak()).isCloseTo(after, within(1e-3));
    assertThat(roughness(clip)).isLessThan(SMOOTH);
  }

  @Test
  void aNewSendFadesIn() {
    Rig rig = open("radio: {}", "");
    rig.audio.play("hum");
    Clip clip = rig.render(0.303);
    rig.audio.bus("radio").send("hall", 1);
    clip = clip.then(rig.render(0.4));
    assertThat(clip.between(0.6, 0.7).peak()).isCloseTo(1, within(1e-3));
    assertThat(roughness(clip)).isLessThan(SMOOTH);
  }
}
