package dev.earshot.reference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.Audio;
import dev.earshot.DistanceMode;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the realizer against Web Audio: band levels over time, and each channel's energy. */
class ReferenceAudioTest {
  private static final int[] EDGES = {45, 90, 180, 355, 710, 1120, 1800, 2800, 4500, 7100, 11200};
  private static final int SIZE = 2048;
  private static final int HOP = 1024;

  static List<JsonNode> cases() throws IOException {
    return ReferenceData.cases("audio");
  }

  @ParameterizedTest(name = "case {index}")
  @MethodSource("cases")
  void soundsAsInABrowser(JsonNode line) {
    JsonNode expected = line.get("expected");
    double[][] wanted = ReferenceData.JSON.convertValue(expected.get("bands"), double[][].class);
    Clip clip = render(line.get("request"), (wanted.length + 1) * HOP);

    double floor = Stream.of(wanted).flatMapToDouble(Arrays::stream).max().orElseThrow() - 35;
    List<Double> errors = new ArrayList<>();
    for (int window = 0; window < wanted.length; window++) {
      double[] got = bands(clip, window);
      for (int band = 0; band < got.length; band++) {
        if (wanted[window][band] > floor || got[band] > floor) {
          errors.add(Math.abs(wanted[window][band] - got[band]));
        }
      }
    }
    assertThat(Collections.max(errors)).isLessThanOrEqualTo(3);
    assertThat((double) errors.stream().filter(error -> error <= 1).count() / errors.size())
        .isGreaterThanOrEqualTo(0.97);
    assertThat(decibels(Clip.energy(clip.left) / Rig.RATE))
        .isCloseTo(expected.get("energy").get(0).asDouble(), within(0.3));
    assertThat(decibels(Clip.energy(clip.right) / Rig.RATE))
        .isCloseTo(expected.get("energy").get(1).asDouble(), within(0.3));
  }

  private static Clip render(JsonNode request, int frames) {
    Rig rig =
        new Rig(
            Audio.builder()
                .bank(ReferenceData.BANK)
                .mix("dry")
                .seed(request.get("seed").asLong())
                .distanceMode(
                    ReferenceData.threeD(request) ? DistanceMode.THREE_D : DistanceMode.GROUND));
    Internals.engine(rig.audio)
        .submit(new WorldCommand.MoveListener(ReferenceData.listener(request)));
    rig.audio.play(request.get("sound").asText(), Internals.play(ReferenceData.request(request)));
    return rig.frames(frames);
  }

  private static double[] bands(Clip clip, int window) {
    double[] power = new double[SIZE / 2];
    for (float[] channel : List.of(clip.left, clip.right)) {
      double[] windowed = new double[SIZE];
      for (int i = 0; i < SIZE; i++) {
        int frame = (window - 1) * HOP + i;
        windowed[i] = frame < 0 ? 0 : channel[frame] * Math.pow(Math.sin(Math.PI * i / SIZE), 2);
      }
      for (int bin = 1; bin < bin(EDGES[EDGES.length - 1]); bin++) {
        power[bin] += goertzel(windowed, bin) / SIZE / SIZE;
      }
    }
    return IntStream.range(1, EDGES.length)
        .mapToDouble(b -> decibels(Arrays.stream(power, bin(EDGES[b - 1]), bin(EDGES[b])).sum()))
        .toArray();
  }

  private static double goertzel(double[] x, int bin) {
    double twoCos = 2 * Math.cos(2 * Math.PI * bin / SIZE);
    double last = 0;
    double before = 0;
    for (double sample : x) {
      double next = (sample - before) + twoCos * last;
      before = last;
      last = next;
    }
    return last * last + before * before - twoCos * last * before;
  }

  private static int bin(int hertz) {
    return (int) Math.ceil((double) hertz * SIZE / Rig.RATE);
  }

  private static double decibels(double power) {
    return 10 * Math.log10(Math.max(power, 1e-14));
  }
}
