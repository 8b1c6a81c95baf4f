package dev.earshot.score;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.MixCommand;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.text.Names;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lines that are printed and, where there is a clip, spoken. Each line raises exactly one {@link
 * dev.earshot.SoundEvent.Type#CAPTION} event, whatever becomes of its clip. The clip is the sound
 * whose id is the line's key; it plays on {@code dialogue} and ducks the music and the ambience.
 *
 * <p>An empty speaker or key stands for none. Every method is safe from any thread, and none
 * throws.
 *
 * <p>A missing or failed clip is logged once. Clips and the queue stand still while the game is
 * paused. Overlapping lines duck once, and a line with no clip ducks nothing.
 */
public final class Dialogue {
  private static final OnePerEngine<Dialogue> ALL =
      new OnePerEngine<>(Dialogue::new, Dialogue::advance);

  private final Engine engine;

  private final List<DialogueLine> current = new ArrayList<>();
  private final ArrayDeque<DialogueLine> waiting = new ArrayDeque<>();

  private final BusControl speech;
  private long stopsSeen;

  private Dialogue(Audio audio) {
    engine = Internals.engine(audio);
    speech = engine.bus(BusSpec.DIALOGUE);
    ducking(Ducking.defaults());
  }

  /** The dialogue of this engine; always the same object. */
  public static Dialogue of(Audio audio) {
    return ALL.of(audio);
  }

  /**
   * Says a line now, and cuts off whatever is being said. Queued lines follow it. The cut takes 50
   * ms.
   */
  public void say(String speaker, String text, String key) {
    try (Transaction t = transaction()) {
      cut();
      begin(new DialogueLine(speaker, text, key));
    }
  }

  /** Says a line now, over whatever is being said. */
  public void sayOver(String speaker, String text, String key) {
    try (Transaction t = transaction()) {
      current.removeIf(line -> line.isOver(t));
      begin(new DialogueLine(speaker, text, key));
    }
  }

  /**
   * Says a line when all earlier ones are over, and captions it then. {@link Audio#update} moves
   * the queue on. A line with no clip holds it for the time that its text takes to read. That is 15
   * characters a second, and at least a second.
   */
  public void queue(String speaker, String text, String key) {
    try (Transaction t = transaction()) {
      waiting.add(new DialogueLine(speaker, text, key));
      advance();
    }
  }

  /**
   * Cuts off what is being said and empties the queue, whose lines are captioned at once. {@code
   * Audio.stopAll} and {@code Bus.stop} empty the queue too.
   */
  public void stop() {
    try (Transaction t = transaction()) {
      cut();
      dropWaiting();
    }
  }

  /** The key of the clip that is playing; of several, the newest. */
  public Optional<String> speaking() {
    try (Transaction t = transaction()) {
      return current.stream()
          .filter(DialogueLine::isSpeaking)
          .map(line -> line.key)
          .reduce((a, b) -> b);
    }
  }

  /** How many queued lines have not begun. */
  public int queued() {
    try (Transaction t = transaction()) {
      return waiting.size();
    }
  }

  /** Replaces the settings, which start as {@link Ducking#defaults}. */
  public void ducking(Ducking settings) {
    Map<String, BusSpec> tree = engine.bank().buses();
    List<String> usable =
        settings.buses.stream().filter(name -> canDuck(name, tree)).collect(toImmutableList());
    // A bus under another that ducks would duck twice.
    List<String> topmost =
        usable.stream()
            .filter(
                bus ->
                    usable.stream()
                        .noneMatch(top -> !top.equals(bus) && BusSpec.isUnder(tree, bus, top)))
            .collect(toImmutableList());
    engine.submit(
        new MixCommand.SetDialogueDucking(
            topmost, settings.gain, settings.attack, settings.release));
  }

  private boolean canDuck(String bus, Map<String, BusSpec> tree) {
    boolean carriesSpeech = BusSpec.isUnder(tree, BusSpec.DIALOGUE, engine.bus(bus).name());
    if (carriesSpeech) {
      engine
          .warnings()
          .once(
              "ducking",
              "The bus " + Names.quote(bus) + " carries the dialogue, so it does not duck");
    }
    return !carriesSpeech;
  }

  /**
   * Begins a transaction. If the game has stopped the bus since the last one, every line is dropped
   * first.
   */
  private Transaction transaction() {
    try (Transaction t = engine.transaction()) {
      if (speech.stops() != stopsSeen) {
        stopsSeen = speech.stops();
        current.clear();
        dropWaiting();
      }
      return engine.transaction();
    }
  }

  private void dropWaiting() {
    waiting.forEach(line -> line.caption(engine));
    waiting.clear();
  }

  private void cut() {
    current.forEach(DialogueLine::cut);
    current.clear();
  }

  private void begin(DialogueLine line) {
    current.add(line);
    line.begin(engine);
  }

  private void advance() {
    try (Transaction t = transaction()) {
      current.removeIf(line -> line.isOver(t));
      if (current.isEmpty() && !waiting.isEmpty()) {
        begin(waiting.remove());
      }
    }
  }
}
