package dev.earshot.score;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.platform.Backports;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Carries out a rule for one event. */
final class RuleRunner {
  private static final List<PlayOption> STEERED =
      List.of(PlayOption.DISTANCE, PlayOption.PAN, PlayOption.OCCLUSION, PlayOption.FREQUENCY);

  private final Audio audio;
  private final Engine engine;
  private final RunningSounds running;
  private final EventArguments arguments;

  RuleRunner(Audio audio, RunningSounds running, EventArguments arguments) {
    this.audio = audio;
    this.running = running;

    this.arguments = arguments;
    engine = Internals.engine(audio);
  }

  void run(Rule rule, Play options) {
    try (Transaction t = engine.transaction()) {
      rule.actions().forEach(this::change);
    }
    // Outside the transaction, because a play may ask the game's occlusion callback.
    for (Rule.Action action : rule.actions()) {
      if (action instanceof Rule.PlaySound play) {
        double given = Internals.options(options).get(PlayOption.VOLUME);
        double volume = Objects.requireNonNullElse(arguments.number(play.volume()), 1.0);
        audio.play(play.sound(), options.volume(Double.isNaN(given) ? volume : given * volume));
      } else if (action instanceof Rule.Control control) {
        control(control, options);
      }
    }
  }

  private void control(Rule.Control rule, Play options) {
    Object object = rule.object() == null ? null : arguments.object(rule.object());
    if (rule.object() != null && object == null) {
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
    Double volume = arguments.number(steering.volume());
    if (volume != null) {
      double given = play.get(PlayOption.VOLUME);
      play = play.with(PlayOption.VOLUME, Double.isNaN(given) ? volume : given * volume);
    }
    Double rate = arguments.number(steering.rate());
    play = rate == null ? play : play.with(PlayOption.RATE, rate);
    Double frequency = arguments.number(steering.frequency());
    play = frequency == null ? play : play.with(PlayOption.FREQUENCY, frequency);
    List<Double> at =
        steering.position().stream()
            .flatMap(axis -> Backports.streamOfNullable(arguments.number(axis)))
            .collect(toImmutableList());
    play = at.size() == 3 ? play.withPosition(new Point(at.get(0), at.get(1), at.get(2))) : play;
    for (Map.Entry<String, Operand<Double>> param : steering.params().entrySet()) {
      Double value = arguments.number(param.getValue());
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
      // A line cannot be steered, and its first point must not take its place.
      if (at != null && to.line().isEmpty()) {
        steer(control, VoiceProperty.POSITION, at);
      }
      if (at != null || !to.velocity().equals(Point.ORIGIN)) {
        steer(control, VoiceProperty.VELOCITY, to.velocity());
      }
      if (!to.facing().equals(Point.ORIGIN)) {
        steer(control, VoiceProperty.FACING, to.facing());
      }
      if (!Double.isNaN(to.get(PlayOption.VOLUME))) {
        voice.fade(to.get(PlayOption.VOLUME), Objects.requireNonNullElse(rule.fade(), 0.0));
      }
      if (to.get(PlayOption.RATE) != 1 || arguments.number(steering.rate()) != null) {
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

  private static void steer(VoiceControl voice, VoiceProperty property, Point to) {
    voice.steer(property, to.x(), to.y(), to.z());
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
      Double value = arguments.number(set.value());
      if (value != null) {
        audio.param(set.name(), value);
      }
    } else if (action instanceof Rule.Snapshot snapshot) {
      double weight = Objects.requireNonNullElse(arguments.number(snapshot.weight()), 1.0);
      audio.snapshot(snapshot.name(), weight, snapshot.fade());
    } else if (action instanceof Rule.StartScore start) {
      Scores.of(audio).begin(start.score(), start.how());
    } else if (action instanceof Rule.StopScore stop) {
      Scores.of(audio).change(stop.bus(), null, stop.how());
    } else if (action instanceof Rule.Stinger stinger) {
      Scores.of(audio).sting(stinger.sound(), stinger.on());
    } else if (action instanceof Rule.Say say && say.queue()) {
      Dialogue.of(audio)
          .queue(
              arguments.text(say.speaker()), arguments.text(say.text()), arguments.text(say.key()));
    } else if (action instanceof Rule.Say say) {
      Dialogue.of(audio)
          .say(
              arguments.text(say.speaker()), arguments.text(say.text()), arguments.text(say.key()));
    }
  }
}
