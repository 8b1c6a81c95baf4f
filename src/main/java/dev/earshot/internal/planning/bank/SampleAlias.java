package dev.earshot.internal.planning.bank;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A further id for the takes of a sample, which may be in any bank. A null keeps what the sample or
 * its take has.
 *
 * @param file the sample's id
 * @param only what a take's url must contain
 */
public record SampleAlias(
    String id,
    String file,
    String only,
    @Nullable Double offset,
    @Nullable Double duration,
    @Nullable Boolean loops,
    Sample.@Nullable LoopRegion loop,
    @Nullable Double baseFrequency,
    @Nullable Double gain,
    @Nullable Double pitch,
    @Nullable Falloff falloff) {

  /** Those of the takes that it plays, cut to its part of them. */
  List<Sample.Take> choose(List<Sample.Take> takes) {
    return takes.stream()
        .filter(take -> take.url().contains(only))
        .map(
            take ->
                new Sample.Take(
                    take.url(),
                    take.file(),
                    take.gain(),
                    or(offset, take.offset()),
                    or(duration, take.duration())))
        .collect(toImmutableList());
  }

  /**
   * How it loops, given how the sample does. A lone take starts at the offset, and then goes round
   * whole.
   */
  Sample.@Nullable LoopRegion loopOver(Sample.@Nullable LoopRegion sampleLoop, int takes) {
    Sample.LoopRegion region = loops == null ? sampleLoop : loop;
    return region != null && region.isFromFile() && takes == 1 && offset != null && duration == null
        ? new Sample.LoopRegion(0, -1, region.crossfade())
        : region;
  }

  static @Nullable Double or(@Nullable Double own, @Nullable Double otherwise) {
    return own != null ? own : otherwise;
  }
}
