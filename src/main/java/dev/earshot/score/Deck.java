package dev.earshot.score;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The score of one bus, and the changes that are on their way. Calls are made within a transaction.
 */
final class Deck {
  private record Request(Score score, Score.@Nullable Change how) {}

  private final Engine engine;
  private final BusControl bus;
  private final ScoreVoices voices;

  /** In order of time: the one being heard, then those that will follow. */
  private final List<ScoreRun> runs = new ArrayList<>();

  /** The last playing of each score that may resume, by its id. */
  private final Map<String, ScoreRun> left = new HashMap<>();

  /** A start that waits for the file of its intro or its fill. */
  private @Nullable Request waiting;

  private long stops;

  Deck(Engine engine, BusControl bus) {
    this.engine = engine;
    this.bus = bus;
    voices = new ScoreVoices(engine, bus.name());
    stops = bus.stops();
  }

  /** The score that was last asked for, unless it has been stopped. */
  @Nullable Score latest() {
    forgetIfSilenced();
    return waiting != null ? waiting.score : lastStarted();
  }

  private @Nullable Score lastStarted() {
    return runs.isEmpty() ? null : runs.get(runs.size() - 1).score();
  }

  /** Changes to a score, or with none to silence. With no {@code how}, the transitions apply. */
  void change(@Nullable Score score, Score.@Nullable Change how, double latency) {
    if (Objects.equals(score, latest())) {
      return;
    }
    waiting = null;
    if (Objects.equals(score, lastStarted())) {
      return;
    }
    listen(latency);
    forgetThePast();
    if (score == null) {
      stop(Objects.requireNonNullElse(how, Score.Change.CUT));
    } else {
      waiting = new Request(score, how);
      startIfLoaded();
    }
  }

  /** Makes the start that is waiting, once the lengths of its pieces can be known. */
  void startIfLoaded() {
    forgetIfSilenced();
    Request asked = waiting;
    if (asked == null) {
      return;
    }
    Score.Change written = asked.how == null ? transitionTo(asked.score) : null;
    boolean lacksFill = written != null && voices.isLoading(written.via());
    if (voices.isLoading(asked.score.intro()) || lacksFill) {
      return;
    }
    waiting = null;
    if (asked.how != null) {
      start(asked.score, asked.how, timeline(asked.how.on()));
    } else if (!followBridge(asked.score) && !carryOn(asked.score)) {
      Score.Change how = Objects.requireNonNullElse(written, Score.Change.CUT);
      start(asked.score, how, noLaterThanPlanned(timeline(how.on())));
    }
  }

  /** Null if none is written, or if nothing of the current score has been played. */
  private Score.@Nullable Change transitionTo(Score next) {
    ScoreRun run = current();
    Score score = run == null || run.start.position() <= 0 ? null : asSavedNow(run);
    return score == null ? null : score.transitionTo(next.id());
  }

  private @Nullable Score asSavedNow(ScoreRun run) {
    Score score = run.score();
    return score == null ? null : engine.bank().scores().getOrDefault(score.id(), score);
  }

  /**
   * Moves a change up to one that is already planned, whose score would otherwise be heard in
   * between.
   */
  private Timeline noLaterThanPlanned(Timeline moment) {
    ScoreRun run = current();
    Timeline planned = run == null || run.time == null ? null : run.leaves();
    return planned != null && !planned.hasBegun() && planned.framesAfter(moment) < 0
        ? planned
        : moment;
  }

  private void start(Score score, Score.Change how, Timeline on) {
    leave(on, how.fade());
    ScoreRun.Bridge fill = voices.bridge(how.via(), on);
    enter(score, fill == null ? on : fill.end(), fill == null ? how.fade() : 0, fill);
  }

  /** During a fill or an outro, has the score come next, in place of any other. */
  private boolean followBridge(Score score) {
    ScoreRun last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
    ScoreRun.Bridge bridge = last == null ? null : last.bridge;
    if (last == null || bridge == null || !bridge.isUnderWay()) {
      return false;
    }
    if (last.time != null) {
      last.voices.forEach(voice -> voices.stop(voice, 0, bridge.end()));
      runs.remove(last);
    }
    enter(score, bridge.end(), 0, bridge);
    return true;
  }

  /**
   * Calls off a transition that has not begun. The stems' stop cannot be taken back, so new ones
   * take over from them in lock.
   */
  private boolean carryOn(Score score) {
    ScoreRun run = current();
    ScoreTime time = run == null ? null : run.time;
    Timeline on = run == null ? null : run.leaves();
    if (run == null
        || time == null
        || on == null
        || on.hasBegun()
        || !time.score().id().equals(score.id())
        || score.transitions().isEmpty()) {
      return false;
    }
    leave(on, 0);
    runs.add(voices.resume(time.goingOnFrom(run.played(), score), on, 0, null));
    return true;
  }

