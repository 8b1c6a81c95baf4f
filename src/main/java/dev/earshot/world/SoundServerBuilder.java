package dev.earshot.world;

import java.util.ArrayList;
import java.util.List;

/** Sets up a {@link SoundServer}. */
public final class SoundServerBuilder {
  private final List<SoundRule> rules = new ArrayList<>();
  private Archetypes archetypes = Archetypes.create();
  private long seed = 1;
  private int maxPerTick = 3;

  SoundServerBuilder() {}

  /** Takes the global sounds from the archetype {@code global_sounds}. */
  public SoundServerBuilder archetypes(Archetypes archetypes) {
    this.archetypes = archetypes;
    return this;
  }

  /** Seeds the chances and the choice of names; 1 by default. */
  public SoundServerBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** The most {@code sound3} messages for one player in one tick; 3 by default. */
  public SoundServerBuilder maxPerTick(int messages) {
    if (messages < 1) {
      throw new IllegalArgumentException("maxPerTick must be at least 1, not " + messages);
    }
    maxPerTick = messages;
    return this;
  }

  /** Adds a rule, which is asked after those added before it. */
  public SoundServerBuilder rule(SoundRule rule) {
    rules.add(rule);
    return this;
  }

  /** A server with no objects and no players. */
  public SoundServer build() {
    return new SoundServer(archetypes.get("global_sounds"), seed, maxPerTick, rules);
  }
}
