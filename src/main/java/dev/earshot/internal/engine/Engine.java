package dev.earshot.internal.engine;

import dev.earshot.internal.load.Library;
import dev.earshot.internal.mixer.BusGain;
import dev.earshot.internal.mixer.MixBus;
import dev.earshot.internal.mixer.Mixer;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.realize.Realizer;
import dev.earshot.internal.recipe.Bank;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.BusSpec;
import dev.earshot.internal.recipe.BusState;
import dev.earshot.internal.recipe.MixProfile;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.spatial.Listener;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.voice.Reason;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The control side of one engine. Every method is safe from any thread, and none waits on audio.
 */
public final class Engine {
  private static final double PAUSE_BLEND_SECONDS = 0.2;

  private final EngineSetup setup;
  private final Warnings warnings = new Warnings();
  private final Mixer mixer;
  private final Turn turn;
  private final Catalog catalog;
  private final Stage stage;
  private final BusTree buses;
  private final Journal journal;
  private final Voices voices;
  private final Admission admission;
  private final @Nullable OcclusionProbe probe;
  private final FileDemand files;
  private final Blends blends;
  private final Replay replay;
  private final List<Runnable> updaters = new CopyOnWriteArrayList<>();
  private volatile @Nullable AudioOutput output;
  private @Nullable OutputStatus lastStatus;
  private boolean hidden;
  private volatile double shownAt = Double.NEGATIVE_INFINITY;
  private boolean closed;

  /** Throws {@link IllegalArgumentException} if the mix or the fallback is unknown. */
  public Engine(EngineSetup setup, @Nullable OcclusionProbe probe) {
    this.setup = setup;
    this.probe = probe;
    catalog = new Catalog(setup.fallback(), warnings);
    catalog.use(setup.banks());
    MixProfile profile = profile(setup, catalog.bank());
    mixer = new Mixer(profile, setup.sampleRate(), setup.channels());
    turn = new Turn(mixer, setup.sampleRate());
    files = new FileDemand(turn, warnings);
    stage = new Stage(setup.threeD(), profile.noiseSeconds(), files, catalog);
    buses = new BusTree(setup, profile.limiter(), turn, warnings);
    journal = new Journal(turn, warnings);
    Realizer realizer =
        new Realizer(setup.sampleRate(), setup.channels(), setup.seed(), profile, files.streamer);
    voices =
        new Voices(
            setup, turn, stage, buses, files.library, realizer, mixer.endings(), journal, warnings);
    Arrivals arrivals = new Arrivals(files.library, voices);
    admission = new Admission(setup.seed(), catalog, stage, voices, arrivals, journal);
    blends = new Blends(turn, buses, mixer.ducker());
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
    OutputStatus status = out.status();
    try (Turn t = turn.begin()) {
      output = out;
      lastStatus = status;
      voices.latency = this::latency;
      if (out.realTime()) {
        turn.keepToTheClock();
        files.keepToTheClock();
      }
    }
  }

