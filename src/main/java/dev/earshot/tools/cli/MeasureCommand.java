package dev.earshot.tools.cli;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.tools.criteria.Calibration;
import dev.earshot.tools.criteria.Criteria;
import dev.earshot.tools.criteria.Criterion;
import dev.earshot.tools.criteria.Finding.Verdict;
import dev.earshot.tools.criteria.Report;
import dev.earshot.tools.criteria.Subject;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "measure",
    description = "Holds sounds against the ten criteria, and exits with 1 if one fails.")
final class MeasureCommand implements Callable<Integer> {
  @Mixin private SubjectOptions chosen;
  @Mixin private BankOptions banks;
  @Mixin private EngineOptions engine;
  @Mixin private Terminal terminal;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the engine. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--only",
      paramLabel = "C1",
      split = "\\s*,\\s*",
      splitSynopsisLabel = ",",
      description = "Measures only these criteria.")
  private Set<Criterion> only = EnumSet.noneOf(Criterion.class);

  @Option(names = "--strict", description = "Also exits with 1 if a criterion does not apply.")
  private boolean strict;

  @Option(
      names = "--json",
      description = "Prints a line of JSON for each sound instead of a table.")
  private boolean json;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "For C10: a WAV file with 3 s of each sound.")
  private @Nullable Path out;

  @Override
  public Integer call() {
    SoundBank bank =
        banks.given().isEmpty() ? banks.load().with(new Calibration().bank()) : banks.load();
    List<Subject> subjects = chosen.in(Internals.bank(bank), !banks.given().isEmpty(), terminal);
    if (out != null) {
      new FilesInUse(banks.given()).claim(out);
    }
    SoundBank alone = Internals.soundBank(Internals.bank(bank).withoutBeds());
    double queueSeconds = OpenAlOutput.builder().build().queueDepth();
    List<Waveform> auditions = new ArrayList<>();
    boolean failed = false;
    try (OutputFile wav = out == null ? null : OutputFile.wav(out);
        Progress progress = terminal.progress()) {
      for (int i = 0; i < subjects.size(); i++) {
        progress.show("Measuring " + subjects.get(i).sound(), i, subjects.size());
        Criteria criteria =
            new Criteria(
                () -> engine.applyTo(Audio.builder().bank(alone).seed(seed)),
                subjects.get(i),
                queueSeconds);
        failed |= print(criteria.measure(only.isEmpty() ? EnumSet.allOf(Criterion.class) : only));
        if (wav != null) {
          auditions.add(criteria.audition());
        }
      }
      if (wav != null) {
        wav.write(draft -> write(auditions, draft));
        wav.commit();
        terminal.note("Listen to " + out + " for C10.");
      } else if (!json && only.isEmpty()) {
        terminal.note("--out FILE writes the recording for C10.");
      }
    }
    return failed ? 1 : 0;
  }

  /** Says whether the report fails the command. */
  private boolean print(Report report) {
    (json ? List.of(report.toJson()) : ReportTable.lines(report)).forEach(terminal::print);
    return !report.having(Verdict.FAIL).isEmpty()
        || (strict && !report.having(Verdict.NOT_APPLICABLE).isEmpty());
  }

  private static void write(List<Waveform> auditions, Path file) throws IOException {
    Waveform first = auditions.get(0);
    try (WavWriter writer = new WavWriter(file, first.sampleRate(), first.channels(), false)) {
      for (Waveform audition : auditions) {
        float[] samples = audition.interleaved();
        writer.write(samples, samples.length);
      }
    }
  }
}
