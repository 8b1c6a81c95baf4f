package dev.earshot.tools.diff;

import dev.earshot.internal.diff.Difference;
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
  private static final int MOST_HEARD = 8;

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

  /** Those of the differences that the page plays. */
  public static List<Difference> heard(List<Difference> differences) {
    return differences.stream().filter(Difference::isMeasured).limit(MOST_HEARD).toList();
  }

  /** The excerpts are of those that are {@link #heard}. */
  public DiffPage(Excerpts before, Excerpts after, int sampleRate) {
    this.before = before;
    this.after = after;
    this.sampleRate = sampleRate;
  }

  public void write(List<Difference> differences, Path file) throws IOException {
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write(HEAD + "<h1>" + DiffReport.summary(differences) + "</h1>\n");
      List<Difference> heard = heard(differences);
      if (heard.size() < differences.stream().filter(Difference::isMeasured).count()) {
        out.write("<p>Only the first " + MOST_HEARD + " are here to hear.</p>\n");
      }
      for (Difference difference : differences) {
        out.write("<section><h2>" + difference.signal().label(DiffReport::escaped) + "</h2>\n");
        out.write("<p>" + difference.text() + "</p>\n");
        if (heard.contains(difference)) {
          out.write("<div>" + figures(difference) + "</div>");
        }
        out.write("</section>\n");
      }
    }
  }

  private String figures(Difference difference) throws IOException {
    float[] old = before.of(difference.signal());
    float[] next = after.of(difference.signal());
    int frames = Math.max(old.length, next.length) / 2;
    double start = Excerpts.start(difference);
    String from = start > 0 ? String.format(Locale.ROOT, ", from %.2f s", start) : "";
    return figure("Before" + from, old, frames) + figure("After" + from, next, frames);
  }

  private String figure(String label, float[] stereo, int frames) throws IOException {
    if (stereo.length == 0) {
      return "<figure><figcaption>" + label + ": no sound</figcaption></figure>";
    }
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
