package dev.earshot.tools.cli;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.OutputStatus;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.Performance;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneHeader;
import dev.earshot.tools.scene.SceneReader;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "play",
    description = "Plays a sound or a scene on the sound device, and returns when done.")
final class PlayCommand implements Runnable {
  @Mixin private BankOptions banks;
  @Mixin private EngineOptions engine;
  @Mixin private RequestOptions flags;
  @Mixin private DeviceOptions device;
  @Mixin private Terminal terminal;

  @Option(
      names = "--scene",
      paramLabel = "FILE",
      description = "A scene to play instead of a SOUND.")
  private @Nullable Path scene;

  @Override
  public void run() {
    if (scene == null) {
      playSound(flags.single("--scene"));
    } else {
      playScene(scene);
    }
  }

  private void playSound(SoundRequest request) {
    Bank bank = BankFile.merge(banks.each());
    request.warnOfUnreadParams(bank, terminal);
    request.check(bank);
    AudioOutput output = device.output(SceneHeader.DEFAULT_RATE);
    try (Audio audio = engine.applyTo(request.engine(bank)).output(output).open();
        Progress progress = terminal.progress()) {
      warnIfSilent(audio.status());
      progress.await(audio.loading());
      Performance audition = new Audition(request, audio, terminal::warn);
      while (audition.advance(Math.round(audio.time() * output.sampleRate())) == Long.MAX_VALUE) {
        progress.show("Playing " + request.sound() + ", " + (long) audio.time() + " s", 0, 0);
        DeviceOptions.pause();
      }
      warnOfGaps(audio.status());
    }
  }

  private void playScene(Path file) {
    Long seed = flags.seedForScene();
    Scene read = SceneReader.read(file, banks.given(), terminal::warn);
    AudioBuilder builder = engine.applyTo(read.header().engine());
    try (Studio studio = Studio.of(read, seed == null ? builder : builder.seed(seed), terminal);
        LiveScene live = new LiveScene(read, studio, device.output(read.header().sampleRate()))) {
      warnIfSilent(live.status());
      live.playOut(terminal);
      warnOfGaps(live.status());
    }
  }

  /** The output has logged why. */
  private void warnIfSilent(OutputStatus status) {
    if (!status.isSounding()) {
      terminal.note("Nothing will be heard; 'render' writes a file instead.");
    }
  }

  private void warnOfGaps(OutputStatus status) {
    if (status.underruns() > 0) {
      terminal.warn("the machine was too busy; gaps in the sound: " + status.underruns());
    }
  }
}
