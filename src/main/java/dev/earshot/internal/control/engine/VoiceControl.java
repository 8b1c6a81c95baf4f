package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.limiter.LoopRanking;
import dev.earshot.internal.control.limiter.Ranked;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.rendering.voice.Realizer;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The callers' side of one accepted play. Every public method is safe from any thread, and does
 * nothing once the voice has ended.
 */
public final class VoiceControl extends Ranked implements PlayResult {
  enum State {
    PLAYING,
    /** Fading out, with its end still to be announced. */
    STOPPING,
    OVER
  }

  final PlayRules rules;

  final VoiceClock clock;
  final List<VoiceGroup<VoiceControl>> groups;
  final VoiceVolume volume;

  /** The volume that a one-shot's plan was made for; NaN for the sound's own. */
  final double plannedVolume;

  /** Whether it was played as a loop, and so is ranked with those. */
  final boolean loops;

  /** Whether it is music or speech, which does not compete with effects. */
  final boolean mastered;

  /** Whether the game or a feature ended it. */
  boolean stopped;

  /** Whether it played to its last frame. */
  boolean ranOut;

  /** What to call once it has ended. */
  List<Runnable> onEnd = List.of();

  /** A sequencer's member may be given its owner's. */
  Placement place;

  /** What plays further voices under this one. Set before it starts. */
  @Nullable Sequencer sequencer;

  /** What plays this one, if the game did not. */
  @Nullable Sequencer memberOf;

  State state = State.PLAYING;
  @Nullable Reason stolenFor;
  VoicePart[] parts;

  /** Until this frame a loop that turned inaudible keeps its mixer voices, for them to die away. */
  long lingersUntil = -1;

  /** The reverb that it feeds. */
  RoomReverbs.@Nullable Slot room;

  /** Whether its clock has jumped, so that its mixer voices have to be replaced. */
  boolean sought;

  /** Whether it is a one-shot none of whose parts may start until all have their files. */
  boolean awaitsFiles;

  /** Why it ended unheard although it was accepted. */
  volatile @Nullable Reason droppedFor;

  /** Where its samples come from, if the game pushes them. Set before it starts. */
  @Nullable PcmInput pcm;

  private final Engine engine;
  private final String id;
  final PlayOptions options;
  private Plan plan;
  private final long requestedAt;
  private final long startsAt;

  /** The frame of the sound at which a loop was told to finish its lap, or -1. */
  private long lastLapAt = -1;

  /** The frames of its quickest stop so far. No slower one can end it sooner. */
  long shortestStop = Long.MAX_VALUE;

  /** The factor that the game has put on its planned rate. */
  double steeredRate = 1;

  private @Nullable Object facade;

  VoiceControl(
      Engine engine,
      String id,
      Plan plan,
      PlayOptions options,
      double plannedVolume,
      PlayRules rules,
      List<VoiceGroup<VoiceControl>> groups,
      long delay) {
    this.engine = engine;
    this.id = id;
    this.groups = groups;
    this.rules = rules;
    this.pinned = rules.pinned();
    this.options = options;
    this.plannedVolume = plannedVolume;
    place = new Placement(options, engine.acoustics);
    volume = new VoiceVolume(options.get(PlayOption.VOLUME));
    use(plan);
    loops = parts[0].loops;
    mastered = parts[0].bus.mastered && !rules.plain();
    requestedAt = engine.transaction.now();
    startsAt = requestedAt + delay;
    clock = new VoiceClock(parts[0].bus, rules.timeline(), delay);
    clock.seek(frameOf(options.get(PlayOption.FROM)));
    retune();
  }

  /** The id that the game asked for. */
  public String id() {
    return id;
  }

  public Plan plan() {
    return plan;
  }

  public @Nullable Reason droppedFor() {
    return droppedFor;
  }

  public SignalPath signalPath() {
    return new SignalPath(engine, this);
  }

  public @Nullable PcmInput pcm() {
    return pcm;
  }

  public boolean loops() {
    return loops;
  }

  /** Whether it is a playlist or a scatterer, whose own plan only stands in. */
  public boolean isSequence() {
    return sequencer instanceof ClockedSequencer;
  }

  private Transport transport() {
    return pcm != null ? pcm : sequencer != null ? sequencer : Transport.OF_PLAN;
  }

