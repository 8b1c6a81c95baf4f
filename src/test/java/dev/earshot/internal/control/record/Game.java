package dev.earshot.internal.control.record;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.ClockedOutput;
import dev.earshot.tools.wav.WavWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;

/** A game's assets, which can be held back, and all that its real-time output has rendered. */
final class Game implements AssetSource {
  static final String BANK =
      """
      {"sounds": [
        {"id": "shot", "bus": "world", "duration": [0.06, 0.1], "pan": true, "caption": "Bang", "layers": [
          {"source": {"kind": "noise"}, "wet": 0.3, "envelope": [[0, 0.15, "set"], ["1d", 0, "linear"]]}]}],
       "loops": [
        {"id": "hum", "bus": "ambience", "pan": true, "volume": 0.1, "radius": 2, "cone": {"lowpass": 900},
         "source": {"kind": "osc", "wave": "sawtooth", "frequency": {"set": 110}}},
        {"id": "pad", "bus": "music", "volume": 0.1,
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 330}}}],
       "samples": [
        {"id": "step", "bus": "world", "close": ["takes/a.wav", "takes/b.wav"], "fallback": "shot"},
        {"id": "rain", "bus": "ambience", "close": ["takes/b.wav"], "loop": true, "fallback": "hum"},
        {"id": "theme", "bus": "music", "close": ["takes/long.wav"], "loop": true, "stream": %s},
        {"id": "hello", "bus": "dialogue", "close": ["takes/a.wav"]},
        {"id": "lost", "bus": "world", "close": ["takes/missing.wav"]}],
       "rooms": {
         "west": {"box": [[-20, -20, -20], [-3, 20, 20]], "reverb": {"seconds": 0.3}, "bed": "rain"},
         "north": {"box": [[-3, -20, -20], [20, 20, -3]], "reverb": {"seconds": 0.5}, "snapshot": "under"}},
       "portals": {
         "door": {"between": ["west", "outside"], "position": [-3, 0, 5], "open": {"param": "fear"}},
         "arch": {"between": ["west", "north"], "position": [-3, 0, -9], "width": 4}},
       "snapshots": {"under": {"world": {"volume": 0.5, "lowpass": 600}}},
       "scores": [
        {"id": "calm", "bpm": 397, "intro": "shot", "outro": "shot", "resume": true,
         "bars": 1, "markers": [{"name": "turn", "beat": 1}, {"name": "turn", "beat": 2.5}],
         "transitions": [{"to": "war", "marker": "turn", "via": {"sound": "shot", "bars": 0.1}}], "stems": [
          {"sound": "pad", "gain": {"param": "fear", "points": [[0, 1], [1, 0.2]]}}, {"sound": "theme", "gain": 0.5}]},
        {"id": "war", "bpm": 440, "stems": [{"sound": "hum", "gain": {"param": "fear", "scale": 0.5, "add": 0.3}}]}]}
      """;

  final Path folder;
  final ClockedOutput output;
  final SoundBank bank;
  final SoundBank extra;

  /** Each opening of an audio file by the loader takes one. */
  final Semaphore loads = new Semaphore(0);

  private final ByteArrayOutputStream heard = new ByteArrayOutputStream();

  Game(Path dir, int channels, boolean streams) throws IOException {
    folder = Files.createDirectories(dir.resolve("assets/takes")).getParent();
    output = new ClockedOutput(channels);
    tone("takes/a.wav", 500, 0.1);
    tone("takes/b.wav", 700, 0.15);
    tone("takes/long.wav", 230, 1.5);
    tone("takes/c.wav", 900, 0.1);
    Files.writeString(folder.resolve("bank.json"), BANK.formatted(streams));
    Files.writeString(
        folder.resolve("extra.json"),
        "{manifest: 'takes/list.json', samples: [{id: 'step', bus: 'world', fallback: 'shot'}]}");
    Files.writeString(
        folder.resolve("takes/list.json"),
        "{sounds: [{id: 'step', layers: {close: [{file: 'c.wav'}, {file: 'a.wav'}]}}]}");
    bank = SoundBank.load(this, "bank.json");
    extra = bank.extend(this, "extra.json");
  }

  SoundBank bank(String json) {
    try {
      Files.writeString(folder.resolve("another.json"), json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return SoundBank.load(this, "another.json");
  }

  void tone(String name, double hertz, double seconds) throws IOException {
    float[] samples = new float[(int) (seconds * 44_100)];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) (0.2 * Math.sin(2 * Math.PI * hertz * i / 44_100));
    }
    try (WavWriter wav = new WavWriter(folder.resolve(name), 44_100, 1, false)) {
      wav.write(samples, samples.length);
    }
  }

  @Override
  public InputStream open(String name) throws IOException {
    if (Thread.currentThread().getName().equals("earshot-loader")) {
      loads.acquireUninterruptibly();
    }
    return Files.newInputStream(folder.resolve(name));
  }

  AudioBuilder engine() {
    return Audio.builder().bank(bank).mix("game").output(output);
  }

  void render(int blocks) {
    keep(output.blocks(blocks));
  }

  void keep(float[] samples) {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * samples.length);
    bytes.asFloatBuffer().put(samples);
    heard.writeBytes(bytes.array());
  }

  float[] heard() {
    float[] samples = new float[heard.size() / Float.BYTES];
    ByteBuffer.wrap(heard.toByteArray()).asFloatBuffer().get(samples);
    return samples;
  }
}
