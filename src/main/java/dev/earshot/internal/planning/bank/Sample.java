package dev.earshot.internal.planning.bank;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A sound made of recorded takes.
 *
 * @param fallback the sound that stands in for it; null for the one with the same id, if any
 * @param baseFrequency the frequency that a loop has at its own rate; null if it follows none
 * @param stream null to decide by the file's length
 */
public record Sample(
    Entry entry,
    Routing routing,
    List<Take> close,
    List<Take> far,
    double crossoverFrom,
    double crossoverTo,
    List<Tier> tiers,
    Tail tail,
    double pitch,
    double gain,
    double cutoffK,
    @Nullable Choke choke,
    @Nullable String fallback,
    @Nullable LoopRegion loop,
    @Nullable Double baseFrequency,
    @Nullable Boolean stream,
    Shaping shaping)
    implements Sound.Single {
  private static final Bounds FOLLOWED_RATE = new Bounds(0.25, 4);

  /**
   * Its own filters and its send to the reverb, with the meanings that they have in a {@link
   * Layer}.
   */
  public record Shaping(
      Filter.@Nullable Mode filterMode, List<Filter> filters, @Nullable Double wet, int draws) {
    public static final Shaping NONE = new Shaping(null, List.of(), null, 0);
  }

  public static final Falloff DEFAULT_FALLOFF =
      new Falloff(Falloff.Model.INVERSE_SQUARE, 0.002, 0, 0, 1, 0.002, null);
  public static final double DEFAULT_CUTOFF_K = 0.01;

  /** {@code offset} and {@code duration} choose a part of the file, in seconds. */
  public record Take(
      String url, Asset file, double gain, @Nullable Double offset, @Nullable Double duration) {}

  public record Tier(String name, double from, List<Take> close, List<Take> far) {}

  public record Tail(List<Take> indoor, List<Take> outdoor, double gain, double at) {
    public static final Tail NONE = new Tail(List.of(), List.of(), 0, 0);
  }

  public record Choke(Limits limits, double fade) {
    public Choke(int voices, double fade) {
      this(new Limits(voices, 0, Double.POSITIVE_INFINITY, true), fade);
    }
  }

  /**
   * Frames of the file, the end exclusive and -1 for the file's end.
   *
   * @param crossfade the seconds by which one take overlaps the next, if there are several
   */
  public record LoopRegion(long start, long end, double crossfade) {
    /** The file's own loop points, or else all of it. */
    public static final LoopRegion FROM_FILE = new LoopRegion(-1, -1, 0.25);

    /** All of the file, whatever its loop points. */
    public static final LoopRegion WHOLE = new LoopRegion(0, -1, 0);

    public boolean isFromFile() {
      return start < 0;
    }
  }

  /** One file, played as it is. */
  public static Sample ofFile(
      String id, Routing routing, Asset file, boolean loops, @Nullable Boolean stream) {
    return ofFile(id, routing, file, loops ? LoopRegion.FROM_FILE : null, stream);
  }

  public static Sample ofFile(
      String id, Routing routing, Asset file, @Nullable LoopRegion loop, @Nullable Boolean stream) {
    return ofTake(id, routing, new Take(file.name(), file, 1, null, null), null, loop, stream);
  }

  /** The file of a layer in the sound with this id. Nothing stands in for it. */
  public static Sample ofLayer(
      String id, Take take, @Nullable LoopRegion loop, @Nullable Boolean stream) {
    return ofTake(id, new Routing(BusSpec.MASTER, 1, Falloff.NONE, false), take, "", loop, stream);
  }

  private static Sample ofTake(
      String id,
      Routing routing,
      Take take,
      @Nullable String fallback,
      @Nullable LoopRegion loop,
      @Nullable Boolean stream) {
    return new Sample(
        new Entry(id, null, null, null, null),
        routing,
        List.of(take),
        /* far= */ List.of(),
        /* crossoverFrom= */ 0,
        /* crossoverTo= */ 0,
        /* tiers= */ List.of(),
        Tail.NONE,
        /* pitch= */ 0,
        /* gain= */ 1,
        /* cutoffK= */ 0,
        /* choke= */ null,
        fallback,
        loop,
        /* baseFrequency= */ null,
        stream,
        Shaping.NONE);
  }

  /** Stands for the samples that a game pushes, and so has no takes. */
  public static Sample pushed(String id, Falloff falloff) {
    return new Sample(
        new Entry(id, null, null, null, null),
        new Routing("sfx", 1, falloff, true),
        /* close= */ List.of(),
        /* far= */ List.of(),
        /* crossoverFrom= */ 0,
        /* crossoverTo= */ 0,
        /* tiers= */ List.of(),
        Tail.NONE,
        /* pitch= */ 0,
        /* gain= */ 1,
        DEFAULT_CUTOFF_K,
        /* choke= */ null,
        /* fallback= */ null,
        /* loop= */ null,
        /* baseFrequency= */ null,
        /* stream= */ null,
        Shaping.NONE);
  }

  @Override
  public boolean loops() {
    return loop != null;
  }

  /** What loops in a play that says for itself whether it does. */
  public @Nullable LoopRegion loop(boolean wanted) {
    return wanted ? Objects.requireNonNullElse(loop, LoopRegion.FROM_FILE) : null;
  }

  /** The sample that an alias of this one plays, or null if it keeps none of the takes. */
  public @Nullable Sample as(SampleAlias alias) {
    List<Take> near =
        alias.choose(close.isEmpty() && !tiers.isEmpty() ? tiers.get(0).close() : close);
    if (near.isEmpty()) {
      return null;
    }
    LoopRegion region = alias.loopOver(loop, near.size());
    return new Sample(
        new Entry(alias.id(), entry.group(), entry.limits(), entry.caption(), entry.note()),
        routing.with(Objects.requireNonNullElse(alias.falloff(), routing.falloff())),
        near,
        alias.choose(far),
        crossoverFrom,
        crossoverTo,
        /* tiers= */ List.of(),
        tail,
        Objects.requireNonNullElse(alias.pitch(), region != null && loop == null ? 0 : pitch),
        Objects.requireNonNullElse(alias.gain(), gain),
        cutoffK,
        /* choke= */ null,
        /* fallback= */ null,
        region,
        SampleAlias.or(alias.baseFrequency(), baseFrequency),
        stream,
        shaping);
  }

  /** The factor on its rate at which a loop sounds at a frequency, which may be NaN for none. */
  public double rateAt(double frequency) {
    return baseFrequency == null || !(frequency > 0)
        ? 1
        : FOLLOWED_RATE.clamp(frequency / baseFrequency);
  }

  /** Every take of every role. */
  public List<Take> takes() {
    List<Take> all = new ArrayList<>(close);
    all.addAll(far);
    all.addAll(tail.indoor());
    all.addAll(tail.outdoor());
    for (Tier tier : tiers) {
      all.addAll(tier.close());
      all.addAll(tier.far());
    }
    return List.copyOf(all);
  }
}