  /** The id of the track that a playlist is on. */
  public @Nullable String track() {
    try (Transaction t = engine.transaction()) {
      return transport().track();
    }
  }

  public double requestedAt() {
    return engine.transaction.seconds(requestedAt);
  }

  public double startsAt() {
    return engine.transaction.seconds(startsAt);
  }

  @Override
  public synchronized <T> T facade(Class<T> type, Function<PlayResult, T> maker) {
    if (facade == null) {
      facade = maker.apply(this);
    }
    return type.cast(facade);
  }

  @Override
  public void onEnd(Runnable callback) {
    try (Transaction t = engine.transaction()) {
      if (state == State.OVER) {
        engine.events.callSoon(callback);
      } else {
        onEnd = Stream.concat(onEnd.stream(), Stream.of(callback)).collect(toImmutableList());
      }
    }
  }

  /** Whether it was stopped, as opposed to running out or giving way. */
  public boolean wasStopped() {
    try (Transaction t = engine.transaction()) {
      return stopped;
    }
  }

  /** The seconds that its time runs up to; NaN if it has no end, or its file has not loaded. */
  public double length() {
    try (Transaction t = engine.transaction()) {
      return transport().length(this);
    }
  }

  /** The frames that a one-shot lasts as it was planned; 0 while it is not in the mixer. */
  public long plannedFrames() {
    try (Transaction t = engine.transaction()) {
      long longest = 0;
      for (VoicePart part : parts) {
        longest = Math.max(longest, part.mixerVoice == null ? 0 : part.mixerVoice.length());
      }
      return longest;
    }
  }

  public boolean isPlaying() {
    try (Transaction t = engine.transaction()) {
      return state == State.PLAYING;
    }
  }

  public boolean isKeepingTimeOnly() {
    try (Transaction t = engine.transaction()) {
      return isVirtual();
    }
  }

  /** Whether a pause of its bus holds it. */
  public boolean isHeld() {
    try (Transaction t = engine.transaction()) {
      return parts[0].bus.held();
    }
  }

  public boolean isPaused() {
    try (Transaction t = engine.transaction()) {
      return clock.isPaused() && state != State.OVER;
    }
  }

  /** The time in the sound that is leaving the speakers now. */
  public double heardSeconds() {
    double latency = engine.latency();
    try (Transaction t = engine.transaction()) {
      return transport().heardSeconds(this, t.frames(latency), t);
    }
  }

  public void stop(double fadeSeconds) {
    engine.submit(new VoiceCommand.Stop(this, fadeSeconds, null));
  }

  /** Sets a number, or a flag as 0 or 1. */
  public void steer(VoiceProperty property, double value) {
    engine.steer(this, property, value, 0, 0, "");
  }

  public void steer(VoiceProperty property, double x, double y, double z) {
    engine.steer(this, property, x, y, z, "");
  }

  public void steer(VoiceProperty property, String name, double value) {
    engine.steer(this, property, value, 0, 0, String.valueOf(name));
  }

  void seek(double seconds) {
    if (state == State.PLAYING) {
      transport().seek(this, seconds);
    }
  }

  /** Moves its own clock, after which its mixer voices have to be replaced. */
  void jumpTo(double seconds) {
    clock.seek(frameOf(seconds));
    if (rules.plain() && clock.elapsed() < 0) {
      clock.startOver();
    }
    lastLapAt = isInLastLap() ? frameOf(seconds) : -1;
    sought = true;
  }

  void skip(boolean wanted) {
    if (wanted && state == State.PLAYING) {
      transport().skip();
    }
  }

  private long frameOf(double seconds) {
    return engine.transaction.frames(
        seconds / (parts[0].plan instanceof SamplePlan sample ? sample.rate() : 1));
  }

  void pause(boolean value) {
    clock.pause(value, engine.transaction.now());
  }

  void fade(double to, double seconds) {
    long frames = engine.transaction.frames(Bounds.SECONDS.clamp(seconds));
    volume.fade(parts[0].plan.sound(), to, clock.elapsed(), frames);
  }

  /** Replaces the rate that it was played with. */
  void setRate(double rate) {
    steeredRate = rate / options.get(PlayOption.RATE);
    retune();
  }

  void setFrequency(double hertz) {
    place.frequency = hertz;
    retune();
  }

