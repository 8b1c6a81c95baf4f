package dev.earshot.internal.planning.plan;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of one play, and the way from a sound to its plan. An engine reuses one instance, so
 * that a refused play allocates nothing.
 */
public final class Planning {
  final Surroundings surroundings;
  RandomStream random;
  PlayOptions options = PlayOptions.DEFAULT;
  private double distance;
  double occlusion;
  private double pan;

  final SynthPlanner synthesized = new SynthPlanner(this);
  private final List<Sound> involved = new ArrayList<>();
  private final SetChoices choices = new SetChoices();
  private int nextChoice;
  private Bank bank = Bank.EMPTY;
  private @Nullable TakeMemory memory;

  public Planning(Surroundings surroundings, RandomStream random) {
    this.surroundings = surroundings;
    this.random = random;
  }

  /** Sets up the next play, in the open air. */
  public void aim(Bank bank, PlayOptions options, Listener listener, Metric metric) {
    Point at = options.position();
    if (at == null) {
      aim(bank, options, 0, 0, 0);
      return;
    }
    Listener ears = metric.toEngine(listener);
    Point source = metric.toEngine(at);
    aim(
        bank,
        options,
        ears.distanceTo(source.x(), source.y(), source.z(), metric.threeD()),
        ears.panOf(source.x(), source.y(), source.z()),
        0);
  }

  /** Sets up the next play, whose position is heard so. {@code wall} adds to its own occlusion. */
  @SuppressWarnings("ReferenceEquality")
  public void aim(
      Bank bank, PlayOptions options, double heardDistance, double heardPan, double wall) {
    // Storing a reference in a lasting object costs a write barrier, and a tenth of a plan.
    if (this.bank != bank) {
      this.bank = bank;
    }
    if (this.options != options) {
      this.options = options;
    }
    double givenDistance = options.get(PlayOption.DISTANCE);
    double givenOcclusion = options.get(PlayOption.OCCLUSION);
    distance = Double.isNaN(givenDistance) ? heardDistance : givenDistance;
    pan = heardPan;
    occlusion = Attenuation.both(Double.isNaN(givenOcclusion) ? 0 : givenOcclusion, wall);
  }

  public void reseed(long seed) {
    random.reseed(seed);
  }

  /** Lets go of the bank and of the last takes. */
  public void forget() {
    bank = Bank.EMPTY;
    memory = null;
    involved.clear();
    choices.clear();
  }

  public void drawFrom(RandomStream stream) {
    random = stream;
  }

  /** Avoids the takes and variants in this memory, and adds its own choices to it. */
  public void rememberIn(TakeMemory value) {
    memory = value;
  }

  /** To the sound's surface. */
  public double distance(Sound.Single sound) {
    return sound.routing().surface(distance);
  }

  public double level(Sound.Single sound) {
    return Attenuation.level(sound, volume(sound), distance(sound), occlusion);
  }

  public boolean isAudible(Sound.Single sound) {
    return Attenuation.isAudible(sound, volume(sound), distance(sound), occlusion);
  }

  private double volume(Sound.Single sound) {
    return Attenuation.volume(sound, options.get(PlayOption.VOLUME));
  }

  /** The pan that the game gave, else that of the position if the sound asks for one, else NaN. */
  double pan(Sound.Single sound) {
    if (!Double.isNaN(options.get(PlayOption.PAN))) {
      return options.get(PlayOption.PAN);
    }
    boolean keepsImage = sound instanceof Sample && options.position() == null;
    return sound.routing().pan() && !keepsImage ? pan : Double.NaN;
  }

  boolean isSteered(Sound.Single sound) {
    return options.loops(sound) && surroundings.steersLoops();
  }

  TakeMemory memory() {
    if (memory == null) {
      memory = new TakeMemory();
    }
    return memory;
  }

  /**
   * The sound whose level and limits decide admission, found without drawing: the variant that a
   * set will pick, or the loudest of a set that plays all. Null if there is nothing to play.
   */
  public Sound.@Nullable Single lead(Sound sound) {
    involved.clear();
    choices.clear();
    return lead(sound, 0, true);
  }

  /** Every set and sound that the last {@link #lead} came across; a play obeys all their limits. */
  public List<Sound> involved() {
    return involved;
  }

  private Sound.@Nullable Single lead(@Nullable Sound sound, int depth, boolean takes) {
    if (sound != null) {
      involved.add(sound);
    }
    if (sound instanceof Sample sample && !(takes && surroundings.isLoaded(sample))) {
      Sound fallback = bank.fallbackOf(sample);
      return fallback == null ? sample : lead(fallback, depth + 1, false);
    }
    if (!(sound instanceof SoundSet set)) {
      return sound instanceof Sound.Single single ? single : null;
    }
    if (depth > BankLimits.SET_DEPTH) {
      return null;
    }
    int choice = choices.choose(set, memory(), random);
    if (!set.all()) {
      return lead(bank.find(set.variants().get(choices.variant(choice))), depth + 1, takes);
    }
    Sound.Single loudest = null;
    for (int i = 0; i < set.variants().size(); i++) {
      Sound.Single part = lead(bank.find(set.variants().get(i)), depth + 1, takes);
      if (part != null && (loudest == null || heardLevel(part) > heardLevel(loudest))) {
        loudest = part;
      }
    }
    return loudest;
  }

