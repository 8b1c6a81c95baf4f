package dev.earshot.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoldenPlansTest {
  private static final String BANK =
      """
      {sounds: [
        {id: 'beep', bus: 'ui', duration: 0.1, falloff: {model: 'linear', range: 50}, layers: [{
          source: {kind: 'osc', frequency: {set: 1000}}, envelope: [[0, 0.5, 'set']]}]},
        {id: 'thud', bus: 'ui', duration: {param: 'size', scale: 0.5}, layers: [{
          source: {kind: 'noise'}, envelope: [[0, 0.25, 'set']]}]}],
       loops: [{id: 'hum', bus: 'ui', source: {kind: 'osc', frequency: {set: {param: 'rpm', scale: 60}}}}],
       samples: [{id: 'beep', bus: 'ui', close: ['a.wav', 'b.wav', 'c.wav'], falloff: {model: 'linear', range: 40}}]}
      """;

  @TempDir Path dir;

  private static GoldenPlans plans(String bank) {
    return GoldenPlans.of(SoundBank.parse(bank));
  }

  private Path recorded() {
    Path file = dir.resolve("new/sounds.golden.jsonl");
    plans(BANK).record(file);
    return file;
  }

  @Test
  void anUnchangedBankPassesEvenWithWindowsLineEnds() throws IOException {
    Path file = recorded();
    Files.writeString(file, Files.readString(file).replace("\n", "\r\n"));
    assertThat(plans(BANK).differences(file)).isEmpty();
    plans(BANK).check(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "set: 1000  | set: 1000.0000000001 | beep (near fallback): layers[0].source.frequency",
        "scale: 0.5 | scale: 0.75          | thud (near): layers[0].duration: 0.5 -> 0.75",
        "scale: 60  | scale: 70            | 60 -> 70",
        "range: 40  | range: 10            | beep (far): audible -> inaudible",
        "c.wav      | d.wav                | \"c.wav\" -> \"d.wav\"",
        "thud       | bump                 | thud: recorded, but not among the sounds checked",
        "thud       | bump                 | bump: new, not recorded yet",
      })
  void aChangeFailsAndIsNamed(String from, String to, String message) {
    Path file = recorded();
    assertThatThrownBy(() -> plans(BANK.replace(from, to)).check(file))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "low.ogg     | mid.ogg     | car (near): layers[0].source.url",
        "scale: 2    | scale: 3    | car (near): layers[0].source.rate: 2 -> 3",
        "offset: 0.5 | offset: 0.6 | car (near): layers[0].source.offset",
        "end: 900    | end: 901    | car (near): layers[0].source.loopEnd",
        "wet: 0.2    | wet: 0.3    | call (near): wet: 0.2 -> 0.3",
        "[300, 400]  | [300, 500]  | call (near): filters",
      })
  void recordingsInLayersAndASamplesShapingAreHeldToo(String from, String to, String message) {
    String bank =
        """
        {loops: [{id: 'car', bus: 'ui', source: {kind: 'sample', url: 'low.ogg', offset: 0.5,
           rate: {param: 'rpm', scale: 2}, loop: {start: 100, end: 900}}}],
         samples: [{id: 'call', bus: 'ui', close: 'a.wav', wet: 0.2,
           filters: [{type: 'highpass', frequency: [300, 400]}]}]}
        """;
    Path file = dir.resolve("sounds.golden.jsonl");
    plans(bank).record(file);
    plans(bank).check(file);
    assertThatThrownBy(() -> plans(bank.replace(from, to)).check(file))
        .hasMessageContaining(message);
  }

  @Test
  void aMissingFileFailsUntilThePropertyRecordsIt() {
    Path file = dir.resolve("sounds.golden.jsonl");
    assertThatThrownBy(() -> plans(BANK).check(file))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining("-Dearshot.golden.record=true");
    assertThat(file).doesNotExist();
    System.setProperty("earshot.golden.record", "true");
    try {
      plans(BANK).check(file);
    } finally {
      System.clearProperty("earshot.golden.record");
    }
    assertThat(file).hasSameBinaryContentAs(recorded());
  }

  @Test
  void aSoundThatCannotBePlannedLeavesTheFile() throws IOException {
    Path file = recorded();
    String before = Files.readString(file);
    GoldenPlans endless =
        plans(BANK.replace("id: 'thud',", "id: 'thud', tail: 100,")).param("size", 1100);
    assertThatThrownBy(() -> endless.record(file)).hasMessageContaining("thud");
    assertThat(file).hasContent(before);
  }

  @Test
  void aNewerOrDamagedFileIsRefusedWithItsLine() throws IOException {
    Path file = recorded();
    String text = Files.readString(file);
    Files.writeString(file, text.replace("\"version\":1", "\"version\":2"));
    assertThatThrownBy(() -> plans(BANK).check(file)).hasMessageContaining("upgrade");
    Files.writeString(file, text.replaceFirst("\n", "\n<<<<<<< HEAD\n"));
    assertThatThrownBy(() -> plans(BANK).check(file))
        .hasMessageContaining("sounds.golden.jsonl:2:");
  }

  @Test
  void recordingAgainKeepsTheParametersEvenOfAFileInConflict() throws IOException {
    Path file = dir.resolve("sounds.golden.jsonl");
    plans(BANK).param("size", 3).record(file);
    String text = Files.readString(file);
    Files.writeString(file, text.replaceFirst("\n", "\n<<<<<<< HEAD\n"));
    plans(BANK).record(file);
    assertThat(file).hasContent(text);
    plans(BANK).param("size", 4).record(file);
    assertThat(Files.readString(file)).contains("\"size\":4");
  }

  @Test
  void recordingLeavesALaterVersionAlone() throws IOException {
    String later = "{\"version\":2,\"params\":{\"size\":3}}\n";
    Path file = Files.writeString(dir.resolve("sounds.golden.jsonl"), later);
    assertThatThrownBy(() -> plans(BANK).record(file))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("upgrade");
    assertThat(file).hasContent(later);
  }
}
