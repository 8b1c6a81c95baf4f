package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Plan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The plays that are waiting for files, and what becomes of them. Calls are made within a
 * transaction.
 */
final class PendingPlays {
  private final SampleCache cache;
  private final VoiceManager voices;
  private final List<Waiting> waiting = new ArrayList<>();

  /** {@code replan} gives a loop's plan anew; it is null for a play that only waits. */
  private record Waiting(
      VoiceControl voice, List<Sample> samples, @Nullable Supplier<@Nullable Plan> replan) {}

  PendingPlays(SampleCache cache, VoiceManager voices) {
    this.cache = cache;
    this.voices = voices;
  }

  void add(VoiceControl voice, List<Sample> samples, @Nullable Supplier<@Nullable Plan> replan) {
    waiting.removeIf(play -> play.voice.state != VoiceControl.State.PLAYING);
    waiting.add(new Waiting(voice, samples, replan));
  }

  void check() {
    for (Waiting play : List.copyOf(waiting)) {
      if (play.voice.state != VoiceControl.State.PLAYING) {
        waiting.remove(play);
      } else if (play.samples.stream().noneMatch(s -> cache.peek(s) == SampleCache.State.LOADING)) {
        waiting.remove(play);
        boolean any = play.samples.stream().anyMatch(s -> cache.peek(s) == SampleCache.State.READY);
        voices.filesSettled(play.voice, any && play.replan != null ? play.replan.get() : null);
      }
    }
  }
}
