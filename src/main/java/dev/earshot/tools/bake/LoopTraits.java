package dev.earshot.tools.bake;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.bank.Sweep;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * What in a loop does not simply repeat.
 *
 * @param parameters those that it follows
 * @param settlesAfter the seconds after which its sweeps have arrived
 */
public record LoopTraits(Set<String> parameters, double settlesAfter) {
  public static LoopTraits of(Loop loop) {
    List<@Nullable Range> ranges = new ArrayList<>();
    List<Sweep> sweeps = new ArrayList<>();
    loop.layers().forEach(layer -> collect(layer, ranges, sweeps));
    double settlesAfter = 0;
    for (Sweep sweep : sweeps) {
      Collections.addAll(ranges, sweep.from(), sweep.to());
      if (sweep.over() instanceof Range.Fixed fixed) {
        settlesAfter = Math.max(settlesAfter, fixed.value());
      } else if (sweep.over() instanceof Range.Between between) {
        settlesAfter = Math.max(settlesAfter, Math.max(between.min(), between.max()));
      }
    }
    Set<String> parameters = new TreeSet<>();
    for (Range range : ranges) {
      if (range instanceof Range.Live live) {
        parameters.add(live.param());
      }
    }
    return new LoopTraits(parameters, settlesAfter);
  }

  private static void collect(Layer layer, List<@Nullable Range> ranges, List<Sweep> sweeps) {
    ranges.add(layer.gain());
    for (Filter filter : layer.filters()) {
      sweeps.add(filter.frequency());
      Collections.addAll(ranges, filter.q(), filter.gain(), filter.level());
    }
    layer.modulators().forEach(wobble -> Collections.addAll(ranges, wobble.rate(), wobble.depth()));
    if (layer.source() instanceof SourceSpec.Osc osc && osc.frequency() != null) {
      sweeps.add(osc.frequency());
    } else if (layer.source() instanceof SourceSpec.Recorded recorded) {
      ranges.add(recorded.rate());
    } else if (layer.source() instanceof SourceSpec.FormantVoice voice) {
      sweeps.add(voice.frequency());
      Collections.addAll(
          ranges, voice.vibrato().rate(), voice.breath().frequency(), voice.breath().gain());
      voice.formants().forEach(formant -> ranges.add(formant.frequency()));
    }
  }
}
