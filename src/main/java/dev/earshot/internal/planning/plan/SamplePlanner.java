package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sample.Take;
import dev.earshot.internal.planning.bank.Sample.Tier;
import dev.earshot.internal.planning.plan.SamplePlan.PlannedTake;
import dev.earshot.internal.planning.plan.SamplePlan.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Chooses a recorded sound's takes, their shares and its rate. */
final class SamplePlanner {
  private static final double LEAST_SHARE = 0.001;
  private static final int ROLES = Role.values().length;

  private final Planning play;
  private final Sample sample;
  private final double level;
  private final List<PlannedTake> layers = new ArrayList<>(ROLES);

  private SamplePlanner(Planning play, Sample sample) {
    this.play = play;
    this.sample = sample;
    this.level = play.isSteered(sample) ? 1 : play.level(sample);
  }

  static @Nullable SamplePlan plan(Planning play, Sample sample, double rate) {
    return play.isSteered(sample) || play.isAudible(sample)
        ? new SamplePlanner(play, sample).plan(rate)
        : null;
  }

  private SamplePlan plan(double outerRate) {
    double jitter = sample.pitch() == 0 ? 1 : 1 + (2 * play.random.next() - 1) * sample.pitch();
    int tierIndex = tierIndex();
    Tier tier = tierIndex < 0 ? null : sample.tiers().get(tierIndex);
    List<Take> close = tier == null ? sample.close() : tier.close();
    List<Take> far = tier == null || tier.far().isEmpty() ? sample.far() : tier.far();
    double farMix = far.isEmpty() ? 0 : farMix();
    boolean indoor = Objects.requireNonNullElse(play.options.indoor(), play.surroundings.indoor());
    Sample.Tail tail = sample.tail();

    double angle = farMix * Math.PI / 2;
    add(Role.CLOSE, tierIndex, close, farMix == 0 ? 1 : StrictMath.cos(angle), 0);
    add(Role.FAR, tierIndex, far, farMix == 0 ? 0 : StrictMath.sin(angle), 0);
    add(Role.TAIL, -1, indoor ? tail.indoor() : tail.outdoor(), tail.gain(), tail.at() / outerRate);

    return new SamplePlan(
        sample,
        level,
        play.distance(sample),
        play.pan(sample),
        play.isSteered(sample)
            ? 1
            : Attenuation.brightness(sample, play.distance(sample), play.occlusion),
        jitter * outerRate,
        indoor,
        farMix,
        tier == null ? null : tier.name(),
        List.copyOf(layers),
        play.synthesized.filters(sample, jitter * outerRate));
  }

  /** The tier that plays, or -1 for the sound's own takes. */
  private int tierIndex() {
    double intensity = play.options.get(PlayOption.INTENSITY);
    if (sample.tiers().isEmpty() || (Double.isNaN(intensity) && !sample.close().isEmpty())) {
      return -1;
    }
    int chosen = 0;
    for (int i = 1; i < sample.tiers().size(); i++) {
      if (sample.tiers().get(i).from() <= intensity) {
        chosen = i;
      }
    }
    return chosen;
  }

  private double farMix() {
    double width = sample.crossoverTo() - sample.crossoverFrom();
    if (width == 0) {
      return play.distance(sample) >= sample.crossoverTo() ? 1 : 0;
    }
    return Bounds.SHARE.clamp((play.distance(sample) - sample.crossoverFrom()) / width);
  }

  private void add(Role role, int tierIndex, List<Take> takes, double share, double at) {
    if (takes.isEmpty() || share < LEAST_SHARE) {
      return;
    }
    int slot = (tierIndex + 1) * ROLES + role.ordinal();
    int index = 0;
    if (takes.size() > 1) {
      int last = play.memory().last(sample.id(), slot);
      boolean skipsLast = last >= 0 && last < takes.size();
      index = (int) (play.random.next() * (takes.size() - (skipsLast ? 1 : 0)));
      if (skipsLast && index >= last) {
        index++;
      }
    }
    play.memory().remember(sample.id(), slot, index);
    Take take = takes.get(index);
    layers.add(
        new PlannedTake(
            role, take, index, share * take.gain() * level, at, chain(role, takes, index, share)));
  }

  /** Its order takes no draw, so what is planned after it does not depend on how long it plays. */
  private SamplePlan.@Nullable Chain chain(Role role, List<Take> takes, int first, double share) {
    Sample.LoopRegion loop = sample.loop();
    if (role == Role.TAIL || loop == null || takes.size() < 2) {
      return null;
    }
    int seed = RandomStream.channelSeed(play.random.state(), role.name());
    return new SamplePlan.Chain(takes, first, loop, share * level, seed);
  }
}
