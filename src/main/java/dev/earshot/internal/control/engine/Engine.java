package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.bus.BusTree;
import dev.earshot.internal.control.bus.CustomEffects;
import dev.earshot.internal.control.bus.EffectChain;
import dev.earshot.internal.control.bus.FixedEffects;
import dev.earshot.internal.control.bus.ImpulseResponses;
import dev.earshot.internal.control.bus.MixNumber;
import dev.earshot.internal.control.bus.MixRouting;
import dev.earshot.internal.control.bus.Snapshots;
import dev.earshot.internal.control.load.FileLoading;
import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.control.transaction.Hooks;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.mixer.MixBus;
import dev.earshot.internal.rendering.mixer.Mixer;
import dev.earshot.internal.rendering.mixer.StallClock;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.text.Warnings;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Effect;
import dev.earshot.spi.Mix;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The control side of one engine: it takes commands, and hands the mixer its share of them. Every
 * public method is safe from any thread, and none waits for the audio thread.
 */
public final class Engine {
  // What commands act on.
  final Transaction transaction;
  final BankCatalog catalog;
  final FileLoading files;
  final Acoustics acoustics;
  final BusTree buses;
  final Snapshots snapshots;
  final MixRouting routing;
  final VoiceManager voices;
  final EventQueue events;
  final CustomEffects customEffects;
  final MixerVoices mixerVoices;
  final PlayPlanner planner;
  final Admission admission;
  final Mixer mixer;
  final OutputWatch output = new OutputWatch();
  @Nullable Profiler profiler;
  final Monitoring monitoring = new Monitoring(this);
  final RoomAmbience ambience = new RoomAmbience(this);
  final Sequencers sequencers = new Sequencers(this);

  private final EngineSetup setup;
  private final Warnings warnings = new Warnings(this::outsideTransaction, System::nanoTime);
  private final CommandLog log;
  private final StallGuard stalls;
  private final Rooms rooms;
  private final Plays plays;
  private final PendingPlays pending;

  private final Replay replay;
  private final @Nullable OcclusionProbe probe;
  private final Hooks onUpdate = new Hooks();
  private final Hooks onClose = new Hooks();

  private long lastCatchUp = -1;
  boolean closed;

  /**
   * Builds an engine, which renders once it is {@link #attach attached}.
   *
   * @param effects the game's own, by the names that banks call them
   * @throws IllegalArgumentException if the mix or the fallback is unknown
   */
  public Engine(
      EngineSetup setup,
      @Nullable OcclusionProbe probe,
      Map<String, Supplier<? extends Effect>> effects) {
    this.setup = setup;
    this.probe = probe;
    int rate = setup.sampleRate();
    int channels = setup.channels();
    catalog = new BankCatalog(setup.fallback(), warnings);
    catalog.use(setup.banks());
    catalog.requireFallback();
    MixProfile profile = catalog.profile(setup.mix());
    MixBus master =
        new MixBus(null, channels, rate, FixedEffects.build(profile.takes(), rate, channels));
    mixer =
        new Mixer(
            master,
            FixedEffects.build(profile.reverb(), rate, 2),
            FixedEffects.build(profile.compressor(), rate, channels),
            FixedEffects.build(profile.output(), rate, channels));
    transaction = new Transaction(mixer, rate);
    log = new CommandLog(transaction);
    stalls = new StallGuard(log);
    files =
        new FileLoading(
            transaction, file -> log.add(new BankCommand.FileLoaded(file, null)), warnings);
    acoustics = new Acoustics(setup.metric(), profile.noiseSeconds(), files, catalog);
    events = new EventQueue(transaction, warnings);
    Realizer realizer = new Realizer(rate, channels, setup.seed(), profile, files.streamer);
    RoomReverbs roomReverbs = new RoomReverbs(acoustics.propagation, setup.format(), transaction);
    mixerVoices = new MixerVoices(realizer, files.cache, roomReverbs, stalls, transaction);
    voices = new VoiceManager(setup, mixerVoices, mixer.ended(), events, transaction, warnings);
    rooms = new Rooms(acoustics, roomReverbs, voices, warnings);
    buses =
        new BusTree(
            setup.format(), profile, master, transaction, warnings, voices.updates::busesChanged);
    snapshots = new Snapshots(transaction, mixer.ducker().blend());
    customEffects = new CustomEffects(effects, setup.format(), warnings);
    ImpulseResponses responses = new ImpulseResponses(rate);
    files.cache.onDecoded(responses::prepare);
    MixNumber.Factory numbers =
        (name, initial, inOctaves) ->
            new MixNumber(name, initial, inOctaves, rate, transaction, acoustics::parameter);
    routing =
        new MixRouting(
            buses,
            snapshots,
            files,
            new EffectChain.Context(
                setup.format(),
                transaction,
                files.cache,
                responses,
                customEffects,
                numbers,
                warnings),
            acoustics::parameter,
            warnings);
    pending = new PendingPlays(files.cache, voices, transaction);
    planner = new PlayPlanner(setup.seed(), acoustics, catalog, warnings);
    admission = new Admission(this, catalog, acoustics, buses, voices, pending, events);
    plays = new Plays(this, probe);
    replay = new Replay(transaction, stalls, files, sequencers, this::catchUp);
    files.onArrival(
        () -> {
          routing.filesChanged();
          pending.check();
        });
    transaction.onBegin(this::catchUp);
    try (Transaction t = transaction.begin()) {
      files.replace(List.of(), bank().files());
      catalog.warnOf(setup.banks());
      routing.define(bank());
      rooms.define(bank().floorPlan());
      routing.findTurnedOff();
    }
  }

