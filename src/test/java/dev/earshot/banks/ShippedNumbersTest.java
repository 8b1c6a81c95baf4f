package dev.earshot.banks;

import static dev.earshot.banks.Plans.assertNumbers;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.Internals;
import dev.earshot.PlanInput;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Limits;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** These sounds and curves are shared with the browser library, so their numbers may not drift. */
class ShippedNumbersTest {
  private static final PlanInput NEAR = PlanInput.seed(7);

  private static JsonNode library(String id, String bus) {
    JsonNode plan = Plans.of(SoundBank.shipped("library"), id, NEAR);
    assertThat(plan.get("bus").asText()).isEqualTo(bus);
    assertNumbers(
        Plans.of(SoundBank.shipped("library"), id, NEAR.position(new Vector3f(10, 0, 0))),
        "/level /pan",
        1 / 1.8,
        0.85);
    return plan.get("layers");
  }

  @ParameterizedTest
  @CsvSource({
    "pistol,weapons,1800,0.9,0.18",
    "shotgun,weapons,900,1.2,0.35",
    "rifle,weapons,1400,1.1,0.28",
    "long_rifle,weapons,1100,1.3,0.45",
    "reload,weapons,3000,0.15,0.06",
    "empty,weapons,4000,0.12,0.03",
    "unknown,world,1000,0.5,0.1",
    "impact,world,2500,0.25,0.05",
    "flesh,world,600,0.35,0.08",
    "step,world,400,0.08,0.05",
    "glass,world,5000,0.5,0.3",
    "wood,world,700,0.5,0.2",
    "explosion,world,200,1.6,1.4"
  })
  void gameSfx(String name, String bus, double cutoff, double gain, double seconds) {
    JsonNode plan = Plans.of(SoundBank.shipped("game_sfx"), "sfx_" + name, NEAR.distance(10));
    assertThat(plan.toString())
        .contains("\"" + bus + "\"", "\"burst\"", "\"lowpass\"", "\"exp\"", "\"pan\"");
    assertNumbers(
        plan.at("/layers/0"),
        "/filters/bank/0/frequency/value /envelope/0/value /duration /envelope/1/time /envelope/1/value /source/offset",
        cutoff / 1.1,
        gain / 1.4,
        seconds,
        seconds,
        0.001,
        new Draws(7).next());
  }

  @ParameterizedTest
  @CsvSource({
    "game_sfx,0.7142857142857,0.01",
    "game_scream,0.625,0.02",
    "game_voice,0.5,0.02",
    "game_boom,1.1666666666667,0",
    "art_scene,0.5555555555556,0",
    "animals,0.2142857142857,0.005"
  })
  void curves(String curve, double levelAtTenMetres, double minGain) {
    String bank =
        Renders.recipe(
            "duration: 1, falloff: '" + curve + "'", "source: {kind: 'noise'}, " + Renders.FLAT);
    assertNumbers(Plans.of(bank, NEAR.distance(10)), "/level", levelAtTenMetres);
    assertThat(Shipped.builtIn().curves().get(curve).minGain()).isEqualTo(minGain);
  }

  @Test
  void libraryLoops() {
    String cutoff = "/0/filters/bank/0/frequency/value";
    assertNumbers(library("engine_saw", "world"), cutoff + " /0/source/frequency/value", 400, 38);
    assertNumbers(
        library("rotor_blades", "world"),
        cutoff + " /0/modulators/0/base /0/modulators/0/depth /0/modulators/0/rate",
        300,
        0.5,
        0.5,
        11);
    assertNumbers(library("crowd_rumble", "ambience"), cutoff, 160);
  }

  @Test
  void libraryOneShots() {
    assertNumbers(
        library("horn", "world"),
        "/0/source/frequency/value /1/source/frequency/value /1/envelope/0/value /1/duration /1/tail",
        415,
        523,
        0.08,
        0.6,
        0.02);
    assertNumbers(
        library("radio_static", "world").get(0),
        "/filters/bank/0/frequency/value /filters/bank/0/q /envelope/0/value /envelope/1/value /duration",
        1800,
        0.8,
        0.06,
        0.001,
        0.6);
    JsonNode siren = library("siren", "world").get(0);
    assertNumbers(
        siren,
        "/source/frequency/value /modulators/0/depth /modulators/0/rate /filters/bank/0/frequency/value /tail /wet",
        850,
        280,
        0.18,
        1400,
        0.2,
        1.5);
    assertNumbers(
        siren.get("envelope"),
        "/1/time /1/value /2/time /2/value /3/time /3/value",
        2,
        0.035,
        6,
        0.035,
        9,
        0);
  }

  @Test
  void builtInGroupsAndMixes() {
    assertThat(Shipped.builtIn().groups())
        .containsEntry("undead_voice", new Limits(5, 0.25, 40, false));
    String documented =
        """
        {mixes: {
          art_scene: {master: 0.85, noise: {seconds: 2}, compressor: {threshold: -12, ratio: 5},
                      reverb: {seconds: 2.2, decay: 3.4, wet: 0.4, damping: 0.5}, limiter: true},
          game: {master: 0.5, noise: {seconds: 1.5}, limiter: true},
          unity: {master: 1, ceiling: 0, busLimiters: false},
          dry: {master: 1, noise: {seconds: 1.5}, limiter: false}}}
        """;
    assertThat(Shipped.builtIn().mixes())
        .isEqualTo(Internals.bank(SoundBank.parse(documented)).mixes());
  }
}
