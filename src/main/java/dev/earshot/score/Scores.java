package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Subscription;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays the {@code scores} of an engine's banks: music and ambience made of loops that stay locked
 * to the frame, at gains that follow {@link Audio#param}. One score plays on each bus.
 *
 * <p>Every method is safe from any thread, and none throws: an unknown name is reported once.
 */
public final class Scores {
  private static final OnePerEngine<Scores> ALL = new OnePerEngine<>(Scores::new, Scores::update);

  private final Engine engine;
  private final Map<String, Deck> decks = new LinkedHashMap<>();
  private final List<Consumer<ScorePosition>> listeners = new CopyOnWriteArrayList<>();

  private Scores(Audio audio) {
    engine = Internals.engine(audio);
  }

  /** The scores of this engine; always the same object. */
  public static Scores of(Audio audio) {
    return ALL.of(audio);
  }

  /** Starts a score at once, in place of the one on its bus. */
  public void start(String id) {
    start(id, 0, On.NOW);
  }

  /**
   * Crossfades to a score from the one on its bus. The fade begins on the frame chosen, and so does
   * the new score. Asking for the score that is playing, or is about to, does nothing.
   */
  public void start(String id, double fadeSeconds, On on) {
    Map<String, Score> known = engine.bank().scores();
    Score score = known.get(id);
    if (score != null) {
      change(score.bus(), score, fadeSeconds, on);
    } else {
      engine.warnings().unknown("score", id, known::keySet);
    }
  }

  /** Fades out the score on a bus. */
  public void stop(String bus, double fadeSeconds, On on) {
    change(bus, null, fadeSeconds, on);
  }

  private void change(String bus, @Nullable Score score, double seconds, On on) {
    double fade = engine.warnings().finite("fade", seconds) ? Bounds.SECONDS.clamp(seconds) : 0;
    double latency = engine.latency();
    try (Transaction t = engine.transaction()) {
      deck(bus).change(score, fade, on, latency);
    }
  }

  /**
   * Plays a one-shot over a score, on its grid and on its bus. That is the sound's own bus if a
   * score plays there, and otherwise {@code music}.
   */
  public Voice stinger(String sound, On on) {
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
   */
  public Subscription onBeat(Consumer<ScorePosition> listener) {
    // Wrapped, so that closing twice cannot remove another registration of the same listener.
    Consumer<ScorePosition> own = listener.andThen(beat -> {});
    listeners.add(own);
    return () -> listeners.remove(own);
  }

  private Deck deck(String bus) {
    return decks.computeIfAbsent(
        engine.bus(bus).name(), name -> new Deck(engine, engine.bus(name)));
  }

  private void update() {
    double latency = engine.latency();
    List<ScorePosition> beats = new ArrayList<>();
    try (Transaction t = engine.transaction()) {
      decks.values().forEach(deck -> deck.collectBeats(latency, beats));
    }
    for (ScorePosition beat : beats) {
      for (Consumer<ScorePosition> listener : listeners) {
        try {
          listener.accept(beat);
        } catch (Exception e) {
          engine.warnings().callbackFailed("A beat listener", e);
        }
      }
    }
  }
}