  private void outsideTransaction(Runnable work) {
    transaction.afterwards(work);
  }

  /** Tells the engine where its mix goes. Until then it behaves as it does offline. */
  public void attach(AudioOutput out) {
    output.watch(out);
    if (out.realTime()) {
      try (Transaction t = transaction.begin()) {
        stalls.keepTo(out instanceof StallClock own ? own : StallClock.SYSTEM);
        files.keepToTheClock();
        sequencers.keepToTheClock();
      }
    }
  }

  /** Makes a change, and records it. */
  public void submit(Command command) {
    try (Transaction t = transaction.begin()) {
      if (command.applyTo(this)) {
        log.add(command);
      }
      command.followUp(this);
    } catch (OutOfMemoryError e) {
      throw log.brokenBy(e);
    }
  }

  /** Submits {@link VoiceCommand.Steer}, without making the command unless it is recorded. */
  void steer(
      VoiceControl voice, VoiceProperty property, double x, double y, double z, String name) {
    try (Transaction t = transaction.begin()) {
      Sound sound = property == VoiceProperty.PARAMS ? bank().find(voice.id()) : null;
      if (sound != null && voice.rules.gains().isEmpty()) {
        catalog.checkParameter(sound, name);
      }
      if (voices.updates.steer(voice, property, x, y, z, name) && log.isOn()) {
        log.add(new VoiceCommand.Steer(voice, property, x, y, z, name));
      }
    } catch (OutOfMemoryError e) {
      throw log.brokenBy(e);
    }
  }

  /** Submits a play, and gives its result. */
  public PlayResult play(VoiceCommand.Play play) {
    return plays.play(play.play(), play.outside(), play.options(), play.rules());
  }

  /** The same, without making the command unless it is recorded: a refusal allocates nothing. */
  public PlayResult play(String id, PlayOptions options, PlayRules rules) {
    return plays.play(id, null, options, rules);
  }

  /** Plays a sound that need be in no bank. A sample's files stay until the cache unloads it. */
  public PlayResult play(Sound sound, PlayOptions options, PlayRules rules) {
    return plays.play(sound.id(), sound, options, rules);
  }

  /** Submits {@link VoiceCommand.PlayPcm}, and gives its result. */
  public PlayResult playPcm(String id, @Nullable PcmSpec spec, PlayOptions options) {
    return plays.playPcm(id, spec, options);
  }

  /** Learns what the mixer has done since the last block that was heard of. */
  private void catchUp() {
    if (transaction.now() != lastCatchUp) {
      lastCatchUp = transaction.now();
      // Even a query can bring a change about, and then its moment is heard.
      boolean loopsChanged = voices.catchUp();
      if (pending.expire() || loopsChanged) {
        log.add(VoiceCommand.Tick.INSTANCE);
      }
      customEffects.reportFailures();
    }
  }

  /** Call when the catalog has changed. */
  void adoptBanks() {
    routing.define(bank());
    routing.awaitFiles();
    rooms.define(bank().floorPlan());
  }

  /** Makes several commands land on one frame: {@code try (Transaction t = ...) {...}}. */
  public Transaction transaction() {
    return transaction.begin();
  }

  /** The bus; an unknown name is reported once, and gets one that does nothing. */
  public BusControl bus(String name) {
    try (Transaction t = transaction.begin()) {
      return buses.orDummy(name);
    }
  }

  public List<String> busNames() {
    try (Transaction t = transaction.begin()) {
      return List.copyOf(buses.names());
    }
  }

  /** Submits {@link VoiceCommand.StartTimeline} for a new timeline. */
  public Timeline startTimeline(String bus, @Nullable Timeline grid, double period) {
    return startTimeline(bus, grid, period, null);
  }

  /** The same, on a grid with lines of its own. */
  public Timeline startTimeline(
      String bus, @Nullable Timeline grid, double period, @Nullable List<Double> lines) {
    Timeline timeline = new Timeline();
    submit(new VoiceCommand.StartTimeline(timeline, bus, grid, period, lines));
    return timeline;
  }

