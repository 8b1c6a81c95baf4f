package dev.earshot.internal.control.load;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Names;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The decoded files that one sample needs, held until its bank is removed. The cache's lock guards
 * it, but anyone may read its state.
 */
final class SampleFiles {
  final Sample sample;
  final Map<Asset, CachedFile> files = new LinkedHashMap<>();
  volatile SampleCache.State state = SampleCache.State.LOADING;
  boolean hurried;

  /** When a play may next have its failed files looked at, in nanoseconds. */
  long retryAt = System.nanoTime();

  SampleFiles(Sample sample) {
    this.sample = sample;
  }

  void settle() {
    boolean all = true;
    for (CachedFile file : files.values()) {
      if (file.hasFailed()) {
        state = SampleCache.State.FAILED;
        return;
      }
      all &= file.isSettled();
    }
    state = all ? SampleCache.State.READY : SampleCache.State.LOADING;
  }

  /** What the bank asks of its files that they cannot give. */
  Stream<String> mismatches() {
    Sample.LoopRegion loop = sample.loop();
    return sample.takes().stream()
        .flatMap(
            take -> {
              Recording recording = Objects.requireNonNull(files.get(take.file())).recording;
              if (recording == null) {
                return Stream.empty();
              }
              String prefix = take.file().name() + ": the sample " + Names.quote(sample.id());
              if (Excerpt.of(recording, take, null).length() == 0) {
                return Stream.of(prefix + " plays none of it; check its offset and duration");
              }
              boolean isTail =
                  sample.tail().indoor().contains(take) || sample.tail().outdoor().contains(take);
              return loop != null
                      && !isTail
                      && Math.max(loop.start() + 1, loop.end()) > recording.frames()
                  ? Stream.of(prefix + " loops beyond its " + recording.frames() + " frames")
                  : Stream.empty();
            });
  }
}
