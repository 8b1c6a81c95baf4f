package dev.earshot.tools.bake;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.bank.Sweep;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What in a loop does not simply repeat.
 *
 * @param parameters those that it follows
 * @param settlesAfter the seconds after which its sweeps have arrived
 */
public record LoopTraits(Set<String> parameters, double settlesAfter) {
  public static LoopTraits of(Loop loop) {
    return new LoopTraits(
        Parameters.liveRanges(loop.layers())
            .map(Range.Live::param)
            .collect(Collectors.toCollection(TreeSet::new)),
        loop.layers().stream()
            .flatMap(LoopTraits::sweeps)
            .mapToDouble(sweep -> longest(sweep.over()))
            .reduce(0, Math::max));
  }

  private static Stream<Sweep> sweeps(Layer layer) {
    Sweep pitch =
        layer.source() instanceof SourceSpec.Osc osc
            ? osc.frequency()
            : layer.source() instanceof SourceSpec.FormantVoice voice ? voice.frequency() : null;
    return Stream.concat(Stream.ofNullable(pitch), layer.filters().stream().map(Filter::frequency));
  }

  private static double longest(Range seconds) {
    if (seconds instanceof Range.Between between) {
      return Math.max(between.min(), between.max());
    }
    return seconds instanceof Range.Fixed fixed ? fixed.value() : 0;
  }
}
