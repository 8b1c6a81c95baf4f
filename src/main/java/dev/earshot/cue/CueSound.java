package dev.earshot.cue;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What a cue plays and how: one row of a {@link CueTable}. Immutable: each method returns a changed
 * copy. A number out of range throws {@link IllegalArgumentException}.
 */
public final class CueSound {
  static final Bounds JITTER = new Bounds(0, 0.9);
  static final Bounds JUMP = new Bounds(2, 1e9);

  private static final CueSound DEFAULTS = new CueSound();

  @Nullable String id;

  /** The file and line that named the sound, to begin a message with. */
  String origin = "";

  private @Nullable Double volume;
  private @Nullable Double rate;
  private @Nullable Double pitchJitter;
  private @Nullable Double volumeJitter;
  private @Nullable Integer maxConcurrent;
  private @Nullable Boolean steal;
  private @Nullable Double cooldown;
  private @Nullable Growth louder;
  private @Nullable Growth intenser;

  private CueSound() {}

  /** Plays the sound with this id. */
  public static CueSound of(String id) {
    return of(Objects.requireNonNull(id, "id"), "");
  }

  static CueSound of(String id, String origin) {
    CueSound sound = new CueSound();
    sound.id = id;
    sound.origin = origin;
    return sound;
  }

  /** Names no sound, for when the code and the table each give a part. */
  public static CueSound defaults() {
    return DEFAULTS;
  }

  /** A linear gain. At 0 the cue is silent. */
  public CueSound volume(double gain) {
    return change(next -> next.volume = checked("volume", gain, Bounds.GAIN));
  }

  /** Multiplies every frequency and divides every time, like the speed of a tape. */
  public CueSound rate(double factor) {
    return change(next -> next.rate = checked("rate", factor, Bounds.RATE));
  }

  /** Varies each play's rate by up to this share either way: 0.05 is 5%. */
  public CueSound pitchJitter(double share) {
    return change(next -> next.pitchJitter = checked("pitchJitter", share, JITTER));
  }

  /** Varies each play's volume by up to this share either way. */
  public CueSound volumeJitter(double share) {
    return change(next -> next.volumeJitter = checked("volumeJitter", share, JITTER));
  }

  /** The most voices that one counter has at once. The bank's limits hold as well. */
  public CueSound maxConcurrent(int voices) {
    return change(
        next -> next.maxConcurrent = (int) checked("maxConcurrent", voices, Bounds.COUNT));
  }

  /** Whether a play at the cap ends the counter's oldest voice; by default it is refused. */
  public CueSound steal(boolean oldest) {
    return change(next -> next.steal = oldest);
  }

  /** The least time between two plays of one counter. A play that comes sooner is dropped. */
  public CueSound cooldown(double seconds) {
    return change(next -> next.cooldown = checked("cooldown", seconds, Bounds.SECONDS));
  }

  /**
   * Grows louder with the size of the jump, up to this gain for a jump of {@code at} or more. Each
   * doubling of the jump adds the same step.
   */
  public CueSound louder(double gain, int at) {
    Growth growth = new Growth(1, checked("louder", gain, Bounds.GAIN), jump(at));
    return change(next -> next.louder = growth);
  }

  /**
   * Gives each play an intensity, from 0 for a jump of one to 1 for a jump of {@code at} or more.
   * It chooses a recorded sound's tier, and recipes read it as the parameter {@code intensity}.
   */
  public CueSound intenser(int at) {
    Growth growth = new Growth(0, 1, jump(at));
    return change(next -> next.intenser = growth);
  }

  private static long jump(int at) {
    return (long) checked("The size of a jump", at, JUMP);
  }

  static double checked(String name, double value, Bounds bounds) {
    if (!bounds.holds(value)) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "%s must be from %s to %s, not %s",
              name,
              Json.number(bounds.min()),
              Json.number(bounds.max()),
              value));
    }
    return value;
  }

  private CueSound change(Consumer<CueSound> change) {
    CueSound next = over(DEFAULTS);
    change.accept(next);
    return next;
  }

  /** What this says, and where it is silent, what the other says. */
  CueSound over(CueSound base) {
    CueSound both = new CueSound();
    both.id = id != null ? id : base.id;
    both.origin = id != null ? origin : base.origin;
    both.volume = volume != null ? volume : base.volume;
    both.rate = rate != null ? rate : base.rate;
    both.pitchJitter = pitchJitter != null ? pitchJitter : base.pitchJitter;
    both.volumeJitter = volumeJitter != null ? volumeJitter : base.volumeJitter;
    both.maxConcurrent = maxConcurrent != null ? maxConcurrent : base.maxConcurrent;
    both.steal = steal != null ? steal : base.steal;
    both.cooldown = cooldown != null ? cooldown : base.cooldown;
    both.louder = louder != null ? louder : base.louder;
    both.intenser = intenser != null ? intenser : base.intenser;
    return both;
  }

  Limits limits() {
    return new Limits(
        Objects.requireNonNullElse(maxConcurrent, Limits.NONE.maxConcurrent()),
        Objects.requireNonNullElse(cooldown, Limits.NONE.cooldown()),
        Limits.NONE.maxDistance(),
        Boolean.TRUE.equals(steal));
  }

  /** Leaves unset what the row does not mention, so that a loop keeps its recipe's volume. */
  PlayOptions options(long seed, long jump) {
    // The plan draws from the low half and the jitter from the high, so neither moves the other.
    RandomStream random = new RandomStream(seed >>> 32);
    boolean setsRate = rate != null || pitchJitter != null;
    boolean setsVolume = volume != null || volumeJitter != null || louder != null;
    double grown = louder == null ? 1 : louder.of(jump);
    PlayOptions shaped =
        PlayOptions.seeded(
            seed,
            setsRate ? jittered(rate, pitchJitter, random.peek(0)) : Double.NaN,
            setsVolume ? grown * jittered(volume, volumeJitter, random.peek(1)) : Double.NaN);
    return intenser == null ? shaped : withIntensity(shaped, intenser.of(jump));
  }

  static PlayOptions withIntensity(PlayOptions request, double intensity) {
    return request.with(PlayOption.INTENSITY, intensity).withParam("intensity", intensity);
  }

  private static double jittered(@Nullable Double value, @Nullable Double share, double random) {
    return (value == null ? 1 : value) * (share == null ? 1 : 1 + share * (2 * random - 1));
  }
}
