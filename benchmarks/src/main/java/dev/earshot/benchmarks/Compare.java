package dev.earshot.benchmarks;

import static dev.earshot.benchmarks.Race.print;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every comparison, or those named as arguments. Times are medians of CPU time, with quartiles. */
public final class Compare {
  private Compare() {}

  public static void main(String[] args) {
    Map<String, Runnable> all = new LinkedHashMap<>();
    all.put("open", ColdStart::report);
    all.put("synthesis", Compare::synthesis);
    all.put("shipped", Compare::shipped);
    all.put("takes", Compare::takes);
    all.put("plain", Compare::plainTakes);
    all.put("reverb", Compare::reverb);
    all.put("loops", Compare::loops);
    all.put("rooms", Compare::rooms);
    all.put("forecast", LookingAhead::report);
    all.put("scaling", Costs::scaling);
    all.put("blocks", Costs::slowestBlocks);
    all.put("silence", Costs::silence);
    all.put("allocation", Costs::allocation);
    all.put("stream", RecordingCosts::streamMemory);
    all.put("loading", RecordingCosts::loading);
    all.put("calls", CallBenchmark::report);
    if (!all.keySet().containsAll(List.of(args))) {
      System.err.println("Name any of: " + String.join(" ", all.keySet()));
      System.exit(2);
    }
    print("Java %s, %d cores", Runtime.version(), Runtime.getRuntime().availableProcessors());
    (args.length == 0 ? all.keySet() : List.of(args)).forEach(name -> all.get(name).run());
  }

  private static void synthesis() {
    List<Race.Result> results =
        Race.run(SynthVoices.earshot(SynthVoices.COUNT), new BeadsVoices(), new FusedVoices());
    Race.Result earshot = results.get(0);
    print("256 synthesized voices for %.1f s: Earshot %s", SynthVoices.SECONDS, earshot);
    beside("Beads", results.get(1), earshot, 1);
    beside("a hand-fused loop", results.get(2), earshot, 1);
  }

  private static void beside(String name, Race.Result other, Race.Result earshot, double decibels) {
    Race.requireLevel(name, other, earshot.decibels(), decibels);
    print(
        "  %s %s: Earshot is %s times as fast (levels %.1f and %.1f dB)",
        name, other, other.over(earshot, 1), other.decibels(), earshot.decibels());
  }

  private static void shipped() {
    ShippedVoices shipped = new ShippedVoices();
    List<Race.Result> results = Race.run(SynthVoices.earshot(SynthVoices.COUNT), shipped);
    ShippedVoices.Contents contents = shipped.contents();
    Race.requireLevel("The shipped banks", results.get(1), contents.decibels(), 0.01);
    double plainSeconds = 2 * SynthVoices.COUNT * SynthVoices.SECONDS;
    double plain = results.get(0).median() / plainSeconds;
    double layerSeconds = contents.layerSeconds();
    double mixed = results.get(1).median() / layerSeconds;
    print(
        "256 voices from the shipped banks, %.0f layer-seconds with %.1f filters a layer: %s",
        layerSeconds, contents.filterSeconds() / layerSeconds, results.get(1));
    print(
        "  %.0f us a layer-second against %.0f: %s of the speed",
        mixed * 1000,
        plain * 1000,
        results.get(0).over(results.get(1), layerSeconds / plainSeconds));
  }

  private static void takes() {
    Takes.Load pitched = Takes.pitched();
    List<Race.Result> results =
        Race.run(
            Takes.earshot(pitched),
            new OpenAlTakes(pitched, OpenAlTakes.BEST_SINC),
            new OpenAlTakes(pitched, OpenAlTakes.CUBIC));
    print("256 pitched takes for %.1f s: Earshot %s", Takes.SECONDS, results.get(0));
    // The two pan laws differ.
    beside("OpenAL Soft's best sinc", results.get(1), results.get(0), 2);
    beside("OpenAL Soft's cubic", results.get(2), results.get(0), 2);
  }

  private static void plainTakes() {
    Takes.Load plain = Takes.plain();
    List<Race.Result> results =
        Race.run(Takes.earshot(plain), new OpenAlTakes(plain, OpenAlTakes.CUBIC));
    print("64 takes at the output's rate for %.1f s: Earshot %s", Takes.SECONDS, results.get(0));
    beside("OpenAL Soft", results.get(1), results.get(0), 2);
  }

  private static void reverb() {
    Takes.Load one = Takes.reverberant();
    List<Race.Result> results =
        Race.run(Takes.earshot(one), new OpenAlTakes(one, OpenAlTakes.CUBIC));
    print("A reverb bus for %.1f s: Earshot %s", Takes.SECONDS, results.get(0));
    beside("OpenAL Soft's EAX reverb", results.get(1), results.get(0), 3);
  }

  private static void rooms() {
    for (boolean recorded : new boolean[] {true, false}) {
      List<Race.Result> results =
          Race.run(
              new ManyRooms(recorded, ManyRooms.Plan.NONE, 20, 10),
              new ManyRooms(recorded, ManyRooms.Plan.MAZE, 20, 10),
              new ManyRooms(recorded, ManyRooms.Plan.MAZE, 50, 40),
              new ManyRooms(recorded, ManyRooms.Plan.TOWN, 20, 10),
              new ManyRooms(recorded, ManyRooms.Plan.TOWN, 50, 40));
      print(
          "256 moving %s voices for 2 s: %s",
          recorded ? "recorded" : "synthesized", results.get(0));
      for (int i = 1; i < results.size(); i += 2) {
        print(
            "  in a %s of 200 rooms and 400 portals: %s times the time; in ten times that, %s times more",
            i == 1 ? "maze" : "town",
            results.get(i).over(results.get(0), 1),
            results.get(i + 1).over(results.get(i), 1));
      }
    }
  }

  private static void loops() {
    List<Race.Result> results = Race.run(new ManyLoops(10_000), new ManyLoops(32));
    Race.requireLevel("10,000 loops", results.get(0), results.get(1).decibels(), 0.01);
    print(
        "10,000 loops for 10 s: %s; the audible 32 alone %s: %s times the time",
        results.get(0), results.get(1), results.get(0).over(results.get(1), 1));
  }
}