  /** The seconds between a frame's rendering and its being heard. */
  public double latency() {
    AudioOutput out = output;
    return out == null ? 0 : out.status().latency();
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

  private static MixProfile profile(EngineSetup setup, Bank bank) {
    String fallback = setup.fallback();
    if (fallback != null && bank.find(fallback) == null) {
      throw new IllegalArgumentException(
          "Unknown fallback sound "
              + Names.quote(fallback)
              + Names.suggestion(fallback, bank.ids()));
    }
    MixProfile profile = bank.mixes().get(setup.mix());
    if (profile == null) {
      throw new IllegalArgumentException(
          "Unknown mix "
              + Names.quote(setup.mix())
              + Names.choices(setup.mix(), bank.mixes().keySet()));
    }
    return profile;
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

  public Outcome play(String id, Request request, PlayRules rules) {
    return play(id, null, request, rules);
  }

  /** Plays a sound that need be in no bank. A sample's files stay until the library unloads it. */
  public Outcome play(Sound sound, Request request, PlayRules rules) {
    return play(sound.id(), sound, request, rules);
  }

  private Outcome play(String id, @Nullable Sound given, Request request, PlayRules rules) {
    if (request.ignored() != null) {
      warnings.notFinite(request.ignored());
    }
    double occlusion = occlusionAtStart(id, given, request, rules);
    boolean probed = !Double.isNaN(occlusion);
    try (Turn t = turn.begin()) {
      if (closed) {
        return admission.refuse(id, Reason.CLOSED);
      }
      Request asked = probed ? request.withOcclusion(occlusion) : request;
      Outcome outcome = admission.play(id, find(id, given), asked, rules, probed);
      if (turn.log.isOn()) {
        boolean outside = given instanceof Sample && !given.equals(bank().find(id));
        turn.log.addAll(
            "play",
            String.valueOf(id),
            "as",
            outcome instanceof Handle ? outcome : null,
            "options",
            asked,
            "rules",
            rules,
            "outside",
            outside ? given : null);
      }
      return outcome;
    }
  }

  /** Within a turn, so that a play and a change of banks have one order. */
  private @Nullable Sound find(String id, @Nullable Sound given) {
    return given != null ? given : catalog.find(id);
  }

  private double occlusionAtStart(
      String id, @Nullable Sound given, Request request, PlayRules rules) {
    Point source = request.position();
    if (probe == null || source == null || !Double.isNaN(request.occlusion())) {
      return Double.NaN;
    }
    Point listener;
    try (Turn t = turn.begin()) {
      if (closed || !admission.wouldPass(find(id, given), request, rules)) {
        return Double.NaN;
      }
      listener = stage.listener.position();
    }
    return probe.ask(listener, source, warnings);
  }

  public void stopAll(double fadeSeconds) {
    double fade = warnings.finite("fade", fadeSeconds) ? Bounds.SECONDS.clamp(fadeSeconds) : 0;
    try (Turn t = turn.begin()) {
      voices.stopAll(fade);
      turn.log.addAll("stopAll", true, "fade", fade);
    }
  }

  public void moveListener(Listener listener) {
    if (!listener.position().isUsable() || !listener.right().isUsable()) {
      warnings.notFinite("listener");
      return;
    }
    try (Turn t = turn.begin()) {
      if (!listener.equals(stage.listener)) {
        Point to = listener.position();
        double metres = stage.listener.distanceTo(to.x(), to.y(), to.z(), true);
        stage.listener = listener;
        turn.log.add("listener", listener);
        voices.listenerMoved(metres);
      }
    }
  }

  public void setParameter(String name, double value) {
    try (Turn t = turn.begin()) {
      if (warnings.finite("parameter", value)
          && stage.setParameter(name, Bounds.ANY.clamp(value))) {
        voices.parameterChanged(name);
        turn.log.add("param", String.valueOf(name), "value", Bounds.ANY.clamp(value));
      }
    }
  }

  public void pause(boolean paused) {
    try (Turn t = turn.begin()) {
      buses.orMaster(BusSpec.MASTER).pause(BusControl.Pauser.GAME, paused);
      blends.blend(BusState.PAUSED, paused ? 1 : 0, PAUSE_BLEND_SECONDS);
      turn.log.add("pause", paused);
    }
  }

  public void snapshot(String name, double weight, double seconds) {
    if (!warnings.finite("snapshot weight", weight) || !warnings.finite("fade", seconds)) {
      return;
    }
    try (Turn t = turn.begin()) {
      if (!blends.blend(name, Bounds.SHARE.clamp(weight), Bounds.SECONDS.clamp(seconds))) {
        String typed = String.valueOf(name);
        Set<String> known = catalog.bank().snapshots().keySet();
        warnings.once("Unknown snapshot " + Names.quote(typed) + Names.choices(typed, known));
      } else if (turn.log.isOn()) {
        turn.log.addAll(
            "snapshot",
            name,
            "weight",
            Bounds.SHARE.clamp(weight),
            "fade",
            Bounds.SECONDS.clamp(seconds));
      }
    }
  }

  /** Says what a play that ducks does: which buses, to what gain, and in and out how quickly. */
  public void ducking(Collection<String> busNames, double gain, double attack, double release) {
    try (Turn t = turn.begin()) {
      blends.duck(busNames, gain, attack, release);
      turn.log.addAll(
          "duck", List.copyOf(busNames), "gain", gain, "attack", attack, "release", release);
    }
  }

  public void setPlayerGain(String bus, double gain) {
    try (Turn t = turn.begin()) {
      buses.setPlayerGain(bus, gain);
      turn.log.add("playerGain", bus, "volume", gain);
    }
  }

  public void setListenerVelocity(Point velocity) {
    if (!velocity.isUsable()) {
      warnings.notFinite("velocity");
      return;
    }
    try (Turn t = turn.begin()) {
      stage.listenerVelocity = velocity;
      turn.log.add("listenerVelocity", velocity);
      voices.steerAll();
    }
  }

  public void setDoppler(double factor) {
    try (Turn t = turn.begin()) {
      if (warnings.finite("Doppler factor", factor)) {
        stage.doppler = Bounds.GAIN.clamp(factor);
        if (turn.log.isOn()) {
          turn.log.add("doppler", stage.doppler);
        }
        voices.steerAll();
      }
    }
  }

  public void setTravelDelay(boolean on) {
    try (Turn t = turn.begin()) {
      stage.travelDelay = on;
      turn.log.add("travelDelay", on);
    }
  }

  /** The time at which a hidden game last came back. */
  public double shownAt() {
    return shownAt;
  }

  public void hide(boolean value) {
    try (Turn t = turn.begin()) {
      if (value == hidden) {
        return;
      }
      hidden = value;
      turn.log.add("hide", value);
      shownAt = hidden ? shownAt : time();
      BusControl master = buses.orMaster(BusSpec.MASTER);
      master.pause(BusControl.Pauser.HIDDEN, hidden);
      // Holding the voices would leave the reverb ringing.
      master.fade(BusGain.HIDDEN, hidden ? 0 : 1, MixBus.GLIDE_SECONDS);
    }
  }

  public void setIndoor(boolean indoor) {
    try (Turn t = turn.begin()) {
      stage.indoor = indoor;
      turn.log.add("environment", indoor ? "indoor" : "outdoor");
    }
  }

  /** The bus; an unknown name is reported once, and gets one that does nothing. */
  public BusControl bus(String name) {
    try (Turn t = turn.begin()) {
      BusControl bus = buses.find(name);
      if (bus != null) {
        return bus;
      }
      String typed = String.valueOf(name);
      warnings.once("Unknown bus " + Names.quote(typed) + Names.choices(typed, buses.names()));
      return buses.dummy(typed);
    }
  }

  public List<String> busNames() {
    try (Turn t = turn.begin()) {
      return List.copyOf(buses.names());
    }
  }

  public void update() {
    if (probe != null) {
      probe.update(voices, stage);
    }
    watchOutput();
    updaters.forEach(Runnable::run);
    journal.deliver();
  }

  /** Has {@link #update} run a feature's own work, outside any turn and before the events. */
  public Runnable onUpdate(Runnable work) {
    updaters.add(work);
    return () -> updaters.remove(work);
  }

  private void watchOutput() {
    AudioOutput out = output;
    OutputStatus now = out == null ? null : out.status();
    try (Turn t = turn.begin()) {
      OutputStatus before = lastStatus;
      lastStatus = now;
      if (now != null
          && before != null
          && (now.isSounding() != before.isSounding()
              || !now.description().equals(before.description()))) {
        journal.outputChanged();
      }
    }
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
      return new Tally(
          voices.oneShots.voices().size(),
          voices.loops.real().size(),
          voices.loops.virtual().size(),
          journal.count(EngineEvent.Kind.START),
          journal.count(EngineEvent.Kind.STOLEN),
          journal.refusals());
    }
  }

  /** Says whether this call was the one that closed it. */
  public boolean close() {
    try (Turn t = turn.begin()) {
      boolean first = !closed;
      closed = true;
      stopAll(0);
      voices.endAll();
      files.close();
      return first;
    }
  }
}
