package dev.earshot.score;

import dev.earshot.internal.planning.bank.Score;

/** A moment in a score, as the player hears it. Bars and beats count from 0. */
public final class ScorePosition {
  private final Score score;
  private final double seconds;
  private final double beats;

  ScorePosition(Score score, double seconds, double beats) {
    this.score = score;
    this.seconds = seconds;
    this.beats = beats;
  }

  /** The score's id. */
  public String score() {
    return score.id();
  }

  /** The bus that it plays on. */
  public String bus() {
    return score.bus();
  }

  /** The time since the score began, with its intro and without pauses. */
  public double seconds() {
    return seconds;
  }

  /**
   * The beats since its first bar began, with their fraction; always 0 for a score with no {@code
   * bpm}. An intro of less than whole bars begins part of the way through the first.
   */
  public double beats() {
    return beats;
  }

  /** The whole bars since it began. */
  public long bar() {
    return (long) beats / score.beatsPerBar();
  }

  /** The beat within the bar; 0 is the downbeat. */
  public int beatInBar() {
    return (int) ((long) beats % score.beatsPerBar());
  }

  @Override
  public String toString() {
    return score() + " at bar " + bar() + ", beat " + beatInBar();
  }
}
