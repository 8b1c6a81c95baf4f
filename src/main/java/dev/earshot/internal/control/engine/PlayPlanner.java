package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlanException;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.TakeMemory;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.LruMap;
import dev.earshot.internal.text.Warnings;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Points the engine's {@link Planning} at one play after another, each with its place and its
 * stream of numbers. Calls are made within a transaction.
 */
final class PlayPlanner {
  final Planning planning;

  /** Whether each sound draws from streams of its own. */
  boolean separatesStreams;

  private final long seed;
  private final Acoustics acoustics;
  private final BankCatalog catalog;
  private final Warnings warnings;
  private final RandomStream engineStream;
  private final RandomStream ownStream = new RandomStream(0);
  private final Map<String, RandomStream> channels = new LruMap<>(Acoustics.MOST_NAMES);
  private int streamBefore;

  PlayPlanner(long seed, Acoustics acoustics, BankCatalog catalog, Warnings warnings) {
    this.seed = seed;
    this.acoustics = acoustics;
    this.catalog = catalog;
    this.warnings = warnings;
    engineStream = new RandomStream(seed);
    planning = new Planning(acoustics, engineStream);
  }

  /** The options, on a channel of the sound's own if {@link #separatesStreams}. */
  PlayOptions onStreamOf(String id, PlayOptions options) {
    return separatesStreams
        ? options.with(PlayOption.CHANNEL, options.name(PlayOption.CHANNEL) + " " + id)
        : options;
  }

  void aim(PlayOptions options, TakeMemory memory) {
    RandomStream stream = stream(options);
    streamBefore = stream.state();
    planning.rememberIn(memory);
    planning.drawFrom(stream);
    acoustics.beginPlay(planning, options);
  }

  /** The seed that would draw the play that was last aimed at again. */
  int streamBefore() {
    return streamBefore;
  }

  /** A seed for a sequencer, from its play's stream. */
  long drawSeed(PlayOptions options) {
    return (long) (stream(options).next() * 0x1p32);
  }

  /** Whether a sound has a file on its way, and nothing to stand in for that. It draws nothing. */
  boolean wouldWait(Sound sound, PlayOptions seeded, TakeMemory memory) {
    aim(seeded, memory);
    Sound.Single lead = planning.lead(sound);
    if (lead == null || !planning.hasFiles(lead)) {
      return false;
    }
    return acoustics.loading.stream().anyMatch(sample -> catalog.bank().fallbackOf(sample) == null);
  }

  /** Plans a sequencer's member, which no rule refuses. It may be called in the midst of a play. */
  @Nullable Plan planMember(Sound sound, PlayOptions seeded, TakeMemory memory) {
    List<Sample> loading = List.copyOf(acoustics.loading);
    int stream = streamBefore;
    try {
      aim(seeded, memory);
      return planning.plan(sound);
    } catch (PlanException e) {
      warnings.once("plan", Causes.of(e));
      return null;
    } finally {
      streamBefore = stream;
      acoustics.loading.clear();
      acoustics.loading.addAll(loading);
    }
  }

  private RandomStream stream(PlayOptions options) {
    Integer own = options.seed();
    if (own != null) {
      ownStream.reseed(own);
      return ownStream;
    }
    String name = options.name(PlayOption.CHANNEL);
    if (name == null) {
      return engineStream;
    }
    RandomStream channel = channels.get(name);
    if (channel == null) {
      channel = new RandomStream(RandomStream.channelSeed(seed, name));
      channels.put(name, channel);
    }
    return channel;
  }
}
