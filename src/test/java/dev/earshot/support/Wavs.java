package dev.earshot.support;

import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleUnaryOperator;

/** Writes mono files of floats. */
public final class Wavs {
  private Wavs() {}

  /** {@code signal} gives the sample at a time in seconds. */
  public static Path write(Path file, int rate, double seconds, DoubleUnaryOperator signal)
      throws IOException {
    float[] samples = new float[(int) Math.round(seconds * rate)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) signal.applyAsDouble((double) i / rate);
    }
    Files.createDirectories(file.getParent());
    try (WavWriter wav = new WavWriter(file, rate, 1, false)) {
      wav.write(samples, samples.length);
    }
    return file;
  }

  /** A sine at 0.3. */
  public static Path tone(Path file, double hertz, double seconds) throws IOException {
    return write(file, Rig.RATE, seconds, time -> 0.3 * Math.sin(2 * Math.PI * hertz * time));
  }
}
