package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.tools.cli.Main;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A game that moves twenty voices every frame, for long enough to be read in many pieces. */
@Timeout(180)
class LongRecordingTest {
  private static final int VOICES = 20;
  private static final int FRAMES = 2400;
  private static final int RATE = 8000;

  @TempDir static Path dir;
  private static Game game;
  private static Path scene;

  @BeforeAll
  static void record() throws IOException {
    game = new Game(dir, 2, false);
    game.loads.release(100_000);
    scene = dir.resolve("evening.jsonl");
    OfflineOutput output = OfflineOutput.stereo(RATE);
    Random random = new Random(1);
    try (Audio audio = game.engine().output(output).record(scene).open()) {
      List<Voice> voices = new ArrayList<>();
      for (int i = 0; i < VOICES; i++) {
        voices.add(audio.play("hum"));
      }
      Voice untouched = audio.play("pad");
      for (int frame = 0; frame < FRAMES; frame++) {
        for (Voice voice : voices) {
          voice.position(
              new Vector3f(
                  random.nextFloat() * 20 - 10, random.nextFloat(), -random.nextFloat() * 9));
        }
        if (frame % 10 == 0) {
          voices.get(0).volume(random.nextDouble()).param("fear", 0.1).pause(frame % 20 == 0);
          voices.get(1).velocity(new Vector3f(7.038531e-26f, 0, Float.MAX_VALUE));
          audio.play("shot");
        }
        if (frame == FRAMES - 100) {
          untouched.stop(0.1);
        }
        game.keep(output.render(128));
      }
    }
  }

  @Test
  void itReplaysExactlyAcrossItsPieces() {
    Replayed replay = Replayed.of(scene);
    assertThat(Clip.peak(game.heard())).isGreaterThan(0.05);
    assertThat(replay.firstDifference(game.heard())).isEqualTo(-1);
    assertThat(replay.warnings()).isEmpty();
  }

  @Test
  void anEveningOfItIsFarBelowTheLimit() throws IOException {
    double bytesAMove = (double) Files.size(scene) / (VOICES * FRAMES);
    assertThat(bytesAMove).isBetween(20.0, 45.0);
    assertThat(bytesAMove * VOICES * 60 * 86_400).isLessThan((double) Recorder.MOST_BYTES);
  }

  @Test
  void theCommandLineRendersItsEndAndLogsAllOfIt() throws IOException {
    Path wav = dir.resolve("end.wav");
    Path log = dir.resolve("end.log");
    StringWriter said = new StringWriter();
    PrintWriter to = new PrintWriter(said);
    int status =
        Main.run(
            to,
            to,
            "render",
            "--scene",
            "" + scene,
            "--from",
            "30.5",
            "--float",
            "--out",
            "" + wav,
            "--events",
            "" + log);
    assertThat(status).as(said.toString()).isZero();
    float[] heard = game.heard();
    float[] end = Arrays.copyOfRange(heard, 61 * RATE, heard.length);
    float[] written = new float[(int) (Files.size(wav) - 58) / 4];
    ByteBuffer.wrap(Files.readAllBytes(wav))
        .position(58)
        .slice()
        .order(ByteOrder.LITTLE_ENDIAN)
        .asFloatBuffer()
        .get(written);
    assertThat(Arrays.mismatch(written, end)).isEqualTo(-1);
    assertThat(Files.readAllLines(log))
        .hasSizeGreaterThan(500)
        .isEqualTo(Replayed.of(scene).events());
  }

  @Test
  void aMistakeLateInItIsNamedByItsLine() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(scene));
    String last = lines.get(lines.size() - 1);
    lines.add(lines.size() - 1, last.replace("\"end\":true", "\"steer\":[[99999,1,2,3]]"));
    Path edited = Files.write(dir.resolve("edited.jsonl"), lines);
    assertThatThrownBy(() -> Replayed.of(edited))
        .hasMessageContaining(":" + (lines.size() - 1) + ":")
        .hasMessageContaining("no earlier step played the voice 99999");
  }

  @Test
  void stepsMayBePutInAComment() throws IOException {
    List<String> lines = new ArrayList<>(Files.readAllLines(scene));
    lines.add(lines.size() - 1, "*/");
    lines.add(100, "/*");
    Path edited = Files.write(dir.resolve("commented.jsonl"), lines);
    assertThat(SceneReader.read(edited, List.of(), warning -> {}).steps()).hasSize(100);
  }

  @Test
  void itMayGrowWhileItIsReadButNotBeReplaced() throws IOException {
    Path copy = Files.copy(scene, dir.resolve("live.jsonl"));
    Scene read = SceneReader.read(copy, List.of(), warning -> {});
    Files.writeString(copy, "{\"t\":99,\"pl", StandardOpenOption.APPEND);
    assertThat(read.steps()).hasSize(Files.readAllLines(scene).size() - 1);
    Files.writeString(copy, "{}");
    assertThatThrownBy(() -> read.steps().iterator().hasNext())
        .hasMessageContaining("was replaced");
  }

  @Test
  void anOfflineGameCannotOutrunTheRecorder() throws IOException {
    Path fast = dir.resolve("fast.jsonl");
    OfflineOutput output = OfflineOutput.stereo(RATE);
    try (Audio audio = game.engine().output(output).record(fast).open()) {
      Voice hum = audio.play("hum");
      for (int i = 1; i <= 400_000; i++) {
        hum.volume(i % 2);
        if (i % 4000 == 0) {
          output.render(128);
        }
      }
    }
    assertThat(Files.readString(fast)).endsWith("{\"t\":1.6,\"end\":true}\n");
  }
}
