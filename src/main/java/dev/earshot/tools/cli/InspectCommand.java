package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.internal.text.Causes;
import dev.earshot.tools.convert.AudioSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description = "Decodes audio files whole, and prints a line of JSON about each.")
final class InspectCommand implements Callable<Integer> {
  @Mixin private Terminal terminal;

  @Parameters(
      paramLabel = "FILE",
      arity = "1..*",
      description = "WAV, AIFF, Ogg Vorbis, Opus, FLAC or MP3.")
  private List<String> files = new ArrayList<>();

  @Override
  public Integer call() {
    int status = 0;
    try (Progress progress = terminal.progress()) {
      for (String file : files) {
        JsonWriter line = new JsonWriter().beginObject().field("file", file);
        try {
          describe(summarize(Path.of(file), progress), line);
        } catch (IOException | InvalidPathException e) {
          line.field("error", Causes.of(e));
          status = 1;
        }
        terminal.print(line.endObject().toString());
      }
    }
    return status;
  }

  private static AudioSummary summarize(Path file, Progress progress) throws IOException {
    if (Files.isDirectory(file)) {
      throw new IOException("it is a folder, not a file");
    }
    double size = (double) Files.size(file);
    String label = file.toString();
    return AudioSummary.of(file, done -> progress.show(label, done, size));
  }

  private static void describe(AudioSummary audio, JsonWriter line) {
    line.field("sampleRate", audio.sampleRate())
        .field("channels", audio.channels())
        .field("frames", (double) audio.frames())
        .field("peak", Double.parseDouble(Float.toString(audio.peak())));
    if (audio.loopStart() >= 0) {
      line.field("loopStart", (double) audio.loopStart())
          .field("loopEnd", (double) audio.loopEnd());
    }
    line.field("warning", audio.warning());
  }
}
