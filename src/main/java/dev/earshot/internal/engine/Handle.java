package dev.earshot.internal.engine;

import dev.earshot.internal.mixer.Mailbox;
import dev.earshot.internal.mixer.Timeline;
import dev.earshot.internal.plan.Plan;
import dev.earshot.internal.plan.Request;
import dev.earshot.internal.plan.SamplePlan;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.recipe.Range;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.voice.Gate;
import dev.earshot.internal.voice.LoopRanking;
import dev.earshot.internal.voice.Ranked;
import dev.earshot.internal.voice.Reason;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * One accepted play. Every public method is safe from any thread, and does nothing once it ends.
 */
public final class Handle extends Ranked implements Outcome {
  public static final Bounds SEEK = new Bounds(0, 1e7);

  enum State {
    PLAYING,
    /** Fading out, with its end still to be announced. */
    STOPPING,
    OVER
  }

  final PlayRules rules;
  final Placement place;
  final VoiceClock clock;
  final List<Gate<Handle>> gates;
  final boolean loops;
  State state = State.PLAYING;
  @Nullable Reason stolenFor;

  Part[] parts;

  /** Until this frame a loop that turned inaudible keeps its voices, for them to die away. */
  long lingersUntil = -1;

  private final Voices voices;
  private final String id;
  private Plan plan;
  private final long requestedAt;
  private final long startsAt;
  private long stopsAt = Long.MAX_VALUE;
  private @Nullable Object facade;

  Handle(
      Voices voices,
      String id,
      Plan plan,
      Request request,
      PlayRules rules,
      List<Gate<Handle>> gates,
      long delay) {
    this.voices = voices;
    this.id = id;
    this.gates = gates;
    this.rules = rules;
    this.pinned = rules.pinned();
    place = new Placement(request);
    use(plan);
    loops = parts[0].plan.sound().loops();
    requestedAt = voices.turn.now();
    startsAt = requestedAt + delay;
    clock = new VoiceClock(parts[0].bus, rules.timeline(), delay);
  }

  void replace(Plan better) {
    use(better);
    clock.moveTo(parts[0].bus);
  }

  /** The fade with which it gives way. */
  double stealFade() {
    double seconds = 0;
    for (Part part : parts) {
      Sample.Choke choke = part.plan instanceof SamplePlan take ? take.sound().choke() : null;
      seconds = choke == null ? seconds : Math.max(seconds, choke.fade());
    }
    return seconds;
  }

  private void use(Plan latest) {
    plan = latest;
    parts =
        latest instanceof Plan.Single single
            ? new Part[] {part(single)}
            : latest.parts().stream().map(this::part).toArray(Part[]::new);
  }

  private Part part(Plan.Single single) {
    String bus = Objects.requireNonNullElse(rules.bus(), single.sound().routing().bus());
    return new Part(this, single, voices.buses.orMaster(bus));
  }

  /** The id that the game asked for. */
  public String id() {
    return id;
  }

  public Plan plan() {
    return plan;
  }

  public double requestedAt() {
    return voices.turn.seconds(requestedAt);
  }

  public double startsAt() {
    return voices.turn.seconds(startsAt);
  }

  /** The one public object that stands for this play. */
  public synchronized <T> T facade(Class<T> type, Function<Handle, T> maker) {
    if (facade == null) {
      facade = maker.apply(this);
    }
    return type.cast(facade);
  }

  boolean follows(String parameter) {
    for (int i = 0; i < rules.gains().size(); i++) {
      if (rules.gains().get(i) instanceof Range.Live live && live.param().equals(parameter)) {
        return true;
      }
    }
    for (Part part : parts) {
      if (part.follows(parameter)) {
        return true;
      }
    }
    return false;
  }

  /** A real loop is held to a lower bar, so that one on the edge of hearing does not flap. */
  void rescore(boolean real) {
    score = Scoring.score(this, distance(), real ? LoopRanking.MARGIN : 1);
  }

  @Override
  protected double distance() {
    return place.distance(voices.stage);
  }

  @Override
  protected boolean followsListener() {
    return place.positioned;
  }

  @Override
  protected double scoreIfNearer(double metres) {
    return Scoring.score(this, distance() - metres, 1);
  }

  boolean isInaudible() {
    return score < 0;
  }

  boolean isSounding() {
    for (Part part : parts) {
      if (part.isSounding()) {
        return true;
      }
    }
    return false;
  }

  void steer(Stage stage, Mailbox mailbox) {
    for (Part part : parts) {
      part.steer(stage, clock.isPaused(), isVirtual() || lingersUntil >= 0, mailbox);
    }
  }

  /** Says whether a stop that ends at this frame ends the voice sooner than any before it. */
  boolean stopsSooner(long frame) {
    boolean sooner = frame < stopsAt;
    stopsAt = Math.min(stopsAt, frame);
    return sooner;
  }

  private boolean isLogged() {
    return voices.turn.log.isOn() && state != State.OVER;
  }

