package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankErrorsTest {
  private static final String VALID =
      """
      {"sounds": [{
        "id": "a", "bus": "world", "duration": 0.5,
        "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"from": 400, "to": 200, "curve": "exp"}},
          "gain": 0.8,
          "envelope": [[0, 1, "set"], ["1d", 0.001, "exp"]]}]}]}
      """;

  private static List<String> problems(String json) {
    return Assertions.assertTimeoutPreemptively(
        Duration.ofSeconds(60),
        () -> Assertions.assertThrows(LoadException.class, () -> SoundBank.parse(json)).problems());
  }

  @Test
  void everyProblemIsListedWithFileLinePathAndCause(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("my.json"),
            VALID
                .replace("world", "wrold")
                .replace("sine", "saw")
                .replace("0.8", "-6")
                .replace("envelope", "envelop"));
    assertThat(catchThrowableOfType(LoadException.class, () -> SoundBank.load(file)).problems())
        .containsExactly(
            file + ":2: $.sounds[0].bus: unknown bus \"wrold\"; did you mean \"world\"?",
            file
                + ":4: $.sounds[0].layers[0].source.wave: unknown word \"saw\"; did you mean \"sawtooth\"?",
            file
                + ":5: $.sounds[0].layers[0].gain: -6 is out of range; it must be from 0 to 100 (a factor, not decibels or percent)",
            file
                + ":6: $.sounds[0].layers[0].envelop: unknown field \"envelop\"; did you mean \"envelope\"?");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      "frequency" | "freq" | 4 | did you mean "frequency"?
      "curve": "exp" | "curve": "exponential" | 4 | did you mean "exp"?
      "curve": "exp" | "curve": "set" | 4 | expected one of linear, exp
      200 | 0 | 4 | write 0.0001
      0.001 | 0 | 6 | write 0.0001
      0.5 | 800 | 2 | from 0 to 600 seconds
      0.5 | "500ms" | 2 | no quotes and no unit
      0.5 | 500ms | 2 | a number has a unit
      "1d" | 1d | 6 | needs quotes
      0.8 | 0,8 | 5 | write a decimal with a point
      0.8 | NaN | 5 | NaN is no value
      0.8 | 1e999 | 5 | a huge number is out of range
      0.8, | 0.8 | 6 | a comma is missing before "
      0.8 | 0.8, "Gain": 1 | 5 | the key "Gain" is repeated
      0.8 | 0.8, "gain": 1 | 5 | the key "gain" is repeated
      0.8 | [1, 2, 3] | 5 | [min, max]
      0.8 | ["0.5", 1] | 5 | gain[0]: expected a number
      0.8 | [0.5, null] | 5 | gain[1]: expected a number, but found null
      "world" | world | 2 | text needs quotes
      "world" | “world” | 2 | left double quotation mark (U+201C)
      "sine" | "si\\\\ne", "w\\nav": 1, "x": "\\q" | 4 | a backslash
      0.8, | "0.8, | 5 | no closing quote
      "exp"]] | "exp"] | 6 | found } where ] is still to be closed
      ]}]}]} | ]}] | 7 | the file ends inside what begins on line 1
      "bus": "world", | `` | 1 | the field "bus" is missing
      "duration": 0.5, | `` | 3 | has no "duration"
      0.5 | 0.5, "group": "undead" | 2 | did you mean "undead_voice"?
      0.5 | 0.5, "falloff": "game-sfx" | 2 | did you mean "game_sfx"?
      0.5 | 0.5, "vars": {"v": null} | 2 | found null
      0.5 | 0.5, "version": 2 | 2 | needs a later Earshot
      0.5 | 0.5, "x\\ny": 2 | 2 | unknown field "x\\u000ay"
      {"sounds" | {"version": 2, "later": 1, "sounds" | 1 | has version 2, and this Earshot reads version 1
      [0, 1, "set"] | [0, 1] | 6 | a time, a value and a curve
      """)
  void oneSlipIsOneProblemThatSaysWhatToDo(String right, String wrong, int line, String cause) {
    assertThat(VALID).contains(right);
    assertThat(problems(VALID.replace(right, wrong)))
        .singleElement()
        .asString()
        .startsWith("<text>:" + line + ": ")
        .contains(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      `` | the file is empty
      [] | a bank is an object
      {} {} | more follows
      {sounds: {}} | put [ ] round it
      {sounds: [{id: 'l', bus: 'ui', source: {kind: 'noise'}}], sets: [{id: 's', variants: ['l']}]} | a loop belongs in "loops"
      {loops: [{id: 'a', bus: 'ui', source: {kind: 'noise'}}], sets: [{id: 'a', variants: ['horn']}]} | the id "a" is repeated
      {sets: [{id: 's', variants: ['sfx_pistl']}]} | unknown sound "sfx_pistl"
      {sets: [{id: 's', variants: ['s']}]} | contains itself
      {sets: [{id: 's', variants: ['horn', 'engine_saw']}]} | all loops or all one-shots
      {sets: [{id: 's', variants: ['horn'], weights: [1, 2]}]} | 2 weights for 1 variants
      {sets: [{id: 's', variants: ['horn'], weights: [null]}]} | found null
      {buses: {a: {parent: 'a'}}} | circle
      {buses: {ui: {parent: 'music'}}} | cannot move
      {curves: {c: {model: 'inverse_square', k: -1}}} | it must be 0 or more
      {samples: [{id: 's', bus: 'ui'}]} | "close" is missing
      {samples: [{id: 's', bus: 'ui', close: 'takes\\new.wav'}]} | in a path, write /
      {samples: [{id: 's', bus: 'ui', close: 'a', pitch: 1}]} | 0.04 is 4% either way
      {samples: [{id: 's', bus: 'ui', close: 'a', fallback: 'engine_saw'}]} | loops, but the sample does not
      {samples: [{id: 's', bus: 'ui', close: 'a', crossover: {from: 90}}]} | nearer than "from"
      {samples: [{id: 's', bus: 'ui', close: 'a', loop: {start: 5, end: 5}}]} | must end after its start
      """)
  void aBankThatMakesNoSenseSaysWhy(String json, String cause) {
    assertThat(problems(json)).singleElement().asString().contains(cause);
  }

  private static String points(int count) {
    return VALID.replace("[0, 1, \"set\"],", "[0, 1, \"set\"],".repeat(count - 1));
  }

  private static String repeats(int count) {
    return VALID
        .replace("0.8", "0.8, repeat: {count: " + count + ", spacing: 0}")
        .replace("]}]}]}", "]}, {source: {kind: 'noise'}, " + Renders.FLAT + "}]}]}");
  }

  @Test
  void whatIsAtALimitLoadsAndOneMoreIsRefused() {
    String full = VALID + " ".repeat((32 << 20) - VALID.length());
    for (String json :
        List.of(points(4096), repeats(1023), VALID.replace("0.5", "600, tail: 0"), full)) {
      assertThat(SoundBank.parse(json).ids()).containsExactly("a");
    }
    assertThat(problems(points(4097)))
        .singleElement()
        .asString()
        .contains("4097 envelope points; the limit is 4096");
    assertThat(problems(repeats(1024)))
        .singleElement()
        .asString()
        .contains("1025 layers after repeats");
    assertThat(problems(VALID.replace("0.5", "[1, 600], tail: 1")))
        .singleElement()
        .asString()
        .contains("601 s");
    assertThat(problems(full + " ")).singleElement().asString().contains("32 MB");
    assertThat(problems("[".repeat(100_000)))
        .singleElement()
        .asString()
        .contains("nested more than 32 deep");
  }

  @Test
  void anEndlessFileIsRefusedAtTheLimit() {
    InputStream endless =
        new InputStream() {
          @Override
          public int read() {
            return ' ';
          }

          @Override
          public int read(byte[] into, int at, int length) {
            return length;
          }
        };
    assertThatThrownBy(() -> SoundBank.load(name -> endless, "big.json"))
        .hasMessageContainingAll("big.json", "32 MB");
  }

  @Test
  void aFloodOfProblemsIsCutShort() {
    String groups =
        IntStream.range(0, 1000)
            .mapToObj(i -> "g" + i + ": {oops: 1}")
            .collect(Collectors.joining(",", "{groups: {", "}}"));
    assertThat(problems(groups)).hasSize(501).last().asString().contains("500 more problems");
  }
}
