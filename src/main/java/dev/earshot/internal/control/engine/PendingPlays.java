package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The plays that are waiting for files, and what becomes of them. Music, dialogue and loops wait
 * for as long as it takes; an effect is dropped once it is too late to make sense. Lateness goes by
 * the voice's own clock, so a replay decides as the game did. Calls are made within a transaction.
 */
final class PendingPlays {
  /** An effect may start this late, or by half its length if that is more. */
  private static final double LATE_SECONDS = 0.5;

  /** No effect waits longer, whatever its length turns out to be. */
  private static final double LONGEST_WAIT_SECONDS = 3;

  private final SampleCache cache;
  private final VoiceManager voices;
  private final Transaction transaction;
  private final List<Waiting> waiting = new ArrayList<>();

  /** {@code replan} gives a loop's plan anew; it is null for a play that only waits. */
  private record Waiting(
      VoiceControl voice,
      List<Sample> samples,
      @Nullable Supplier<@Nullable Plan> replan,
      boolean cold) {}

  PendingPlays(SampleCache cache, VoiceManager voices, Transaction transaction) {
    this.cache = cache;
    this.voices = voices;
    this.transaction = transaction;
  }

  /** Whether it is a one-shot that lacks a file. Its parts then wait to start together. */
  boolean mustWait(VoiceControl voice) {
    return !voice.loops && voice.rules.timeline() == null && !hasFiles(voice);
  }

  private boolean hasFiles(VoiceControl voice) {
    for (VoicePart part : voice.parts) {
      if (!part.fetchFiles(cache)) {
        return false;
      }
    }
    return true;
  }

  void add(VoiceControl voice, List<Sample> samples, @Nullable Supplier<@Nullable Plan> replan) {
    waiting.removeIf(play -> play.voice.state != VoiceControl.State.PLAYING);
    boolean cold = false;
    for (Sample sample : samples) {
      cold |= cache.hasNewFormat(sample);
    }
    waiting.add(new Waiting(voice, samples, replan, cold));
    for (VoicePart part : voice.parts) {
      if (part.plan instanceof SamplePlan plan) {
        for (Sample.Take take : plan.takes()) {
          cache.rush(plan.sound(), take);
        }
      } else if (part.plan instanceof SynthPlan plan) {
        plan.recordings().forEach(source -> cache.rush(source.file(), source.take()));
      }
    }
  }

  /** Call when a file has loaded, failed or been let go. */
  void check() {
    for (Waiting play : List.copyOf(waiting)) {
      if (play.voice.state != VoiceControl.State.PLAYING) {
        waiting.remove(play);
      } else if ((play.replan == null && hasFiles(play.voice))
          || play.samples.stream().noneMatch(s -> cache.peek(s) == SampleCache.State.LOADING)) {
        waiting.remove(play);
        settle(play);
      }
    }
  }

  private void settle(Waiting play) {
    double length =
        Stream.of(play.voice.parts)
            .mapToDouble(VoicePart::length)
            .filter(Double::isFinite)
            .max()
            .orElse(0);
    // The first file of a format is slow, because the JVM has yet to load and compile its decoder.
    double allowed = play.cold ? LONGEST_WAIT_SECONDS : Math.max(LATE_SECONDS, length / 2);
    if (isLate(play.voice, allowed)) {
      voices.dropUnloaded(play.voice);
    } else {
      boolean any = play.samples.stream().anyMatch(s -> cache.peek(s) == SampleCache.State.READY);
      voices.filesSettled(play.voice, any && play.replan != null ? play.replan.get() : null);
    }
  }

  /** Drops the effects that have waited too long, and says whether there were any. */
  boolean expire() {
    boolean any = false;
    for (int i = waiting.size() - 1; i >= 0; i--) {
      VoiceControl voice = waiting.get(i).voice;
      if (voice.state == VoiceControl.State.PLAYING && isLate(voice, LONGEST_WAIT_SECONDS)) {
        voices.dropUnloaded(voice);
        waiting.remove(i);
        any = true;
      }
    }
    return any;
  }

  private boolean isLate(VoiceControl voice, double seconds) {
    boolean patient = !voice.awaitsFiles || voice.rules.pinned();
    for (VoicePart part : voice.parts) {
      patient |= part.bus.mastered;
    }
    return !patient && voice.clock.elapsed() > transaction.frames(seconds);
  }
}
