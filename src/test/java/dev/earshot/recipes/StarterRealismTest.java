package dev.earshot.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A starter that imitates something stays near the range that recordings of it span. */
class StarterRealismTest {
  /** How far a figure may lie outside the range: by a factor, and then by an amount. */
  private record Margin(double factor, double amount) {
    boolean allows(double value, JsonNode range) {
      return value >= range.get(0).asDouble() / factor - amount
          && value <= range.get(1).asDouble() * factor + amount;
    }
  }

  private static final Map<String, Margin> MARGINS =
      Map.of(
          "lengthMs", new Margin(1.25, 0),
          "halfMs", new Margin(1.25, 0),
          "centroidHz", new Margin(1.26, 0),
          "toneDb", new Margin(1, 2),
          "crestDb", new Margin(1, 3),
          "flutterDb", new Margin(1, 1),
          "kurtosis", new Margin(1.5, 0),
          "transientsPerSecond", new Margin(1, 5));

  /** On average over the bands. */
  private static final double BAND_MARGIN_DB = 1.5;

  private static JsonNode ranges() throws IOException {
    Path file = Path.of("src/test/resources/recipes/recorded-ranges.json");
    return new ObjectMapper().readTree(file.toFile()).get("sounds");
  }

  static Stream<String> imitations() throws IOException {
    return ranges().properties().stream().map(Map.Entry::getKey);
  }

  @ParameterizedTest
  @MethodSource("imitations")
  void itIsCloseToRecordings(String id) throws IOException {
    JsonNode real = ranges().get(id);
    if (Kind.of(id) == Kind.BED) {
      assertThat(departures(real, 1, seed -> Starters.bed(id, 0, seed))).as("at 0").isEmpty();
      assertThat(departures(real, 1, seed -> Starters.bed(id, 1, seed))).as("at 1").isEmpty();
    } else {
      assertThat(departures(real, 5, seed -> Starters.whole(id, seed))).isEmpty();
    }
  }

  @Test
  void aSoundIsFarFromRecordingsOfSomethingElse() throws IOException {
    assertThat(departures(ranges().get("stream"), 1, seed -> Starters.bed("wind", 0, seed)))
        .anyMatch(text -> text.startsWith("bands"))
        .anyMatch(text -> text.startsWith("transients"));
    assertThat(departures(ranges().get("dog_bark"), 1, seed -> Starters.whole("ui_click", seed)))
        .anyMatch(text -> text.startsWith("lengthMs"));
  }

  /** Describes each figure whose median over the seeds is beyond its margin. */
  private static List<String> departures(JsonNode real, int seeds, IntFunction<float[]> render) {
    double seconds = real.path("firstSeconds").asDouble(Double.POSITIVE_INFINITY);
    List<Features> plays =
        IntStream.rangeClosed(1, seeds)
            .mapToObj(seed -> new Features(left(render.apply(seed), seconds)))
            .toList();
    List<Map<String, Double>> figures = plays.stream().map(Features::figures).toList();
    List<String> found = new ArrayList<>();
    for (Map.Entry<String, JsonNode> range : real.get("figures").properties()) {
      String name = range.getKey();
      double value =
          median(figures.stream().mapToDouble(play -> Objects.requireNonNull(play.get(name))));
      if (!Objects.requireNonNull(MARGINS.get(name)).allows(value, range.getValue())) {
        found.add("%s is %.1f; recordings span %s".formatted(name, value, range.getValue()));
      }
    }
    double outside =
        IntStream.range(0, Features.BANDS)
            .mapToDouble(band -> outsideDb(real, plays, band))
            .average()
            .orElseThrow();
    if (outside > BAND_MARGIN_DB) {
      found.add("bands are %.1f dB outside those of recordings".formatted(outside));
    }
    return found;
  }

  private static double outsideDb(JsonNode real, List<Features> plays, int band) {
    double level = median(plays.stream().mapToDouble(play -> play.bands()[band]));
    double under = real.get("lowestBandsDb").get(band).asDouble() - level;
    double over = level - real.get("highestBandsDb").get(band).asDouble();
    return Math.max(0, Math.max(under, over));
  }

  private static double median(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    return sorted[sorted.length / 2];
  }

  private static float[] left(float[] stereo, double seconds) {
    float[] left = new float[(int) Math.min(stereo.length / 2.0, seconds * Starters.RATE)];
    for (int i = 0; i < left.length; i++) {
      left[i] = stereo[2 * i];
    }
    return left;
  }
}
