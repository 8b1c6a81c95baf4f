package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.score.On;
import dev.earshot.score.ScorePosition;
import dev.earshot.score.Scores;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The scores of a live engine, which follow saves as they sound. */
final class LiveScores {
  private static final double STOP_SECONDS = 0.3;
  private static final double CROSSFADE_SECONDS = 0.05;

  private record Started(Score score, Sources stems) {}

  private final Audio audio;
  private final Engine engine;
  private final Scores scores;

  /** The last on each bus, which may still wait for its transition. */
  private final Map<String, Started> latest = new LinkedHashMap<>();

  LiveScores(Audio audio) {
    this.audio = audio;
    engine = Internals.engine(audio);
    scores = Scores.of(audio);
  }

  /** Goes by the transitions of the score that is playing. */
  void start(String id) {
    if (latest.values().stream().noneMatch(started -> started.score.id().equals(id))) {
      scores.start(id);
      adopt(id);
    }
  }

  /** Takes in a score that has been started. */
  void adopt(String id) {
    Score score = engine.bank().scores().get(id);
    if (score != null) {
      Sources stems = Sources.of(Families.ofStems(score, engine.bank()), engine.samples());
      latest.put(score.bus(), new Started(score, stems));
    }
  }

  /** Lets go of a bus whose score has been stopped. */
  void forget(String bus) {
    latest.remove(bus);
  }

  /** Stops its bus, with any score that was to follow. */
  void stop(String id) {
    for (String bus : List.copyOf(latest.keySet())) {
      if (playingOn(bus).anyMatch(playing -> playing.item().id().equals(id))) {
        stopBus(bus);
      }
    }
  }

  private void stopBus(String bus) {
    scores.stop(bus, STOP_SECONDS, On.NOW);
    forget(bus);
  }

  void forgetAll() {
    latest.clear();
  }

  /** Call when the banks or their files have changed. */
  void followSave() {
    Bank bank = engine.bank();
    for (Started started : List.copyOf(latest.values())) {
      Score saved = bank.scores().get(started.score.id());
      if (saved == null || !saved.bus().equals(started.score.bus())) {
        stopBus(started.score.bus());
        Stream.ofNullable(saved).map(Score::id).forEach(this::start);
      } else if (!saved.equals(started.score)
          || started.stems.areOutdatedBy(Families.ofStems(saved, bank), engine.samples())) {
        restart(saved);
      }
    }
  }

  /** Lends the engine a copy that resumes and has no outro, so the music goes on from its bar. */
  private void restart(Score score) {
    Score resuming =
        new Score(
            score.id(),
            score.bus(),
            score.bpm(),
            score.beatsPerBar(),
            score.stems(),
            score.intro(),
            null,
            score.transitions(),
            score.length(),
            score.markers(),
            true);
    SoundBank copy = Internals.soundBank(Bank.EMPTY.with(resuming));
    audio.addBank(copy);
    scores.stop(score.bus(), CROSSFADE_SECONDS, On.NOW);
    scores.start(score.id(), CROSSFADE_SECONDS, On.NOW);
    audio.removeBank(copy);
    adopt(score.id());
  }

  Stream<Playing> playing() {
    return latest.keySet().stream().flatMap(this::playingOn);
  }

  /** The score that is heard, and any that is to follow it. */
  private Stream<Playing> playingOn(String bus) {
    List<Playing> found = new ArrayList<>();
    ScorePosition heard = scores.position(bus).orElse(null);
    if (heard != null) {
      found.add(new Playing(Item.score(heard.score()), true, place(heard)));
    }
    Started next = latest.get(bus);
    if (next != null && (heard == null || !heard.score().equals(next.score.id()))) {
      found.add(new Playing(Item.score(next.score.id()), true, "next"));
    }
    return found.stream();
  }

  /** Counted from 0, as a bank's markers are. */
  private String place(ScorePosition position) {
    Score score = engine.bank().scores().get(position.score());
    return score == null || score.bpm() == 0
        ? (long) position.seconds() + " s"
        : "bar " + position.bar() + ", beat " + position.beatInBar();
  }
}
