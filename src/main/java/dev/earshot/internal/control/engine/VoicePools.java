package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.limiter.LoopRanking;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.limiter.VoiceLimiter;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The voices that hold places: the effects, and apart from them the music and speech, which no
 * effect can take a place from.
 */
final class VoicePools {
  final VoicePool[] both = new VoicePool[2];

  /**
   * {@code steal} ends a voice that gives way, and {@code ranked} hears of a loop that turns real
   * or virtual.
   */
  VoicePools(
      EngineSetup setup, BiConsumer<VoiceControl, Reason> steal, Consumer<VoiceControl> ranked) {
    for (int i = 0; i < both.length; i++) {
      both[i] =
          new VoicePool(
              new VoiceLimiter<>(setup.maxVoices(), setup.sampleRate(), steal),
              new LoopRanking<>(setup.maxLoops(), ranked));
    }
  }

  VoicePool of(boolean mastered) {
    return both[mastered ? 1 : 0];
  }

  List<VoiceControl> oneShots() {
    return ofBoth(pool -> pool.oneShots().voices());
  }

  List<VoiceControl> realLoops() {
    return ofBoth(pool -> pool.loops().real());
  }

  List<VoiceControl> virtualLoops() {
    return ofBoth(pool -> pool.loops().virtual());
  }

  private List<VoiceControl> ofBoth(Function<VoicePool, List<VoiceControl>> kind) {
    List<VoiceControl> effects = kind.apply(of(false));
    List<VoiceControl> music = kind.apply(of(true));
    return music.isEmpty()
        ? effects
        : Stream.concat(effects.stream(), music.stream()).collect(toImmutableList());
  }

  /** All of its voices, and then these. */
  Stream<VoiceControl> with(List<VoiceControl> others) {
    return Stream.concat(Stream.of(both).flatMap(VoicePool::voices), others.stream());
  }
}
