package dev.earshot.internal.planning.bank;

/** Anything that a game can play by id. */
public sealed interface Sound permits Sound.Single, SoundSet {
  Entry entry();

  default String id() {
    return entry().id();
  }

  /** A sound that is not a set of others. */
  sealed interface Single extends Sound permits OneShot, Loop, Sample {
    Routing routing();

    boolean loops();
  }
}
