package dev.earshot.tools.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.DistanceMode;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneDeterminismTest {
  private static final int FRAMES = 96_005;

  private static float[] render(int framesAPull) {
    return render(Path.of("src/test/resources/scenes/busy.jsonl"), FRAMES, framesAPull);
  }

  private static float[] render(Path file, int frames, int framesAPull) {
    List<String> warnings = new ArrayList<>();
    Scene scene = SceneReader.read(file, List.of(), warnings::add);
    OfflineOutput output = OfflineOutput.stereo(48_000);
    SceneRun cast = new SceneRun(scene.header().engine().output(output).open());
    Rendering rendering = new Rendering(output, new ScenePlayer(scene, cast, warnings::add));
    float[] all = new float[2 * frames];
    float[] pull = new float[2 * framesAPull];
    int at = 0;
    for (int count = rendering.read(pull); count > 0; count = rendering.read(pull)) {
      System.arraycopy(pull, 0, all, at, count);
      at += count;
    }
    assertThat(at).isEqualTo(all.length);
    assertThat(warnings).isEmpty();
    return all;
  }

  @ParameterizedTest
  @ValueSource(ints = {128, 1, 127, 441, 4_800, 200_000})
  void aSceneRendersTheSameBitsWithAnyPullSize(int frames) {
    float[] reference = render(128);
    assertThat(Clip.peak(reference)).isGreaterThan(0.3);
    assertThat(Arrays.mismatch(render(frames), reference)).isEqualTo(-1);
  }

  @Test
  void steeringStepsAreTheJavaCalls(@TempDir Path folder) throws IOException {
    Path scene =
        Files.writeString(
            folder.resolve("steer.jsonl"),
            """
    {"t": 0, "play": "horn", "as": "a", "bus": "music", "loop": true, "fadeIn": 0.1, "from": 0.05}
    {"t": 0, "play": "engine_saw", "bus": "world"}
    {"t": 0.4, "set": "a", "rate": 1.5, "volume": 0.3, "fade": 0.2}
    {"t": 0.8, "bus": "music", "rate": 0.5}
    {"t": 1.2, "bus": "world", "stop": true, "fade": 0.1}
    {"t": 1.6, "set": "a", "loop": false}
    {"t": 4, "end": true}
    """);
    Rig rig = new Rig(Audio.builder().bank(SoundBank.shipped()));
    Voice horn =
        rig.audio.play("horn", Play.defaults().bus("music").loop(true).fadeIn(0.1).from(0.05));
    rig.audio.play("engine_saw", Play.defaults().bus("world"));
    Clip called = rig.render(0.4);
    horn.rate(1.5).fade(0.3, 0.2);
    called = called.then(rig.render(0.4));
    rig.audio.bus("music").rate(0.5);
    called = called.then(rig.render(0.4));
    rig.audio.bus("world").stop(0.1);
    called = called.then(rig.render(0.4));
    horn.loop(false);
    called = called.then(rig.render(2.4));

    assertThat(called.between(1.4, 1.6).peak()).isGreaterThan(0.01);
    assertThat(Clip.ofInterleaved(render(scene, 4 * Rig.RATE, 128)).left).isEqualTo(called.left);
  }

  @Test
  void stepsForSpaceAreTheJavaCalls(@TempDir Path folder) throws IOException {
    Path bank =
        Files.writeString(
            folder.resolve("bank.json"),
            """
    {id: 'hum', bus: 'world', pan: true, falloff: {model: 'inverse'}, cone: {gain: 0.1},
     source: {kind: 'osc', frequency: 200}}
    """);
    Path scene =
        Files.writeString(
            folder.resolve("flat.jsonl"),
            """
    {"mode": "xy", "unitsPerMetre": 16, "banks": ["bank.json"]}
    {"t": 0, "play": "hum", "as": "a", "position": [200, 40], "facing": [1, 0]}
    {"t": 0, "play": "hum", "line": [[-90, -50], [-60, 300]]}
    {"t": 0.2, "set": "a", "facing": [0, -1]}
    {"t": 0.4, "listener": [240, 0], "index": 2, "distanceFrom": [220, 30]}
    {"t": 0.6, "removeListener": 2}
    {"t": 0.8, "end": true}
    """);
    Rig rig =
        new Rig(
            Audio.builder()
                .bank(SoundBank.load(bank))
                .distanceMode(DistanceMode.XY)
                .unitsPerMetre(16));
    Voice hum = rig.audio.play("hum", Play.at(200, 40).facing(1, 0));
    rig.audio.play("hum", Play.along(-90, -50, -60, 300));
    Clip called = rig.render(0.2);
    hum.facing(0, -1);
    called = called.then(rig.render(0.2));
    rig.audio
        .listener(2)
        .follow(
            new Vector3f(220, 30, 0),
            new Vector3f(240, 0, 0),
            new Vector3f(0, 0, -1),
            new Vector3f(0, 1, 0));
    called = called.then(rig.render(0.2));
    rig.audio.listener(2).remove();
    called = called.then(rig.render(0.2));

    assertThat(called.peak()).isGreaterThan(0.05);
    assertThat(Clip.ofInterleaved(render(scene, called.left.length, 128)).left)
        .isEqualTo(called.left);
  }
}
