package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.cue.CueSound;
import dev.earshot.cue.SoundView;
import dev.earshot.cue.SoundViewBuilder;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One poll of a view with 32 cues. Run with {@code -prof gc} for the bytes allocated. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class PollBenchmark {
  private static final int CUES = 32;
  private static final String BANK =
      """
      {"id": "tick", "bus": "world", "duration": 0.004, "tail": 0, "layers": [{
        "source": {"kind": "noise", "offset": "random"},
        "filters": {"mode": "serial", "bank": [{"type": "lowpass", "frequency": {"set": [1500, 2500]}}]},
        "envelope": [[0, 0.02, "set"], ["1d", 0.001, "exp"]]}]}
      """;

  /** An engine, a view, and a state that is nothing but counters. */
  public abstract static class Game {
    final long[] counters = new long[CUES];
    final OfflineOutput output = OfflineOutput.stereo(48_000);
    final Audio audio =
        Audio.builder().bank(SoundBank.parse(BANK)).mix("dry").output(output).open();
    final SoundView<long[]> view;

    Game(double cooldown) {
      CueSound sound = CueSound.of("tick").cooldown(cooldown).pitchJitter(0.05).louder(2, 16);
      SoundViewBuilder<long[]> builder = SoundView.builder(audio);
      for (int i = 0; i < CUES; i++) {
        int slot = i;
        builder.cue("cue" + i, state -> state[slot], cue -> cue.plays(sound));
      }
      view = builder.build();
      view.poll(counters);
    }

    void raiseAllAndPoll() {
      for (int i = 0; i < CUES; i++) {
        counters[i] += 1 + i;
      }
      view.poll(counters);
    }
  }

  /** Time stands still, so after its first play every cue is within its gap. */
  @State(Scope.Thread)
  public static class Cooling extends Game {
    public Cooling() {
      super(1);
    }
  }

  /** Between polls, and untimed, the last poll's voices are rendered to their end. */
  @State(Scope.Thread)
  public static class Playing extends Game {
    private final float[] block = new float[2 * 512];

    public Playing() {
      super(0);
    }

    @Setup(Level.Invocation)
    public void letVoicesEnd() {
      output.render(block);
    }

    @TearDown
    public void checkThatAllPlayed() {
      if (audio.stats().refused() > 0 || audio.stats().stolen() > 0) {
        throw new IllegalStateException("Not every cue played in full: " + audio.stats());
      }
    }
  }

  /** No counter rose. */
  @Benchmark
  public void idle(Cooling game) {
    game.view.poll(game.counters);
  }

  /** All 32 rose, and their gaps refuse them. */
  @Benchmark
  public void busyRefused(Cooling game) {
    game.raiseAllAndPoll();
  }

  /** All 32 rose, and each is planned and started. */
  @Benchmark
  public void busyPlaying(Playing game) {
    game.raiseAllAndPoll();
  }
}
