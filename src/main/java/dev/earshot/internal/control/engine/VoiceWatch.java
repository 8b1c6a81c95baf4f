package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.propagation.Arrival;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.LruMap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The voices, and the plays that were refused or stolen, for an attached room. Its size is bounded
 * whether or not the room asks, and it changes nothing in the engine. Calls are made within a
 * transaction.
 */
final class VoiceWatch {
  private static final int MOST_LISTED = 300;
  private static final int MOST_LOSSES = 200;
  private static final int MOST_BRIEF = 50;

  /** A voice as short as this may fall between two reports, so it is listed for this much more. */
  private static final double BRIEF_SECONDS = 0.3;

  enum State {
    PLAYING,
    /** For its delay, its beat or its files. */
    WAITING,
    PAUSED,
    FADING,
    VIRTUAL,
    ENDED
  }

  /**
   * Places are in the engine's coordinates.
   *
   * @param level its volume after distance and occlusion; like those, NaN unless it is up to date
   * @param at its position, or the points of its line; none if it has no place
   */
  record Voice(
      String sound,
      String bus,
      State state,
      boolean loops,
      double since,
      double level,
      double distance,
      double occlusion,
      List<Object> at) {}

  /** All the plays of a sound that met one fate, with the time and the place of the last. */
  record Loss(
      String sound, Reason reason, boolean stolen, long count, double time, @Nullable Object at) {}

  private final Engine engine;
  private final Map<List<Object>, Loss> losses = new LruMap<>(MOST_LOSSES);
  private final ArrayDeque<Map.Entry<Double, Voice>> brief = new ArrayDeque<>();

  /** Where the play that is being admitted is to sound, in the game's coordinates. */
  @Nullable Point playingAt;

  VoiceWatch(Engine engine) {
    this.engine = engine;
  }

  void note(
      EngineEvent.Kind kind, String sound, @Nullable VoiceControl voice, @Nullable Reason why) {
    double now = engine.time();
    boolean stolen = kind == EngineEvent.Kind.STOLEN;
    if (why != null && (stolen || kind == EngineEvent.Kind.REFUSED)) {
      Point at = playingAt == null ? null : engine.acoustics.metric.toEngine(playingAt);
      if (voice != null) {
        at = voice.place.points().stream().findFirst().orElse(null);
      }
      List<Object> key = List.of(String.valueOf(sound), why, stolen);
      Loss last = losses.get(key);
      long count = last == null ? 1 : last.count + 1;
      Object place = at == null ? null : LevelMap.place(at);
      losses.put(key, new Loss(String.valueOf(sound), why, stolen, count, now, place));
    }
    if (voice != null
        && (stolen || kind == EngineEvent.Kind.END)
        && now - voice.startsAt() < BRIEF_SECONDS) {
      if (brief.size() == MOST_BRIEF) {
        brief.removeFirst();
      }
      brief.add(Map.entry(now, describe(voice)));
    }
  }

  void clear() {
    losses.clear();
  }

  void report(Predicate<String> wanted, Map<String, @Nullable Object> report) {
    List<Voice> listed = new ArrayList<>();
    EngineStats stats = engine.stats();
    report.put("oneShots", stats.voices);
    report.put("loops", stats.loops);
    report.put("virtualLoops", stats.virtualLoops);
    for (List<VoiceControl> voices :
        List.of(
            engine.voices.pools.realLoops(),
            engine.voices.pools.oneShots(),
            engine.mixerVoices.fading,
            engine.voices.pools.virtualLoops())) {
      for (int i = 0; i < voices.size() && listed.size() < MOST_LISTED; i++) {
        if (wanted.test(voices.get(i).id())) {
          listed.add(describe(voices.get(i)));
        }
      }
    }
    report.put("unlisted", listed.size() == MOST_LISTED);
    brief.removeIf(ended -> engine.time() - ended.getKey() > BRIEF_SECONDS);
    brief.stream()
        .map(Map.Entry::getValue)
        .filter(voice -> wanted.test(voice.sound))
        .forEach(listed::add);
    report.put("voices", listed);
    report.put(
        "losses", losses.values().stream().filter(loss -> wanted.test(loss.sound)).toArray());
  }

  private Voice describe(VoiceControl voice) {
    Placement place = voice.place;
    Arrival heard = place.knownArrival();
    double distance = Double.NaN;
    double occlusion = Double.NaN;
    double level = Double.NaN;
    if (heard != null || !place.positioned) {
      double fadedBy = place.distance();
      distance = heard != null ? heard.distance : place.givenDistance;
      occlusion = place.fullOcclusion();
      Sound.Single sound = voice.parts[0].plan.sound();
      double volume = voice.volume.at(sound, voice.clock.elapsed());
      level = Attenuation.level(sound, volume, sound.routing().surface(fadedBy), occlusion);
    }
    String track = voice.track();
    return new Voice(
        track == null ? voice.id() : voice.id() + ": " + track,
        voice.parts[0].bus.name(),
        state(voice),
        voice.loops,
        voice.requestedAt(),
        level,
        distance,
        occlusion,
        place.points().stream().map(LevelMap::place).collect(toImmutableList()));
  }

  private static State state(VoiceControl voice) {
    if (voice.state != VoiceControl.State.PLAYING) {
      return voice.state == VoiceControl.State.OVER ? State.ENDED : State.FADING;
    } else if (voice.isVirtual()) {
      return State.VIRTUAL;
    } else if (voice.clock.standsStill()) {
      return State.PAUSED;
    }
    return voice.clock.elapsed() < 0 || !(voice.isSounding() || voice.hasMembers())
        ? State.WAITING
        : State.PLAYING;
  }
}
