package dev.earshot.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Bus;
import dev.earshot.BusEffect;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.spi.Effect;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Effects in typed scenes, and in recorded ones. */
class EffectScenesTest {
  private static final String HEADER = "{version: 1, mix: 'dry', banks: ['bank.json']}\n";
  private static final String BANK =
      """
      {sounds: [{id: 'shot', bus: 'weapons', duration: 0.05, tail: 0, layers: [
         {source: {kind: 'osc', wave: 'sine', frequency: 2000}, envelope: [[0, 0.4, 'set']]}]}],
       loops: [{id: 'hum', bus: 'radio', layers: [
         {gain: 0.2, source: {kind: 'osc', wave: 'sine', frequency: 200}}]}],
       samples: [{id: 'file', bus: 'sfx', close: 'ir.wav', pitch: 0}],
       %s}
      """;
  private static final String PLAIN = "buses: {radio: {}, hall: {}}";

  @TempDir Path dir;

  private Path bank(String fields) throws IOException {
    float[] response = new float[2000];
    response[0] = 0.95f;
    response[1500] = 0.25f;
    try (WavWriter wav = new WavWriter(dir.resolve("ir.wav"), Rig.RATE, 1, true)) {
      wav.write(response, response.length);
    }
    return Files.writeString(dir.resolve("bank.json"), BANK.formatted(fields));
  }

  private Cli run(Path scene, Object... flags) {
    Stream<Object> words =
        Stream.of("render", "--scene", scene, "--float", "--out", dir.resolve("s.wav"));
    return Cli.run(Stream.concat(words, Stream.of(flags)).toArray());
  }

  private Clip render(String scene, Object... flags) throws IOException {
    bank(PLAIN);
    Path file = Files.writeString(dir.resolve("s.jsonl"), scene);
    assertThat(Log.during(() -> run(file, flags).succeeds())).isEmpty();
    return Cli.wav(dir.resolve("s.wav"));
  }

  @Test
  void aSceneSetsEffectsSendsAndDucking() throws IOException {
    Clip clip =
        render(
            HEADER
                + """
                {t: 0, play: 'hum'}
                {t: 1.3, bus: 'radio', effects: [{type: 'gain', gain: {param: 'p', add: 0.5}}]}
                {t: 1.6, param: 'p', value: 1}
                {t: 1.9, bus: 'radio', effects: [], sends: {hall: 1}}
                {t: 2.2, bus: 'radio', duck: {by: 'weapons', gain: 0.1, release: 100}}
                {t: 2.2, play: 'shot'}
                {t: 2.5, end: true}
                """);
    double plain = clip.between(1.2, 1.3).amplitudeAt(200);
    assertThat(plain).isGreaterThan(0.1);
    double[] gains = {0.5, 1.5, 2, 0.2};
    for (int i = 0; i < gains.length; i++) {
      assertThat(clip.between(1.5 + 0.3 * i, 1.6 + 0.3 * i).amplitudeAt(200) / plain)
          .isCloseTo(gains[i], within(0.01));
    }
  }

  @Test
  void aSceneWithNoEndWaitsForTheTailsAndFindsAnImpulseResponseBesideIt() throws IOException {
    Clip clip =
        render(
            HEADER
                + """
                {t: 0, bus: 'sfx', effects: [{type: 'convolution', url: 'ir.wav'}, {type: 'delay', seconds: 2, feedback: 0, mix: 1}]}
                {t: 0, play: 'file'}
                """);
    assertThat((double) clip.left[2 * Rig.RATE + 3000]).isCloseTo(0.0625, within(1e-5));
    assertThat(clip.left.length).isLessThan(3 * Rig.RATE);
  }

  @Test
  void aMistakeInAScenesEffectHasItsLine() throws IOException {
    bank(PLAIN);
    Path scene =
        Files.writeString(
            dir.resolve("s.jsonl"),
            HEADER + "{t: 0, bus: 'sfx', effects: {type: 'delay', secs: 1}}");
    run(scene).fails(1, "s.jsonl:2", "secs");
  }

