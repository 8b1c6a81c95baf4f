package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordedSoundCommandsTest {
  @TempDir Path dir;
  private Path synth;
  private Path bank;
  private Path take;
  private Path wav;

  @BeforeEach
  void recordATake() throws IOException {
    synth = Files.writeString(dir.resolve("synth.json"), Cli.BANK);
    take = dir.resolve("take.wav");
    wav = dir.resolve("out.wav");
    Cli.run("render", "hum", "--bank", synth, "--mix", "dry", "--seconds", 1, "--out", take)
        .succeeds();
    bank =
        Files.writeString(
            dir.resolve("bank.json"),
            """
            {samples: [{id: 'beep', bus: 'world', pitch: 0, close: ['take.wav'], caption: 'A hum'},
                       {id: 'bare', bus: 'world', pitch: 0, close: ['take.wav']}],
             snapshots: {hush: {world: {volume: 0.25}}}}
            """);
  }

  private List<JsonNode> renderScene(String steps) throws IOException {
    Path scene =
        Files.writeString(
            dir.resolve("s.jsonl"), "{mix: 'dry', banks: ['synth.json', 'bank.json']}\n" + steps);
    Cli.run("render", "--scene", scene, "--out", wav, "--events", dir.resolve("log")).succeeds();
    return Cli.json(Files.readString(dir.resolve("log")));
  }

  @Test
  void aSceneStartsWithItsFilesLoadedAndLogsTakesAndCaptions() throws IOException {
    List<JsonNode> log = renderScene("{t: 0, play: 'beep'}");
    assertThat(Cli.wav(wav).between(0.3, 0.9).pitch()).isCloseTo(200, within(0.5));
    assertThat(log.get(0).toString()).contains("\"files\":[\"take.wav\"],\"takes\":[0]");
    assertThat(log.get(1).toString()).contains("\"event\":\"caption\"", "\"text\":\"A hum\"");
  }

  @Test
  void aSceneSeeksAndBlendsSnapshots() throws IOException {
    renderScene("{t: 0, play: 'bare', as: 'b'}\n{t: 0.5, snapshot: 'hush', fade: 0.05}");
    Clip clip = Cli.wav(wav);
    assertThat(clip.between(0.8, 0.9).peak() / clip.between(0.45, 0.5).peak())
        .isCloseTo(0.25, within(0.01));
    renderScene("{t: 0, play: 'bare', as: 'b'}\n{t: 0.1, set: 'b', seek: 0.8}");
    assertThat(Cli.wav(wav).left.length / 48_000.0).isCloseTo(0.35, within(0.03));
  }

  @Test
  void aMissingFileLeavesASceneItsFallbackAndFailsCheck() throws IOException {
    Cli.run("check", bank).succeeds();
    Files.delete(take);
    List<JsonNode> log = renderScene("{t: 0, play: 'beep'}\n{t: 1, play: 'bare'}");
    assertThat(Cli.wav(wav).between(0, 0.1).pitch()).isCloseTo(1000, within(1.0));
    assertThat(log.get(0).get("files")).isEmpty();
    assertThat(log.get(log.size() - 1).get("reason").asText()).isEqualTo("not_loaded");
    Cli.run("check", bank).fails(1, "bank.json: sample \"beep\": take.wav: no such file");
    Cli.run("render", "bare", "--bank", bank, "--out", wav).fails(1, "did not load");
    Cli.run("plan", "bare", "--bank", bank).succeeds();
  }

  @Test
  void checkFailsOnRubbishAndIfStrictOnACutFile() throws IOException {
    Files.write(take, Arrays.copyOf(Files.readAllBytes(take), 10_000));
    Cli.run("check", bank).succeeds();
    Cli.run("check", bank, "--strict").fails(1, "take.wav: ");
    Files.writeString(take, "This is no sound.");
    Cli.run("check", bank).fails(1, "take.wav: ");
  }

  @Test
  void noOutputReplacesATakeOfTheBank() throws IOException {
    byte[] recording = Files.readAllBytes(take);
    Cli.run("render", "bare", "--bank", bank, "--out", take).fails(1, "already uses");
    Cli.run("render", "bare", "--bank", bank, "--out", wav, "--events", take)
        .fails(1, "already uses");
    Path loops = Files.writeString(dir.resolve("loops.json"), Cli.BANK.replace("hum", "take"));
    Files.writeString(dir.resolve("baked.json"), "{}");
    Cli.run("bake", "take", "--bank", loops, "--bank", bank, "--seconds", 0.1, "--out", dir)
        .fails(1, "already uses");
    assertThat(take).hasBinaryContent(recording);
  }
}
