package dev.earshot.tools.room;

import dev.earshot.internal.measure.Waveform;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A WAV file in the making, deleted on closing. A long scene would not fit in memory. */
final class TempWav implements AutoCloseable {
  private static final long MOST_NANOS = 60_000_000_000L;
  private static final int READS_A_SECOND = 50;

  /** Sees each piece of sound as it is recorded. */
  interface Monitor {
    void hear(float[] interleaved, int samples);
  }

  final Path file;

  TempWav() throws IOException {
    file = Files.createTempFile("earshot-room", ".wav");
  }

  static int framesAPiece(int sampleRate) {
    return sampleRate / READS_A_SECOND;
  }

  /** Records until the sound ends or a limit is met; says why it was cut short, or null. */
  @Nullable String record(Rendering sound, int mostSeconds, Monitor monitor) throws IOException {
    long began = System.nanoTime();
    float[] piece = new float[framesAPiece(sound.sampleRate()) * sound.channels()];
    try (WavWriter wav = new WavWriter(file, sound.sampleRate(), sound.channels(), false)) {
      for (int count = sound.read(piece); count > 0; count = sound.read(piece)) {
        wav.write(piece, count);
        monitor.hear(piece, count);
        if (sound.seconds() >= mostSeconds || System.nanoTime() - began > MOST_NANOS) {
          return "Only the first %d s are here; \"earshot render\" writes all of it."
              .formatted((int) sound.seconds());
        }
      }
    }
    return null;
  }

  void record(Waveform sound) throws IOException {
    try (WavWriter wav = new WavWriter(file, sound.sampleRate(), sound.channels(), false)) {
      wav.write(sound.interleaved(), sound.frames() * sound.channels());
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(file);
  }
}
