package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SequenceCommandsTest {
  private static final String BANK =
      """
      {sounds: [{id: 'tick', bus: 'sfx', duration: 0.1, layers: [{source: {kind: 'noise'}, envelope: [[0, 0.2, 'set']]}]}],
       loops: [{id: 'hum', bus: 'sfx', source: {kind: 'osc'}, volume: 0.2, stop: 'tick', overlap: 0.01}],
       playlists: [{id: 'list', tracks: ['tick', 'tick'], gap: 0.5}], scatters: [{id: 'gun', sounds: ['tick'], every: 0.5}]}
      """;

  @TempDir Path folder;
  private Path bank;

  @BeforeEach
  void writeBank() throws IOException {
    bank = Files.writeString(folder.resolve("bank.json"), BANK);
  }

  @Test
  void theyAreListedAndRenderedButNotPlanned() throws IOException {
    assertThat(Cli.run("list", "--bank", bank).succeeds().out())
        .containsPattern("list +playlist +music")
        .containsPattern("gun +scatterer +ambience");
    assertThat(Cli.run("plan", "gun", "--bank", bank).err())
        .contains("is a scatterer, which has no plan");
    Path wav = folder.resolve("out.wav");
    Cli.run("render", "list", "--bank", bank, "--out", wav).succeeds();
    assertThat(Cli.wav(wav).between(0.3, 0.55).peak()).isLessThan(1e-3);
    assertThat(Cli.wav(wav).between(0.62, 0.7).peak()).isGreaterThan(0.05);
    Cli.run("render", "gun", "--bank", bank, "--out", wav).succeeds();
    assertThat(Cli.wav(wav).between(2.52, 2.6).peak()).isGreaterThan(0.05);
  }

  @Test
  void aBakedLoopKeepsItsEnds() {
    Path out = folder.resolve("out");
    assertThat(Cli.run("bake", "list", "--bank", bank, "--out", out).err())
        .contains("is a playlist");
    Cli.run("bake", "hum", "--bank", bank, "--out", out).succeeds();
    Rig baked = new Rig(Audio.builder().bank(SoundBank.load(out.resolve("baked.json"))).mix("dry"));
    Voice hum = baked.audio.play("hum");
    baked.render(0.2);
    hum.stop();
    assertThat(baked.render(0.1).between(0.03, 0.09).peak()).isGreaterThan(0.05);
  }
}