  @Test
  void theHeaderOrAFlagChoosesUnity() throws IOException {
    String scene = "{version: 1, mix: '%s', banks: ['bank.json']}\n{t: 0, play: 'file'}";
    assertThat(render(scene.formatted("unity")).left[0]).isEqualTo(0.95f);
    assertThat(render(scene.formatted("game"), "--mix", "unity").left[0]).isEqualTo(0.95f);
    assertThat(render(scene.formatted("game")).left[0]).isLessThan(0.5f);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aRecordingReplaysEveryChangeToTheBit(boolean realTime) throws IOException {
    SoundBank bank =
        SoundBank.load(
            bank(
                """
                buses: {
                  radio: {volume: 0.8, sends: {hall: 0.3}, duck: {by: 'weapons'}, effects: [
                    {type: 'highpass', frequency: 100}, {type: 'drive', amount: {param: 'damage'}}]},
                  hall: {effects: [{type: 'convolution', url: 'ir.wav'}, {type: 'reverb', seconds: 0.3}]}},
                snapshots: {cave: {radio: {sends: {hall: 1}}, hall: {effects: {reverb: {mix: 1}}}}}
                """));
    Path own = Files.copy(dir.resolve("ir.wav"), dir.resolve("own.wav"));
    Path scene = dir.resolve("run.jsonl");
    ClockedOutput clocked = new ClockedOutput(2);
    OfflineOutput offline = OfflineOutput.stereo(Rig.RATE);
    Clip heard = new Clip(new float[0], new float[0]);
    try (Audio audio =
        Audio.builder().bank(bank).output(realTime ? clocked : offline).record(scene).open()) {
      Bus radio = audio.bus("radio");
      List<BusEffect> added = new ArrayList<>();
      List<Runnable> changes =
          List.of(
              () -> audio.play("hum"),
              () -> audio.param("damage", 0.6),
              () -> audio.snapshot("cave", 0.7, 0.1),
              () ->
                  added.add(
                      radio.addEffect(
                          "{type: 'delay', seconds: 0.01, mix: {param: 'damage', scale: 0.5}}")),
              () ->
                  radio.addEffect(
                      "{type: 'chorus', depth: {param: 'damage', points: [[0, 0], [1, 0.3]]}}"),
              () -> added.get(0).set("seconds", 0.05),
              () ->
                  radio.addEffect(
                      "{type: 'convolution', mix: 0.5, url: '%s'}"
                          .formatted(own.toString().replace('\\', '/'))),
              () -> radio.send("hall", 0.9).send("ambience", 0.2),
              () -> radio.duck("weapons", 0.2, 0.01, 0.05),
              () -> audio.play("shot"),
              () -> added.get(0).close(),
              () ->
                  audio.addBank(
                      SoundBank.parse(
                          "{buses: {hall: {effects: {type: 'limiter', ceiling: -30}}}}")));
      for (Runnable change : changes) {
        change.run();
        assertThat(audio.loading().await(60)).isTrue();
        heard =
            heard.then(Clip.ofInterleaved(realTime ? clocked.blocks(20) : offline.render(2560)));
      }
    }
    Files.delete(own);
    Files.delete(dir.resolve("ir.wav"));
    assertThat(Log.during(() -> run(scene).succeeds())).isEmpty();
    Clip replay = Cli.wav(dir.resolve("s.wav"));
    assertThat(heard.peak()).isGreaterThan(0.1);
    assertThat(Arrays.mismatch(replay.left, heard.left)).isEqualTo(-1);
    assertThat(Arrays.mismatch(replay.right, heard.right)).isEqualTo(-1);
  }

  private static final class Mute implements Effect {
    @Override
    public void process(float[][] channels) {
      for (float[] channel : channels) {
        Arrays.fill(channel, 0);
      }
    }
  }

  @Test
  void aReplayWarnsThatItLacksTheGamesOwnEffects() throws IOException {
    SoundBank bank =
        SoundBank.load(bank("buses: {radio: {effects: {type: 'custom', name: 'hush'}}}"));
    Path scene = dir.resolve("run.jsonl");
    Rig rig = new Rig(Audio.builder().bank(bank).effect("hush", Mute::new).record(scene));
    try (Audio audio = rig.audio) {
      audio.bus("weapons").addEffect(new Mute()).set("depth", 2);
      audio.bus("ui").addEffect(channels -> {});
      audio.play("hum");
      audio.play("shot");
      assertThat(rig.render(0.1).peak()).isZero();
    }
    assertThat(String.join("\n", Log.during(() -> run(scene).succeeds())))
        .contains(
            "\"hush\" is not here",
            "EffectScenesTest$Mute\" is not here",
            "EffectScenesTest\" is not here");
    Clip replay = Cli.wav(dir.resolve("s.wav")).between(0, 0.05);
    assertThat(replay.amplitudeAt(200)).isGreaterThan(0.005);
    assertThat(replay.amplitudeAt(2000)).isGreaterThan(0.02);
  }
}
