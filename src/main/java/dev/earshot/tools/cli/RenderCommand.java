package dev.earshot.tools.cli;

import dev.earshot.AudioBuilder;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.PlayFields;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneReader;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "render",
    description = "Writes a sound or a scene to a WAV file, to the end of its tail.")
final class RenderCommand implements Runnable {
  @Mixin private BankOptions banks;
  @Mixin private EngineOptions engine;
  @Mixin private RequestOptions flags;
  @Mixin private Terminal terminal;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "The WAV file to write. Required, except with --batch.")
  private @Nullable Path out;

  @Option(names = "--float", description = "Writes 32-bit floats instead of 16 bits.")
  private boolean floats;

  @Option(
      names = "--from",
      paramLabel = "S",
      description = "Leaves the seconds before this out of the WAV file.")
  private double from;

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "A scene to render instead of a SOUND.")
  private @Nullable Path scene;

  @Option(
      names = "--events",
      paramLabel = "FILE",
      description = "Also writes the event log, one JSON object a line.")
  private @Nullable Path events;

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description = "Requests, one JSON object a line, each with its \"out\"; - is standard input.")
  private @Nullable Path batch;

  @Override
  public void run() {
    terminal.require("--from", from, PlayFields.TIME);
    if (batch != null) {
      if (scene != null || out != null || events != null) {
        throw terminal.badUsage("--batch cannot go with --scene, --out or --events");
      }
      renderBatch(batch);
    } else if (out == null) {
      throw terminal.badUsage("give --out FILE, the WAV file to write");
    } else if (scene != null) {
      renderScene(scene, out);
    } else {
      SoundRequest request = flags.single("--scene or --batch");
      Bank bank = BankFile.merge(banks.each());
      request.warnOfUnreadParams(bank, terminal);
      request.check(bank);
      protectInputs(List.of(out), banks.each());
      try (Studio studio = Studio.of(request, engine.applyTo(request.engine(bank)), terminal)) {
        writeShowingProgress(studio, out);
      }
    }
  }

  private void renderScene(Path file, Path wav) {
    Long seed = flags.seedForScene();
    Scene read = SceneReader.read(file, banks.given(), terminal::warn);
    protectInputs(List.of(wav), read.header().banks());
    AudioBuilder builder = engine.applyTo(read.header().engine());
    try (Studio studio =
        Studio.of(
            read, seed == null ? builder : builder.seed(seed), read.header().output(), terminal)) {
      writeShowingProgress(studio, wav);
    }
  }

  private void renderBatch(Path file) {
    SoundRequest defaults = flags.defaults();
    Bank bank = BankFile.merge(banks.each());
    List<SoundRequest> requests = Batch.read(file, defaults, bank, true, terminal);
    protectInputs(
        requests.stream().map(request -> Objects.requireNonNull(request.out())).toList(),
        banks.each());

    try (Progress progress = terminal.progress()) {
      for (int i = 0; i < requests.size(); i++) {
        SoundRequest request = requests.get(i);
        int done = i;
        try (Studio studio = Studio.of(request, engine.applyTo(request.engine(bank)), terminal)) {
          Path wav = Objects.requireNonNull(request.out());
          new RenderedFiles(wav, floats, from, events, terminal)
              .write(
                  studio,
                  seconds -> progress.show("Rendering " + request.sound(), done, requests.size()));
        }
      }
    }
  }

  private void protectInputs(List<Path> wavs, List<BankFile> used) {
    FilesInUse inUse = new FilesInUse(used);
    Stream.of(scene, batch).filter(Objects::nonNull).forEach(inUse::add);
    Stream.concat(wavs.stream(), Stream.ofNullable(events)).forEach(inUse::claim);
  }

  private void writeShowingProgress(Studio studio, Path wav) {
    try (Progress progress = terminal.progress()) {
      new RenderedFiles(wav, floats, from, events, terminal)
          .write(
              studio,
              seconds ->
                  progress.show("Rendered " + (long) seconds + " s", seconds, studio.seconds()));
    }
  }
}
