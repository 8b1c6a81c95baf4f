package dev.earshot.internal.control.record;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.EventLog;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.ScenePlayer;
import dev.earshot.tools.scene.SceneReader;
import dev.earshot.tools.scene.SceneRun;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A scene as {@code render --scene} gives it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared as a whole.
public record Replayed(float[] samples, List<String> events, List<String> warnings) {
  public static Replayed of(Path file, BankFile... given) {
    List<String> warnings = new ArrayList<>();
    Scene scene = SceneReader.read(file, List.of(given), warnings::add);
    OfflineOutput output = scene.header().output();
    try (Audio audio = scene.header().engine().output(output).open()) {
      SceneRun run = new SceneRun(audio);
      EventLog log = new EventLog(run);
      Rendering rendering = new Rendering(output, new ScenePlayer(scene, run, warnings::add));
      float[] samples =
          new float[((int) scene.seconds() + 8) * output.sampleRate() * output.channels()];
      int count = rendering.read(samples);
      return new Replayed(
          Arrays.copyOf(samples, count), log.linesUntil(rendering.seconds()), warnings);
    }
  }

  /** The first sample that differs in any bit, or -1. */
  public int firstDifference(float[] heard) {
    return Arrays.mismatch(samples, heard);
  }
}
