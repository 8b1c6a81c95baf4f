package dev.earshot.banks;

import static dev.earshot.banks.Plans.assertNumbers;
import static dev.earshot.banks.Renders.FLAT;
import static dev.earshot.banks.Renders.recipe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.DistanceMode;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.SoundBank;
import dev.earshot.SoundPlan;
import dev.earshot.internal.control.json.Json;
import java.util.Optional;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanningTest {
  private static final PlanInput SEVEN = PlanInput.seed(7);
  private static final String NOISE = "source: {kind: 'noise', offset: 'random'}, " + FLAT;

  private static Optional<SoundPlan> plan(String fields, PlanInput input) {
    return Planner.planSound(
        SoundBank.parse(recipe("duration: 1, " + fields, NOISE)).recipe("s"), input);
  }

  @Test
  void theScreamAtTwelveMetresHasItsWorkedNumbers() {
    JsonNode plan = Plans.of(SoundBank.shipped("library"), "scream_hoarse", SEVEN.distance(12));
    assertThat(
            Plans.numbers(
                plan,
                "/level",
                "/layers/0/duration",
                "/layers/0/modulators/0/rate",
                "/layers/0/source/offset"))
        .containsExactly(
            0.536480686695279, 1.0046819012612105, 31.557624318171293, 0.97690763277933);
  }

  @Test
  void aChannelHasASeedOfItsOwnWhichMayBeSignedOrUnsigned() {
    Optional<SoundPlan> weapons = plan("tail: 0", PlanInput.channel(1, "weapons"));
    assertThat(weapons)
        .isEqualTo(plan("tail: 0", PlanInput.seed(3_580_447_623L)))
        .isEqualTo(plan("tail: 0", PlanInput.seed(-714_519_673)))
        .isNotEqualTo(plan("tail: 0", PlanInput.seed(1)));
    assertNumbers(
        Plans.of(recipe("duration: 1", NOISE), PlanInput.channel(9, "é🔔")),
        "/layers/0/source/offset",
        Draws.ofChannel(9, "é🔔").next());
  }

  @Test
  void drawsGoVarsThenDurationThenEachLayerAsWrittenWithItsOffsetLast() {
    JsonNode plan =
        Plans.of(
            """
        {id: 's', bus: 'world', layers: [
          {source: {kind: 'noise', offset: 'random', offsetScale: 0.5}, envelope: [[0, 1, 'set']],
           modulators: [{depth: [0, 1], rate: [10, 20], target: 'gain'}], gain: {param: 'a'},
           filters: [{q: [1, 2], frequency: {over: [0.1, 0.2], to: [5, 6], from: [7, 8]}, type: 'notch'}],
           repeat: {count: 2, spacing: 0.25}, at: [0, 1]},
          {source: {kind: 'formant_voice', formants: [{frequency: [600, 700]}], frequency: {from: [90, 99], to: 'from'},
                    vibrato: {rate: 5, depth: 0.1}}, gain: {param: 'b'}, envelope: [[0, 1, 'set']]},
          {source: {kind: 'noise', offset: 'fit'}, duration: 0.5, envelope: [[0, 1, 'set']]}],
         duration: [2, 3], vars: {b: [1, 2], a: [3, 4]}}
        """,
            SEVEN);
    Draws d = new Draws(7);
    assertNumbers(
        plan,
        "/layers/2/level /layers/0/level /layers/0/duration",
        d.between(1, 2),
        d.between(3, 4),
        d.between(2, 3));
    JsonNode first = plan.at("/layers/0");
    assertNumbers(
        first,
        "/modulators/0/depth /modulators/0/rate /filters/bank/0/q",
        d.next(),
        d.between(10, 20),
        d.between(1, 2));
    assertNumbers(
        first.at("/filters/bank/0/frequency"),
        "/at /to /from",
        d.between(0.1, 0.2),
        d.between(5, 6),
        d.between(7, 8));
    double at = d.next();
    double offset = d.next() * 0.5;
    assertNumbers(
        plan,
        "/layers/0/at /layers/0/source/offset /layers/1/at /layers/1/source/offset /length",
        at,
        offset,
        at + 0.25,
        offset,
        at + 0.25 + first.get("duration").asDouble() + 0.05);
    JsonNode voice = plan.at("/layers/2/source");
    assertNumbers(voice, "/formants/0/frequency", d.between(600, 700));
    double pitch = d.between(90, 99);
    assertNumbers(
        voice,
        "/frequency/from /frequency/to /vibrato/depth /breath/offset",
        pitch,
        pitch,
        pitch / 10,
        d.next());
    assertNumbers(plan, "/layers/3/source/offset", d.next() * (1.5 - 0.5));
  }

  @Test
  void aVarThatTheCallerGivesDrawsNothing() {
    String bank = recipe("vars: {v: [1, 2]}, duration: {param: 'v', scale: 2, add: 0.5}", NOISE);
    assertNumbers(
        Plans.of(bank, SEVEN.param("v", 3)),
        "/layers/0/duration /layers/0/source/offset",
        6.5,
        0.011704753153026104);
  }

  @ParameterizedTest
  @CsvSource({"-5,0.2", "0.5,0.6", "2,0.75", "9,0.5"})
  void pointsAreStraightLinesThatStayFlatBeyondTheEnds(double x, double y) {
    String bank = recipe("duration: {param: 'x', points: [[0, 0.2], [1, 1], [3, 0.5]]}", NOISE);
    assertNumbers(Plans.of(bank, SEVEN.param("x", x)), "/layers/0/duration", y);
  }

  @Test
  void aParameterThatNobodyGaveIsNamed() {
    assertThatThrownBy(
            () -> Plans.of(recipe("duration: {param: 'charge'}", NOISE), SEVEN.param("other", 1)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContainingAll("\"s\"", "\"charge\"");
  }

  @Test
  void aParameterCannotStretchAOneShotPastItsLimit() {
    assertThatThrownBy(
            () -> Plans.of(recipe("duration: {param: 'd'}", NOISE), SEVEN.param("d", 1e9)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("600 s");
  }

  @Test
  void distanceIsTheOneGivenElseOnTheGroundOrInSpace() {
    PlanInput placed = SEVEN.position(new Vector3f(4, 13, 5)).listener(new Vector3f(1, 1, 1), 0);
    assertThat(
            Stream.of(SEVEN, placed, placed.distanceMode(DistanceMode.THREE_D), placed.distance(2))
                .map(input -> plan("tail: 0", input).orElseThrow().distance()))
        .containsExactly(0.0, 5.0, 13.0, 2.0);
  }

  @Test
  void panTurnsWithTheListenerAndIsThereOnlyIfTheRecipeAsks() {
    PlanInput turned = SEVEN.position(new Vector3f(3, 50, -4)).listener(new Vector3f(), 0.2);
    assertThat(plan("pan: true", turned).orElseThrow().pan().orElseThrow())
        .isCloseTo((3 * Math.cos(0.2) + 4 * Math.sin(0.2)) / 5, within(1e-12));
    assertThat(plan("pan: true", SEVEN).orElseThrow().pan()).hasValue(0);
    assertThat(plan("pan: false", turned).orElseThrow().pan()).isEmpty();
  }

  @Test
  void minGainItselfIsHeardExceptOnALinearFalloffAndIsTestedBeforeOcclusion() {
    String square = "falloff: {model: 'inverse_square', k: 1, minGain: 0.5}";
    String linear = "falloff: {model: 'linear', range: 2, minGain: 0.5}";
    assertThat(plan(square, SEVEN.distance(1).occlusion(1)).orElseThrow().level()).isEqualTo(0.25);
    assertThat(plan(square, SEVEN.distance(1.001))).isEmpty();
    assertThat(plan(linear, SEVEN.distance(1))).isEmpty();
    assertThat(plan(linear, SEVEN.distance(0.5).volume(2)).orElseThrow().level()).isEqualTo(1.5);
  }

  @Test
  void keepSilentGivesAPlanWithNoLayers() {
    JsonNode plan =
        Plans.tree(plan("keepSilent: true, falloff: 'animals'", SEVEN.distance(99)).orElseThrow());
    assertThat(plan.get("silent").asBoolean()).isTrue();
    assertThat(plan.get("layers")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"null|0.75|0.7", "{gain: 0.8}|0.6|0.7", "{gain: 0, cutoff: 1}|1|0.5"})
  void distanceAndOcclusionDullOnlyLowpasses(String rule, double level, double wall) {
    String bank =
        recipe(
            "duration: 1, falloff: {model: 'inverse_square', k: 0, cutoffK: 0.1, occlusion: %s}"
                .formatted(rule),
            "filters: [{type: 'lowpass', frequency: {from: 1000, to: 200}}, {type: 'highpass', frequency: 300}], "
                + NOISE);
    JsonNode plan = Plans.of(bank, SEVEN.distance(10).occlusion(0.5));
    assertNumbers(plan, "/level", level);
    assertNumbers(
        plan.at("/layers/0/filters/bank"),
        "/0/frequency/from /0/frequency/to /1/frequency/value",
        500 * wall,
        100 * wall,
        300);
  }

  @Test
  void theJsonIsCanonicalHoweverTheRecipeWasWritten() {
    String bank =
        """
        {layers: [{envelope: [[-0.0, 1.0, 'SET'], ['1d', 1E-7, 'Exp']], source: {frequency: 2.0e3, kind: 'OSC'}}],
         duration: 0.10, bus: 'UI', id: 'a"é'}
        """;
    assertThat(
            Planner.planSound(SoundBank.parse(bank).recipe("a\"é"), SEVEN).orElseThrow().toJson())
        .isEqualTo(
            """
        {"id":"a\\"é","bus":"ui","order":"layered","priority":5,"level":1,"distance":0,"silent":false,\
        "length":0.15000000000000002,"layers":[{"at":0,"duration":0.1,"tail":0.05,"level":1,\
        "source":{"kind":"osc","wave":"sine","frequency":{"value":2000}},"modulators":[],\
        "envelope":[{"time":0,"value":1,"curve":"set"},{"time":0.1,"value":1e-7,"curve":"exp"}]}]}""");
  }

  /** Before JDK 19, Double.toString writes 2e23 as 1.9999999999999998E23. */
  @ParameterizedTest
  @CsvSource({
    "2e-3,0.002",
    "2e23,2e+23",
    "0.000001,0.000001",
    "1e21,1e+21",
    "-1.50,-1.5",
    "1e20,100000000000000000000"
  })
  void numbersAreTheShortestThatRoundTrip(double value, String written) {
    assertThat(Json.number(value)).isEqualTo(written);
  }
}
