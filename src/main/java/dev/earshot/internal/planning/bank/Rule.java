package dev.earshot.internal.planning.bank;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One answer to an event. With no actions it answers with silence. */
public record Rule(Map<String, Condition> when, List<Action> actions) {
  public sealed interface Action {}

  public record SetParameter(String name, Operand<Double> value) implements Action {}

  public record PlaySound(String sound, Operand<Double> volume) implements Action {}

  /**
   * Starts, steers or stops a sound that runs on. There is one voice of it for each object.
   *
   * @param object null for the one that belongs to no object, or to steer or stop them all
   * @param fade null if none was written
   */
  public record Control(
      Verb verb,
      String sound,
      @Nullable Operand<String> object,
      Steering steering,
      @Nullable Double fade)
      implements Action {}

  public enum Verb {
    START,
    STEER,
    STOP
  }

  /** What a rule sets on a voice. An operand with no value sets nothing. */
  public record Steering(
      Operand<Double> volume,
      Operand<Double> rate,
      Operand<Double> frequency,
      List<Operand<Double>> position,
      Map<String, Operand<Double>> params,
      @Nullable Boolean pause,
      boolean skip) {}

  /** With no change of its own, it goes by the transitions of the score that is playing. */
  public record StartScore(String score, Score.@Nullable Change how) implements Action {}

  public record StopScore(String bus, Score.Change how) implements Action {}

  public record Stinger(String sound, Score.Moment on) implements Action {}

  public record Snapshot(String name, Operand<Double> weight, double fade) implements Action {}

  public record Say(
      Operand<String> key, Operand<String> speaker, Operand<String> text, boolean queue)
      implements Action {}

  public boolean matches(Map<String, ?> arguments) {
    for (Map.Entry<String, Condition> condition : when.entrySet()) {
      Object argument = arguments.get(condition.getKey());
      if (argument == null || !condition.getValue().holds(argument)) {
        return false;
      }
    }
    return true;
  }
}
