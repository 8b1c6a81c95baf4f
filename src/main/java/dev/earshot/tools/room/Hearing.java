package dev.earshot.tools.room;

import dev.earshot.SoundEvent;
import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Obstacle;
import dev.earshot.internal.control.engine.SignalPath;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.measure.Decibels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Whether one accepted play was heard, and if not, why. The signal alone says whether: the peak
 * that it gave its bus, under the gains of the buses above. What stood in its way then says why.
 */
final class Hearing {
  private static final double FLOOR = Decibels.toAmplitude(BusLevels.FLOOR_DB);

  /** An obstacle is named if it takes away 20 dB or more. */
  private static final double STRONG = 0.1;

  /** A loop that is silent for longer than this was not merely ended too soon. */
  private static final double BRIEF_SECONDS = 0.25;

  /** No effect holds a sound back for longer. */
  private static final double LONGEST_DELAY_SECONDS = 10;

  private static final double LONGEST_WAITING_LOOK = 0.05;

  /** The reasons that are no {@link Obstacle}. */
  enum Other {
    STOPPED,
    SCENE_ENDED,
    NOT_LOADED,
    DROPPED,
    EMPTY,
    EFFECTS,
    QUIET
  }

  /** {@code db} is what it changes the level by, and is not finite for silence. */
  record Cause(
      Enum<?> reason, @Nullable String bus, @Nullable String by, double metres, double db) {
    Cause(Other reason, @Nullable String bus) {
      this(reason, bus, null, Double.NaN, Double.NaN);
    }

    Cause(Obstacle it) {
      this(it.kind(), it.bus(), it.by(), it.metres(), Decibels.ofAmplitude(it.gain()));
    }
  }

  /**
   * Why a play was not heard.
   *
   * @param causes the main one first
   * @param peak in dBFS, and not finite for silence
   */
  record Unheard(List<Cause> causes, double peak) {}

  private final VoiceControl voice;
  private final SignalPath path;
  private final BusLevels buses;
  private final double began;

  /** By the strongest obstacle: the seconds for which it was that, and all at its last sight. */
  private final Map<Obstacle.Kind, Double> secondsBehind = new EnumMap<>(Obstacle.Kind.class);

  private final Map<Obstacle.Kind, List<Obstacle>> sights = new EnumMap<>(Obstacle.Kind.class);

  /** Once it has been loud enough: the buses that have yet to give any sound. */
  private @Nullable List<BusControl> awaited;

  /** The pauses that keep it from starting. */
  private List<Obstacle> holding = List.of();

  private double secondsClear;
  private double peak;
  private double age;
  private double nextLook;
  private boolean empty = true;
  private @Nullable SoundEvent end;

  Hearing(VoiceControl voice, BusLevels buses, double now) {
    this.voice = voice;
    this.buses = buses;
    path = voice.signalPath();
    began = now;
  }

  String bus() {
    return path.bus().name();
  }

  /** Takes the peak of a block that it gave its bus. */
  void hear(double given) {
    peak = Math.max(peak, given * buses.gainFrom(path.bus()));
    if (peak > FLOOR && awaited == null) {
      awaited = new ArrayList<>(path.busesPassed());
    }
  }

  /** Call after each block, until it says that nothing more can change the verdict. */
  boolean follow(double now) {
    if (awaited != null) {
      // With a margin, for the mix's own filters.
      awaited.removeIf(bus -> buses.peakFrom(bus) > FLOOR / 2);
    }
    // Both events of a very short play may have come before its first look.
    if (end == null || nextLook == 0) {
      empty &= path.isEmptySequence();
      if (now >= nextLook) {
        look(now);
      }
    }
    return isHeard()
        || (end != null && (awaited == null || now > end.time() + LONGEST_DELAY_SECONDS));
  }

  /** Ever more rarely, since a scene may have thousands of virtual loops. */
  private void look(double now) {
    age = path.age();
    List<Obstacle> obstacles = path.obstacles(STRONG);
    if (age <= 0) {
      holding = obstacles.stream().filter(Obstacle::isPause).toList();
      nextLook = now + Math.min(LONGEST_WAITING_LOOK, (now - began) / 8);
      return;
    }
    double interval = age / 8;
    nextLook = now + interval;
    if (obstacles.isEmpty()) {
      secondsClear += interval;
    } else {
      secondsBehind.merge(obstacles.get(0).kind(), interval, Double::sum);
      sights.put(obstacles.get(0).kind(), obstacles);
    }
  }

  void ended(SoundEvent event) {
    end = event;
  }

  boolean isHeard() {
    return awaited != null && awaited.isEmpty();
  }

  /**
   * Call once the scene is over. Null if it was heard, or if its own event tells why it was not.
   */
  @Nullable Unheard verdict() {
    if (isHeard()) {
      return null;
    }
    if (awaited != null) {
      boolean cutShort = end == null && age < BRIEF_SECONDS;
      Cause cause = new Cause(cutShort ? Other.SCENE_ENDED : Other.EFFECTS, awaited.get(0).name());
      return new Unheard(List.of(cause), Double.NaN);
    }
    List<Cause> causes = obstacles().stream().map(Cause::new).toList();
    if (causes.isEmpty() && end != null && end.type() == SoundEvent.Type.STOLEN) {
      return null;
    }
    return new Unheard(
        causes.isEmpty() ? List.of(new Cause(otherReason(), null)) : causes,
        Decibels.ofAmplitude(peak));
  }

  /** What stood in its way for the longest, unless its way was mostly clear. */
  private List<Obstacle> obstacles() {
    if (age <= 0) {
      return holding;
    }
    if (secondsBehind.values().stream().mapToDouble(each -> each).sum() <= secondsClear) {
      return List.of();
    }
    return Objects.requireNonNull(
        sights.get(
            Collections.max(secondsBehind.entrySet(), Map.Entry.comparingByValue()).getKey()));
  }

  private Other otherReason() {
    if (voice.droppedFor() != null) {
      return Other.NOT_LOADED;
    }
    boolean hadItsChance = (voice.loops() || voice.isSequence()) && age > BRIEF_SECONDS;
    if (!hadItsChance && (voice.wasStopped() || end == null)) {
      return voice.wasStopped() ? Other.STOPPED : Other.SCENE_ENDED;
    }
    if (voice.isSequence() && empty) {
      return Other.EMPTY;
    }
    return path.wasDropped() ? Other.DROPPED : Other.QUIET;
  }
}
