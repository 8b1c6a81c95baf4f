package dev.earshot.benchmarks;

import dev.earshot.SoundBank;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/** Sounds that are easy to find in a recording. */
public final class Signals {
  /** In frames: a prime, so that no number of blocks or periods short of 223 is whole cycles. */
  static final int MUSIC_CYCLE = 223;

  static final double MUSIC_PEAK = 0.25;

  private static final String BANK =
      """
      {"samples": [
        {"id": "theme", "bus": "music", "close": ["theme.wav"], "loop": true, "stream": true},
        {"id": "click", "bus": "ui", "close": ["click.wav"]}]}
      """;

  private Signals() {}

  /** Has the stream {@code theme}, on the left, and {@code click}, on the right. */
  public static SoundBank bank() throws IOException {
    Map<String, byte[]> files =
        Map.of(
            "signals.json", BANK.getBytes(StandardCharsets.UTF_8),
            "theme.wav", wav(music(20)),
            "click.wav", wav(click()));
    return SoundBank.load(name -> new ByteArrayInputStream(files.get(name)), "signals.json");
  }

  /** Stereo frames of whole cycles of a sine on the left. */
  static short[] music(double seconds) {
    short[] samples = new short[2 * MUSIC_CYCLE * (int) (seconds * Monitor.RATE / MUSIC_CYCLE)];
    for (int i = 0; i < samples.length; i += 2) {
      samples[i] = (short) (32768 * MUSIC_PEAK * Math.sin(Math.PI * i / MUSIC_CYCLE));
    }
    return samples;
  }

  /** Stereo frames of a 10 ms pulse on the right. */
  static short[] click() {
    short[] samples = new short[2 * Monitor.RATE / 100];
    Arrays.fill(samples, (short) 8192);
    for (int i = 0; i < samples.length; i += 2) {
      samples[i] = 0;
    }
    return samples;
  }

  static byte[] wav(short[] stereo) throws IOException {
    ByteBuffer pcm = ByteBuffer.allocate(Short.BYTES * stereo.length);
    pcm.asShortBuffer().put(stereo);
    AudioFormat format = new AudioFormat(Monitor.RATE, 16, 2, true, true);
    ByteArrayOutputStream wav = new ByteArrayOutputStream();
    AudioSystem.write(
        new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, stereo.length / 2),
        AudioFileFormat.Type.WAVE,
        wav);
    return wav.toByteArray();
  }
}
