package dev.earshot.cue;

import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.text.Names;
import java.util.function.ToLongFunction;

/** Plays a sound when a counter passes the highest value that it has had in this run. */
final class CounterWatcher<S> implements Watcher<S> {
  private final String name;
  private final String accessors;
  private final ToLongFunction<? super S> counter;
  private final Readings<S> readings;
  private final Wiring wiring;
  private final CueSound sound;
  private final PlayRules rules;
  private final long seed;
  private boolean seen;
  private long highest;

  CounterWatcher(String name, ToLongFunction<? super S> counter, Cue<S> cue, Wiring wiring) {
    this.name = name;
    this.counter = counter;
    this.wiring = wiring;
    accessors = "An accessor of the cue " + Names.quote(name);
    readings = cue.readings;
    sound = wiring.resolve(name, cue.sound, false);
    Limits limits = sound.limits();
    rules = PlayRules.cue(limits.equals(Limits.NONE) ? null : new VoiceGroup<>(limits));
    seed = wiring.seed(name);
  }

  @Override
  public void poll(S state, boolean audible) {
    try {
      long count = counter.applyAsLong(state);
      if (!seen) {
        seen = true;
        highest = count;
      } else if (count > highest) {
        long jump = count - highest;
        highest = count;
        if (audible) {
          play(state, count, jump > 0 ? jump : Long.MAX_VALUE);
        }
      }
    } catch (Exception e) {
      wiring.threw(accessors, e);
    }
  }

  private void play(S state, long count, long jump) {
    PlayOptions request = sound.options(Wiring.mix(seed, count), jump);
    String id = wiring.choose(name, readings.sound(state), sound, false);
    wiring.engine().play(id, readings.start(state, request), rules);
  }

  @Override
  public void forget() {
    seen = false;
  }

  @Override
  public void silence() {}
}
