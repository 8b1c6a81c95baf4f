package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.text.Causes;
import dev.earshot.tools.convert.AudioSummary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description = "Decodes audio files whole, and prints a line of JSON about each.")
final class InspectCommand implements Callable<Integer> {
  private record Line(
      String file,
      int sampleRate,
      int channels,
      long frames,
      double peak,
      @Nullable Long loopStart,
      @Nullable Long loopEnd,
      @Nullable String warning) {}

  private record Failure(String file, String error) {}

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
        try {
          terminal.print(Json.write(describe(file, summarize(Path.of(file), progress))));
        } catch (IOException | InvalidPathException e) {
          terminal.print(Json.write(new Failure(file, Causes.of(e))));
          status = 1;
        }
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

  private static Line describe(String file, AudioSummary audio) {
    boolean loops = audio.loopStart() >= 0;
    return new Line(
        file,
        audio.sampleRate(),
        audio.channels(),
        audio.frames(),
        Double.parseDouble(Float.toString(audio.peak())),
        loops ? audio.loopStart() : null,
        loops ? audio.loopEnd() : null,
        audio.warning());
  }
}
