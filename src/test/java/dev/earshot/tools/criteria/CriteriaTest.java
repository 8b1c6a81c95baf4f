package dev.earshot.tools.criteria;

import static dev.earshot.tools.criteria.Criterion.C1;
import static dev.earshot.tools.criteria.Criterion.C10;
import static dev.earshot.tools.criteria.Criterion.C2;
import static dev.earshot.tools.criteria.Criterion.C3;
import static dev.earshot.tools.criteria.Criterion.C4;
import static dev.earshot.tools.criteria.Criterion.C5;
import static dev.earshot.tools.criteria.Criterion.C6;
import static dev.earshot.tools.criteria.Criterion.C7;
import static dev.earshot.tools.criteria.Criterion.C8;
import static dev.earshot.tools.criteria.Criterion.C9;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.tools.criteria.Finding.Check;
import dev.earshot.tools.criteria.Finding.Verdict;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The calibration sound passes, and with one thing spoiled it fails for that very cause. */
class CriteriaTest {
  private static final Calibration CALIBRATION = new Calibration();
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final int HEADER_BYTES = 44;

  /** The calibration bank with fields laid over its first sample; a null takes the field away. */
  private static SoundBank spoiled(String fields, String sets) throws IOException {
    ObjectNode bank = (ObjectNode) JSON.readTree(CALIBRATION.open("bank.json"));
    ObjectNode sample = (ObjectNode) bank.get("samples").get(0);
    sample.setAll((ObjectNode) JSON.readTree("{" + fields.replace('\'', '"') + "}"));
    sample.properties().removeIf(field -> field.getValue().isNull());
    bank.set("sets", JSON.readTree("[" + sets.replace('\'', '"') + "]"));
    byte[] text = JSON.writeValueAsBytes(bank);
    return SoundBank.load(
        name -> new ByteArrayInputStream(name.endsWith(".json") ? text : file(name)), "bank.json");
  }

  /** A calibration file, or one that is made badly. */
  private static byte[] file(String name) throws IOException {
    return switch (name) {
      case "late.wav" -> tone(t -> t < 0.03 ? 0 : Math.exp(-30 * t));
      case "swell.wav" -> tone(t -> t < 0.04 ? 20 * t : 0.8 * Math.exp(-30 * (t - 0.04)));
      case "cut.wav" -> tone(t -> 0.8 * Math.exp(-4 * t));
      case "bloom.wav" -> tone(t -> t < 0.1 ? 0.02 : 0.3);
      default -> CALIBRATION.open(name).readAllBytes();
    };
  }

  /** A 200 Hz tone with an envelope, as long as a far take, whose header it borrows. */
  private static byte[] tone(DoubleUnaryOperator envelope) throws IOException {
    ByteBuffer wav = ByteBuffer.wrap(file("far_1.wav")).order(ByteOrder.LITTLE_ENDIAN);
    wav.position(HEADER_BYTES);
    for (int frame = 0; wav.hasRemaining(); frame++) {
      double t = frame / 48_000.0;
      wav.putShort((short) (32_767 * envelope.applyAsDouble(t) * Math.sin(2 * Math.PI * 200 * t)));
    }
    return wav.array();
  }

  private static Criteria criteria(SoundBank bank, String mix, Subject subject) {
    return new Criteria(() -> Audio.builder().bank(bank).mix(mix), subject, 0.043);
  }

  private static Report all(SoundBank bank, Subject subject) {
    return criteria(bank, "art_scene", subject).measure(EnumSet.allOf(Criterion.class));
  }

  private static void assertFails(Criteria criteria, Criterion criterion, String cause) {
    Finding finding = criteria.measure(Set.of(criterion)).findings().get(0);
    assertThat(finding.verdict()).as(finding.toString()).isEqualTo(Verdict.FAIL);
    assertThat(finding.checks())
        .filteredOn(check -> check.verdict() == Verdict.FAIL)
        .extracting(Check::text)
        .as(finding.toString())
        .anyMatch(text -> text.contains(cause));
  }