  /** A recorded loop with a base frequency follows the voice's frequency by its rate. */
  private void retune() {
    double followed =
        plan instanceof SamplePlan sample && loops && rules.timeline() == null
            ? sample.sound().rateAt(place.frequency)
            : 1;
    if (steeredRate * followed != clock.rate()) {
      clock.setRate(steeredRate * followed);
    }
  }

  void repeat(boolean value) {
    for (VoicePart part : parts) {
      part.repeat(value);
    }
    lastLapAt = value || !loops || isSequence() ? -1 : clock.position(0);
    if (sequencer != null) {
      sequencer.repeat(value);
    }
  }

  /** Whether it is a loop that has been told to finish its lap. */
  boolean isInLastLap() {
    return lastLapAt >= 0;
  }

  /** Whether that lap is over, and no mixer voice is there to end by itself. */
  boolean hasFinishedLastLap() {
    if (!isInLastLap() || (!isVirtual() && parts[0].plan instanceof SamplePlan)) {
      return false;
    }
    Transaction t = engine.transaction;
    return t.seconds(clock.position(0)) >= parts[0].lapEnd(t.seconds(lastLapAt));
  }

  /** Whether the passing of time alone will change it. */
  boolean isTimed() {
    return state != State.OVER && (volume.isFading() || isInLastLap());
  }

  /** The seconds from its first frame to its full level. */
  double fadeIn() {
    double asked = Math.max(rules.fadeIn(), options.get(PlayOption.FADE_IN));
    return options.get(PlayOption.FROM) > 0 ? Math.max(asked, Realizer.SHORT_FADE_SECONDS) : asked;
  }

  boolean isUnder(BusControl bus) {
    return Stream.of(parts).anyMatch(part -> part.bus.isUnder(bus));
  }

  void replace(Plan better) {
    use(better);
    clock.moveTo(parts[0].bus);
    retune();
  }

  private void use(Plan latest) {
    plan = latest;
    parts =
        latest instanceof Plan.Single single
            ? new VoicePart[] {part(single)}
            : latest.parts().stream().map(this::part).toArray(VoicePart[]::new);
  }

  private VoicePart part(Plan.Single single) {
    return new VoicePart(
        this, single, engine.buses.of(single.sound(), rules.busOf(options)), options);
  }

  /** Lets go of all but what it needs to answer the game, once it has ended. */
  void release() {
    place.release();
    for (VoicePart part : parts) {
      part.releaseFiles();
    }
  }

  /** The fade with which it gives way. */
  double stealFade() {
    double seconds = 0;
    for (VoicePart part : parts) {
      Sample.Choke choke = part.plan instanceof SamplePlan take ? take.sound().choke() : null;
      seconds = choke == null ? seconds : Math.max(seconds, choke.fade());
    }
    return seconds;
  }

  boolean follows(String parameter) {
    if (sequencer != null && sequencer.follows(parameter)) {
      return true;
    }
    for (int i = 0; i < rules.gains().size(); i++) {
      if (rules.gains().get(i) instanceof Range.Live live && live.param().equals(parameter)) {
        return true;
      }
    }
    for (VoicePart part : parts) {
      if (part.follows(parameter)) {
        return true;
      }
    }
    return false;
  }

  /** A real loop is held to a lower bar, so that one on the edge of hearing does not flap. */
  void rescore(boolean real) {
    score = Scoring.score(this, real ? LoopRanking.MARGIN : 1);
  }

  @Override
  protected boolean givesWayFirst() {
    return !rules.plain() && super.givesWayFirst();
  }

  @Override
  protected double distance() {
    return place.leastDistance();
  }

  @Override
  protected boolean followsListener() {
    return place.positioned;
  }

  @Override
  protected double scoreIfNearer(double metres) {
    return metres == 0 ? Scoring.score(this, 1) : Scoring.ceiling(this, metres);
  }

  /** Whether it plays, or is in a fade that is meant to be heard. */
  boolean goesOn() {
    return state != State.OVER
        && shortestStop > engine.transaction.frames(Realizer.SHORT_FADE_SECONDS);
  }

  boolean isInaudible() {
    return score < 0;
  }

  boolean hasMembers() {
    return sequencer != null && !sequencer.members.isEmpty();
  }

  /** Whether any part has a voice in the mixer. */
  boolean isSounding() {
    for (VoicePart part : parts) {
      if (part.mixerVoice != null) {
        return true;
      }
    }
    return false;
  }
}
