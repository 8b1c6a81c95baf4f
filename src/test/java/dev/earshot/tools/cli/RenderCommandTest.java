package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RenderCommandTest {
  @TempDir Path dir;
  private Path bank;
  private Path wav;

  @BeforeEach
  void writeBank() throws IOException {
    bank = Files.writeString(dir.resolve("bank.json"), Cli.BANK);
    wav = dir.resolve("out.wav");
  }

  private Cli render(String words) {
    return Cli.run(
        Stream.concat(
                Stream.of("render", "--bank", bank, "--out", wav), Stream.of(words.split(" ", -1)))
            .toArray());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", " --float"})
  void aSoundRunsFromItsFirstFrameToItsEnd(String format) throws IOException {
    render("tuned --mix dry --param size=2" + format).succeeds();
    Clip clip = Cli.wav(wav);
    assertThat(clip.firstSound()).isLessThanOrEqualTo(1);
    assertThat(clip.between(0, 0.1).pitch()).isCloseTo(800, within(0.5));
    assertThat(clip.peak()).isCloseTo(0.5, within(0.01));
    assertThat(clip.left.length / 48_000.0).isBetween(0.1, 0.16);
  }

  @Test
  void theReverbRingsOut() throws IOException {
    render("beep --float").succeeds();
    Clip clip = Cli.wav(wav);
    double seconds = clip.left.length / 48_000.0;
    assertThat(seconds).isBetween(1.5, 6.0);
    assertThat(clip.between(0.5, 0.6).peak()).isGreaterThan(1e-3);
    assertThat(clip.between(seconds - 0.01, seconds).peak()).isLessThan(1e-4);
  }

  @Test
  void aLoopLastsItsSecondsAndFades() throws IOException {
    render("hum --mix dry --seconds 1 --frequency 300 --float").succeeds();
    Clip clip = Cli.wav(wav);
    assertThat(clip.left.length / 48_000.0).isCloseTo(1.05, within(0.01));
    assertThat(clip.between(0.7, 1).pitch()).isCloseTo(300, within(1.0));
    assertThat(clip.largestStep()).isLessThan(0.02);
  }

  @Test
  void playsFollowEachOtherAndWaitOutACooldown() throws IOException {
    render("hiss --mix dry --plays 2").succeeds();
    Clip clip = Cli.wav(wav);
    assertThat(clip.between(0, 0.05).peak()).isGreaterThan(0.1);
    assertThat(clip.between(0.2, 0.3).peak()).isZero();
    assertThat(clip.between(0.3, 0.38).peak()).isGreaterThan(0.1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"beep", "hum"})
  void anInaudibleSoundIsSilenceWithAWarning(String sound) throws IOException {
    assertThat(render(sound + " --distance 60").succeeds().err()).contains("too far away");
    assertThat(Cli.wav(wav).peak()).isZero();
  }

  @Test
  void clippingIsReported() {
    assertThat(render("beep --mix dry --volume 10").succeeds().err())
        .contains("clipped", "--float");
    assertThat(render("beep --mix dry --volume 10 --float").succeeds().err()).isEmpty();
  }

  @Test
  void aNameThatPromisesSomethingElseIsRefused() {
    Cli.run("render", "horn", "--out", dir.resolve("horn.OGG")).fails(1, "writes WAV");
    Cli.run("render", "horn", "--out", "-").fails(1, "name a file");
  }

  @Test
  void aMistypedParameterAndAShippedSoundGetAHint() {
    assertThat(render("tuned --param size=1 --param sise=2").succeeds().err())
        .contains("no parameter \"sise\"; did you mean \"size\"?")
        .hasLineCount(1);
    render("card_flip").fails(1, "add --bank cards");
  }

  @Test
  void theManifestIsNotReplaced() throws IOException {
    Path manifest = Files.writeString(dir.resolve("manifest.json"), "{sounds: []}");
    Files.writeString(bank, "{manifest: 'manifest.json'}");
    Cli.run(
            "render",
            "horn",
            "--bank",
            "library",
            "--bank",
            bank,
            "--out",
            wav,
            "--events",
            manifest)
        .fails(1, "already uses this file");
    assertThat(manifest).hasContent("{sounds: []}");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void twoOutputsCannotMeetThroughALinkedFolder() throws IOException {
    Path link = Files.createSymbolicLink(dir.resolve("link"), dir);
    Cli.run("render", "horn", "--out", link.resolve("new/a"), "--events", dir.resolve("new/a"))
        .fails(1, "already uses this file");
  }

  @Test
  void aFailureLeavesTheOldFileAndNoDraft() throws IOException {
    Files.writeString(wav, "precious");
    render("tuned").fails(1, "needs the parameter \"size\"");
    render("beep --mix nope").fails(1, "nope");
    Cli.run("render", "horn", "--out", wav, "--events", dir).fails(1, "it is a folder");
    Cli.run("render", "beep", "--bank", bank, "--out", bank).fails(1, "already uses this file");
    assertThat(wav).hasContent("precious");
    assertThat(bank).hasContent(Cli.BANK);
    assertThat(dir.toFile().list()).containsExactlyInAnyOrder("bank.json", "out.wav");
  }

  @Test
  void eachLineOfABatchIsAsInANewRun() throws IOException {
    String line = "{sound: 'hiss', seed: %d, out: '%s'}\n";
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < 2; i++) {
      lines.append(
          line.formatted(4 + i, dir.resolve("new/" + i + ".wav").toString().replace('\\', '/')));
    }
    Path batch = Files.writeString(dir.resolve("b.jsonl"), lines);
    Cli.run("render", "--bank", bank, "--batch", batch).succeeds();
    render("hiss --seed 5").succeeds();
    assertThat(Files.mismatch(wav, dir.resolve("new/1.wav"))).isEqualTo(-1);
    assertThat(Files.mismatch(wav, dir.resolve("new/0.wav"))).isNotEqualTo(-1);

    Files.writeString(batch, lines.toString() + lines + "{sound: 'beep'}");
    Cli.run("render", "--bank", bank, "--batch", batch)
        .fails(1, ":3: $.out: line 1 writes", ":5: $: the field \"out\"");
  }

  @Test
  @Timeout(120)
  void aSoundIsHeardInItsRoomButWithoutTheRoomsBed() throws IOException {
    Path rooms =
        Files.writeString(
            dir.resolve("rooms.json"),
            "{rooms: {hut: {box: [[-2, -2, -2], [2, 2, 2]], wall: 1, bed: 'hum'}}}");
    Cli.run("render", "beep", "--bank", bank, "--mix=dry", "--position=0,0,-5", "-o", wav)
        .succeeds();
    double inTheOpen = Cli.wav(wav).between(0.02, 0.08).amplitudeAt(1000);
    Cli.run(
            "render",
            "beep",
            "--bank",
            bank,
            "--bank",
            rooms,
            "--mix=dry",
            "--position=0,0,-5",
            "-o",
            wav)
        .succeeds();
    Clip clip = Cli.wav(wav);
    assertThat(clip.left.length / 48_000.0).isLessThan(0.5);
    assertThat(clip.between(0.02, 0.08).amplitudeAt(1000) / inTheOpen).isCloseTo(0.5, within(0.05));
    assertThat(clip.between(0.02, 0.08).amplitudeAt(200)).isLessThan(0.001);
  }

  @Test
  void aFacingOfTwoNumbersNeedsTheModeXy() throws IOException {
    Path batch = Files.writeString(dir.resolve("batch.jsonl"), "{sound: 'beep', facing: [0, 1]}");
    Cli.run("plan", "--bank", bank, "--batch", batch).fails(1, "facing", "three numbers");
  }
}
