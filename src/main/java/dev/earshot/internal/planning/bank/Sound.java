package dev.earshot.internal.planning.bank;

import java.util.List;
import java.util.stream.Stream;

/** Anything that a game can play by id. */
public sealed interface Sound permits Sound.Single, SoundSet {
  Entry entry();

  default String id() {
    return entry().id();
  }

  /** The recordings that its layers play. */
  default Stream<Sample> layerFiles() {
    return Stream.empty();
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
