package dev.earshot.cue;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.text.Names;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a watcher is built with.
 *
 * @param salt stands for the family members that it lies within
 * @param problems what is wrong with the view so far
 */
record Wiring(Engine engine, CueTable table, long salt, Set<String> problems) {
  private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

  static Wiring of(Engine engine) {
    return new Wiring(engine, CueTable.empty(), 0, new LinkedHashSet<>());
  }

  /** The app's table wins over one that a family brings. */
  Wiring over(CueTable inner) {
    return new Wiring(engine, inner.with(table), salt, problems);
  }

  Wiring member(long id) {
    return new Wiring(engine, table, mix(salt, id), problems);
  }

  /** The seed of all the plays of a cue. Peers on different releases rely on it never changing. */
  long seed(String cue) {
    return mix(salt, RandomStream.channelSeed(0, cue));
  }

  /** The finalizer of SplitMix64, so that neighbouring counts give unrelated seeds. */
  static long mix(long seed, long value) {
    long z = seed + (value + 1) * GOLDEN_GAMMA;
    z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
    z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
    return z ^ (z >>> 31);
  }

  /** The table's row for a cue, laid over what the code says, and checked against the banks. */
  CueSound resolve(String cue, CueSound inCode, boolean loops) {
    CueSound row = table.row(cue);
    CueSound sound = row == null ? inCode : row.over(inCode);
    String problem =
        sound.id == null
            ? "it has no sound in the code or the table" + Names.suggestion(cue, table.cues())
            : faultOf(sound.id, loops);
    if (problem == null && row == null && table.cues().stream().anyMatch(cue::equalsIgnoreCase)) {
      problem = "the table spells it in another letter case";
    }
    if (problem != null) {
      problems.add(sound.origin + "Cue " + Names.quote(cue) + ": " + problem);
    }
    return sound;
  }

  /** The sound that the state names, or the cue's own if it names none that will do. */
  String choose(String cue, @Nullable String named, CueSound own, boolean loops) {
    String fault = named == null ? null : faultOf(named, loops);
    if (fault != null) {
      engine.warnings().once("cue", "Cue " + Names.quote(cue) + " plays its default: " + fault);
    }
    return named != null && fault == null ? named : Objects.requireNonNullElse(own.id, cue);
  }

  private @Nullable String faultOf(String id, boolean loops) {
    Sound sound = engine.bank().find(id);
    if (sound == null) {
      return "unknown sound " + Names.quote(id) + Names.suggestion(id, engine.bank().ids());
    }
    if (loops(sound, 0) == loops) {
      return null;
    }
    return Names.quote(id)
        + (loops ? " is not a loop, which loopWhile needs" : " is a loop, and would never end");
  }

  private boolean loops(@Nullable Sound sound, int depth) {
    if (sound instanceof SoundSet set && depth <= BankLimits.SET_DEPTH) {
      return set.variants().stream().anyMatch(id -> loops(engine.bank().find(id), depth + 1));
    }
    return sound instanceof Sound.Sequence sequence
        ? sequence.loops()
        : sound instanceof Sound.Single single && single.loops();
  }

  void throwIfWrong() {
    if (!problems.isEmpty()) {
      throw new IllegalArgumentException(String.join("\n", problems));
    }
  }

  void threw(String what, Exception failure) {
    engine.warnings().callbackFailed(what, failure);
  }
}
