package dev.earshot.tools.room;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import java.util.List;
import java.util.stream.Stream;

/**
 * The recipes and the decoded files that a voice is made from. A voice goes on as it began, so once
 * these have changed it has to be started again.
 */
record Sources(List<Sound> family, List<?> recordings) {
  private static final double PATIENCE_SECONDS = 10;

  /** Waits for their files. */
  static Sources of(List<Sound> family, SampleCache files) {
    List<Sample> samples = Families.files(family).toList();
    samples.forEach(sample -> files.await(sample, PATIENCE_SECONDS));
    return new Sources(
        family,
        samples.stream()
            .flatMap(
                sample ->
                    sample.takes().stream()
                        .flatMap(take -> Stream.ofNullable(files.recording(sample, take))))
            .toList());
  }

  /** False while a file is loading, so that what is playing need not wait for it. */
  boolean areOutdatedBy(List<Sound> saved, SampleCache files) {
    return Families.files(saved).allMatch(sample -> files.await(sample, 0))
        && !equals(of(saved, files));
  }
}
