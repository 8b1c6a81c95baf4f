package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Range;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The engine's parameters as an attached room has them. One that the room has moved is held: what
 * the game sets meanwhile is kept aside, unrecorded, until the room lets go.
 */
final class ParameterHolds {
  private static final int MOST_LISTED = 200;
  private static final double[] USUAL_SPAN = {0, 1};

  /** A value is NaN if it is not set. The span is where the banks make something of it. */
  record Row(String name, double value, boolean held, double ofGame, double min, double max) {}

  /** Copies of the values in effect, and of the game's own for those that are held. */
  record Values(Map<String, Double> current, Map<String, Double> ofGame) {}

  private final Engine engine;
  private final Map<String, Double> ofGame = new HashMap<>();
  private final Map<String, double[]> spans = new HashMap<>();
  private Bank spanned = Bank.EMPTY;

  ParameterHolds(Engine engine) {
    this.engine = engine;
  }

  /** Keeps the game's value aside if the parameter is held, and says whether it is. */
  boolean keepsAside(String name, double value) {
    return ofGame.replace(name, value) != null;
  }

  /** NaN lets go. Call within a transaction. */
  void hold(String name, double value) {
    Double kept = ofGame.remove(name);
    if (!Double.isNaN(value)) {
      double before = kept != null ? kept : engine.acoustics.parameter(name);
      engine.submit(new WorldCommand.SetParameter(name, value));
      ofGame.put(name, before);
    } else if (kept != null) {
      engine.submit(
          kept.isNaN()
              ? new WorldCommand.UnsetParameter(name)
              : new WorldCommand.SetParameter(name, kept));
    }
  }

  /** Call within a transaction. */
  void releaseAll() {
    new TreeSet<>(ofGame.keySet()).forEach(name -> hold(name, Double.NaN));
  }

  /** Call within a transaction. */
  Values values() {
    return new Values(engine.acoustics.parameters(), new HashMap<>(ofGame));
  }

  /** Those that the game has set, and then those that only a bank names. Needs no transaction. */
  Stream<Row> rows(Values values, Predicate<String> wanted) {
    followBanks();
    Set<String> names = new TreeSet<>(spans.keySet());
    names.addAll(values.current.keySet());
    return names.stream()
        .filter(wanted)
        .map(
            name -> {
              double value = values.current.getOrDefault(name, Double.NaN);
              double[] span = spans.getOrDefault(name, USUAL_SPAN);
              boolean held = values.ofGame.containsKey(name);
              return new Row(
                  name, value, held, values.ofGame.getOrDefault(name, value), span[0], span[1]);
            })
        .sorted(Comparator.comparing(row -> Double.isNaN(row.ofGame)))
        .limit(MOST_LISTED);
  }

  @SuppressWarnings("ReferenceEquality") // Banks are large, and one that changes is a new object.
  private void followBanks() {
    Bank bank = engine.bank();
    if (bank != spanned) {
      spanned = bank;
      spans.clear();
      Parameters.liveRanges(
              List.of(bank.sounds(), bank.samples(), bank.buses(), bank.scores(), bank.floorPlan()))
          .forEach(
              live ->
                  spans.merge(
                      live.param(),
                      span(live),
                      (a, b) -> new double[] {Math.min(a[0], b[0]), Math.max(a[1], b[1])}));
    }
  }

  private static double[] span(Range.Live live) {
    return live instanceof Range.Mapped curve
        ? new double[] {curve.knots().get(0).x(), curve.knots().get(curve.knots().size() - 1).x()}
        : USUAL_SPAN;
  }
}
