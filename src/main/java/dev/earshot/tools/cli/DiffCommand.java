package dev.earshot.tools.cli;

import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.diff.Definitions;
import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Signal;
import dev.earshot.internal.diff.Solo;
import dev.earshot.internal.diff.Survey;
import dev.earshot.internal.diff.Thresholds;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.spi.Mix;
import dev.earshot.tools.diff.DiffPage;
import dev.earshot.tools.diff.DiffReport;
import dev.earshot.tools.diff.Excerpts;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "diff",
    description =
        "Renders a scene, or every sound, with two banks, and names what changed. Exits with 1 if anything did, and with 2 for bad input.",
    exitCodeOnExecutionException = ExitCode.USAGE)
final class DiffCommand implements Callable<Integer> {
  @Mixin private Terminal terminal;

  @Option(
      names = "--bank",
      required = true,
      paramLabel = "OLD",
      description = "The old bank: a file, a folder or a shipped bank's name. May repeat.")
  private List<Path> before = new ArrayList<>();

  @Option(
      names = "--against",
      required = true,
      paramLabel = "NEW",
      description = "The new bank. May repeat.")
  private List<Path> after = new ArrayList<>();

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "A scene or a recording. Default: every sound, score, bus and room alone.")
  private @Nullable Path scene;

  @Option(
      names = "--mix",
      paramLabel = "NAME",
      description = "The mix profile. Default: the scene's, or art_scene.")
  private @Nullable String mix;

  @Mixin private ParamOptions params;

  @Option(
      names = "--level",
      paramLabel = "DB",
      description = "How far loudness and peak may move. Default: 1.")
  private double level = Thresholds.DEFAULT.levelDb();

  @Option(
      names = "--spectrum",
      paramLabel = "DB",
      description = "How far an octave's share may move. Default: 3.")
  private double spectrum = Thresholds.DEFAULT.spectrumDb();

  @Option(
      names = "--share",
      paramLabel = "SHARE",
      description = "How far the length and the mean frequency may move. Default: 0.05.")
  private double share = Thresholds.DEFAULT.share();

  @Option(
      names = "--json",
      description = "Prints a line of JSON for each change, in place of Markdown.")
  private boolean json;

  @Option(
      names = "--page",
      paramLabel = "FILE",
      description = "Also writes an HTML page with both versions to hear, and their spectrograms.")
  private @Nullable Path page;

  /** A bank, and the scene as it reads with that bank. */
  private record Side(List<BankFile> banks, @Nullable Scene scene) {
    int sampleRate() {
      return scene == null ? Solo.RATE : scene.header().sampleRate();
    }
  }

  @Override
  public Integer call() {
    terminal.require("--level", level, Bounds.POSITIVE);
    terminal.require("--spectrum", spectrum, Bounds.POSITIVE);
    terminal.require("--share", share, Bounds.POSITIVE);
    if (scene != null && !params.values().isEmpty()) {
      throw terminal.badUsage("--param cannot go with --scene; a scene sets its own parameters");
    }
    Side old = side("--bank", before);
    Side next = side("--against", after);
    try (OutputFile file = page == null ? null : claim(page, old, next)) {
      List<Difference> differences =
          Difference.between(
              survey(old, signal -> true, Survey.Copier.NONE),
              survey(next, signal -> true, Survey.Copier.NONE),
              new Thresholds(level, spectrum, share));
      if (json) {
        differences.forEach(difference -> terminal.print(DiffReport.json(difference)));
      } else if (!differences.isEmpty()) {
        DiffReport.markdown(differences).forEach(terminal::print);
      }
      if (file != null) {
        List<Difference> heard = DiffPage.heard(differences);
        DiffPage content =
            new DiffPage(excerpts(old, heard), excerpts(next, heard), old.sampleRate());
        file.write(draft -> content.write(differences, draft));
        file.commit();
      }
      return differences.isEmpty() ? 0 : 1;
    }
  }

  private Side side(String option, List<Path> files) {
    BankOptions options = new BankOptions(option);
    options.add(files);
    return new Side(
        options.given(),
        scene == null ? null : SceneReader.read(scene, options.given(), terminal::warn));
  }

  private OutputFile claim(Path output, Side old, Side next) {
    FilesInUse inputs =
        new FilesInUse(Stream.concat(old.banks.stream(), next.banks.stream()).toList());
    if (scene != null) {
      inputs.add(scene);
    }
    inputs.claim(output);
    return new OutputFile(output);
  }

  private Excerpts excerpts(Side side, List<Difference> heard) {
    Excerpts excerpts = new Excerpts(heard, side.sampleRate());
    if (!heard.isEmpty()) {
      survey(
          side,
          signal -> heard.stream().anyMatch(it -> it.signal().near().equals(signal)),
          excerpts);
    }
    return excerpts;
  }

  /** With no scene, it plays only what is {@code wanted}. */
  private Survey survey(Side side, Predicate<Signal> wanted, Survey.Copier copier) {
    Survey survey = new Survey(side.sampleRate(), copier);
    Bank bank = BankFile.merge(side.banks);
    if (side.scene == null) {
      String profile = Objects.requireNonNullElse(mix, EngineSetup.DEFAULT_MIX);
      new Solo(Internals.soundBank(bank), profile, params.values(), survey).play(wanted);
      return survey;
    }
    if (side.scene.header().archive() != null) {
      survey.define(Definitions.beyondRecordings(bank));
    }
    AudioBuilder engine = side.scene.header().engine();
    try (Studio studio = Studio.of(side.scene, mix == null ? engine : engine.mix(mix), terminal);
        Progress progress = terminal.progress()) {
      Runnable afterBlock = survey.follow(studio.run().audio());
      float[] block = new float[2 * Mix.BLOCK_FRAMES];
      while (studio.rendering().read(block) > 0) {
        afterBlock.run();
        progress.show("Rendering", studio.rendering().seconds(), studio.seconds());
      }
      studio.run().audio().update();
    }
    return survey;
  }
}
