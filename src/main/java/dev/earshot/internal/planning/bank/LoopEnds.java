package dev.earshot.internal.planning.bank;

import dev.earshot.internal.platform.Backports;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The one-shots with which a loop begins and ends; it has at least one.
 *
 * @param overlap the seconds for which the loop fades in under the one, and out under the other
 */
public record LoopEnds(@Nullable String start, @Nullable String stop, double overlap) {
  public Stream<String> sounds() {
    return Stream.concat(Backports.streamOfNullable(start), Backports.streamOfNullable(stop));
  }
}
