package dev.earshot.tools.convert;

import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What decoding a whole file finds; a loop point that the file lacks is -1. */
public record AudioSummary(
    int sampleRate,
    int channels,
    long frames,
    float peak,
    long loopStart,
    long loopEnd,
    @Nullable String warning) {
  private static final int PIECE = 4096;

  /** Decodes a file in bounded memory, telling {@code progress} how many bytes are done. */
  public static AudioSummary of(Path file, DoubleConsumer progress) throws IOException {
    return of(Files.newInputStream(file), progress);
  }

  /** The same for a stream, which it closes. */
  public static AudioSummary of(InputStream file, DoubleConsumer progress) throws IOException {
    try (PcmReader reader = AudioFiles.open(file)) {
      float[] samples = new float[PIECE * reader.channels()];
      long frames = 0;
      float peak = 0;
      for (int got = reader.read(samples, PIECE); got > 0; got = reader.read(samples, PIECE)) {
        frames += got;
        for (int i = 0; i < got * reader.channels(); i++) {
          peak = Math.max(peak, Math.abs(samples[i]));
        }
        progress.accept((double) reader.bytesRead());
      }
      return new AudioSummary(
          reader.sampleRate(),
          reader.channels(),
          frames,
          peak,
          reader.loopStart(),
          reader.loopEnd(),
          reader.warning());
    }
  }
}
