package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.propagation.Ears;
import dev.earshot.internal.planning.propagation.Propagation;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the beds and snapshots of the rooms that the listeners are in. It does so with commands, as
 * a game would, so a recording has them, and its replay leaves them to that.
 */
final class RoomAmbience {
  private static final double FADE_SECONDS = 0.5;

  private final Engine engine;
  private final Map<String, PlayResult> beds = new LinkedHashMap<>();
  private final Set<String> snapshots = new LinkedHashSet<>();
  private final @Nullable RoomSpec[] occupied = new RoomSpec[Propagation.MOST_LISTENERS];
  private volatile boolean begun;
  private long seen;
  private int bedsStarted;

  RoomAmbience(Engine engine) {
    this.engine = engine;
  }

  /** For a game whose listener stays where it is. Safe from any thread. */
  void begin() {
    if (!begun) {
      try (Transaction t = engine.transaction()) {
        begun = true;
        follow();
      }
    }
  }

  /** Call within a transaction, after whatever may have moved a listener or a room. */
  @SuppressWarnings("ReferenceEquality") // Two rooms that are alike are told apart at no cost.
  void follow() {
    Propagation propagation = engine.acoustics.propagation;
    if (engine.replay().hasBegun || seen == propagation.changes()) {
      return;
    }
    seen = propagation.changes();
    boolean moved = false;
    for (int i = 0; i < occupied.length; i++) {
      Ears ears = propagation.listener(i);
      RoomSpec room = ears == null ? null : propagation.level().room(ears.room());
      moved |= room != occupied[i];
      occupied[i] = room;
    }
    if (moved) {
      followBeds(named(RoomSpec::bed));
      followSnapshots(named(RoomSpec::snapshot));
    }
  }

  private List<String> named(Function<RoomSpec, @Nullable String> name) {
    return Stream.of(occupied)
        .filter(Objects::nonNull)
        .map(name)
        .filter(Objects::nonNull)
        .collect(toImmutableList());
  }

  private void followBeds(List<String> wanted) {
    for (String id : List.copyOf(beds.keySet())) {
      if (!wanted.contains(id) && beds.remove(id) instanceof VoiceControl voice) {
        voice.stop(FADE_SECONDS);
      }
    }
    for (String id : wanted) {
      if (!beds.containsKey(id)) {
        // A seed of its own, so that walking into a room changes no other sound.
        PlayOptions options =
            PlayOptions.DEFAULT
                .with(PlayOption.FADE_IN, FADE_SECONDS)
                .withSeed(RandomStream.channelSeed(engine.setup().seed() + bedsStarted++, id));
        beds.put(id, engine.play(id, options, PlayRules.NONE));
      }
    }
  }

  private void followSnapshots(List<String> wanted) {
    for (String name : List.copyOf(snapshots)) {
      if (!wanted.contains(name) && snapshots.remove(name)) {
        engine.submit(new MixCommand.BlendSnapshot(name, 0, FADE_SECONDS));
      }
    }
    for (String name : wanted) {
      if (snapshots.add(name)) {
        engine.submit(new MixCommand.BlendSnapshot(name, 1, FADE_SECONDS));
      }
    }
  }
}