  @ParameterizedTest
  @CsvSource({"art_scene, 1", "dry, 3"})
  void theCalibrationSoundPassesAllThatAProgramCanJudge(String mix, int seed) {
    Report report =
        new Criteria(
                () -> Audio.builder().bank(CALIBRATION.bank()).mix(mix).seed(seed),
                Calibration.SUBJECT,
                0.043)
            .measure(EnumSet.allOf(Criterion.class));
    assertThat(report.having(Verdict.PASS))
        .as(report.toJson())
        .containsExactly(C1, C2, C3, C4, C5, C6, C7, C8, C9);
    assertThat(report.having(Verdict.LISTEN)).containsExactly(C10);
    assertThat(report.findings().get(0).figures()).containsEntry("queueMs", 43.0);
    Map<String, Double> distance = report.findings().get(2).figures();
    assertThat(Stream.of(200, 50, 10, 1).map(metres -> distance.get("centroidHzAt" + metres + "m")))
        .isSorted();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          C1 | 'close': ['heavy_1.wav', 'late.wav'], 'tail': null                 | ms after the request
          C1 | 'close': ['swell.wav']                                             | ms after it begins
          C2 | 'far': ['gone.wav']                                                | gone.wav
          C3 | 'falloff': {'model': 'none'}, 'far': null                          | the level is
          C3 | 'cutoffK': 0, 'far': ['light_1.wav']                               | the centroid is
          C3 | 'crossover': {'from': 150, 'to': 400}                              | far takes are 20%
          C4 | 'pan': false                                                       | the balance is +0.00
          C4 | 'close': ['far_1.wav']                                             | behind a wall
          C5 | 'close': ['heavy_1.wav', 'heavy_2.wav', 'heavy_3.wav']             | use 3 of its takes
          C5 | 'close': ['heavy_1.wav']                                           | 9 repeat
          C5 | 'pitch': 0.02                                                      | 2.0%
          C5 | 'pitch': 0.06                                                      | 6.0%
          C6 | 'gain': 3                                                          | the peak is
          C6 | 'gain': 0.05                                                       | must be louder than
          C7 | 'tiers': [{'name': 'only', 'from': 0, 'close': 'light_1.wav'}]     | must differ
          C7 | "'tiers': [{'name': 'a', 'from': 0, 'close': 'heavy_1.wav'}, {'name': 'b', 'from': 0.5, 'close': 'light_1.wav'}]" | must be louder
          C8 | 'far': ['cut.wav']                                                 | cut.wav ends only 17.
          C8 | 'tail': {'indoor': 'field_1.wav', 'outdoor': 'room_1.wav'}         | must be longer outdoors
          C9 | 'cooldown': 0.1                                                    | 10 of 20 plays
          C9 | "'tail': null, 'close': ['light_1.wav', 'light_2.wav', 'light_3.wav', {'url': 'light_4.wav', 'gain': 0.1}]" | under the median
          C9 | 'close': ['bloom.wav'], 'tail': null                               | the last five
          C9 | 'gain': 3                                                          | the peak is
          """)
  void aSpoiledSoundFails(Criterion criterion, String fields, String cause) throws IOException {
    assertFails(criteria(spoiled(fields, ""), "dry", Calibration.SUBJECT), criterion, cause);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0.03", "0.05"})
  void theEndsOfThePitchRangePass(String pitch) throws IOException {
    Criteria criteria = criteria(spoiled("'pitch': " + pitch, ""), "dry", Calibration.SUBJECT);
    assertThat(criteria.measure(Set.of(C5)).having(Verdict.PASS)).containsExactly(C5);
  }

  @Test
  void theLowpassesResonanceDoesNotFailASoundWithNoTopOctave() throws IOException {
    String fields = "'cutoffK': null, 'close': ['field_1.wav'], 'tail': null";
    Criteria criteria = criteria(spoiled(fields, ""), "dry", Calibration.SUBJECT);
    Report report = criteria.measure(Set.of(C3));
    Map<String, Double> figures = report.findings().get(0).figures();
    assertThat(figures.get("centroidHzAt10m")).isGreaterThan(figures.get("centroidHzAt1m"));
    assertThat(report.having(Verdict.PASS)).containsExactly(C3);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      calibration_click | calibration       | plays "calibration_click", not "calibration" from its files
      horn              | horn              | plays the recipe "horn"
      calibraton        | calibration       | did you mean
      """)
  void anActionThatBringsAnotherSoundFails(String action, String expected, String cause) {
    Subject subject =
        new Subject(Calibration.ID, Play.defaults(), Map.of(action, expected), List.of());
    assertFails(criteria(SoundBank.shipped().with(CALIBRATION.bank()), "dry", subject), C2, cause);
  }

  @Test
  void aFallbackIsNeverMeasuredInThePlaceOfItsFiles() throws IOException {
    SoundBank bank = spoiled("'far': ['gone.wav']", "");
    Report report = all(bank, Calibration.SUBJECT);
    assertThat(report.having(Verdict.FAIL)).containsExactly(C2);
    assertThat(report.having(Verdict.PASS)).isEmpty();
    assertThat(criteria(bank, "dry", Calibration.SUBJECT).measure(Set.of(C1)).having(Verdict.FAIL))
        .containsExactly(C2);
  }

  @Test
  void whatARecipeCannotHaveDoesNotPass() {
    Report report = all(SoundBank.shipped(), Subject.of("sfx_glass"));
    assertThat(report.having(Verdict.NOT_APPLICABLE))
        .as(report.toJson())
        .contains(C2, C3, C5, C7, C8);
    assertThat(report.having(Verdict.PASS)).contains(C6, C9);
  }

  @Test
  void norDoesWhatAPlainSampleOrALoopLacks() throws IOException {
    assertThat(
            all(spoiled("'far': null, 'tiers': null, 'tail': null", ""), Calibration.SUBJECT)
                .having(Verdict.NOT_APPLICABLE))
        .containsExactly(C3, C7, C8);
    assertThat(all(SoundBank.shipped(), Subject.of("engine_saw")).having(Verdict.NOT_APPLICABLE))
        .contains(C1, C5, C8, C9);
  }

  @Test
  void aSetThatLayersATakeOverARecipeIsMeasuredAsAWhole() throws IOException {
    SoundBank bank =
        spoiled("", "{'id': 'both', 'play': 'all', 'variants': ['calibration', 'sfx_reload']}");
    assertThat(all(bank, Subject.of("both")).having(Verdict.PASS)).hasSize(9);
  }

  @Test
  void theRecordingLastsThreeSecondsMovesAboutAndEndsQuietly() {
    Waveform heard = criteria(CALIBRATION.bank(), "art_scene", Calibration.SUBJECT).audition();
    assertThat(heard.seconds()).isEqualTo(3);
    assertThat(heard.between(0.7, 1).balance()).isLessThan(-0.5);
    assertThat(heard.between(1.3, 1.5).balance()).isGreaterThan(0.3);
    assertThat(heard.between(2.36, 2.4).peakDb()).isGreaterThan(-12);
    assertThat(heard.endingDb(0.005)).isLessThan(-60);
  }
}
