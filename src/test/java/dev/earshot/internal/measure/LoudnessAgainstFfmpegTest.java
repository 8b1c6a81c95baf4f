package dev.earshot.internal.measure;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.abort;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoudnessAgainstFfmpegTest {
  private static final Pattern LINE = Pattern.compile("lavfi\\.r128\\.I=(\\S+)");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "48000, 2, sfx_explosion card_shuffle horn",
    "48000, 2, card_flip card_win",
    "48000, 1, siren sfx_glass",
    "44100, 2, crowd_rumble scream_hoarse",
    "96000, 2, engine_saw card_deal",
    "22050, 2, rotor_blades sfx_pistol card_knock",
    "8000, 2, horn radio_static",
  })
  void agreesWithinATenthOfAUnit(int rate, int channels, String sounds) throws Exception {
    OfflineOutput out = OfflineOutput.stereo(rate);
    try (Audio audio = Audio.builder().output(out).open()) {
      double delay = 0.13;
      for (String id : sounds.split(" ", -1)) {
        audio.play(id, Play.defaults().delay(delay).pan(delay - 1));
        delay += 0.9;
      }
      float[] stereo = out.render(rate * 17 / 4);
      float[] samples = new float[stereo.length / 2 * channels];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = stereo[i * 2 / channels];
      }
      double ours = new Loudness(new Waveform(samples, channels, rate)).integrated();
      double theirs = ffmpeg(samples, channels, rate);
      assertThat(ours).isGreaterThan(-60).isCloseTo(theirs, within(0.1));
    }
  }

  private double ffmpeg(float[] samples, int channels, int rate) throws Exception {
    try (WavWriter wav = new WavWriter(folder.resolve("in.wav"), rate, channels, true)) {
      wav.write(samples, samples.length);
    }
    String command =
        "ffmpeg -nostdin -v error -i in.wav -af ebur128=metadata=1,ametadata=print:file=- -f null -";
    Process process;
    try {
      process =
          new ProcessBuilder(command.split(" ", -1))
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      return abort("ffmpeg is not installed");
    }
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertThat(process.waitFor()).as(printed).isZero();
    return Double.parseDouble(
        LINE.matcher(printed).results().reduce((a, b) -> b).orElseThrow().group(1));
  }
}
