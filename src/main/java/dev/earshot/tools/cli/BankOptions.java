package dev.earshot.tools.cli;

import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.tools.scene.BankFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A mixin for {@code --bank}. */
final class BankOptions {
  @Option(
      names = "--bank",
      paramLabel = "FILE",
      description =
          "A bank file, a folder of audio files, or a shipped bank's name. May repeat; each is laid over those before it. Default: the shipped banks.")
  private List<Path> files = new ArrayList<>();

  private final String option;
  private @Nullable List<BankFile> given;

  BankOptions() {
    this("--bank");
  }

  /** For banks that came with another option. */
  BankOptions(String option) {
    this.option = option;
  }

  /** Takes more banks, as if each had come with {@code --bank}. */
  void add(List<Path> more) {
    files = Stream.concat(files.stream(), more.stream()).toList();
  }

  /** The banks that were named; none if none was. The mistakes of all are reported together. */
  List<BankFile> given() {
    if (given == null) {
      List<BankFile> banks = new ArrayList<>();
      List<Problem> problems = new ArrayList<>();
      for (Path file : files) {
        try {
          banks.add(BankFile.load(Path.of(""), file, banks));
        } catch (InvalidFileException e) {
          problems.addAll(e.problems());
        }
      }
      if (!problems.isEmpty()) {
        // Last, where a terminal shows them.
        problems.addAll(BankFile.hints(option, files, problems));
        throw new InvalidFileException(problems);
      }
      given = List.copyOf(banks);
    }
    return given;
  }

  /** The banks that were named, or else the shipped ones. */
  List<BankFile> each() {
    return files.isEmpty() ? BankFile.allShipped() : given();
  }

  /** All of them as one. */
  SoundBank load() {
    return Internals.soundBank(BankFile.merge(each()));
  }
}
