package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import dev.earshot.internal.rendering.decode.UnsupportedAudioException;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;

/** Turns one recording into mono Vorbis that starts at its attack and peaks at the set level. */
final class TakeEncoder {
  private static final double CEILING = Math.pow(10, ManifestFile.PEAK_DB / 20.0);
  private static final double TOLERANCE = Math.pow(10, -0.1 / 20);
  private static final int ATTEMPTS = 12;
  private static final int QUALITY = 6;
  private static final int PIECE = 4096;

  private final Ffmpeg ffmpeg;
  private final Path scratch;
  private final Consumer<String> warnings;

  TakeEncoder(Ffmpeg ffmpeg, Path scratch, Consumer<String> warnings) {
    this.ffmpeg = ffmpeg;
    this.scratch = scratch;
    this.warnings = warnings;
  }

  AudioSummary encode(Path recording, Path ogg) throws IOException {
    Path raw = scratch.resolve("whole.raw");
    Path trimmed = scratch.resolve("trimmed.raw");
    ffmpeg.toRaw(decoded(recording), raw);
    double gain = CEILING / RawTake.trim(raw, trimmed);

    // Lossy coding moves the peak, so the gain is corrected by what the file really decodes to.
    Path attempt = scratch.resolve("attempt.ogg");
    AudioSummary best = null;
    for (int i = 0; i < ATTEMPTS && (best == null || best.peak() < CEILING * TOLERANCE); i++) {
      ffmpeg.toVorbis(trimmed, gain, QUALITY + i / 3, attempt);
      AudioSummary result = AudioSummary.of(attempt, bytes -> {});
      if (result.peak() <= CEILING && (best == null || result.peak() > best.peak())) {
        best = result;
        Files.move(attempt, ogg, StandardCopyOption.REPLACE_EXISTING);
      }
      gain *=
          CEILING
              * Math.pow(TOLERANCE, best == null ? 0.5 + i / 4.0 : 0.5)
              / Math.max(result.peak(), 0.01);
    }
    if (best == null) {
      throw new IOException("its peak cannot be held under " + ManifestFile.PEAK_DB + " dBFS");
    }
    return best;
  }

  /** ffmpeg misreads some WAV files and passes over damage, so it decodes only what we cannot. */
  private Path decoded(Path recording) throws IOException {
    Path wav = scratch.resolve("decoded.wav");
    try (PcmReader reader = AudioFiles.open(Files.newInputStream(recording));
        WavWriter writer = new WavWriter(wav, reader.sampleRate(), reader.channels(), true)) {
      float[] samples = new float[PIECE * reader.channels()];
      for (int got = reader.read(samples, PIECE); got > 0; got = reader.read(samples, PIECE)) {
        writer.write(samples, got * reader.channels());
      }
      if (reader.warning() != null) {
        warnings.accept(recording + ": " + reader.warning());
      }
      if (reader.loopStart() >= 0) {
        warnings.accept(
            recording + ": its loop points are not kept; list the original in the bank");
      }
      return wav;
    } catch (UnsupportedAudioException e) {
      return recording;
    }
  }
}
