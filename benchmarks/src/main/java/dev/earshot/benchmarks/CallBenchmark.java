package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.Recipe;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.plan.PlannedLayer;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedFilter;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedModulator;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedNoise;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedPoint;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.spi.Mix;
import java.util.AbstractList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.joml.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** What a game's own thread pays for planning and playing {@code scream_hoarse}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CallBenchmark {
  private static final String ID = "scream_hoarse";
  private static final int PLAYS = 32;

  private final SoundBank bank = SoundBank.shipped("library");
  private final Recipe recipe = bank.recipe(ID);
  private final OneShot spec = (OneShot) Internals.bank(bank).find(ID);
  private final PlanInput input = PlanInput.seed(7).distance(12);
  private final RandomStream random = new RandomStream(7);
  private double distance = 12;

  /** The same size as a {@code SoundPlan}. */
  record Wrapper(SynthPlan plan) {}

  /** The same size as the planner's own list. */
  static final class Items<T> extends AbstractList<T> {
    private final T[] items;

    Items(T[] items) {
      this.items = items;
    }

    @Override
    public T get(int index) {
      return items[index];
    }

    @Override
    public int size() {
      return items.length;
    }
  }

  /** An engine that is emptied before every few plays, outside the timing. */
  @State(Scope.Thread)
  public static class Empty {
    final OfflineOutput out = OfflineOutput.stereo(Work.RATE);
    final SoundBank unlimited =
        SoundBank.shipped("library").with(SoundBank.parse("{groups: {undead_voice: {}}}"));
    final Audio audio = Audio.builder().bank(unlimited).mix("dry").output(out).open();
    final Play play = Play.at(new Vector3f(12, 0, 0));
    final float[] block = new float[2 * Mix.BLOCK_FRAMES];

    @Setup(Level.Invocation)
    public void empty() {
      audio.stopAll(0);
      out.render(block);
      if (!audio.isIdle() || audio.stats().refused() > 0) {
        throw new IllegalStateException("Not the intended load: " + audio.stats());
      }
    }
  }

  /** An engine whose group is cooling down for ever, since its clock stands still. */
  @State(Scope.Thread)
  public static class Cooling {
    final Audio audio = Audio.builder().output(OfflineOutput.stereo(Work.RATE)).open();
    final Play play = Play.at(new Vector3f(12, 0, 0));

    @Setup
    public void start() {
      audio.play(ID, play);
    }
  }

  @Benchmark
  public Object planSound() {
    return Planner.planSound(recipe, input);
  }

  /** Only draws three numbers and allocates the same plan. */
  @Benchmark
  public Object planByHand() {
    double level = 1 / (1 + distance * distance * 0.006);
    double duration = 1 + random.next() * 0.4;
    double rate = 31 + random.next() * 9;
    Layer layer = spec.layers().get(0);
    PlannedSweep sweep = new PlannedSweep(805, 560, Curve.LINEAR, duration);
    PlannedPoint[] envelope = {
      new PlannedPoint(0, 0, Curve.SET),
      new PlannedPoint(0.06, 0.9 * level, Curve.LINEAR),
      new PlannedPoint(0.6 * duration, 0.9 * level, Curve.SET),
      new PlannedPoint(duration, 0.001, Curve.EXP)
    };
    PlannedLayer planned =
        new PlannedLayer(
            layer,
            0,
            duration,
            0.05,
            level,
            new PlannedNoise((SourceSpec.Noise) layer.source(), random.next()),
            List.of(new PlannedFilter(layer.filters().get(0), sweep, 6, 0, 1)),
            List.of(new PlannedModulator(layer.modulators().get(0), rate, 0.35)),
            new Items<>(envelope));
    return Optional.of(
        new Wrapper(
            new SynthPlan(spec, level, distance, 0, 1, 1, duration + 0.05, List.of(planned))));
  }

  @Benchmark
  @OperationsPerInvocation(PLAYS)
  public void play(Empty engine, Blackhole sink) {
    for (int i = 0; i < PLAYS; i++) {
      sink.consume(engine.audio.play(ID, engine.play));
    }
  }

  @Benchmark
  public Voice refusedPlay(Cooling engine) {
    return engine.audio.play(ID, engine.play);
  }

  /** JMH would count the emptying of the engine too. */
  private static long garbageOfOnePlay() {
    Empty engine = new Empty();
    long bytes = 0;
    for (int round = 0; round < 20_000; round++) {
      engine.empty();
      long before = Race.allocatedBytes();
      for (int i = 0; i < PLAYS; i++) {
        engine.audio.play(ID, engine.play);
      }
      bytes = Race.allocatedBytes() - before;
    }
    return bytes / PLAYS;
  }

  static void report() {
    Race.print("One play allocates %d bytes", garbageOfOnePlay());
    OptionsBuilder options = new OptionsBuilder();
    options.include("CallBenchmark|PollBenchmark").addProfiler("gc").verbosity(VerboseMode.SILENT);
    // A heap that is still growing would time the system's page faults.
    options.forks(3).jvmArgs("-Xms256m", "-Xmx256m", "-XX:+AlwaysPreTouch");
    try {
      for (RunResult run : new Runner(options.build()).run()) {
        Race.print(
            "%s: %.1f ns (+-%.1f), %.0f bytes",
            run.getParams().getBenchmark().replace("dev.earshot.benchmarks.", ""),
            run.getPrimaryResult().getScore(),
            run.getPrimaryResult().getScoreError(),
            run.getSecondaryResults().get("gc.alloc.rate.norm").getScore());
      }
    } catch (RunnerException e) {
      throw new IllegalStateException(e);
    }
  }
}
