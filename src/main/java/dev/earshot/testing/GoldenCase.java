package dev.earshot.testing;

import dev.earshot.internal.control.format.PlanWriter;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlanException;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** The situations that each sound is planned in. To change one takes a new version of the file. */
@SuppressWarnings("ImmutableEnumChecker") // Request is immutable.
enum GoldenCase {
  NEAR(1, 1, PlayOptions.DEFAULT),
  FAR(2, 0.5, PlayOptions.DEFAULT.with(PlayOption.DISTANCE, 20).with(PlayOption.INTENSITY, 0.5)),
  WALLED(
      3,
      0.25,
      PlayOptions.DEFAULT
          .withPosition(new Point(3, 0, -4))
          .with(PlayOption.VOLUME, 0.8)
          .with(PlayOption.OCCLUSION, 0.5)
          .with(PlayOption.INTENSITY, 0)
          .withIndoor(true));

  /** Sets and samples choose by what they chose before, which one play would not show. */
  private static final int PLAYS_OF_A_CHOICE = 4;

  private final int seed;
  private final double standIn;
  private final PlayOptions request;

  GoldenCase(int seed, double standIn, PlayOptions request) {
    this.seed = seed;
    this.standIn = standIn;
    this.request = request;
  }

  /** Each plan's JSON, by the name of its case. */
  Map<String, String> plans(Bank bank, String id, Map<String, Double> params) {
    Surroundings parameters =
        new Surroundings() {
          @Override
          public double parameter(String name) {
            return params.getOrDefault(name, standIn);
          }
        };
    Planning planning = new Planning(parameters, new RandomStream(seed));
    planning.aim(bank, request, Listener.AT_ORIGIN, Metric.DEFAULT);
    Sound sound = Objects.requireNonNull(bank.find(id));
    Map<String, String> plans = new LinkedHashMap<>();
    String name = Names.keyword(this);
    plans.put(name, json(planning, sound));
    boolean chooses = sound instanceof SoundSet || sound instanceof Sample;
    for (int play = 2; chooses && play <= PLAYS_OF_A_CHOICE; play++) {
      plans.put(name + " " + play, json(planning, sound));
    }
    // A sample hides the recipe of its own id, which plays whenever the files are missing.
    Sound hidden = sound instanceof Sample ? bank.sounds().get(id) : null;
    if (hidden != null) {
      plans.put(name + " fallback", json(planning, hidden));
    }
    return plans;
  }

  private static String json(Planning planning, Sound sound) {
    try {
      Plan plan = planning.plan(sound);
      return plan == null ? "null" : PlanWriter.write(plan);
    } catch (PlanException e) {
      throw new IllegalArgumentException(
          e.getMessage() + "; give its parameters values that suit it", e);
    }
  }
}
