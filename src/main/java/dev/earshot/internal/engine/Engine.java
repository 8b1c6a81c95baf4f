package dev.earshot.internal.engine;

import dev.earshot.internal.load.Library;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.recipe.Bank;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.MixProfile;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.text.Warnings;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The control side of one engine. Every method is safe from any thread, and none waits on audio.
 */
public final class Engine {

  private final EngineSetup setup;
  private final Warnings warnings = new Warnings();
  private final Mixer mixer;
  private final Turn turn;
  private final Catalog catalog;
  private final StageControl stageControl;
  private final MixControl mixControl;
  private final BusTree buses;
  private final Journal journal;
  private final Voices voices;
  private final Plays plays;
  private final @Nullable OcclusionProbe probe;
  private final FileDemand files;
  private final Blends blends;
  private final Replay replay;
  private final List<Runnable> updaters = new CopyOnWriteArrayList<>();
  private final OutputWatch output = new OutputWatch();

  /** Throws {@link IllegalArgumentException} if the mix or the fallback is unknown. */
  public Engine(EngineSetup setup, @Nullable OcclusionProbe probe) {
    this.setup = setup;
    this.probe = probe;
    catalog = new Catalog(setup.fallback(), warnings);
    catalog.use(setup.banks());
    catalog.requireFallback();
    MixProfile profile = catalog.profile(setup.mix());
    mixer = new Mixer(profile, setup.sampleRate(), setup.channels());
    turn = new Turn(mixer, setup.sampleRate());
    files = new FileDemand(turn, warnings);
    Stage stage = new Stage(setup.threeD(), profile.noiseSeconds(), files, catalog);
    buses = new BusTree(setup, profile.limiter(), turn, warnings);
    journal = new Journal(turn, warnings);
    Realizer realizer =
        new Realizer(setup.sampleRate(), setup.channels(), setup.seed(), profile, files.streamer);
    voices =
        new Voices(
            setup,
            turn,
            stage,
            buses,
            new Sounder(realizer, files.library, stage, turn),
            mixer.endings(),
            output,
            journal,
            warnings);
    Arrivals arrivals = new Arrivals(files.library, voices);
    Admission admission = new Admission(setup.seed(), catalog, stage, voices, arrivals, journal);
    blends = new Blends(turn, buses, mixer.ducker());
    plays = new Plays(admission, catalog, voices, probe);
    stageControl = new StageControl(stage, voices, turn, warnings);
    mixControl = new MixControl(buses, blends, catalog, turn, warnings);
    files.onArrival(arrivals::check);
    turn.onBegin(voices::catchUp);
    replay = new Replay(turn, voices, files);
    try (Turn t = turn.begin()) {
      adoptBanks();
    }
  }

  private void adoptBanks() {
    Bank bank = catalog.bank();
    buses.addMissing(bank.buses());
    blends.define(bank.snapshots());
    files.use(bank.samples().values());
  }

  /** Tells the engine where its mix goes. Until then it behaves as it does offline. */
  public void attach(AudioOutput out) {
    output.watch(out);
    try (Turn t = turn.begin()) {
      if (out.realTime()) {
        turn.keepToTheClock();
        files.keepToTheClock();
      }
    }
  }

  /** The seconds between a frame's rendering and its being heard. */
  public double latency() {
    return output.latency();
  }

  public Library library() {
    return files.library;
  }

  /** The library, with every file of the banks on its way. */
  public Library loadAll() {
    try (Turn t = turn.begin()) {
      files.loadAll();
      return files.library;
    }
  }

  public EngineSetup setup() {
    return setup;
  }

  public Mix mix() {
    return mixer;
  }

  /** Makes several calls land on one frame: {@code try (Turn t = engine.turn()) {...}}. */
  public Turn turn() {
    return turn.begin();
  }

  public StageControl stage() {
    return stageControl;
  }

  public MixControl mixing() {
    return mixControl;
  }

  /** The bus; an unknown name is reported once, and gets one that does nothing. */
  public BusControl bus(String name) {
    return mixControl.bus(name);
  }

  public Journal journal() {
    return journal;
  }

  public CallLog log() {
    return turn.log;
  }

  public Replay replay() {
    return replay;
  }

  public Warnings warnings() {
    return warnings;
  }

  /** All the banks as one. */
  public Bank bank() {
    return catalog.bank();
  }

  /** Replaces the list of banks. Voices that are sounding go on. */
  public void changeBanks(UnaryOperator<List<Bank>> change) {
    try (Turn t = turn.begin()) {
      catalog.use(change.apply(catalog.banks()));
      turn.log.add("useBanks", catalog.banks());
      adoptBanks();
    }
  }

  /** Removes one copy of a bank, and says whether there was one. */
  public boolean removeBank(Bank bank) {
    try (Turn t = turn.begin()) {
      List<Bank> rest = catalog.without(bank);
      boolean found = rest.size() < catalog.banks().size();
      if (found) {
        changeBanks(banks -> rest);
      }
      return found;
    }
  }

  public Outcome play(String id, Request request, PlayRules rules) {
    return plays.play(id, null, request, rules);
  }

  /** Plays a sound that need be in no bank. A sample's files stay until the library unloads it. */
  public Outcome play(Sound sound, Request request, PlayRules rules) {
    return plays.play(sound.id(), sound, request, rules);
  }

  public void stopAll(double fadeSeconds) {
    double fade = warnings.finite("fade", fadeSeconds) ? Bounds.SECONDS.clamp(fadeSeconds) : 0;
    try (Turn t = turn.begin()) {
      voices.stopAll(fade);
      turn.log.addAll("stopAll", true, "fade", fade);
    }
  }

  public void update() {
    if (probe != null) {
      probe.update(voices);
    }
    if (output.hasChanged()) {
      journal.outputChanged();
    }
    updaters.forEach(Runnable::run);
    journal.deliver();
  }

  /** Has {@link #update} run a feature's own work, outside any turn and before the events. */
  public Runnable onUpdate(Runnable work) {
    updaters.add(work);
    return () -> updaters.remove(work);
  }

  public double time() {
    return turn.seconds(mixer.frame());
  }

  /** Whether nothing is sounding or about to, the reverb included. */
  public boolean isIdle() {
    try (Turn t = turn.begin()) {
      return voices.oneShots.voices().isEmpty() && voices.loops.real().isEmpty() && mixer.isIdle();
    }
  }

  public Tally tally() {
    try (Turn t = turn.begin()) {
      return new Tally(voices, journal);
    }
  }

  /** Says whether this call was the one that closed it. */
  public boolean close() {
    try (Turn t = turn.begin()) {
      boolean first = plays.close();
      stopAll(0);
      voices.endAll();
      files.close();
      return first;
    }
  }
}
