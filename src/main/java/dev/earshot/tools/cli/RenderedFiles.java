package dev.earshot.tools.cli;

import dev.earshot.tools.scene.EventLog;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a studio performs as a WAV file.
 *
 * @param events where its event log goes, if anywhere
 */
record RenderedFiles(Path wav, boolean floats, @Nullable Path events, Terminal terminal) {
  private static final int SAMPLES_A_WRITE = 1 << 14;
  private static final double MOST_WAV_BYTES = 0x1p32;

  void write(Studio studio, DoubleConsumer progress) {
    Rendering sound = studio.rendering();
    if (studio.seconds() * sound.sampleRate() * sound.channels() * (floats ? 4 : 2)
        > MOST_WAV_BYTES) {
      throw new BadInput(
          "%s: %.0f s of sound is more than the 4 GB that a WAV file holds"
              .formatted(wav, studio.seconds()));
    }
    EventLog log = events == null ? null : new EventLog(studio.run());
    try (OutputFile wavFile = OutputFile.wav(wav);
        OutputFile logFile = events == null ? null : new OutputFile(events)) {
      wavFile.write(draft -> writeSamples(sound, draft, progress));
      if (log != null && logFile != null) {
        String text =
            log.linesUntil(sound.seconds()).stream()
                .map(line -> line + "\n")
                .collect(Collectors.joining());
        logFile.write(draft -> Files.writeString(draft, text));
        logFile.commit();
      }
      wavFile.commit();
    }
  }

  private void writeSamples(Rendering sound, Path draft, DoubleConsumer progress)
      throws IOException {
    float[] samples = new float[SAMPLES_A_WRITE];
    float peak = 0;
    try (WavWriter writer = new WavWriter(draft, sound.sampleRate(), sound.channels(), floats)) {
      for (int count = sound.read(samples); count > 0; count = sound.read(samples)) {
        writer.write(samples, count);
        for (int i = 0; i < count; i++) {
          peak = Math.max(peak, Math.abs(samples[i]));
        }
        progress.accept(sound.seconds());
      }
    }
    if (peak > 1 && !floats) {
      terminal.warn(
          String.format(
              Locale.ROOT, "%s: the peak of %.2f was clipped; --float keeps it", wav, peak));
    }
  }
}
