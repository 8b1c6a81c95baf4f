package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AudioFileCommandsTest {
  private static final Path FILES = Path.of("src/test/resources/audio-files");

  @Test
  void inspectDescribesEachFileOnALine() throws IOException {
    Cli run =
        Cli.run("inspect", FILES.resolve("ogg_loop_length.ogg"), FILES.resolve("bad_cut_body.wav"))
            .succeeds();

    List<JsonNode> lines = Cli.json(run.out());
    assertThat(run.out().lines())
        .hasSize(2)
        .first()
        .asString()
        .contains(
            "\"sampleRate\":44100,\"channels\":2,\"frames\":44100",
            "\"loopStart\":11025,\"loopEnd\":33075}");
    assertThat(lines.get(0).get("peak").asDouble()).isCloseTo(0.5, within(0.06));
    assertThat(lines.get(1).get("warning").asText()).contains("cut short");
  }

  @Test
  void inspectGoesOnAfterARefusalAndThenFails() throws IOException {
    Cli run =
        Cli.run(
            "inspect",
            FILES.resolve("bad_empty.wav"),
            "absent.wav",
            FILES,
            FILES.resolve("flac_s8.flac"));

    assertThat(run.status()).isOne();
    assertThat(Cli.json(run.out()))
        .extracting(line -> line.path("error").asText())
        .containsExactly("the file is empty", "no such file", "it is a folder, not a file", "");
  }

  @Test
  void convertRefusesALicenceUntilItIsAllowed(@TempDir Path folder) throws IOException {
    Path category = Files.createDirectories(folder.resolve("inbox/ui"));
    Files.copy(FILES.resolve("wav_s16_mono.wav"), category.resolve("beep.wav"));
    Files.writeString(
        category.resolve("CREDITS.md"),
        "# Credits\n| beep.wav | synthesis | the studio | CC-BY-NC |\n");
    Path inbox = category.getParent();
    Path out = folder.resolve("out");

    Cli.run("convert", inbox, "--out", out).fails(1, "CREDITS.md:2", "CC-BY-NC", "--allow");
    Cli.run(
            "convert",
            inbox,
            "--out",
            out,
            "--allow",
            "cc by-nc",
            "--ffmpeg",
            folder.resolve("absent"))
        .fails(1, "needs ffmpeg");
  }
}
