package dev.earshot.internal.planning.bank;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Anything that a game can play by id. */
public sealed interface Sound permits Sound.Single, Sound.Sequence, SoundSet {
  Entry entry();

  default String id() {
    return entry().id();
  }

  /**
   * Whether it takes its id from an earlier bank's sample, of which a recipe would be the fallback.
   */
  static boolean replacesSample(@Nullable Sound sound) {
    return sound != null && !(sound instanceof Single);
  }

  /** What lists and messages call it. */
  default String kind() {
    return this instanceof Single single
        ? single instanceof Sample ? "sample" : single.loops() ? "loop" : "recipe"
        : "set";
  }

  /** Null for a set, whose variants have their own. */
  default @Nullable String bus() {
    return this instanceof Single single ? single.routing().bus() : null;
  }

  /** The recordings that its layers play. */
  default Stream<Sample> layerFiles() {
    return Stream.empty();
  }

  /** Plays other sounds over time, under one voice. It has no plan of its own. */
  sealed interface Sequence extends Sound permits PlaylistSpec, ScatterSpec {
    /** Its sounds play here, whatever their own buses. */
    @Override
    String bus();

    double gain();

    /** The ids of the sounds that it plays. */
    List<String> sounds();

    /** Whether it goes on until it is stopped. */
    boolean loops();
  }

  /** A sound that is not a set of others. */
  sealed interface Single extends Sound permits OneShot, Loop, Sample {
    Routing routing();

    boolean loops();

    /** A sample has none. */
    default List<Layer> layers() {
      return List.of();
    }

    @Override
    default Stream<Sample> layerFiles() {
      return layers().stream()
          .flatMap(
              layer ->
                  layer.source() instanceof SourceSpec.Recorded source
                      ? Stream.of(source.file())
                      : Stream.empty());
    }
  }
}
