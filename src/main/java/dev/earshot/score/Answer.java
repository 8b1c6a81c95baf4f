package dev.earshot.score;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Transaction;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Carries out a rule for one event. */
final class Answer {
  private static final List<PlayOption> STEERED =
      List.of(PlayOption.DISTANCE, PlayOption.PAN, PlayOption.OCCLUSION, PlayOption.FREQUENCY);

  private final Audio audio;
  private final Engine engine;
  private final RunningSounds running;
  private final String event;
  private final Map<String, ?> arguments;

  Answer(Audio audio, RunningSounds running, String event, Map<String, ?> arguments) {
    this.audio = audio;
    this.running = running;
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
      } else if (action instanceof Rule.Control control) {
        control(control, options);
      }
    }
  }

  private void control(Rule.Control rule, Play options) {
    Operand<String> named = rule.object();
    Object object =
        named == null
            ? null
            : named.argument() == null ? named.written() : arguments.get(named.argument());
    if (named != null && object == null) {
      engine
          .warnings()
          .once(
              "event argument",
              String.format(
                  Locale.ROOT,
                  "The event %s needs an object for %s",
                  Names.quote(event),
                  Names.quote(String.valueOf(named.argument()))));
      return;
    }
    switch (rule.verb()) {
      case START -> start(rule, Objects.requireNonNullElse(object, RunningSounds.NOBODY), options);
      case STEER -> running.of(rule.sound(), object).forEach(voice -> steer(voice, rule, options));
      case STOP -> running.remove(rule.sound(), object).forEach(voice -> stop(voice, rule));
    }
  }

  /** What is playing already is only steered. */
  private void start(Rule.Control rule, Object object, Play options) {
    for (Voice voice : running.of(rule.sound(), object)) {
      if (voice.isPlaying()) {
        steer(voice, rule, options);
        return;
      }
    }
    PlayOptions play = steered(rule.steering(), options);
    play = rule.fade() == null ? play : play.with(PlayOption.FADE_IN, rule.fade());
    // Another thread may have started one meanwhile.
    Voice rival = running.put(rule.sound(), object, audio.play(rule.sound(), Internals.play(play)));
    if (rival != null && rival.isPlaying()) {
      rival.stop();
    }
  }

  /** The event's options with the rule's over them. The two volumes multiply. */
  private PlayOptions steered(Rule.Steering steering, Play options) {
    PlayOptions play = Internals.options(options);
    Double volume = number(steering.volume());
    if (volume != null) {
      double given = play.get(PlayOption.VOLUME);
      play = play.with(PlayOption.VOLUME, Double.isNaN(given) ? volume : given * volume);
    }
    Double rate = number(steering.rate());
    play = rate == null ? play : play.with(PlayOption.RATE, rate);
    Double frequency = number(steering.frequency());
    play = frequency == null ? play : play.with(PlayOption.FREQUENCY, frequency);
    List<Double> at =
        steering.position().stream()
            .flatMap(axis -> Backports.streamOfNullable(number(axis)))
            .collect(toImmutableList());
    play = at.size() == 3 ? play.withPosition(new Point(at.get(0), at.get(1), at.get(2))) : play;
    for (Map.Entry<String, Operand<Double>> param : steering.params().entrySet()) {
      Double value = number(param.getValue());
      play = value == null ? play : play.withParam(param.getKey(), value);
    }
    return play;
  }

  private void steer(Voice voice, Rule.Control rule, Play options) {
    if (!(Internals.result(voice) instanceof VoiceControl control)) {
      return;
    }
    Rule.Steering steering = rule.steering();
    PlayOptions to = steered(steering, options);
    Point at = to.position();
    try (Transaction t = engine.transaction()) {
      if (at != null) {
        control.steer(VoiceProperty.POSITION, at.x(), at.y(), at.z());
        control.steer(
            VoiceProperty.VELOCITY, to.velocity().x(), to.velocity().y(), to.velocity().z());
      }
      if (!Double.isNaN(to.get(PlayOption.VOLUME))) {
        voice.fade(to.get(PlayOption.VOLUME), Objects.requireNonNullElse(rule.fade(), 0.0));
      }
      if (to.get(PlayOption.RATE) != 1 || number(steering.rate()) != null) {
        voice.rate(to.get(PlayOption.RATE));
      }
      for (PlayOption option : STEERED) {
        if (!Double.isNaN(to.get(option))) {
          control.steer(VoiceProperty.valueOf(option.name()), to.get(option));
        }
      }
      to.params().forEach(voice::param);
      if (rule.verb() == Rule.Verb.STEER && steering.skip()) {
        voice.skip();
      }
      if (rule.verb() == Rule.Verb.STEER && steering.pause() != null) {
        voice.pause(steering.pause());
      }
    }
  }

  /** Unless it is given a fade, a scatterer's last sounds ring out. */
  private void stop(Voice voice, Rule.Control rule) {
    if (rule.fade() == null
        && engine.bank().find(rule.sound()) instanceof ScatterSpec
        && !voice.isPaused()) {
      voice.loop(false);
    } else {
      voice.stop(Objects.requireNonNullElse(rule.fade(), 0.0));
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
