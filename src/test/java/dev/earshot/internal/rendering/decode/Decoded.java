package dev.earshot.internal.rendering.decode;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A file decoded whole. */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Decoded(
    int rate, int channels, float[] samples, long loopStart, long loopEnd, String warning) {
  static final Path FILES = Path.of("src/test/resources/audio-files");

  static byte[] bytes(String name) throws IOException {
    return Files.readAllBytes(FILES.resolve(name));
  }

  static Decoded of(String name) throws IOException {
    return of(bytes(name));
  }

  static Decoded of(byte[] file) throws IOException {
    try (PcmReader reader = AudioFiles.open(new ByteArrayInputStream(file))) {
      return rest(reader);
    }
  }

  static Decoded rest(PcmReader reader) throws IOException {
    float[] piece = new float[1000 * reader.channels()];
    float[] all = new float[piece.length];
    int size = 0;
    for (int frames = reader.read(piece, 1000); frames > 0; frames = reader.read(piece, 1000)) {
      all = size + piece.length > all.length ? Arrays.copyOf(all, 2 * all.length) : all;
      System.arraycopy(piece, 0, all, size, frames * reader.channels());
      size += frames * reader.channels();
    }
    return new Decoded(
        reader.sampleRate(),
        reader.channels(),
        Arrays.copyOf(all, size),
        reader.loopStart(),
        reader.loopEnd(),
        reader.warning());
  }

  static byte[] join(byte[]... parts) {
    ByteBuffer all = ByteBuffer.allocate(Stream.of(parts).mapToInt(part -> part.length).sum());
    Stream.of(parts).forEach(all::put);
    return all.array();
  }

  static int indexOf(byte[] file, String text) {
    return new String(file, StandardCharsets.ISO_8859_1).indexOf(text);
  }

  int frames() {
    return samples.length / channels;
  }

  double peak() {
    return IntStream.range(0, samples.length)
        .mapToDouble(i -> Math.abs(samples[i]))
        .max()
        .orElse(0);
  }

  /** The largest difference from another file's samples, starting at that frame of theirs. */
  double distanceFrom(Decoded whole, long firstFrame) {
    int offset = (int) firstFrame * channels;
    double worst = 0;
    for (int i = 0; i < samples.length; i++) {
      worst = Math.max(worst, Math.abs(samples[i] - whole.samples[offset + i]));
    }
    return worst;
  }

  /** How like a sine that starts at that frame a channel is, from -1 to 1. */
  double likeness(int channel, double hertz, int firstFrame) {
    double product = 0;
    double own = 0;
    double sines = 0;
    for (int i = firstFrame; i < frames(); i++) {
      double sine = Math.sin(2 * Math.PI * hertz * (i - firstFrame) / rate);
      double sample = samples[i * channels + channel];
      product += sine * sample;
      own += sample * sample;
      sines += sine * sine;
    }
    return product / Math.sqrt(own * sines);
  }
}
