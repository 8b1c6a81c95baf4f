package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.openal.OpenAlLoopback;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.spi.AssetSource;
import dev.earshot.spi.OutputStatus;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneReader;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "demo",
    description =
        "Plays a short scene. With no sound device, writes it to a WAV file and prints the file's name.")
final class DemoCommand implements Callable<Integer> {
  private static final String SCENE = "dev/earshot/tools/cli/demo.jsonl";
  private static final int FRAMES_A_PULL = 4_800;

  @Mixin private BankOptions banks;
  @Mixin private EngineOptions engine;
  @Mixin private DeviceOptions device;
  @Mixin private Terminal terminal;

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FILE",
      description = "Writes this WAV file instead of playing.")
  private @Nullable Path out;

  @Override
  public Integer call() throws IOException {
    Scene scene = scene();
    if (out != null) {
      write(scene, out);
    } else if (!play(scene)) {
      write(scene, Files.createTempFile("earshot-demo-", ".wav"));
    }
    return 0;
  }

  /** Banks that are given are laid over the shipped ones, so they can restyle the demo's sounds. */
  private Scene scene() throws IOException {
    List<BankFile> all = new ArrayList<>(BankFile.allShipped());
    all.addAll(banks.given());
    try (InputStream in = AssetSource.classPath(DemoCommand.class).open(SCENE)) {
      Problems problems = new Problems(SCENE);
      List<Node> lines = TreeParser.parseAll(in.readAllBytes(), problems, 0);
      return SceneReader.read(lines, problems, Path.of(""), all, terminal::warn);
    }
  }

  private Studio studio(Scene scene) {
    return Studio.of(scene, engine.applyTo(scene.header().engine()), terminal);
  }

  private boolean play(Scene scene) {
    try (Studio studio = studio(scene);
        LiveScene live = new LiveScene(scene, studio, device.output(scene.header().sampleRate()))) {
      OutputStatus status = live.status();
      if (status.isSounding()) {
        terminal.note("Playing on " + status.description() + ".");
        live.playOut(terminal);
      } else {
        terminal.note("No sound device, so the demo goes to a file.");
      }
      return status.isSounding();
    }
  }

  private void write(Scene scene, Path wav) {
    try (Studio studio = studio(scene);
        OutputFile file = OutputFile.wav(wav);
        OpenAlLoopback loopback = OpenAlOutput.builder().buildLoopback()) {
      Relay relay = new Relay(studio.rendering());
      relay.fill();
      loopback.start(relay);
      if (!loopback.status().isSounding()) {
        throw new BadInput(
            "OpenAL does not work here: "
                + loopback.status().description()
                + "; 'render' needs none");
      }
      file.write(draft -> pull(loopback, relay, scene.seconds(), draft));
      file.commit();
    }
    terminal.note("Rendered the demo through OpenAL's loopback device into this file:");
    terminal.print(wav.toString());
  }

  private void pull(OpenAlLoopback loopback, Relay relay, double seconds, Path draft)
      throws IOException {
    long frames = Math.round(seconds * loopback.sampleRate());
    try (WavWriter writer =
            new WavWriter(draft, loopback.sampleRate(), loopback.renderedChannels(), false);
        Progress progress = terminal.progress()) {
      for (long done = 0; done < frames; done += FRAMES_A_PULL) {
        relay.fill();
        float[] samples = loopback.render((int) Math.min(FRAMES_A_PULL, frames - done));
        writer.write(samples, samples.length);
        progress.show("Rendering", relay.seconds(), seconds);
      }
    }
  }
}
