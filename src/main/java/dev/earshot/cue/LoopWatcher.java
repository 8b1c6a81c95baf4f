package dev.earshot.cue;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.text.Names;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Keeps a loop playing while a condition holds, and steers it from the state. */
final class LoopWatcher<S> implements Watcher<S> {
  /** A loop that is refused, or silenced as faulty, is not asked for again at every frame. */
  private static final double RETRY_SECONDS = 0.25;

  private final String name;
  private final String accessors;
  private final Predicate<? super S> condition;
  private final Readings<S> readings;
  private final double fadeOut;
  private final Wiring wiring;
  private final CueSound sound;
  private final PlayOptions shaped;
  private @Nullable VoiceControl voice;
  private @Nullable String named;
  private double retryAt;

  LoopWatcher(String name, Predicate<? super S> condition, CueLoop<S> loop, Wiring wiring) {
    this.name = name;
    this.condition = condition;
    this.wiring = wiring;
    accessors = "An accessor of the loop " + Names.quote(name);
    readings = loop.readings;
    fadeOut = loop.fadeOut;
    sound = wiring.resolve(name, CueSound.of(name), true);
    shaped = sound.options(wiring.seed(name), 1);
  }

  @Override
  public void poll(S state, boolean audible) {
    try {
      if (condition.test(state)) {
        keepPlaying(state);
      } else {
        silence();
      }
    } catch (Exception e) {
      wiring.threw(accessors, e);
      silence();
    }
  }

  private void keepPlaying(S state) {
    String wanted = readings.sound(state);
    if (!Objects.equals(wanted, named)) {
      silence();
      named = wanted;
    }
    Engine engine = wiring.engine();
    if (voice != null && voice.isPlaying()) {
      readings.steer(state, shaped, voice);
    } else if (engine.time() >= retryAt) {
      retryAt = engine.time() + RETRY_SECONDS;
      String id = wiring.choose(name, wanted, sound, true);
      PlayResult result = engine.play(id, readings.start(state, shaped), PlayRules.cue(null));
      voice = result instanceof VoiceControl control ? control : null;
    }
  }

  @Override
  public void forget() {}

  @Override
  public void silence() {
    if (voice != null) {
      voice.stop(fadeOut);
      voice = null;
    }
    retryAt = 0;
  }
}
