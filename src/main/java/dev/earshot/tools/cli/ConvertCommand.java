package dev.earshot.tools.cli;

import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.tools.convert.Conversion;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "convert",
    description = "Turns recordings into mono 48 kHz Ogg Vorbis, with a manifest and credits.",
    footer = {
      "",
      "The inbox holds files named",
      "  CATEGORY/ID[_light|_medium|_heavy][_close|_far|_tail_in|_tail_out][_NN].EXT",
      "and each category's CREDITS.md has a line for each:",
      "  | file | source | author | licence |"
    })
final class ConvertCommand implements Callable<Integer> {
  @Mixin private Terminal terminal;

  @Parameters(paramLabel = "INBOX", description = "The folder of categories; it is not changed.")
  private Path inbox;

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FOLDER",
      description = "Required. Gets the takes, manifest.json and CREDITS.md.")
  private Path out;

  @Option(
      names = "--allow",
      paramLabel = "LICENCE",
      description = "A licence to pass besides CC0 and CC-BY; may repeat.")
  private List<String> licences = new ArrayList<>();

  @Option(
      names = "--ffmpeg",
      paramLabel = "PROGRAM",
      description = "The ffmpeg to run; by default the one on the PATH.")
  private String ffmpeg = "ffmpeg";

  @Override
  public Integer call() throws IOException {
    try (Progress progress = terminal.progress()) {
      Conversion.Observer observer =
          new Conversion.Observer() {
            @Override
            public void converting(Path recording, int done, int total) {
              progress.show(recording.toString(), done, total);
            }

            @Override
            public void warn(String warning) {
              terminal.warn(warning);
            }
          };
      for (Listing take : new Conversion(inbox, observer).into(out, licences, ffmpeg)) {
        terminal.print(out.resolve(take.file()).toString());
      }
    }
    return 0;
  }
}
