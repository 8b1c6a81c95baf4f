package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Subscription;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Answers what happens in a game by the {@code events} of an engine's banks, so that the game names
 * no sound. The first rule that matches is carried out.
 *
 * <p>An argument is text, a number, a boolean or an enum constant. Every method is safe from any
 * thread, and none throws.
 */
public final class EventTable {
  private static final OnePerEngine<EventTable> ALL =
      new OnePerEngine<>(EventTable::new, EventTable::update);

  private final Audio audio;
  private final Engine engine;
  private final RunningSounds running = new RunningSounds();
  private final AtomicReference<@Nullable GameBusLink> link = new AtomicReference<>();

  private EventTable(Audio audio) {
    this.audio = audio;
    engine = Internals.engine(audio);
  }

  /** The table of this engine; always the same object. It follows the banks as they change. */
  public static EventTable of(Audio audio) {
    return ALL.of(audio);
  }

  /** Answers an event that has no arguments, and says whether a rule matched. */
  public boolean emit(String event) {
    return emit(event, Map.of());
  }

  /** Answers an event, and says whether a rule matched. An unknown event is reported once. */
  public boolean emit(String event, Map<String, ?> arguments) {
    return emit(event, arguments, Play.defaults());
  }

  /**
   * The same, with options such as a position for the sound that the rule plays, starts or steers.
   */
  public boolean emit(String event, Map<String, ?> arguments, Play options) {
    Map<String, List<Rule>> table = engine.bank().events();
    String typed = String.valueOf(event);
    if (!table.containsKey(typed) && engine.warnings().isFirst("event", typed)) {
      engine
          .warnings()
          .report("Unknown event " + Names.quote(typed) + Names.suggestion(typed, table.keySet()));
    }
    return answer(event, arguments, options);
  }

  /**
   * Answers the events of the game's own bus from now on, in place of any bus linked before. Events
   * that the table does not list are ignored.
   *
   * <p>A reload that replaces or empties a bus would leave the game silent. So every two seconds
   * {@link Audio#update} sends {@code earshot.probe} through the current bus, and subscribes again
   * if it is not heard. No event is answered twice.
   *
   * <p>A bus that delivers later, or on another thread, gets a further 0.25 s to answer. Events
   * between a reload and the next probe are missed.
   */
  public Subscription link(GameBus bus) {
    GameBusLink next =
        new GameBusLink(
            engine, bus, (event, arguments) -> answer(event, arguments, Play.defaults()));
    GameBusLink earlier = link.getAndSet(next);
    if (earlier != null) {
      earlier.close();
    }
    next.subscribe();
    return next;
  }

  private boolean answer(String event, @Nullable Map<String, ?> arguments, Play options) {
    Map<String, ?> given = arguments == null ? Map.of() : arguments;
    for (Rule rule : engine.bank().events().getOrDefault(String.valueOf(event), List.of())) {
      if (rule.matches(given)) {
        new RuleRunner(audio, running, new EventArguments(event, given, engine.warnings()))
            .run(rule, options);
        return true;
      }
    }
    return false;
  }

  private void update() {
    GameBusLink current = link.get();
    if (current != null) {
      current.update();
    }
  }
}
