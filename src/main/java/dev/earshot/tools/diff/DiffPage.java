package dev.earshot.tools.diff;

import dev.earshot.internal.diff.Difference;
import dev.earshot.internal.diff.Signal;
import dev.earshot.tools.wav.WavWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import javax.imageio.ImageIO;

/**
 * One HTML file with each change, both versions to hear, and their spectrograms. It has no script.
 */
public final class DiffPage {
  /** The signals that get sound and pictures; the rest are only listed. */
  public static final int MOST_HEARD = 8;

  private static final String HEAD =
      """
      <!doctype html>
      <html lang="en">
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width">
      <title>What changed in the sound</title>
      <style>
        :root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif }
        body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
        h2 { margin-bottom: 0; font-size: 1.1rem; overflow-wrap: anywhere }
        section > div { display: flex; gap: 1rem }
        figure { flex: 1; margin: 0; min-width: 0 }
        img, audio { display: block; width: 100% }
      </style>
      """;

  private final int sampleRate;
  private final Excerpts before;
  private final Excerpts after;

  /** The excerpts hold the first {@link #MOST_HEARD} signals that it will be given. */
  public DiffPage(Excerpts before, Excerpts after, int sampleRate) {
    this.before = before;
    this.after = after;
    this.sampleRate = sampleRate;
  }

  public void write(List<Difference> differences, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(HEAD + "<h1>" + DiffReport.summary(differences) + "</h1>\n");
      for (int i = 0; i < differences.size(); i++) {
        Signal signal = differences.get(i).signal();
        out.write(
            "<section><h2>"
                + DiffReport.escaped(signal.toString())
                + "</h2>\n<p>"
                + differences.get(i).text()
                + "</p>\n");
        if (i < MOST_HEARD) {
          float[] old = before.of(signal);
          float[] next = after.of(signal);
          int frames = Math.max(old.length, next.length) / 2;
          out.write(
              "<div>" + figure("Before", old, frames) + figure("After", next, frames) + "</div>");
        }
        out.write("</section>\n");
      }
    }
  }

  private String figure(String label, float[] stereo, int frames) throws IOException {
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    ImageIO.write(Spectrogram.of(stereo, frames, sampleRate), "png", png);
    return String.format(
        Locale.ROOT,
        """
        <figure><figcaption>%s: %.2f s, 40 Hz to 20 kHz</figcaption>
        <img alt="Spectrogram" src="data:image/png;base64,%s">
        <audio controls preload="metadata" aria-label="%1$s" src="data:audio/wav;base64,%s"></audio></figure>
        """,
        label,
        (double) frames / sampleRate,
        Base64.getEncoder().encodeToString(png.toByteArray()),
        Base64.getEncoder().encodeToString(wav(stereo)));
  }

  private byte[] wav(float[] stereo) throws IOException {
    Path file = Files.createTempFile("earshot", ".wav");
    try {
      try (WavWriter wav = new WavWriter(file, sampleRate, 2, false)) {
        wav.write(stereo, stereo.length);
      }
      return Files.readAllBytes(file);
    } finally {
      Files.delete(file);
    }
  }
}
