package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.SMOOTH;
import static dev.earshot.effects.Desk.everyEffect;
import static dev.earshot.effects.Desk.frames;
import static dev.earshot.effects.Desk.hum;
import static dev.earshot.effects.Desk.impulse;
import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.logOf;
import static dev.earshot.effects.Desk.noise;
import static dev.earshot.effects.Desk.roughness;
import static dev.earshot.effects.Desk.signal;
import static dev.earshot.effects.Desk.through;
import static dev.earshot.effects.Desk.wav;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.earshot.Audio;
import dev.earshot.BusEffect;
import dev.earshot.SoundBank;
import dev.earshot.reload.HotReload;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Snapshots, the game's calls and saved banks change a bus while it sounds. */
class ChangingEffectsTest {
  private static Rig humming(String fields) {
    Rig rig = new Desk().sound("hum", "fx", hum(4)).open(fields);
    rig.audio.play("hum");
    return rig;
  }

  /** The peak once a change has settled; on the way there is no click. */
  private static double settled(Rig rig, Runnable change) {
    Clip clip = rig.render(0.103);
    change.run();
    clip = clip.then(rig.render(0.4));
    assertThat(roughness(clip)).isLessThan(SMOOTH);
    return clip.between(0.45, 0.5).peak();
  }

  @Test
  void aSnapshotBlendsSendsAndNumbersInAndOut() {
    Rig rig =
        humming(
            """
            buses: {hall: {}, fx: {sends: {hall: 0}, effects: [{type: 'gain'}, {type: 'gain', id: 'trim', gain: {param: 'p', add: 1}}]}},
            snapshots: {cave: {fx: {sends: {hall: 1}}}, quiet: {fx: {effects: {trim: {gain: 0.2}}}}}
            """);
    Audio audio = rig.audio;
    assertThat(settled(rig, () -> audio.snapshot("cave", 0.5, 0))).isCloseTo(0.75, within(1e-3));
    assertThat(settled(rig, () -> audio.snapshot("quiet", 1, 0.1))).isCloseTo(0.15, within(1e-3));
    assertThat(settled(rig, () -> audio.snapshot("cave", 0, 0))).isCloseTo(0.1, within(1e-3));
    assertThat(settled(rig, () -> audio.param("p", 1))).isCloseTo(0.1, within(1e-3));
    assertThat(settled(rig, () -> audio.snapshot("quiet", 0.5, 0))).isCloseTo(0.55, within(1e-3));
    assertThat(settled(rig, () -> audio.snapshot("quiet", 0, 0))).isCloseTo(1, within(1e-3));
  }

  @Test
  void aSnapshotBlendsAFrequencyInOctaves() {
    Rig rig =
        humming(
            """
            buses: {fx: {effects: {type: 'notch', frequency: 25}}},
            snapshots: {s: {fx: {effects: {notch: {frequency: 400}}}}}
            """);
    assertThat(settled(rig, () -> rig.audio.snapshot("s", 0.5, 0))).isLessThan(1e-3);
  }