  /** Submits {@link VoiceCommand.FollowTimeline} for a new timeline. */
  public Timeline followTimeline(Timeline earlier, long after, long from, boolean continues) {
    Timeline timeline = new Timeline();
    submit(new VoiceCommand.FollowTimeline(earlier, timeline, after, from, continues));
    return timeline;
  }

  /** Hurries a sound's files, and says whether a play of it might have to wait for one. */
  public boolean isLoading(String sound) {
    try (Transaction t = transaction.begin()) {
      return files.rush(bank(), sound, new HashSet<>());
    }
  }

  /**
   * The features' own work when the answer of {@link #isLoading} may have changed. It is done
   * within a transaction, on any thread.
   */
  public Hooks onLoaded() {
    return files.onLoaded;
  }

  /** Where the first listener's distances count from, in the engine's coordinates. */
  public Point listenerBody() {
    try (Transaction t = transaction.begin()) {
      return acoustics.listener(0).body();
    }
  }

  /** All the banks as one. */
  public Bank bank() {
    return catalog.bank();
  }

  /** The banks one by one. To change the list, submit it in the same transaction. */
  public List<Bank> banks() {
    try (Transaction t = transaction.begin()) {
      return List.copyOf(catalog.banks());
    }
  }

  /** Removes one copy of a bank, and says whether there was one. */
  public boolean removeBank(Bank bank) {
    try (Transaction t = transaction.begin()) {
      List<Bank> rest = catalog.without(bank);
      boolean found = rest.size() < catalog.banks().size();
      if (found) {
        submit(new BankCommand.UseBanks(rest));
      }
      return found;
    }
  }

  public SampleCache samples() {
    return files.cache;
  }

  /** The cache, with every file of the banks on its way. */
  public SampleCache loadAll() {
    try (Transaction t = transaction.begin()) {
      files.loadAll();
      return files.cache;
    }
  }

  public void update() {
    ambience.begin();
    if (probe != null) {
      probe.update(this);
    }
    if (output.hasChanged()) {
      events.outputChanged();
    }
    sequencers.update();
    onUpdate.run();
    events.deliver();
  }

  /** The features' own work in {@link #update}, outside any transaction and before the events. */
  public Hooks onUpdate() {
    return onUpdate;
  }

  /**
   * Has a feature's work done when the engine closes, or now if it has; gives what calls it off.
   */
  public Runnable onClose(Runnable work) {
    try (Transaction t = transaction.begin()) {
      if (closed) {
        t.afterwards(work);
      }
      return onClose.add(work);
    }
  }

  public EngineSetup setup() {
    return setup;
  }

  public Mix mix() {
    return sequencers.ahead(mixer);
  }

  /** Null if one is open already. */
  public @Nullable Profiler openProfiler() {
    try (Transaction t = transaction.begin()) {
      if (profiler != null) {
        return null;
      }
      profiler = new Profiler(this);
      return profiler;
    }
  }

  /** Meters the buses until the view is closed. */
  public MixerView openMixerView() {
    return new MixerView(this);
  }

  /** Taps the buses, and every voice that starts from now on. Only for an offline engine. */
  public Taps tap() {
    try (Transaction t = transaction.begin()) {
      Taps taps = new Taps(setup.channels(), buses);
      mixerVoices.taps = taps;
      return taps;
    }
  }

  /**
   * Has each sound draw from streams of its own, so that a change to one moves no other's numbers.
   */
  public void separateStreams() {
    try (Transaction t = transaction.begin()) {
      planner.separatesStreams = true;
    }
  }

  public EventQueue events() {
    return events;
  }

  public CommandLog log() {
    return log;
  }

  public Replay replay() {
    return replay;
  }

  public Warnings warnings() {
    return warnings;
  }

  public double time() {
    return transaction.seconds(mixer.frame());
  }

  /** The seconds between a frame's rendering and its being heard. */
  public double latency() {
    return transaction.isMine() ? output.lastLatency() : output.latency();
  }

  /** The time at which a hidden game last came back. */
  public double shownAt() {
    return buses.shownAt();
  }

  /** Whether nothing is sounding or about to, the effects' tails included. */
  public boolean isIdle() {
    try (Transaction t = transaction.begin()) {
      return voices.pools.oneShots().isEmpty()
          && voices.pools.realLoops().isEmpty()
          && mixer.isIdle();
    }
  }

  public EngineStats stats() {
    try (Transaction t = transaction.begin()) {
      return new EngineStats(voices, events);
    }
  }

  /** Says whether this call was the one that closed it. */
  public boolean close() {
    try (Transaction t = transaction.begin()) {
      boolean first = !closed;
      closed = true;
      if (first) {
        t.afterwards(onClose::run);
      }
      submit(new VoiceCommand.StopAll(0));
      voices.endAll();
      files.close();
      return first;
    }
  }
}
