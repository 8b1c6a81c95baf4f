package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.support.Clip;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;

/** One run of the command line within the test's JVM. */
public record Cli(int status, String out, String err) {
  /** Steady tones with no fade in, so that their first frame and level can be read off. */
  static final String BANK =
      """
      {"sounds": [
        {"id": "beep", "bus": "world", "duration": 0.1, "falloff": {"model": "linear", "range": 50}, "pan": true, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 1000}}, "wet": 1,
          "envelope": [[0, 0.5, "set"], ["1d", 0.5, "set"]]}]},
        {"id": "hiss", "bus": "world", "duration": [0.05, 0.1], "cooldown": 0.3, "layers": [{
          "source": {"kind": "noise", "offset": "random"},
          "envelope": [[0, 0.2, "set"], ["1d", 0.2, "set"]]}]},
        {"id": "tuned", "bus": "world", "duration": 0.1, "layers": [{
          "source": {"kind": "osc", "wave": "sine", "frequency": {"set": {"param": "size", "scale": 400}}},
          "envelope": [[0, 0.5, "set"], ["1d", 0.5, "set"]]}]}
      ], "loops": [
        {"id": "hum", "bus": "world", "volume": 0.5, "pan": true, "falloff": {"model": "linear", "range": 50},
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 200}}}
      ]}
      """;

  static Cli run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Stream.of(args).map(String::valueOf).toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), words);
    assertThat(err.toString()).doesNotContain("Exception", "\tat ");
    return new Cli(status, out.toString(), err.toString());
  }

  Cli succeeds() {
    assertThat(status).as(err).isZero();
    return this;
  }

  Cli fails(int expected, String... messages) {
    assertThat(status).as(err).isEqualTo(expected);
    assertThat(err).contains(messages);
    return this;
  }

  static List<JsonNode> json(String lines) throws IOException {
    return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(lines).readAll();
  }

  /** Read by the JDK, so that the header is checked by another's code. */
  public static Clip wav(Path file) throws IOException {
    try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
      assertThat(in.getFormat().getChannels()).isEqualTo(2);
      assertThat(in.getFormat().getSampleRate()).isEqualTo(48_000f);
      ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes()).order(ByteOrder.LITTLE_ENDIAN);
      boolean floats = in.getFormat().getSampleSizeInBits() == 32;
      float[] samples = new float[bytes.remaining() / (floats ? 4 : 2)];
      for (int i = 0; i < samples.length; i++) {
        samples[i] = floats ? bytes.getFloat() : bytes.getShort() / 32768f;
      }
      return Clip.ofInterleaved(samples);
    } catch (UnsupportedAudioFileException e) {
      throw new AssertionError(e);
    }
  }
}
