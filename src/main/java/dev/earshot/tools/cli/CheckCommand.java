package dev.earshot.tools.cli;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.Loading;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.text.Warnings;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.SceneHeader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "check",
    description = "Validates banks and their audio files, and lists every problem.")
final class CheckCommand implements Runnable {
  @Mixin private BankOptions banks;
  @Mixin private EngineOptions engine;
  @Mixin private Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "Banks or folders, as with --bank.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--strict",
      description = "Fails on a warning too, such as a file that is cut short.")
  private boolean strict;

  @Override
  public void run() {
    banks.add(files);
    Bank all = BankFile.merge(banks.each());
    // The engine's log would give only the first few of the banks' warnings.
    SoundBank quiet = Internals.soundBank(all.from(Origin.NONE));
    AudioBuilder builder = engine.applyTo(Audio.builder().bank(quiet));
    List<String> bankWarnings = all.origin().warnings();
    bankWarnings.forEach(terminal::warn);
    try (Audio audio = builder.output(OfflineOutput.stereo(SceneHeader.DEFAULT_RATE)).open();
        Progress progress = terminal.progress()) {
      TakeCheck takes = new TakeCheck(banks.each(), progress);
      if (!takes.failures().isEmpty()) {
        throw new BadInput(String.join("\n", takes.failures()));
      }
      progress.await(audio.loading());
      report(audio, takes);
    }
    if (strict && !bankWarnings.isEmpty()) {
      throw new BadInput("with --strict, a warning is a failure");
    }
    for (BankFile bank : banks.each()) {
      int sounds = bank.own().ids().size();
      terminal.print(bank.name() + ": ok, " + sounds + (sounds == 1 ? " sound" : " sounds"));
    }
  }

  /** The engine knows what no file alone shows, such as a loop that lies past its file's end. */
  private void report(Audio audio, TakeCheck takes) {
    Loading loading = audio.loading();
    Set<String> warnings = new LinkedHashSet<>(takes.warnings());
    warnings.addAll(loading.warnings());
    if (!loading.failures().isEmpty()) {
      throw new BadInput(String.join("\n", loading.failures()));
    }
    if (strict && !warnings.isEmpty()) {
      throw new BadInput(String.join("\n", warnings));
    }
    Warnings log = Internals.engine(audio).warnings();
    // Through the engine's log, which does not repeat those that it has given already.
    warnings.forEach(warning -> log.once("audio file", warning));
  }
}
