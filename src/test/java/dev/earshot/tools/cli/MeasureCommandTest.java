package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.support.Clip;
import dev.earshot.tools.criteria.Calibration;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeasureCommandTest {
  @TempDir Path folder;

  /** A shot of one take and a tick, in real files. */
  private Path bank() throws IOException {
    try (InputStream take = new Calibration().open("light_1.wav")) {
      Files.copy(take, folder.resolve("shot.wav"));
    }
    return Files.writeString(
        folder.resolve("bank.json"),
        """
        {"samples": [{"id": "shot", "bus": "weapons", "close": ["shot.wav"]},
                     {"id": "tick", "bus": "ui", "gain": 0.1, "close": ["shot.wav"]}],
         "sets": [{"id": "fire", "variants": ["shot"]}]}
        """);
  }

  @Test
  void withNoBankTheCalibrationSoundPassesAndIsRecorded() throws IOException {
    Path wav = folder.resolve("ear.wav");
    Cli run = Cli.run("measure", "--strict", "--out", wav).succeeds();
    assertThat(run.out())
        .startsWith("calibration\n")
        .contains("the output queue adds 24 ms", "9 passed, 0 failed, 0 did not apply");
    assertThat(run.out())
        .containsPattern("C9 +Rapid fire +pass")
        .containsPattern("C10 +Ear +listen");
    Clip heard = Cli.wav(wav);
    assertThat(heard.left).hasSize(3 * 48_000);
    assertThat(heard.peak()).isBetween(0.2, 0.9);
  }

  @Test
  void aFailureExitsWithOneAndStillReportsEverySound() throws IOException {
    Path wav = folder.resolve("ear.wav");
    Cli run = Cli.run("measure", "--bank", bank(), "--json", "--only", "c1, C5", "-o", wav);
    assertThat(run.status()).isEqualTo(1);
    List<JsonNode> reports = Cli.json(run.out());
    assertThat(reports)
        .extracting(report -> report.get("sound").asText())
        .containsExactly("shot", "tick");
    JsonNode shot = reports.get(0);
    assertThat(shot.get("version").asInt()).isEqualTo(1);
    assertThat(shot.get("failed").asBoolean()).isTrue();
    assertThat(shot.get("criteria"))
        .extracting(each -> each.get("verdict").asText())
        .containsExactly("pass", "fail");
    assertThat(shot.at("/criteria/1/figures/takes").asInt()).isEqualTo(1);
    assertThat(Cli.wav(wav).left).hasSize(6 * 48_000);
  }

  @Test
  void actionsAndAnOrderOfLoudnessAreChecked() throws IOException {
    Path bank = bank();
    Cli.run(
            "measure",
            "shot",
            "--bank",
            bank,
            "--only",
            "C2,C6",
            "--action",
            "fire=shot",
            "--action",
            "tick",
            "--order",
            "shot, tick")
        .succeeds();
    Cli wrong =
        Cli.run(
            "measure",
            "shot",
            "--bank",
            bank,
            "--only",
            "C2,C6",
            "--action",
            "fire=tick",
            "--order",
            "tick,shot");
    assertThat(wrong.status()).isEqualTo(1);
    assertThat(wrong.out())
        .contains("x \"fire\" plays \"shot\", not \"tick\"", "x \"tick\" at", "0 passed, 2 failed");
  }

  @Test
  void whatDoesNotApplyFailsOnlyWhenStrict() {
    assertThat(Cli.run("measure", "card_flip", "--only", "C5").succeeds().out())
        .contains("n/a", "a recipe has no takes", "0 passed");
    assertThat(Cli.run("measure", "card_flip", "--only", "C5", "--strict").status()).isEqualTo(1);
  }

  @Test
  void aRecipeTakesItsParameters() throws IOException {
    Path bank = Files.writeString(folder.resolve("tones.json"), Cli.BANK);
    Cli.run("measure", "tuned", "--bank", bank)
        .fails(1, "\"tuned\" cannot be measured", "parameter");
    Cli.run("measure", "tuned", "--bank", bank, "--param", "other=1, size=2", "--only", "C6")
        .succeeds();
    Cli.run("measure", "--bank", bank).fails(1, "no recorded sound");
  }

  @Test
  void mistakesAreNamedAndNoInputIsWrittenOver() throws IOException {
    Path bank = bank();
    Cli.run("measure", "shoot", "--bank", bank).fails(1, "unknown sound \"shoot\"", "\"shot\"");
    Cli.run("measure", "shot", "--bank", bank, "--order", "shot,tock")
        .fails(1, "unknown sound \"tock\"");
    Cli.run("measure", "shot", "--bank", bank, "--order", "shot").fails(2, "two sounds or more");
    Cli.run("measure", "shot", "--bank", bank, "--only", "C11").fails(2, "C11");
    Cli.run("measure", "shot", "--bank", bank, "--param", "size=NaN").fails(2, "size");
    Cli.run("measure", "shot", "--bank", bank, "--mix", "wet").fails(1, "Unknown mix");
    Cli.run("measure", "shot", "--bank", bank, "--out", bank).fails(1, "already uses this file");
    Cli.run("measure", "shot", "--bank", bank, "--out", folder.resolve("shot.wav"))
        .fails(1, "already uses this file");
  }
}
