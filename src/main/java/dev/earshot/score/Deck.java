package dev.earshot.score;

import dev.earshot.internal.control.engine.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The score of one bus, and the changes that are on their way. Calls are made within a transaction.
 */
final class Deck {
  private final Engine engine;
  private final BusControl bus;

  /** In the order asked for: the one being heard, then those that will follow. */
  private final List<ScoreRun> runs = new ArrayList<>();

  Deck(Engine engine, BusControl bus) {
    this.engine = engine;
    this.bus = bus;
  }

  /** The score that was last asked for, unless it has been stopped. */
  @Nullable Score latest() {
    forgetIfSilenced();
    return runs.isEmpty() ? null : runs.get(runs.size() - 1).score;
  }

  /** Crossfades to a score, or with none to silence. */
  void change(@Nullable Score score, double fade, On on, double latency) {
    if (Objects.equals(score, latest())) {
      return;
    }
    listen(latency);
    forgetThePast();
    ScoreRun next = new ScoreRun(score, timeline(on), period(on) > 0, engine.setup().sampleRate());
    // A run that was to begin no sooner than this one is thereby never heard.
    runs.forEach(
        run ->
            run.stems.forEach(
                stem -> engine.submit(new VoiceCommand.Stop(stem, fade, next.timeline))));
    runs.add(next);
    for (Score.Stem stem : score == null ? List.<Score.Stem>of() : score.stems()) {
      PlayRules rules = PlayRules.onTimeline(bus.name(), next.timeline, fade, stem.gains());
      if (engine.play(stem.sound(), PlayOptions.DEFAULT, rules) instanceof VoiceControl control) {
        next.stems.add(control);
      }
    }
  }

  PlayResult stinger(String sound, On on) {
    forgetIfSilenced();
    // On a paused bus it is refused like any one-shot, or all would burst out together later.
    PlayRules rules =
        bus.isHeld()
            ? new PlayRules(bus.name(), false, null)
            : PlayRules.onTimeline(bus.name(), timeline(on), 0, List.of());
    return engine.play(sound, PlayOptions.DEFAULT, rules);
  }

  private Timeline timeline(On on) {
    int current = last(ScoreRun::hasBegun);
    double period = period(on);
    return engine.startTimeline(bus.name(), period > 0 ? runs.get(current).timeline : null, period);
  }

  private double period(On on) {
    int current = last(ScoreRun::hasBegun);
    return current < 0 ? 0 : runs.get(current).period(on);
  }

  Optional<ScorePosition> position(double latency) {
    listen(latency);
    int heard = last(ScoreRun::isHeard);
    return heard < 0 ? Optional.empty() : runs.get(heard).position();
  }

  void collectBeats(double latency, List<ScorePosition> beats) {
    listen(latency);
    for (int i = 0; i < runs.size(); i++) {
      long end = Long.MAX_VALUE;
      for (int later = i + 1; later < runs.size(); later++) {
        end = Math.min(end, runs.get(i).framesUntil(runs.get(later)));
      }
      runs.get(i).collectBeats(end, beats);
    }
    forgetThePast();
  }

  private void listen(double latency) {
    forgetIfSilenced();
    // What was queued when the bus paused still drains.
    long lag = Math.max(0, Math.round(latency * engine.setup().sampleRate()) - bus.heldFor());
    runs.forEach(run -> run.listen(lag));
  }

  private void forgetThePast() {
    runs.subList(0, Math.max(0, last(ScoreRun::isHeard))).clear();
  }

  private void forgetIfSilenced() {
    if (!runs.isEmpty() && runs.get(runs.size() - 1).isSilenced()) {
      runs.clear();
    }
  }

  private int last(Predicate<ScoreRun> test) {
    int index = runs.size() - 1;
    while (index >= 0 && !test.test(runs.get(index))) {
      index--;
    }
    return index;
  }
}