  private double heardLevel(Sound.Single sound) {
    return hasFiles(sound) && isAudible(sound) ? level(sound) : 0;
  }

  /** Whether its takes, or the recordings in its layers, can be counted on. */
  public boolean hasFiles(Sound.Single sound) {
    if (sound instanceof Sample sample) {
      return surroundings.isLoaded(sample);
    }
    boolean all = true;
    for (int i = 0; i < sound.layers().size(); i++) {
      if (sound.layers().get(i).source() instanceof SourceSpec.Recorded source) {
        all &= surroundings.isLoaded(source.file());
      }
    }
    return all;
  }

  /**
   * Plans the sound, or gives null and draws nothing if it is too quiet to hear.
   *
   * @throws PlanException if a parameter is missing, or makes the sound too long
   */
  public @Nullable Plan plan(Sound sound) {
    // To find that a class lacks an interface is slow, so the common case is ruled out first.
    if (!(sound instanceof OneShot) && sound instanceof Sound.Sequence sequence) {
      throw new PlanException(
          sound.id(),
          "is a " + sequence.kind() + ", which has no plan of its own; plan one of its sounds");
    }
    int before = random.state();
    Plan plan = null;
    try {
      if (sound instanceof SoundSet || sound instanceof Sample) {
        drawChoices(sound);
      }
      plan = plan(sound, options.get(PlayOption.RATE), 0, true);
      return plan;
    } finally {
      if (plan == null) {
        random.reseed(before);
      }
    }
  }

  /** Planning then meets the sets in the same order as {@link #lead} did. */
  private void drawChoices(Sound sound) {
    lead(sound);
    random.skip(choices.draws());
    nextChoice = 0;
  }

  private @Nullable Plan plan(@Nullable Sound sound, double rate, int depth, boolean takes) {
    if (sound instanceof OneShot recipe) {
      return hasFiles(recipe) ? synthesized.plan(recipe, rate) : null;
    }
    if (sound instanceof Loop loop) {
      return hasFiles(loop) ? synthesized.plan(loop, rate) : null;
    }
    if (sound instanceof Sample sample) {
      Sound fallback = takes && surroundings.isLoaded(sample) ? null : bank.fallbackOf(sample);
      if (fallback != null) {
        Plan standIn = plan(fallback, rate, depth + 1, false);
        if (standIn != null) {
          requireAlike(sample, sample.loops(), standIn.parts());
        }
        return standIn;
      }
      return surroundings.isLoaded(sample) ? SamplePlanner.plan(this, sample, rate) : null;
    }
    if (sound instanceof SoundSet set && depth <= BankLimits.SET_DEPTH) {
      int choice = nextChoice++;
      double drawnRate = Bounds.RATE.clamp(rate * choices.rate(choice));
      return set.all()
          ? planAll(set, drawnRate, depth, takes)
          : planOne(set, choices.variant(choice), drawnRate, depth, takes);
    }
    return null;
  }

  private @Nullable Plan planOne(SoundSet set, int pick, double rate, int depth, boolean takes) {
    Plan plan = plan(bank.find(set.variants().get(pick)), rate, depth + 1, takes);
    if (plan != null) {
      memory().remember(set.id(), TakeMemory.VARIANT, pick);
    }
    return plan;
  }

  private @Nullable Plan planAll(SoundSet set, double rate, int depth, boolean takes) {
    List<Plan.Single> parts = new ArrayList<>();
    int layers = 0;
    for (String variant : set.variants()) {
      Plan plan = plan(bank.find(variant), rate, depth + 1, takes);
      if (plan != null) {
        for (Plan.Single part : plan.parts()) {
          parts.add(part);
          layers += part instanceof SynthPlan synth ? synth.layers().size() : 1;
        }
      }
      // The loader holds a set to the limit, but a later bank may have replaced its variants.
      if (layers > BankLimits.LAYERS) {
        throw new PlanException(set.id(), "would play more than " + BankLimits.LAYERS + " layers");
      }
    }
    if (parts.isEmpty()) {
      return null;
    }
    requireAlike(set, parts.get(0).sound().loops(), parts);
    return new Plan.Stack(set.id(), List.copyOf(parts));
  }

  /** The loader checks this too, but a later bank may replace a sound with another kind. */
  private static void requireAlike(Sound sound, boolean loops, List<Plan.Single> parts) {
    for (Plan.Single part : parts) {
      if (part.sound().loops() != loops) {
        throw new PlanException(
            sound.id(), "mixes a loop and a one-shot, through " + Names.quote(part.id()));
      }
    }
  }
}