  @Test
  void aSnapshotMayAskForALongerDelayThanTheBus() {
    Rig rig =
        new Desk()
            .sound("in", "fx", impulse())
            .open(
                """
                buses: {fx: {effects: {type: 'delay', seconds: 0.01, feedback: 0, mix: 1}}},
                snapshots: {canyon: {fx: {effects: {delay: {seconds: 0.5}}}}}
                """);
    rig.audio.snapshot("canyon", 1, 0);
    rig.frames(1280);
    rig.audio.play("in");
    assertThat(rig.render(0.6).firstSound()).isEqualTo(frames(0.5));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          snapshots: {s: {fx: {effects: {revreb: {mix: 1}}}}}   | did you mean "reverb"
          snapshots: {s: {fx: {effects: {reverb: {mix: 2}}}}}   | effects.reverb.mix
          snapshots: {s: {fx: {effects: {gain: {gain: 2}}}}}    | give each its own "id"
          snapshots: {s: {fx: {sends: {music: 1}}}}             | has no send to "music"
          """)
  void aSnapshotOfWhatTheBusLacksIsALoadError(String snapshots, String error) {
    String buses = "buses: {fx: {effects: [{type: 'reverb'}, {type: 'gain'}, {type: 'gain'}]}}, ";
    assertThatThrownBy(() -> new Desk().bank(buses + snapshots)).hasMessageContaining(error);
  }

  @Test
  void theGameAddsSteersAndRemovesAnEffect() {
    Rig rig = humming("buses: {fx: {effects: {type: 'gain', gain: 2}}}");
    List<BusEffect> added = new ArrayList<>();
    String limiter = "{type: 'limiter', ceiling: -12, lookAhead: 0.01}";
    assertThat(settled(rig, () -> added.add(rig.audio.bus("fx").addEffect(limiter))))
        .isBetween(0.24, 0.252);
    assertThat(settled(rig, () -> added.get(0).set("ceiling", -20))).isBetween(0.095, 0.1);
    assertThat(logOf(() -> added.get(0).set("celing", 0).set("ceiling", Double.NaN)))
        .contains("\"celing\"", "\"ceiling\"", "not a finite number");
    assertThat(settled(rig, added.get(0)::close)).isCloseTo(1, within(1e-3));
    assertThat(settled(rig, () -> added.get(0).set("ceiling", -20).close()))
        .isCloseTo(1, within(1e-3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          {type: 'lowpas'}                 | "lowpass"
          {type: 'lowpass'}                | frequency
          {type: 'delay', feedback: 1}     | feedback
          {type: 'drive', amount: [0, 1]}  | amount
          {type: 'drive'                   | <text>:1
          lowpass                          | <text>:1
          ""                               | <text>
          """)
  void aMistakenEffectIsReportedAndChangesNothing(String json, String cause) {
    Rig rig = humming("buses: {fx: {}}");
    assertThat(logOf(() -> rig.audio.bus("fx").addEffect(json).set("mix", 1).close()))
        .contains("Cannot add an effect to \"fx\"", cause);
    assertThat(largestDifference(rig.render(0.1).left, hum(0.1))).isZero();
  }

  @Test
  void aDelayThatTheGameLengthensFarKeepsTime() {
    Rig rig = new Desk().sound("in", "sfx", impulse()).open("");
    rig.audio.bus("sfx").addEffect("{type: 'delay', seconds: 0.01, mix: 1}").set("seconds", 0.7);
    rig.audio.play("in");
    assertThat(rig.render(0.8).firstSound()).isEqualTo(frames(0.7));
  }

  @Test
  void aRemovedEffectRingsOutAndTakesNothingNew() {
    Rig rig = new Desk().sound("in", "sfx", impulse()).open("");
    BusEffect echo =
        rig.audio.bus("sfx").addEffect("{type: 'delay', seconds: 0.2, feedback: 0.5, mix: 0.5}");
    rig.audio.play("in");
    Clip clip = rig.frames(1280);
    echo.close();
    clip = clip.then(rig.frames(2560));
    rig.audio.play("in");
    clip = clip.then(rig.render(4));
    float[] wanted =
        signal(
            clip.left.length,
            i -> i == 3840 ? 1 : i % 9600 == 0 ? Math.pow(0.5, Math.max(1, i / 9600.0)) : 0);
    assertThat(largestDifference(clip.left, wanted)).isLessThan(1e-5);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void anEngineThatWarmsUpEveryEffectSoundsAsOneOfflineDoes() {
    Desk desk = new Desk().file("ir.wav", RATE, noise(1, 0.1, 300)).sound("hum", "music", hum(1));
    String bank = "buses: {music: {effects: [%s]}}".formatted(everyEffect(false));
    Rig offline = desk.open(bank);
    offline.audio.play("hum");
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio = desk.builder(bank).output(out).open()) {
      assertThat(audio.loading().await(60)).isTrue();
      audio.play("hum");
      Clip heard = out.render(0.2);
      assertThat(heard.peak()).isGreaterThan(1e-5);
      assertThat(heard.left).isEqualTo(offline.render(0.2).left);
    }
  }

  /** An engine in real time that follows a bank's file. */
  private static final class Studio implements AutoCloseable {
    final ClockedOutput out = new ClockedOutput(2);
    private final Audio audio;
    private final Path file;
    private final HotReload reload;
    private final AtomicBoolean saved = new AtomicBoolean();

    Studio(Path folder, String bus, float[] sound) throws IOException {
      Files.write(folder.resolve("in.wav"), wav(RATE, sound));
      Files.write(folder.resolve("ir.wav"), wav(RATE, signal(300, i -> i == 200 ? 0.5 : 0)));
      file = Files.writeString(folder.resolve("bank.json"), bank(bus));
      SoundBank bank = SoundBank.load(file);
      audio = Audio.builder().bank(bank).mix("dry").output(out).open();
      reload = HotReload.watch(audio, bank, file);
      reload.onSave(() -> saved.set(true));
      assertThat(audio.loading().await(60)).isTrue();
      audio.play("in");
    }

