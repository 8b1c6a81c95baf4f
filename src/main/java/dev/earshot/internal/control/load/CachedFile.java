package dev.earshot.internal.control.load;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.pcm.Recording;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One file's place in the cache. The cache's lock guards it. */
final class CachedFile {
  /** Samples that disagree about streaming a file each get their own copy. */
  record Key(Asset file, @Nullable Boolean stream) {
    /** A take from inside a file could not start on time from a stream, so that file is held. */
    static Key of(Sample sample, Asset file) {
      boolean held = sample.stream() == null && isSliced(sample, file);
      return new Key(file, held ? Boolean.FALSE : sample.stream());
    }

    private static boolean isSliced(Sample sample, Asset file) {
      for (Sample.Take take : sample.takes()) {
        if (take.offset() != null && take.offset() > 0 && take.file().equals(file)) {
          return true;
        }
      }
      return false;
    }

    /** Written out, since a cold JVM is slow to generate it. */
    @Override
    public int hashCode() {
      return file.hashCode();
    }
  }

  final Key key;
  final Set<SampleFiles> bySample = new LinkedHashSet<>();
  @Nullable Recording recording;
  @Nullable String failure;

  /** The attempts that have failed in a row, and the time of the last in nanoseconds. */
  int failures;

  long failedAt;

  /** Files that were asked for later have higher numbers. */
  final long number;

  CachedFile(Key key, long number) {
    this.number = number;
    this.key = key;
  }

  boolean hasFailed() {
    return recording == null && failure != null;
  }

  boolean isSettled() {
    return recording != null || failure != null;
  }
}
