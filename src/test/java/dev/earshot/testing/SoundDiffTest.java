package dev.earshot.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.SoundBank;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** With no script. Each bank is as small as its subject allows, since all of it is rendered. */
class SoundDiffTest {
  private static final String PING =
      """
      sounds: [{id: 'ping', bus: 'world', layers: [{duration: 0.1, gain: 0.1,
        source: {kind: 'osc', frequency: 900}, envelope: [[0, 1, 'set'], ['1d', 0, 'linear']]}]}],
      """;
  private static final String HUM =
      "loops: [{id: 'hum', bus: 'music', volume: 0.1, source: {kind: 'osc', frequency: 200}}],";

  @TempDir Path folder;

  private static SoundBank bank(String entries, String value) {
    String sounds = entries.contains("hum") ? HUM : PING;
    return SoundBank.parse("{" + sounds + entries.replace("?", value) + "}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          bus sfx: loudness -6.0 dB                     | 1      | 0.5     | buses: {sfx: {volume: ?}}
          bus world: loudness -6.0 dB                   | 1      | 0.5     | buses: {world: {volume: {param: 'calm', scale: ?}}}
          bus world: loudness                           | 9000   | 400     | buses: {world: {effects: [{type: 'lowpass', frequency: ?}]}}
          bus music: defined differently: duck          | 0.5    | 0.2     | buses: {music: {duck: [{by: 'sfx', gain: ?}]}}
          score calm: loudness -6.0 dB                  | 1      | 0.5     | scores: [{id: 'calm', stems: [{sound: 'hum', gain: ?}]}]
          score calm: defined differently: bpm          | 90     | 120     | scores: [{id: 'calm', bpm: ?, stems: [{sound: 'hum'}]}]
          room hall: length                             | 1      | 3       | rooms: {hall: {box: [[-9, -9, -9], [9, 9, 9]], reverb: {seconds: ?, wet: 0.1}}}
          room hall: length                             | 1      | 3       | rooms: {hall: {box: [[20, 20], [40, 30]], reverb: {seconds: ?, wet: 0.1}}}
          room hall: defined differently: wall          | 1      | 0.5     | rooms: {hall: {box: [[1, 1, 1], [9, 9, 9]], wall: ?}}
          snapshot dim: defined differently             | 0.5    | 0.1     | snapshots: {dim: {sfx: {volume: ?}}}
          event go: defined differently                 | 1      | 0.5     | events: {go: [{play: 'ping', volume: ?}]}
          group few: defined differently: cooldown      | 0.1    | 1       | groups: {few: {cooldown: ?}}
          mix night: defined differently                | 0.9    | 0.5     | mixes: {night: {master: ?}}
          list: defined differently: gap                | 20     | 30      | playlists: [{id: 'list', tracks: ['ping'], gap: ?}]
          """)
  void aChangeIsPinnedOnTheOneThingThatHasIt(String line, String old, String next, String entries) {
    assertThat(SoundDiff.between(bank(entries, old), bank(entries, next)).mix("dry").differences())
        .singleElement()
        .asString()
        .startsWith(line);
  }

  @Test
  void aChangeWithinTheThresholdsIsNone() {
    String entries =
        "buses: {music: {volume: ?}}, scores: [{id: 'calm', stems: [{sound: 'hum', gain: ?}]}]";
    SoundDiff.between(bank(entries, "1"), bank(entries, "0.95")).check();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5})
  void anyOneTakeThatIsReplacedIsNoticed(int take) throws IOException {
    String json =
        "{samples: [{id: 'step', bus: 'sfx', close: ['0.wav', '1.wav', '2.wav', '3.wav', '4.wav', '5.wav']}]}";
    for (int i = 0; i < 6; i++) {
      Wavs.tone(folder.resolve("old/" + i + ".wav"), 500, 0.1);
      Wavs.tone(folder.resolve("new/" + i + ".wav"), i == take ? 2000 : 500, 0.1);
    }
    assertThat(differences(json)).singleElement().asString().startsWith("step: ");
  }

  @Test
  void equalBanksInTwoFoldersDoNotDiffer() throws IOException {
    Wavs.tone(folder.resolve("old/a.wav"), 500, 0.1);
    Wavs.tone(folder.resolve("new/a.wav"), 500, 0.1);
    String json =
        """
        {samples: [{id: 'a', bus: 'sfx', close: 'a.wav', cone: {gain: 0.5}}],
         scatters: [{id: 'some', sounds: ['a'], every: [4, 5]}],
         buses: {music: {duck: [{by: 'sfx'}]}}, snapshots: {dim: {sfx: {lowpass: 500}}},
         rooms: {hall: {box: [[1, 1, 1], [9, 9, 9]]}},
         portals: {door: {between: ['hall', 'outside'], position: [1, 2, 2]}},
         events: {go: [{when: {speed: {below: 3}, kind: ['x', 'y']}, play: 'a'}]}}
        """;
    assertThat(differences(json)).isEmpty();
  }

  private List<String> differences(String json) throws IOException {
    return SoundDiff.between(
            SoundBank.load(Files.writeString(folder.resolve("old/bank.json"), json)),
            SoundBank.load(Files.writeString(folder.resolve("new/bank.json"), json)))
        .mix("dry")
        .differences();
  }
}