    static String bank(String bus) {
      return "{samples: [{id: 'in', bus: 'fx', close: 'in.wav', pitch: 0}], buses: {hall: {}, fx: {parent: 'music', %s}}}"
          .formatted(bus);
    }

    void save(String bus) throws IOException, InterruptedException {
      save(file, bank(bus).getBytes(StandardCharsets.UTF_8));
    }

    void save(Path path, byte[] bytes) throws IOException, InterruptedException {
      Files.write(path, bytes);
      for (int waits = 0; !saved.getAndSet(false); waits++) {
        assertThat(waits).as("the save was never applied").isLessThan(2000);
        Thread.sleep(10);
        audio.update();
      }
      assertThat(reload.problems()).isEmpty();
      assertThat(audio.loading().await(60)).isTrue();
    }

    @Override
    public void close() {
      audio.close();
    }
  }

  @Test
  void savingABankSwapsItsChainsWithNoClick(@TempDir Path folder) throws Exception {
    List<String> versions =
        List.of(
            "effects: {type: 'highpass', frequency: 400}",
            "effects: {type: 'highpass', frequency: 60}, volume: 0.5",
            "effects: [{type: 'drive', amount: 0.3}, {type: 'lowpass', frequency: 90}], sends: {hall: 0.5}",
            "effects: [{type: 'lowpass', frequency: 90}, {type: 'drive', amount: 0.3}]",
            "effects: {type: 'delay', seconds: 0.0025, feedback: 0.5, mix: 0.7}",
            "effects: {type: 'delay', seconds: 0.035, feedback: 0.1, mix: 0.7}",
            "effects: [{type: 'reverb', seconds: 0.2, mix: 0.5}, {type: 'compressor'}]",
            "effects: [{type: 'convolution', url: 'ir.wav'}, {type: 'chorus', depth: 0}]",
            "effects: {type: 'limiter', ceiling: -12}",
            "");
    try (Studio studio = new Studio(folder, "", hum(7))) {
      Clip clip = studio.out.render(0.103);
      for (String version : versions) {
        studio.save(version);
        Clip next = studio.out.render(0.6);
        clip = clip.then(next);
        assertThat(roughness(clip)).as(version).isLessThan(SMOOTH);
        clip = next;

        Files.writeString(folder.resolve("fresh.json"), Studio.bank(version));
        Rig fresh =
            new Rig(Audio.builder().bank(SoundBank.load(folder.resolve("fresh.json"))).mix("dry"));
        fresh.audio.play("in");
        assertThat(next.between(0.5, 0.6).peak())
            .as(version)
            .isCloseTo(fresh.render(0.6).between(0.5, 0.6).peak(), withinPercentage(2));
      }
    }
  }

  @Test
  void aSaveLeavesAnUnchangedEffectRingingAsItWas(@TempDir Path folder) throws Exception {
    String reverb = "{type: 'reverb', mix: 1}";
    try (Studio studio = new Studio(folder, "effects: " + reverb, impulse())) {
      Clip clip = studio.out.render(0.2);
      studio.save("effects: [{type: 'drive'}, %s]".formatted(reverb));
      assertThat(clip.then(studio.out.render(0.3)).between(0, 0.5).left)
          .isEqualTo(through(reverb, 0.5, impulse()).between(0, 0.5).left);
    }
  }

  @Test
  void aSavedImpulseResponseIsHeard(@TempDir Path folder) throws Exception {
    try (Studio studio =
        new Studio(folder, "effects: {type: 'convolution', url: 'ir.wav'}", hum(6))) {
      Clip clip = studio.out.render(0.203);
      studio.save(folder.resolve("ir.wav"), wav(RATE, signal(50, i -> i == 0 ? 0.25 : 0)));
      // The file is read on another thread, and nothing tells when it is in.
      Clip next = clip;
      for (int waits = 0; next.peak() > 0.13; waits++) {
        assertThat(waits).as("the file was never heard").isLessThan(500);
        Thread.sleep(40);
        next = studio.out.render(0.01);
        clip = clip.then(next);
      }
      next = studio.out.render(0.2);
      assertThat(clip.between(0.1, 0.2).peak()).isCloseTo(0.25, within(1e-3));
      assertThat(next.between(0.1, 0.2).peak()).isCloseTo(0.125, within(1e-3));
      assertThat(roughness(clip.then(next))).isLessThan(SMOOTH);
    }
  }
}
