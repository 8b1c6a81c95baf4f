package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Subscription;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.threads.Listeners;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the {@code scores} of an engine's banks: music and ambience made of loops that stay locked
 * to the frame, at gains that follow {@link Audio#param}. One score plays on each bus.
 *
 * <p>Every method is safe from any thread, and none throws: an unknown name is reported once.
 *
 * <p>Fades have equal power. A score stands still while its bus is paused. {@code Audio.stopAll}
 * and {@code Bus.stop} end it with no outro.
 */
public final class Scores {
  private static final OnePerEngine<Scores> ALL = new OnePerEngine<>(Scores::new, Scores::update);

  private final Engine engine;
  private final Map<String, Deck> decks = new LinkedHashMap<>();
  private final Listeners<Consumer<ScorePosition>> beatListeners;
  private final Listeners<BiConsumer<String, ScorePosition>> markerListeners;

  private Scores(Audio audio) {
    engine = Internals.engine(audio);
    beatListeners = new Listeners<>("A beat listener", engine.warnings());
    markerListeners = new Listeners<>("A marker listener", engine.warnings());
    engine.onLoaded().add(() -> decks.values().forEach(Deck::startIfLoaded));
  }

  /** The scores of this engine; always the same object. */
  public static Scores of(Audio audio) {
    return ALL.of(audio);
  }

  /**
   * Starts a score in place of the one on its bus, by that one's {@code transitions} or else at
   * once. During a fill or an outro it follows that piece's last bar. Asking for the score that is
   * playing, or is about to, does nothing.
   *
   * <p>A game may change its mind before a transition begins. If it asks for the score that is
   * playing, that plays on. If it asks for a third, that one's transition is used, no later than
   * the first would have been.
   *
   * <p>A start waits while the file of its intro or fill is loading, unless that has a fallback. A
   * piece that cannot play is left out. After a hot reload, starting a score whose entry has
   * changed starts it again.
   */
  public void start(String id) {
    begin(id, null);
  }

  /**
   * Crossfades to a score from the one on its bus, whatever that one's {@code transitions} say. The
   * fade begins on the frame chosen, and so does the new score. Asking for the score that is
   * playing, or is about to, does nothing. A score that still waits for its bar is dropped if
   * another is started for that bar or sooner.
   */
  public void start(String id, double fadeSeconds, On on) {
    begin(id, how(fadeSeconds, moment(on)));
  }

  /**
   * The same, from the next marker of this name in the score that is playing. If that has no such
   * marker, this is reported once, and the change lands on its next bar.
   */
  public void startAtMarker(String id, double fadeSeconds, String marker) {
    begin(id, how(fadeSeconds, Score.Moment.at(marker)));
  }

  void begin(String id, Score.@Nullable Change how) {
    Map<String, Score> known = engine.bank().scores();
    Score score = known.get(String.valueOf(id));
    if (score != null) {
      change(score.bus(), score, how);
    } else {
      engine.warnings().unknown("score", id, known::keySet);
    }
  }

  /** Fades out the score on a bus. Its {@code outro} begins with the fade. */
  public void stop(String bus, double fadeSeconds, On on) {
    change(bus, null, how(fadeSeconds, moment(on)));
  }

  /** The same from a marker, as {@link #startAtMarker} finds it. */
  public void stopAtMarker(String bus, double fadeSeconds, String marker) {
    change(bus, null, how(fadeSeconds, Score.Moment.at(marker)));
  }

  private static Score.Moment moment(On on) {
    return new Score.Moment(
        on == On.NOW ? Score.Grid.NOW : on == On.BAR ? Score.Grid.BAR : Score.Grid.BEAT, null);
  }

  private Score.Change how(double seconds, Score.Moment on) {
    double fade = engine.warnings().finite("fade", seconds) ? Bounds.SECONDS.clamp(seconds) : 0;
    return new Score.Change(fade, on, null);
  }

  void change(String bus, @Nullable Score score, Score.@Nullable Change how) {
    double latency = engine.latency();
    try (Transaction t = engine.transaction()) {
      deck(bus).change(score, how, latency);
    }
  }

  /**
   * Plays a one-shot over a score, on its grid and on its bus. That is the sound's own bus if a
   * score plays there, and otherwise {@code music}.
   */
  public Voice stinger(String sound, On on) {
    return sting(sound, moment(on));
  }

  /** The same on a marker, as {@link #startAtMarker} finds it. */
  public Voice stingerAtMarker(String sound, String marker) {
    return sting(sound, Score.Moment.at(marker));
  }

  Voice sting(String sound, Score.Moment on) {
    try (Transaction t = engine.transaction()) {
      String bus =
          engine.bank().find(sound) instanceof Sound.Single single
                  && playing(single.routing().bus()).isPresent()
              ? single.routing().bus()
              : BusSpec.MUSIC;
      return Internals.voice(deck(bus).stinger(sound, on));
    }
  }

  /** The id of the score last started on a bus, even if it still waits for its beat or bar. */
  Optional<String> playing(String bus) {
    try (Transaction t = engine.transaction()) {
      return Optional.ofNullable(deck(bus).latest()).map(Score::id);
    }
  }

  /** What is leaving the speakers now, which is the output's latency behind the mixer. */
  public Optional<ScorePosition> position(String bus) {
    double latency = engine.latency();
    try (Transaction t = engine.transaction()) {
      return deck(bus).position(latency);
    }
  }

  /**
   * Has {@link Audio#update} pass each beat of every score to the listener, once it has been heard.
   * The position is the beat's own, so {@link #position} tells how long ago it was.
   *
   * <p>After a hitch, at most a score's latest 64 beats are delivered. In a crossfade beats belong
   * to the new score, and in a fill to the old one. An outro has none.
   */
  public Subscription onBeat(Consumer<ScorePosition> listener) {
    return beatListeners.add(listener)::run;
  }

  /** The same for each marker, with its name. */
  public Subscription onMarker(BiConsumer<String, ScorePosition> listener) {
    return markerListeners.add(listener)::run;
  }

  private Deck deck(String bus) {
    return decks.computeIfAbsent(
        engine.bus(bus).name(), name -> new Deck(engine, engine.bus(name)));
  }

  private void update() {
    double latency = engine.latency();
    List<ScorePosition> beats = new ArrayList<>();
    List<ScoreRun.Mark> marks = new ArrayList<>();
    try (Transaction t = engine.transaction()) {
      decks.values().forEach(deck -> deck.collect(latency, beats, marks));
    }
    beats.forEach(beat -> beatListeners.call(to -> to.accept(beat)));
    marks.forEach(mark -> markerListeners.call(to -> to.accept(mark.name(), mark.position())));
  }
}
