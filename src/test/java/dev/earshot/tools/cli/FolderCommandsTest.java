package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.support.Wavs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderCommandsTest {
  @TempDir Path folder;
  private Path sounds;

  @BeforeEach
  void writeFiles() throws IOException {
    sounds = folder.resolve("sounds");
    Wavs.tone(sounds.resolve("sfx/big jump.wav"), 440, 0.2);
  }

  @Test
  void commandsTakeAFolder() throws IOException {
    assertThat(Cli.run("list", "--bank", sounds).succeeds().out()).contains("sfx/big jump");
    assertThat(Cli.run("check", "--strict", sounds).succeeds().out()).contains("ok, 1 sound");
    assertThat(Cli.run("plan", "--bank", sounds, "sfx/big jump").succeeds().out())
        .contains("sfx/big jump.wav");
    Cli.run("golden", "--record", sounds).succeeds();
    assertThat(Cli.run("golden", sounds.resolve(".")).succeeds().out())
        .contains("sounds.golden.jsonl: ok");
    Path out = folder.resolve("out.wav");
    Cli.run("render", "--bank", sounds, "sfx/big jump", "--out", out).succeeds();
    assertThat(Cli.wav(out).between(0.05, 0.15).pitch()).isCloseTo(440, within(1.0));
    Cli.run("render", "--bank", sounds, "sfx/big jump", "--out", sounds.resolve("sfx/big jump.wav"))
        .fails(1, "already uses this file");
    Cli.run("list", "--bank", sounds.resolve("sfx/big jump.wav"))
        .fails(1, "give the folder that holds it");
    Files.writeString(sounds.resolve("bad.ogg"), "no sound");
    Cli.run("check", sounds).fails(1, "bad.ogg");
  }

  @Test
  void aSceneNamesFolders() throws IOException {
    Wavs.tone(folder.resolve("more/hit.wav"), 900, 0.2);
    Path scene =
        Files.writeString(
            folder.resolve("scene.jsonl"),
            """
            {banks: ['sounds'], mix: 'dry'}
            {t: 0, play: 'sfx/big jump'}
            {t: 0.25, addBank: 'more'}
            {t: 0.3, play: 'hit'}
            """);
    Cli.run("render", "--scene", scene, "--out", folder.resolve("out.wav")).succeeds();
    Clip heard = Cli.wav(folder.resolve("out.wav"));
    assertThat(heard.between(0, 0.2).amplitudeAt(440)).isCloseTo(0.3, within(0.01));
    assertThat(heard.between(0.3, 0.5).amplitudeAt(900)).isCloseTo(0.3, within(0.01));
  }

  @Test
  void aRecordingPlaysWithoutTheFolder() throws IOException {
    Path json =
        Files.writeString(
            folder.resolve("over.json"), "{samples: [{id: 'sfx/big jump', gain: 0.5}]}");
    Path scene = folder.resolve("played.jsonl");
    Rig rig =
        new Rig(
            Audio.builder().mix("dry").bank(SoundBank.files(sounds).extend(json)).record(scene));
    Clip live;
    try (Audio audio = rig.audio) {
      audio.play("sfx/big jump");
      live = rig.render(0.3);
    }
    Files.move(sounds, folder.resolve("gone"));
    Cli replay =
        Cli.run("render", "--float", "--scene", scene, "--out", folder.resolve("out.wav"))
            .succeeds();
    assertThat(replay.err()).doesNotContain("warning");
    assertThat(live.peak()).isCloseTo(0.15, within(1e-3));
    assertThat(Cli.wav(folder.resolve("out.wav")).between(0, 0.2).left)
        .isEqualTo(live.between(0, 0.2).left);
  }

  @Test
  void aRecordingFollowsAnAliasAlongAChainOfTakes() throws IOException {
    Wavs.tone(sounds.resolve("b.wav"), 700, 0.3);
    Wavs.tone(sounds.resolve("c.wav"), 900, 0.25);
    Path json =
        Files.writeString(
            sounds.resolve("fire.json"),
            "{samples: [{id: 'fire', bus: 'world', close: ['sfx/big jump.wav', 'b.wav', 'c.wav']}]}");
    SoundBank aliases =
        SoundBank.parse(
            "{sampleAliases: [{id: 'roar', file: 'fire', loop: {crossfade: 0.05}, baseFrequency: 50}]}");
    Path scene = folder.resolve("played.jsonl");
    Rig rig = new Rig(Audio.builder().mix("dry").bank(aliases).record(scene));
    Clip live;
    try (Audio audio = rig.audio) {
      audio.addBank(SoundBank.load(json));
      Voice voice = audio.play("roar");
      live = rig.render(1);
      voice.frequency(75);
      live = live.then(rig.render(1));
    }
    Files.move(sounds, folder.resolve("gone"));

    Cli.run("render", "--float", "--scene", scene, "--out", folder.resolve("out.wav")).succeeds();

    assertThat(live.between(1.9, 2).peak()).isGreaterThan(0.25);
    assertThat(Cli.wav(folder.resolve("out.wav")).between(0, 2).left).isEqualTo(live.left);
  }

  @Test
  void checkShowsEveryWarning() throws IOException {
    String sound =
        "{id: 's%d', bus: 'ui', duration: 0.1, layers: [{source: {kind: 'noise'}, envelope: [[5, 1, 'set']]}]}";
    Path bank =
        Files.writeString(
            folder.resolve("late.json"),
            IntStream.range(0, 200)
                .mapToObj(sound::formatted)
                .collect(Collectors.joining(",\n", "{sounds: [", "]}")));
    assertThat(Cli.run("check", bank).succeeds().err().lines())
        .hasSize(200)
        .allMatch(line -> line.contains("past its layer's end"));
    Cli.run("check", "--strict", bank)
        .fails(1, "late.json:200: $.sounds[199].layers[0].envelope[0]");
  }
}