  private void stop(Score.Change how) {
    Timeline on = timeline(how.on());
    leave(on, how.fade());
    Score ending = runs.isEmpty() ? null : asSavedNow(runs.get(runs.size() - 1));
    ScoreRun.Bridge outro = ending == null ? null : voices.bridge(ending.outro(), on);
    if (ending != null && outro != null) {
      left.remove(ending.id());
    }
    runs.add(new ScoreRun(null, on, outro, new ArrayList<>()));
  }

  /** Fades out all that sounds by a moment, and drops all that was to begin no sooner. */
  private void leave(Timeline on, double fade) {
    for (ScoreRun run : List.copyOf(runs)) {
      boolean heard = run.start.framesAfter(on) < 0;
      run.voices.forEach(voice -> voices.stop(voice, heard ? fade : 0, on));
      ScoreRun.Bridge bridge = run.bridge;
      if (bridge != null) {
        voices.stop(bridge.voice(), bridge.start().framesAfter(on) < 0 ? fade : 0, on);
      }
      Score score = asSavedNow(run);
      if (!heard) {
        runs.remove(run);
        if (bridge != null && !runs.isEmpty()) {
          // It may be sounding already, and a later change may have to end it sooner.
          runs.get(0).voices.add(bridge.voice());
        }
      } else if (run.leaves() == null && score != null && score.resumes()) {
        left.put(score.id(), run);
      }
      run.leaveOn(on);
    }
  }

  private void enter(Score score, Timeline on, double fade, ScoreRun.@Nullable Bridge bridge) {
    ScoreRun before = score.resumes() ? left.get(score.id()) : null;
    ScoreTime time = before == null ? null : before.time;
    if (before != null && time != null && before.played() >= time.stemsStart()) {
      ScoreTime rest = time.goingOnFrom(before.played(), score).fromBarLine();
      runs.add(voices.resume(rest, on, fade, bridge));
    } else {
      runs.add(voices.begin(score, on, fade, bridge));
    }
  }

  PlayResult stinger(String sound, Score.Moment on) {
    forgetIfSilenced();
    // On a paused bus it is refused like any one-shot, or all would burst out together later.
    PlayRules rules =
        bus.isHeld()
            ? new PlayRules(bus.name(), false, null)
            : PlayRules.onTimeline(bus.name(), timeline(on), 0, List.of());
    return engine.play(sound, PlayOptions.DEFAULT, rules);
  }

  private Timeline timeline(Score.Moment on) {
    ScoreRun run = current();
    ScoreTime time = run == null ? null : run.time;
    if (run == null || time == null) {
      return engine.startTimeline(bus.name(), null, 0);
    }
    if (on.marker() != null) {
      List<Double> lines = time.markers(on.marker());
      if (!lines.isEmpty()) {
        return engine.startTimeline(bus.name(), run.start, time.lap(), lines);
      }
      engine.warnings().unknown("marker", on.marker(), time.score()::markerNames);
    }
    double period = time.period(on.grid());
    return period == 0
        ? engine.startTimeline(bus.name(), null, 0)
        : engine.startTimeline(
            bus.name(), run.start, period, time.beat(0) == 0 ? null : List.of(time.beat(0)));
  }

  /** The one that the mixer has reached. */
  private @Nullable ScoreRun current() {
    int index = last(run -> run.start.hasBegun());
    return index < 0 ? null : runs.get(index);
  }

  Optional<ScorePosition> position(double latency) {
    listen(latency);
    int heard = last(ScoreRun::isHeard);
    return heard < 0 ? Optional.empty() : runs.get(heard).position();
  }

  /** Adds the beats and the markers that have been heard since the last call. */
  void collect(double latency, List<ScorePosition> beats, List<ScoreRun.Mark> marks) {
    listen(latency);
    for (int i = 0; i < runs.size(); i++) {
      ScoreRun run = runs.get(i);
      long end =
          i + 1 < runs.size() ? runs.get(i + 1).start.framesAfter(run.start) : Long.MAX_VALUE;
      run.collectBeats(end, beats);
      run.collectMarks(marks);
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
    if (stops != bus.stops()) {
      stops = bus.stops();
      waiting = null;
      runs.clear();
      left.clear();
    } else if (!runs.isEmpty() && runs.get(runs.size() - 1).isSilenced()) {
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
