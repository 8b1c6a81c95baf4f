package dev.earshot.score;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.support.Rig;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntToDoubleFunction;

/** Banks of steady tones, whose levels can be read off a mix one by one. */
final class Tones {
  static final double LEVEL = 0.1;

  private Tones() {}

  static String loop(String id, String bus, double hertz) {
    return """
        {"id": "%s", "bus": "%s", "volume": 0.1,
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": %s}}}"""
        .formatted(id, bus, hertz);
  }

  static String shot(String id, String bus, double hertz, double seconds) {
    return """
        {"id": "%s", "bus": "%s", "duration": %s, "tail": 0, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": %s}},
          "envelope": [[0, 0.1, "set"], ["1d", 0.1, "set"]]}]}"""
        .formatted(id, bus, seconds, hertz);
  }

  static void wav(Path file, int frames, IntToDoubleFunction signal) throws IOException {
    float[] samples = new float[frames];
    for (int i = 0; i < frames; i++) {
      samples[i] = (float) signal.applyAsDouble(i);
    }
    try (WavWriter writer = new WavWriter(file, Rig.RATE, 1, true)) {
      writer.write(samples, frames);
    }
  }

  static Rig rig(Path folder, String bank) throws IOException {
    Path file = Files.writeString(folder.resolve("bank.json"), bank);
    return new Rig(Audio.builder().bank(SoundBank.load(file)).mix("dry"));
  }
}