  private void log(String field, double value) {
    if (isLogged()) {
      voices.turn.log.add("set", this, field, value);
    }
  }

  public boolean isPlaying() {
    try (Turn t = voices.turn.begin()) {
      return state == State.PLAYING;
    }
  }

  public boolean isKeepingTimeOnly() {
    try (Turn t = voices.turn.begin()) {
      return isVirtual();
    }
  }

  public boolean isPaused() {
    try (Turn t = voices.turn.begin()) {
      return clock.isPaused() && state == State.PLAYING;
    }
  }

  public void stop(double fadeSeconds) {
    double fade = voices.warnings.finite("fade", fadeSeconds) ? fadeSeconds : 0;
    stopOn(null, Bounds.SECONDS.clamp(fade));
  }

  /** Begins the fade on a timeline's first frame, or with none at once. */
  public void stopOn(@Nullable Timeline timeline, double fadeSeconds) {
    try (Turn t = voices.turn.begin()) {
      if (isLogged()) {
        voices.turn.log.addAll("stop", this, "fade", fadeSeconds, "on", timeline);
      }
      voices.stop(this, timeline, fadeSeconds);
    }
  }

  /** Jumps to a time in the sound: in its file, for a take. A stem keeps to its score instead. */
  public void seek(double seconds) {
    try (Turn t = voices.turn.begin()) {
      if (voices.warnings.finite("time", seconds)
          && state == State.PLAYING
          && rules.timeline() == null) {
        double rate = parts[0].plan instanceof SamplePlan sample ? sample.rate() : 1;
        clock.seek(voices.turn.frames(SEEK.clamp(seconds) / rate));
        voices.restart(this);
        log("seek", SEEK.clamp(seconds));
      }
    }
  }

  /** The time in the sound that is leaving the speakers now. */
  public double heardSeconds() {
    long latency = voices.turn.frames(voices.output.latency());
    try (Turn t = voices.turn.begin()) {
      if (state != State.OVER && (isVirtual() || isSounding())) {
        clock.hear(parts[0].rendered(clock.elapsed()), latency, voices.turn.now());
      }
      return parts[0].secondsAt(voices.turn.seconds(clock.heard()));
    }
  }

  public void setVelocity(Point velocity) {
    try (Turn t = voices.turn.begin()) {
      if (velocity.isUsable()) {
        place.velocity = velocity;
        if (isLogged()) {
          voices.turn.log.add("set", this, "velocity", velocity);
        }
        voices.changed(this);
      } else {
        voices.warnings.notFinite("velocity");
      }
    }
  }

  public void pause(boolean value) {
    try (Turn t = voices.turn.begin()) {
      if (state == State.PLAYING && clock.isPaused() != value) {
        clock.pause(value, voices.turn.now());
        voices.turn.log.add("set", this, "pause", value);
        voices.changed(this);
      }
    }
  }

  public void setVolume(double value) {
    set("volume", Bounds.GAIN, value, (place, volume) -> place.volume = volume);
  }

  public void setDistance(double value) {
    set("distance", Bounds.POSITIVE, value, (place, metres) -> place.givenDistance = metres);
  }

  public void setPan(double value) {
    set("pan", Bounds.PAN, value, (place, pan) -> place.givenPan = pan);
  }

  public void setFrequency(double value) {
    set("frequency", Bounds.HERTZ, value, (place, hertz) -> place.frequency = hertz);
  }

  private void set(String field, Bounds bounds, double value, ObjDoubleConsumer<Placement> setter) {
    try (Turn t = voices.turn.begin()) {
      if (voices.warnings.finite(field, value)) {
        setter.accept(place, bounds.clamp(value));
        log(field, bounds.clamp(value));
        voices.changed(this);
      }
    }
  }

  public void setPosition(double x, double y, double z) {
    try (Turn t = voices.turn.begin()) {
      if (Point.isUsable(x, y, z)) {
        place.moveTo(x, y, z);
        if (isLogged()) {
          voices.turn.log.add("set", this, "position", new Point(x, y, z));
        }
        voices.changed(this);
      } else {
        voices.warnings.notFinite("position");
      }
    }
  }

  /** {@code own} is false for the callback's answer, which never overrides the game's own. */
  public void setOcclusion(double value, boolean own) {
    try (Turn t = voices.turn.begin()) {
      if (voices.warnings.finite("occlusion", value) && (own || place.asksOcclusion)) {
        place.asksOcclusion = !own;
        place.occlusion = Bounds.SHARE.clamp(value);
        log("occlusion", place.occlusion);
        voices.changed(this);
      }
    }
  }

  public void setParameter(String name, double value) {
    try (Turn t = voices.turn.begin()) {
      if (voices.warnings.finite("parameter", value)) {
        place.setParameter(name, Bounds.ANY.clamp(value));
        if (isLogged()) {
          voices.turn.log.add(
              "set", this, "params", Map.of(String.valueOf(name), Bounds.ANY.clamp(value)));
        }
        voices.changed(this);
      }
    }
  }
}
