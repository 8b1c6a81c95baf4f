package dev.earshot.benchmarks;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/**
 * 256 voices from every shipped bank, each replaced as it ends. Planning them is part of the time.
 */
final class ShippedVoices implements Work {
  private static final int PULLS = Work.pulls(3);

  /** The one shipped group would refuse nearly all of its plays. */
  private final SoundBank bank =
      SoundBank.shipped().with(SoundBank.parse("{groups: {undead_voice: {}}}"));

  private final List<String> ids = bank.ids().stream().filter(this::endsByItself).toList();

  private record Call(int pull, String id, Play play) {}

  /** What one run renders: its level, and the seconds of single layers and of single filters. */
  record Contents(double decibels, double layerSeconds, double filterSeconds) {}

  private boolean endsByItself(String id) {
    return Planner.planSound(bank.recipe(id), PlanInput.seed(1)).orElseThrow().length().isPresent();
  }

  private Audio open(OfflineOutput out) {
    return Audio.builder()
        .bank(bank)
        .mix("dry")
        .seed(1)
        .maxVoices(SynthVoices.COUNT)
        .output(out)
        .open();
  }

  @Override
  public Run prepare() {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    return run(open(out), out, call -> {});
  }

  private Run run(Audio audio, OfflineOutput out, Consumer<Call> calls) {
    float[] buffer = new float[2 * PULL];
    Random random = new Random(4);
    return new Run(
        PULLS,
        (pull, meter) -> {
          for (int playing = audio.stats().voices(); playing < SynthVoices.COUNT; playing++) {
            Play play = Play.defaults().seed(random.nextInt()).pan(random.nextDouble() - 0.5);
            Call call = new Call(pull, ids.get(random.nextInt(ids.size())), play);
            audio.play(call.id(), call.play());
            calls.accept(call);
          }
          audio.update();
          out.render(buffer);
          meter.add(buffer);
        });
  }

  /** Found without the crowd: the level from each play alone, and the seconds from the plans. */
  Contents contents() {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    Audio audio = open(out);
    List<SoundEvent> events = new ArrayList<>();
    audio.onEvent(events::add);
    List<Call> calls = new ArrayList<>();
    run(audio, out, calls::add).go(0, 1, new Meter());
    double layers = 0;
    double filters = 0;
    for (SoundEvent event : events) {
      if (event.type() == SoundEvent.Type.START) {
        double left = (double) PULLS * PULL / RATE - event.startAt();
        for (JsonNode layer : parse(event.plan().orElseThrow().toJson()).required("layers")) {
          double length = layer.required("duration").asDouble() + layer.required("tail").asDouble();
          double seconds = Math.max(0, Math.min(length, left - layer.required("at").asDouble()));
          layers += seconds;
          filters += seconds * filterCount(layer);
        }
      }
    }
    return new Contents(levelOneByOne(calls), layers, filters);
  }

  /** A formant voice has a filter for each formant, and one for its breath. */
  private static int filterCount(JsonNode layer) {
    int formants = layer.path("source").path("formants").size();
    return layer.path("filters").path("bank").size() + (formants > 0 ? formants + 1 : 0);
  }

  private double levelOneByOne(List<Call> calls) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    Audio audio = open(out);
    float[][] sum = new float[PULLS][2 * PULL];
    for (Call call : calls) {
      audio.play(call.id(), call.play());
      for (int pull = call.pull(); !audio.isIdle(); pull++) {
        float[] alone = out.render(PULL);
        for (int i = 0; pull < PULLS && i < alone.length; i++) {
          sum[pull][i] += alone[i];
        }
      }
    }
    Meter meter = new Meter();
    for (float[] pull : sum) {
      meter.add(pull);
    }
    return meter.decibels();
  }

  private static JsonNode parse(String json) {
    try {
      return new ObjectMapper().readTree(json);
    } catch (JsonProcessingException e) {
      throw new IllegalStateException(e);
    }
  }
}
