package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Transaction;
import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.text.Names;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out a rule for one event. */
final class Answer {
  private final Audio audio;
  private final Engine engine;
  private final String event;
  private final Map<String, ?> arguments;

  Answer(Audio audio, String event, Map<String, ?> arguments) {
    this.audio = audio;
    this.event = event;
    this.arguments = arguments;
    engine = Internals.engine(audio);
  }

  void give(Rule rule, Play options) {
    try (Transaction t = engine.transaction()) {
      rule.actions().forEach(this::change);
    }
    // Outside the transaction, because a play may ask the game's occlusion callback.
    for (Rule.Action action : rule.actions()) {
      if (action instanceof Rule.PlaySound play) {
        double given = Internals.options(options).get(PlayOption.VOLUME);
        double volume = Objects.requireNonNullElse(number(play.volume()), 1.0);
        audio.play(play.sound(), options.volume(Double.isNaN(given) ? volume : given * volume));
      }
    }
  }

  private void change(Rule.Action action) {
    if (action instanceof Rule.SetParameter set) {
      Double value = number(set.value());
      if (value != null) {
        audio.param(set.name(), value);
      }
    } else if (action instanceof Rule.Snapshot snapshot) {
      double weight = Objects.requireNonNullElse(number(snapshot.weight()), 1.0);
      audio.snapshot(snapshot.name(), weight, snapshot.fade());
    } else if (action instanceof Rule.StartScore start) {
      Scores.of(audio).begin(start.score(), start.how());
    } else if (action instanceof Rule.StopScore stop) {
      Scores.of(audio).change(stop.bus(), null, stop.how());
    } else if (action instanceof Rule.Stinger stinger) {
      Scores.of(audio).sting(stinger.sound(), stinger.on());
    } else if (action instanceof Rule.Say say && say.queue()) {
      Dialogue.of(audio).queue(text(say.speaker()), text(say.text()), text(say.key()));
    } else if (action instanceof Rule.Say say) {
      Dialogue.of(audio).say(text(say.speaker()), text(say.text()), text(say.key()));
    }
  }

  private @Nullable Double number(Operand<Double> operand) {
    String name = operand.argument();
    if (name == null) {
      return operand.written();
    }
    Object value = arguments.get(name);
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    if (value instanceof Boolean flag) {
      return flag ? 1.0 : 0.0;
    }
    engine
        .warnings()
        .once(
            "event argument",
            String.format(
                Locale.ROOT,
                "The event %s needs a number for %s",
                Names.quote(event),
                Names.quote(name)));
    return operand.written();
  }

  private String text(Operand<String> operand) {
    String name = operand.argument();
    return Objects.toString(name == null ? operand.written() : arguments.get(name), "");
  }
}
