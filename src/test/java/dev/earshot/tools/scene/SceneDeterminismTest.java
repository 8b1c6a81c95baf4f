package dev.earshot.tools.scene;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.OfflineOutput;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneDeterminismTest {
  private static final int FRAMES = 96_005;

  private static float[] render(int framesAPull) {
    List<String> warnings = new ArrayList<>();
    Scene scene =
        SceneReader.read(Path.of("src/test/resources/scenes/busy.jsonl"), List.of(), warnings::add);
    OfflineOutput output = OfflineOutput.stereo(48_000);
    SceneRun cast = new SceneRun(scene.header().engine().output(output).open());
    Rendering rendering = new Rendering(output, new ScenePlayer(scene, cast, warnings::add));
    float[] all = new float[2 * FRAMES];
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
    assertThat(dev.earshot.support.Clip.peak(reference)).isGreaterThan(0.3);
    assertThat(Arrays.mismatch(render(frames), reference)).isEqualTo(-1);
  }
}
