package dev.earshot;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.engine.EngineEvent;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Something that happened to a play. {@link Audio#update} delivers it on the game's thread. */
public final class SoundEvent {

  /** What happened. Later releases may add types. */
  public enum Type {
    /** The play was accepted. Exactly one {@link #END} or {@link #STOLEN} follows. */
    START,
    /** The play was refused; {@link Voice#refusal} says why. */
    REFUSED,
    /** The voice gave its place to another. */
    STOLEN,
    /** The voice ran to its end, or was stopped. */
    END,
    /** The loop stopped rendering, and only keeps time. */
    VIRTUAL,
    /** The loop is rendered again. */
    REAL,
    /** Words to show: a line of dialogue, or a sound's {@code caption}. */
    CAPTION,
    /** The output changed its device, lost it or got it back; see {@link Audio#status}. */
    OUTPUT,
    /** A playlist began a track, which {@link #sound} names. {@link #voice} is the playlist's. */
    TRACK,
    /** That track ran out, or was skipped or stopped. In a crossfade the next has begun by then. */
    TRACK_END
  }

  private final EngineEvent event;

  SoundEvent(EngineEvent event) {
    this.event = event;
  }

  /** What happened. */
  public Type type() {
    return Type.valueOf(event.kind().name());
  }

  /** When it happened, on the clock of {@link Audio#time}. */
  public double time() {
    return event.time();
  }

  /** The id that the game asked for. */
  public String sound() {
    return event.sound();
  }

  /** The very object that {@link Audio#play} returned; an inert one if nothing played. */
  public Voice voice() {
    return Voice.of(event.result());
  }

  /** Why a play was refused, or which limit a stolen voice gave way to. */
  public Optional<Refusal> reason() {
    return Optional.ofNullable(event.reason()).map(reason -> Refusal.valueOf(reason.name()));
  }

  /** When the play was asked for. */
  public double requestedAt() {
    return event.voice() == null ? time() : event.voice().requestedAt();
  }

  /** When the play's first frame is due, after its delay. */
  public double startAt() {
    return event.voice() == null ? time() : event.voice().startsAt();
  }

  /**
   * What plays; empty for a refusal, and for a playlist or a scatterer as a whole. A loop's plan is
   * at full level, before distance.
   */
  public Optional<SoundPlan> plan() {
    return Optional.ofNullable(event.plan()).map(SoundPlan::new);
  }

  /** The url of each take that plays; empty when the sound, or its fallback, is all synthesized. */
  public List<String> files() {
    return played().map(Played::url).collect(toImmutableList());
  }

  /** For each of {@link #files}, its place in its list of takes, from 0. */
  public List<Integer> takes() {
    return played().map(Played::index).collect(toImmutableList());
  }

  private record Played(String url, int index) {}

  private Stream<Played> played() {
    return Backports.streamOfNullable(event.plan())
        .flatMap(plan -> plan.parts().stream())
        .flatMap(
            part ->
                part instanceof SamplePlan plan
                    ? plan.layers().stream()
                        .map(take -> new Played(take.take().url(), take.index()))
                    : ((SynthPlan) part)
                        .recordings().stream()
                            .map(source -> new Played(source.take().url(), 0))
                            .distinct());
  }

  /** A caption's words. */
  public Optional<String> text() {
    return Optional.ofNullable(event.caption()).map(EngineEvent.Caption::text);
  }

  /** Who speaks a line of dialogue. */
  public Optional<String> speaker() {
    return Optional.ofNullable(event.caption()).map(EngineEvent.Caption::speaker);
  }

  /**
   * Where a captioned sound is: radians from straight ahead, to π each way, positive to the right.
   */
  public OptionalDouble direction() {
    EngineEvent.Caption caption = event.caption();
    return caption == null || Double.isNaN(caption.bearing())
        ? OptionalDouble.empty()
        : OptionalDouble.of(caption.bearing());
  }

  @Override
  public String toString() {
    String why = event.reason() == null ? "" : " (" + Names.keyword(event.reason()) + ")";
    return Names.keyword(type()) + " " + sound() + why + " at " + time();
  }
}
