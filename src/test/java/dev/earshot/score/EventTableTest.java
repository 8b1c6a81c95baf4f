package dev.earshot.score;

import static dev.earshot.score.Tones.LEVEL;
import static dev.earshot.score.Tones.shot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.List;
import java.util.Map;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class EventTableTest {
  private enum Food {
    GRUB,
    PEBBLE
  }

  static final String BANK =
      """
      {"sounds": [%s, %s], "loops": [%s],
       "snapshots": {"cave": {"music": {"volume": 0.5}}},
       "scores": [{"id": "theme", "bpm": 60, "stems": [{"sound": "pad", "gain": {"param": "dawn"}}]}],
       "events": {
         "hop": "soft",
         "land": [{"when": {"hardness": {"below": 0.7}}, "play": "soft"}, "hard"],
         "eat": [{"when": {"kind": "grub", "count": 2}, "play": "hard"}, {"when": {"kind": "grub"}, "play": "soft"}],
         "ui": [{"when": {"which": ["move", "nav"]}, "play": "hard"}, {"when": {"which": "hover"}}, {"play": "soft"}],
         "bump": {"when": {"force": {"atLeast": 0.2, "below": 1}, "alive": true}, "play": "soft", "volume": {"arg": "force"}},
         "begin": {"score": "theme", "set": {"dawn": 1}},
         "sun": {"set": {"dawn": {"arg": "height"}}},
         "cave": {"snapshot": "cave", "weight": {"arg": "inside"}},
         "end": {"stinger": "hard", "stopScore": "music", "on": "beat"},
         "line": {"say": {"arg": "key"}, "speaker": "Crow", "text": {"arg": "text"}}}}
      """
          .formatted(
              shot("soft", "world", 500, 0.1),
              shot("hard", "world", 2000, 0.1),
              Tones.loop("pad", "music", 1000));

  private final Rig rig = Rig.dry(BANK);
  private final EventTable table = EventTable.of(rig.audio);

  private String heard(String event, Map<String, ?> arguments) {
    table.emit(event, arguments);
    Clip clip = rig.render(0.2).between(0, 0.09);
    return (clip.amplitudeAt(500) > 0.01 ? "soft" : "")
        + (clip.amplitudeAt(2000) > 0.01 ? "hard" : "");
  }

  private double music() {
    return rig.render(1.2).between(1, 1.2).amplitudeAt(1000) / LEVEL;
  }

  @Test
  void theFirstRuleThatMatchesPlays() {
    assertThat(heard("hop", Map.of())).isEqualTo("soft");
    assertThat(heard("land", Map.of("hardness", 0.69))).isEqualTo("soft");
    assertThat(heard("land", Map.of("hardness", 0.7))).isEqualTo("hard");
    assertThat(heard("land", Map.of("hardness", 0.7f))).isEqualTo("hard");
    assertThat(heard("land", Map.of("hardness", Double.NaN))).isEqualTo("hard");
    assertThat(heard("land", Map.of())).isEqualTo("hard");
    assertThat(heard("eat", Map.of("kind", Food.GRUB))).isEqualTo("soft");
    assertThat(heard("eat", Map.of("kind", "grub", "count", 2L))).isEqualTo("hard");
    assertThat(heard("eat", Map.of("kind", Food.PEBBLE))).isEmpty();
  }

  @Test
  void aliasesShareARuleAndTheDefaultTakesTheRest() {
    assertThat(heard("ui", Map.of("which", "move"))).isEqualTo("hard");
    assertThat(heard("ui", Map.of("which", "Nav"))).isEqualTo("hard");
    assertThat(heard("ui", Map.of("which", "hover"))).isEmpty();
    assertThat(heard("ui", Map.of("which", "shop"))).isEqualTo("soft");
  }

  @Test
  void anArgumentScalesThePlaysOwnVolume() {
    assertThat(table.emit("bump", Map.of("force", 1, "alive", true))).isFalse();
    assertThat(table.emit("bump", Map.of("force", 0.5, "alive", false))).isFalse();
    assertThat(table.emit("bump", Map.of("force", 0.2, "alive", true), Play.defaults().volume(2)))
        .isTrue();
    assertThat(rig.render(0.09).amplitudeAt(500) / LEVEL).isCloseTo(0.4, within(0.004));
  }

  @Test
  void rulesSteerParametersScoresAndSnapshots() {
    table.emit("begin");
    assertThat(music()).isCloseTo(1, within(0.004));
    table.emit("sun", Map.of("height", 0.6));
    table.emit("cave", Map.of("inside", true));
    assertThat(music()).isCloseTo(0.3, within(0.004));
    table.emit("cave", Map.of("inside", false));
    assertThat(Log.during(() -> table.emit("sun")))
        .singleElement()
        .asString()
        .contains("sun", "height");
    assertThat(music()).isCloseTo(0.6, within(0.004));

    table.emit("end");
    Clip ending = rig.render(1);
    assertThat(ending.between(0.3, 0.4).amplitudeAt(1000) / LEVEL).isCloseTo(0.6, within(0.004));
    assertThat(ending.between(0.42, 0.49).amplitudeAt(2000)).isCloseTo(LEVEL, within(1e-3));
    assertThat(ending.between(0.52, 1).peak()).isZero();
  }

  @Test
  void aRuleSaysALine() {
    assertThat(heard("line", Map.of("key", "hard", "text", "Up."))).isEqualTo("hard");
    assertThat(rig.events(SoundEvent.Type.CAPTION).get(0).text()).contains("Up.");
  }

  @Test
  void aLaterBankReplacesAnEventAndAnUnknownOneIsReportedOnce() {
    rig.audio.addBank(SoundBank.parse(BANK.replace("\"hop\": \"soft\"", "\"hop\": \"hard\"")));
    assertThat(heard("hop", Map.of())).isEqualTo("hard");
    assertThat(Log.during(() -> List.of("lnd", "lnd").forEach(table::emit)))
        .singleElement()
        .asString()
        .contains("land");
  }

  private static Rig guard() {
    return Rig.dry(
        """
        {loops: [{id: 'hum', bus: 'world', falloff: {model: 'inverse'},
                  cone: {innerDegrees: 90, outerDegrees: 180, gain: 0.25},
                  source: {kind: 'osc', frequency: 200}}],
         events: {hum: {start: 'hum'}, turn: {steer: 'hum'}}}
        """);
  }

  private static double hum(Rig rig) {
    return rig.render(1.2).between(1, 1.2).amplitudeAt(200);
  }

  @Test
  void anEventTurnsASoundThatIsRunning() {
    Rig rig = guard();
    EventTable events = EventTable.of(rig.audio);
    events.emit("hum", Map.of(), Play.at(0, 0, -2).facing(0, 0, 1));
    double facingUs = hum(rig);
    events.emit("turn", Map.of(), Play.defaults().facing(0, 0, -1));
    assertThat(hum(rig) / facingUs).isCloseTo(0.25, within(0.005));
    events.emit("turn", Map.of(), Play.at(0, 0, -2));
    assertThat(hum(rig) / facingUs).isCloseTo(0.25, within(0.005));
  }

  @Test
  void startingASoundAlongItsLineAgainLeavesItThere() {
    Rig rig = guard();
    Play river = Play.along(List.of(new Vector3f(-50, 0, -2), new Vector3f(50, 0, -2)));
    EventTable.of(rig.audio).emit("hum", Map.of(), river);
    double before = hum(rig);
    EventTable.of(rig.audio).emit("hum", Map.of(), river);
    assertThat(hum(rig) / before).isCloseTo(1, within(0.005));
  }
}
