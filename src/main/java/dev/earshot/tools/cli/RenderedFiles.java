package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.text.Causes;
import dev.earshot.tools.scene.EventLog;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a studio performs as a WAV file.
 *
 * @param from the seconds at the beginning that are left out of the WAV file
 * @param events where its event log goes, if anywhere
 */
record RenderedFiles(
    Path wav, boolean floats, double from, @Nullable Path events, Terminal terminal) {
  private static final int SAMPLES_A_WRITE = 1 << 14;
  private static final double MOST_WAV_BYTES = 0x1p32;

  void write(Studio studio, DoubleConsumer progress) {
    Rendering sound = studio.rendering();
    double seconds = studio.seconds() - from;
    if (seconds * sound.sampleRate() * sound.channels() * (floats ? 4 : 2) > MOST_WAV_BYTES) {
      throw new BadInput(
          "%s: %.0f s of sound is more than the 4 GB that a WAV file holds; --from leaves out the beginning"
              .formatted(wav, seconds));
    }
    EventLog log = events == null ? null : new EventLog(studio.run());
    try (OutputFile wavFile = OutputFile.wav(wav);
        OutputFile logFile = events == null ? null : new OutputFile(events)) {
      if (log == null || logFile == null) {
        wavFile.write(draft -> writeSamples(sound, draft, progress));
      } else {
        logFile.write(
            logDraft -> {
              try (Writer lines = Files.newBufferedWriter(logDraft)) {
                writeWithLog(sound, wavFile, log, lines, progress);
              }
            });
        logFile.commit();
      }
      wavFile.commit();
    }
  }

  private void writeWithLog(
      Rendering sound, OutputFile wavFile, EventLog log, Writer lines, DoubleConsumer progress) {
    wavFile.write(
        draft ->
            writeSamples(
                sound,
                draft,
                progress.andThen(seconds -> print(log.settledLines(seconds), lines))));
    print(log.linesUntil(sound.seconds()), lines);
  }

  private void print(List<String> lines, Writer to) {
    try {
      for (String line : lines) {
        to.write(line + "\n");
      }
    } catch (IOException e) {
      throw new BadInput(events + ": cannot be written: " + Causes.of(e));
    }
  }

  private void writeSamples(Rendering sound, Path draft, DoubleConsumer progress)
      throws IOException {
    float[] samples = new float[SAMPLES_A_WRITE];
    float peak = 0;
    long skipped = Math.round(from * sound.sampleRate()) * sound.channels();
    int whole = samples.length - samples.length % sound.channels();
    while (skipped > 0) {
      int count = sound.read(skipped < whole ? new float[(int) skipped] : samples);
      if (count == 0) {
        throw new BadInput(
            "--from is past the end of the sound, at %s s".formatted(Json.number(sound.seconds())));
      }
      skipped -= count;
      progress.accept(sound.seconds());
    }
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
