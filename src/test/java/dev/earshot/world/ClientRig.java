package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.SoundEvent;
import dev.earshot.remote.SoundFiles;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.tools.wav.WavWriter;
import dev.earshot.wire.Message;
import dev.earshot.wire.Sound3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A client on an offline engine, with tones of amplitude 0.25 as its bundled files. */
abstract class ClientRig {
  static final double LEVEL = 0.25;

  private static final String BANK =
      """
      {"sounds": [{"id": "beep", "bus": "world", "caption": "A beep", "duration": 0.1, "layers": [{
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 3000}},
         "envelope": [[0, 0.25, "set"], ["1d", 0.25, "set"]]}]}],
       "loops": [{"id": "hum", "bus": "world", "volume": 0.25,
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 200}}}]}
      """;

  @TempDir Path folder;
  final Rig rig = Rig.dry(BANK);
  SoundFiles files;
  SoundClient client;

  @BeforeEach
  void bundleTones() throws IOException {
    tone(folder.resolve("low.wav"), 500);
    tone(folder.resolve("high.wav"), 2000);
    files = SoundFiles.builder().bundled(AssetSource.folder(folder)).build();
    client = SoundClient.builder(rig.audio).files(files).build();
  }

  @AfterEach
  void close() {
    client.close();
    files.close();
    rig.audio.close();
  }

  /** Half a second, in whole cycles. */
  static byte[] tone(Path file, double hertz) throws IOException {
    return tone(file, hertz, 0.5);
  }

  static byte[] tone(Path file, double hertz, double seconds) throws IOException {
    float[] samples = new float[(int) (Rig.RATE * seconds)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) (LEVEL * Math.sin(2 * Math.PI * hertz * i / Rig.RATE));
    }
    Files.createDirectories(file.getParent());
    try (WavWriter out = new WavWriter(file, Rig.RATE, 1, true)) {
      out.write(samples, samples.length);
    }
    return Files.readAllBytes(file);
  }

  static Sound3 once(int tag, String name) {
    return Sound3.of(0, 0, tag, 0, 100, 9, name);
  }

  void send(Message... messages) {
    for (Message message : messages) {
      assertThat(client.receive(message)).isTrue();
    }
    assertThat(client.awaitLoaded(60)).isTrue();
  }

  /** The steady part of what the messages play; a one-shot is over afterwards. */
  Clip hear(Message... messages) {
    send(messages);
    return rig.render(0.8).between(0.35, 0.45);
  }

  /** As a share of the tones' own level, whatever the pan. */
  static double gain(Clip clip) {
    return Math.hypot(Clip.rms(clip.left), Clip.rms(clip.right)) * Math.sqrt(2) / LEVEL;
  }

  int starts() {
    return rig.events(SoundEvent.Type.START).size();
  }

  List<String> captions() {
    return rig.events(SoundEvent.Type.CAPTION).stream().map(e -> e.text().orElseThrow()).toList();
  }
}
