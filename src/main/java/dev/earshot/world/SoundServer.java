package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.text.Warnings;
import dev.earshot.wire.Message;
import dev.earshot.wire.Sound3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Decides who hears what. It needs no natives and no audio device, and the same seed and calls give
 * the same messages. It and its emitters and listeners are for one thread at a time.
 */
public final class SoundServer {
  static final int GLOBAL_TAG = 0;

  private static final Spot EVERYWHERE = new Spot("", 0, 0);

  final RandomStream random;
  final Warnings warnings = new Warnings();
  final Set<Listener> listeners = new LinkedHashSet<>();
  final Map<Emitter, Emission> continuous = new LinkedHashMap<>();

  private final int maxPerTick;
  private final List<SoundRule> rules;
  private final Emitter world;
  private final List<Emission> local = new ArrayList<>();
  private final List<Emission> global = new ArrayList<>();
  private int lastTag = GLOBAL_TAG;

  SoundServer(ObjectSounds globalSounds, long seed, int maxPerTick, List<SoundRule> rules) {
    random = new RandomStream(seed);
    this.maxPerTick = maxPerTick;
    this.rules = List.copyOf(rules);
    world = new Emitter(this, GLOBAL_TAG, globalSounds, EVERYWHERE);
  }

  /** Begins to set up a server. */
  public static SoundServerBuilder builder() {
    return new SoundServerBuilder();
  }

  /**
   * Puts an object on a tile, and starts its continuous sound if it has one. That sound's chance
   * and name are drawn now, and again when its line changes.
   */
  public Emitter place(ObjectSounds sounds, String map, int x, int y) {
    lastTag = lastTag == GLOBAL_TAG - 1 ? GLOBAL_TAG + 1 : lastTag + 1;
    Emitter emitter = new Emitter(this, lastTag, sounds, new Spot(map, x, y));
    emitter.startContinuous();
    return emitter;
  }

  /** Adds a player. {@link #tick} passes each of the player's messages to {@code connection}. */
  public Listener listen(String map, int x, int y, Consumer<Message> connection) {
    Listener listener = new Listener(this, new Spot(map, x, y), connection);
    listeners.add(listener);
    return listener;
  }

  /**
   * The holder of the events that belong to no object. Everyone hears what it emits. It has no
   * continuous sound.
   */
  public Emitter global() {
    return world;
  }

  /** Sends each player the loudest sounds since the last tick, and what changed in the rest. */
  public void tick() {
    SoundGrid sounds = new SoundGrid(local);
    SoundGrid loops = new SoundGrid(continuous.values());
    List<Sound3> forAll = MergedSound.loudest(global, EVERYWHERE, maxPerTick);
    // Emptied first: what a connection emits while it is called belongs to the next tick.
    local.clear();
    global.clear();
    for (Listener listener :
        listeners.stream().sorted(Listener.NEIGHBOURS_TOGETHER).collect(toImmutableList())) {
      listener.send(forAll, sounds, maxPerTick, loops);
    }
  }

  void queue(Emission emission) {
    if (emission.tag() == GLOBAL_TAG) {
      global.add(emission.movedTo(EVERYWHERE));
    } else {
      local.add(emission);
    }
  }

  @Nullable SoundDefinition definition(Emitter source, String event, @Nullable Object detail) {
    if (!rules.isEmpty()) {
      SoundRule.Trigger trigger = new SoundRule.Trigger(source, event, source.count(event), detail);
      for (SoundRule rule : rules) {
        try {
          Optional<SoundDefinition> chosen = rule.choose(trigger);
          if (chosen.isPresent()) {
            return chosen.get();
          }
        } catch (Exception e) {
          warnings.callbackFailed("A sound rule", e);
        }
      }
    }
    return source.sounds().find(event).orElse(null);
  }
}
