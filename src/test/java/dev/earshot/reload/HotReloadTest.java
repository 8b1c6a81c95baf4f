package dev.earshot.reload;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HotReloadTest {
  @TempDir Path folder;
  private Rig rig;
  private HotReload reload;
  private final AtomicInteger saves = new AtomicInteger();

  private static String tone(String id, int hertz) {
    return """
        {"loops": [
          {"id": "%s", "bus": "sfx", "layers": [
            {"gain": 0.2, "source": {"kind": "osc", "wave": "sine", "frequency": {"set": %d}}}]}]}
        """
        .formatted(id, hertz);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private void wav(String name, int hertz) throws IOException {
    float[] samples = new float[Rig.RATE];
    for (int i = 0; i < samples.length; i++) {
      samples[i] = (float) (0.3 * Math.sin(2 * Math.PI * hertz * i / Rig.RATE));
    }
    Files.createDirectories(folder.resolve(name).getParent());
    try (WavWriter wav = new WavWriter(folder.resolve(name), Rig.RATE, 1, false)) {
      wav.write(samples, samples.length);
    }
  }

  private void open(SoundBank... banks) {
    AudioBuilder builder = Audio.builder().mix("dry");
    Stream.of(banks).forEach(builder::bank);
    rig = new Rig(builder);
  }

  private void follow(HotReload watching) {
    reload = watching;
    reload.onSave(saves::incrementAndGet);
  }

  private Path watch(String json) throws IOException {
    Path file = write("bank.json", json);
    SoundBank bank = SoundBank.load(file);
    open(bank);
    follow(HotReload.watch(rig.audio, bank, file));
    return file;
  }

  private void await(BooleanSupplier condition) throws InterruptedException {
    long giveUp = System.nanoTime() + 120_000_000_000L;
    while (!condition.getAsBoolean()) {
      assertThat(System.nanoTime() - giveUp).as("the save was never applied").isNegative();
      Thread.sleep(20);
      rig.audio.update();
    }
  }

  private void awaitSave() throws InterruptedException {
    await(() -> saves.getAndSet(0) > 0);
  }

  private void awaitPitch(String id, int hertz) throws InterruptedException {
    await(() -> Math.abs(pitch(id) - hertz) < 3);
  }

  private double pitch(String id) {
    Voice voice = rig.audio.play(id);
    Clip clip = rig.render(0.2).between(0.05, 0.2);
    voice.stop(0);
    rig.render(0.2);
    return clip.peak() == 0 ? 0 : clip.pitch();
  }

  @Test
  void aLayerFollowsItsRecordingAndItsText() throws Exception {
    String json =
        "{loops: [{id: 'car', bus: 'sfx', source: {kind: 'sample', url: '%s', rate: %s}}]}";
    wav("low.wav", 300);
    wav("high.wav", 700);
    watch(json.formatted("low.wav", 1));
    awaitPitch("car", 300);
    wav("low.wav", 400);
    awaitPitch("car", 400);
    write("bank.json", json.formatted("high.wav", 1.5));
    awaitPitch("car", 1050);
  }

  private static String tracks(String rest) {
    return """
    {samples: [{id: 'low', bus: 'sfx', pitch: 0, close: 'low.wav'},
               {id: 'high', bus: 'sfx', pitch: 0, close: 'high.wav'}], %s}
    """
        .formatted(rest);
  }

  @Test
  void aPlayingPlaylistFollowsItsSavedTracks() throws Exception {
    String json = tracks("playlists: [{id: 'list', tracks: ['%s'], repeat: true}]");
    wav("low.wav", 300);
    wav("high.wav", 700);
    watch(json.formatted("low"));
    Voice list = rig.audio.play("list");
    assertThat(rig.render(0.5).pitch()).isCloseTo(300, within(1.0));
    write("bank.json", json.formatted("high"));
    awaitSave();
    assertThat(rig.render(3).between(2.6, 3).pitch()).isCloseTo(700, within(1.0));
    assertThat(list.track()).hasValue("high");
  }

  @Test
  void aPlayingScattererFollowsItsSavedSoundsAndTimesWithoutWaitingOutTheOldOnes()
      throws Exception {
    String json = tracks("scatters: [{id: 'forest', sounds: ['%s'], every: %s}]");
    wav("low.wav", 300);
    wav("high.wav", 700);
    watch(json.formatted("low", 600));
    rig.audio.play("forest");
    assertThat(rig.render(0.5).pitch()).isCloseTo(300, within(1.0));
    write("bank.json", json.formatted("high", 1));
    awaitSave();
    Clip later = rig.render(3).between(2.2, 3);
    assertThat(later.peak()).isGreaterThan(0.2);
    assertThat(later.pitch()).isCloseTo(700, within(3.0));
  }

  @Test
  void aSoundingLoopFollowsASavedRoom() throws Exception {
    String json =
        """
        {loops: [{id: 'hum', bus: 'sfx', source: {kind: 'osc', frequency: 200}}],
         rooms: {hut: {box: [[2, -1, -2], [6, 3, 2]], wall: %s}}}
        """;
    watch(json.formatted(0));
    rig.audio.play("hum", Play.at(3, 0, 0));
    double open = rig.render(1).between(0.8, 1).peak();
    write("bank.json", json.formatted(1));
    await(() -> Math.abs(rig.render(0.3).between(0.2, 0.3).peak() / open - 0.5) < 0.01);
  }

  private static String notes(String more) {
    String note =
        "{id: 'n%1$d', bus: 'sfx', duration: 0.5, tail: 0, layers: [{envelope: [[0, 0.2, 'set']],"
            + " source: {kind: 'osc', frequency: %1$d}}]}";
    return "{sounds: [%s, %s, %s], %s}"
        .formatted(note.formatted(300), note.formatted(500), note.formatted(700), more);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "playlists: [{id: 'run', tracks: ['%s'], repeat: true}]",
        "scatters: [{id: 'run', sounds: ['%s'], every: 0.5}]"
      })
  void aRunningSequenceTakesUpASaveAndOutlivesABrokenOne(String sequence) throws Exception {
    watch(notes(sequence.formatted("n300")));
    Voice run = rig.audio.play("run");
    assertThat(rig.render(1).between(0.6, 0.9).pitch()).isCloseTo(300, within(3.0));
    write("bank.json", notes(sequence.formatted("n500")));
    await(() -> Math.abs(rig.render(0.5).between(0.1, 0.4).pitch() - 500) < 3);

    write("bank.json", notes(sequence.formatted("n900")));
    await(() -> reload.problems().toString().contains("n900"));
    assertThat(rig.render(3).between(2.6, 2.9).pitch()).isCloseTo(500, within(3.0));
    assertThat(run.isPlaying()).isTrue();
  }

  @Test
  void aPlayingScoreLeavesByItsSavedFillAndOutro() throws Exception {
    String form =
        """
        loops: [{id: 'pad', bus: 'music', source: {kind: 'osc', frequency: 200}},
                {id: 'drums', bus: 'music', source: {kind: 'osc', frequency: 1000}}],
        scores: [{id: 'calm', stems: [{sound: 'pad'}], transitions: [{to: 'war', via: '%1$s'}]},
                 {id: 'war', stems: [{sound: 'drums'}], outro: '%1$s'}]
        """;
    watch(notes(form.formatted("n300")));
    Scores scores = Scores.of(rig.audio);
    scores.start("calm");
    rig.render(0.5);
    write("bank.json", notes(form.formatted("n500")));
    awaitSave();
    scores.start("war");
    Clip change = rig.render(1);
    assertThat(change.between(0.1, 0.4).pitch()).isCloseTo(500, within(3.0));
    assertThat(change.between(0.6, 1).pitch()).isCloseTo(1000, within(3.0));

    SoundBank before = reload.bank();
    write("bank.json", notes(form.formatted("n700")));
    await(() -> !reload.bank().equals(before));
    scores.stop("music", 0, On.NOW);
    assertThat(rig.render(0.5).between(0.1, 0.4).pitch()).isCloseTo(700, within(3.0));
  }

  @Test
  void aFoldersFilesComeChangeAndGo() throws Exception {
    wav("files/a.wav", 300);
    Path files = folder.resolve("files");
    Path json = write("over.json", "{samples: [{id: 'a', gain: 0.5}]}");
    SoundBank bank = SoundBank.files(files).extend(json);
    open(bank);
    follow(HotReload.watch(rig.audio, bank, files, json));
    awaitPitch("a", 300);
    wav("files/new/b.wav", 500);
    awaitPitch("new/b", 500);
    wav("files/a.wav", 700);
    awaitPitch("a", 700);
    wav("files/a.ogg", 900);
    await(() -> reload.problems().toString().contains("a.ogg and a.wav"));
    Files.delete(files.resolve("a.ogg"));
    Files.delete(files.resolve("new/b.wav"));
    await(() -> reload.bank().ids().equals(List.of("a")));
    assertThat(pitch("new/b")).isZero();
  }

  @AfterEach
  void close() {
    if (reload != null) {
      reload.close();
    }
    rig.audio.close();
  }

  @Test
  void aSaveChangesNewPlaysAndLeavesSoundingVoicesAlone() throws Exception {
    Path file = watch(tone("hum", 440));
    Rig untouched = Rig.dry(tone("hum", 440));
    Voice voice = rig.audio.play("hum");
    untouched.audio.play("hum");
    rig.render(0.1);
    untouched.render(0.1);

    Files.writeString(file, tone("hum", 660));
    awaitSave();

    assertThat(rig.render(0.3).left).isEqualTo(untouched.render(0.3).left);
    voice.stop(0);
    rig.render(0.2);
    assertThat(pitch("hum")).isCloseTo(660, within(3.0));
  }

  @Test
  void followsAnEditorThatSavesByRenaming() throws Exception {
    Path file = watch(tone("hum", 440));
    for (int hertz : new int[] {550, 660}) {
      Path draft = write("bank.json~", tone("hum", hertz));
      Files.setLastModifiedTime(draft, FileTime.fromMillis(1_000_000));
      Files.move(draft, file, StandardCopyOption.REPLACE_EXISTING);
      awaitPitch("hum", hertz);
      Files.delete(file);
      await(() -> reload.problems().toString().contains("no such file"));
    }
  }

  @Test
  void aBrokenSaveKeepsTheLastGoodBankAndNamesTheLine() throws Exception {
    Path file = watch(tone("hum", 440));
    Files.writeString(file, tone("hum", 660).replace("sine", "sign"));
    await(() -> reload.problems().toString().contains("sign"));
    assertThat(reload.problems()).singleElement().asString().startsWith(file + ":3: ");
    assertThat(pitch("hum")).isCloseTo(440, within(3.0));

    Files.writeString(file, tone("other", 550));
    await(() -> reload.problems().isEmpty());
    assertThat(rig.audio.has("hum")).isFalse();
    assertThat(pitch("other")).isCloseTo(550, within(3.0));
    rig.audio.removeBank(reload.bank());
    assertThat(rig.audio.has("other")).isFalse();
  }

  @Test
  void aBankKeepsItsPlaceUnderALaterOne() throws Exception {
    Path file = write("bank.json", tone("hum", 440));
    SoundBank bank = SoundBank.load(file);
    open(bank, SoundBank.parse(tone("hum", 880)));
    follow(HotReload.watch(rig.audio, bank, file));
    Files.writeString(file, tone("hum", 660));
    awaitSave();
    assertThat(pitch("hum")).isCloseTo(880, within(3.0));
  }

  @Test
  void aForgottenBaseIsRefusedAndNoSoundIsLost() throws Exception {
    Path file = write("bank.json", tone("hum", 440));
    SoundBank bank = SoundBank.shipped().extend(file);
    open(bank);
    assertThatThrownBy(() -> HotReload.watch(rig.audio, bank, file)).hasMessageContaining("base");
    follow(HotReload.watch(rig.audio, bank, SoundBank.shipped(), file));
    assertThat(rig.audio.has("ui_click")).isTrue();
  }

  @Test
  void aBankThatExtendsAnotherFollowsIt() throws Exception {
    Path first = write("first.json", tone("hum", 440));
    Path second = write("second.json", "{\"sets\": [{\"id\": \"any\", \"variants\": [\"hum\"]}]}");
    SoundBank base = SoundBank.shipped("cards");
    SoundBank bank = base.extend(first).extend(second);
    open(bank);
    follow(HotReload.watch(rig.audio, bank, base, first, second));
    Files.writeString(first, tone("hum", 660));
    awaitPitch("any", 660);
    assertThat(rig.audio.has("card_flip")).isTrue();

    Files.writeString(first, tone("renamed", 550));
    await(() -> reload.problems().toString().contains("second.json:1"));
    assertThat(pitch("any")).isCloseTo(660, within(3.0));
  }

  @Test
  void aBrokenBankGetsNoBlameForTheBankOverIt() throws Exception {
    Path under = write("under.json", tone("hum", 400));
    Path over = write("over.json", "{sets: [{id: 'any', variants: ['hum']}]}");
    SoundBank bank = SoundBank.load(under).extend(over);
    open(bank);
    follow(HotReload.watch(rig.audio, bank, under, over));

    write("under.json", "{loops: [");
    awaitSave();
    assertThat(reload.problems()).singleElement().asString().contains("under.json:1");
    assertThat(pitch("any")).isBetween(397.0, 403.0);
  }

  @Test
  void followsAnAudioFileThatAppearsChangesAndBreaks() throws Exception {
    watch(
        "{\"samples\": [{\"id\": \"hit\", \"bus\": \"sfx\", \"pitch\": 0, \"close\": [\"new/hit.wav\"]}]}");
    assertThat(rig.audio.play("hit").refusal()).contains(Refusal.NOT_LOADED);
    wav("new/hit.wav", 440);
    awaitPitch("hit", 440);
    wav("new/hit.wav", 660);
    awaitPitch("hit", 660);
    write("new/hit.wav", "not sound");
    await(() -> !rig.audio.loading().failures().isEmpty());
    assertThat(pitch("hit")).isCloseTo(660, within(3.0));
  }

  @Test
  void aLoopThatBeganVirtualStillSoundsAfterASave() throws Exception {
    wav("hum.wav", 440);
    String json =
        "{\"samples\": [{\"id\": \"hum\", \"bus\": \"sfx\", \"loop\": true, \"gain\": %s, \"close\": [\"hum.wav\"]}]}";
    Path file = watch(json.formatted(1));
    rig.audio.loading().await();
    Voice voice = rig.audio.play("hum", Play.defaults().volume(0));
    assertThat(voice.isVirtual()).isTrue();
    Files.writeString(file, json.formatted(0.5));
    awaitSave();
    voice.volume(1);
    assertThat(rig.render(0.5).peak()).isGreaterThan(0.1);
  }

  @Test
  void followsAManifest() throws Exception {
    wav("audio/a.wav", 440);
    wav("audio/b.wav", 660);
    String manifest = "{sounds: [{id: \"hit\", layers: {close: [{file: \"%s\"}]}}]}";
    write("audio/manifest.json", manifest.formatted("a.wav"));
    watch(
        "{\"manifest\": \"audio/manifest.json\", \"samples\": [{\"id\": \"hit\", \"bus\": \"sfx\", \"pitch\": 0}]}");
    assertThat(pitch("hit")).isCloseTo(440, within(3.0));
    write("audio/manifest.json", manifest.formatted("b.wav"));
    awaitPitch("hit", 660);
  }

  @Test
  void listenersRunInUpdateAndOneThatThrowsStopsNothing() throws Exception {
    Path file = watch(tone("hum", 440));
    List<Thread> threads = new ArrayList<>();
    reload.onSave(
        () -> {
          throw new IllegalStateException("the game's own fault");
        });
    reload.onSave(() -> threads.add(Thread.currentThread()));
    reload.onSave(threads::clear).close();
    rig.audio.update();
    assertThat(threads).isEmpty();
    Files.writeString(file, tone("hum", 660));
    awaitSave();
    assertThat(threads).containsOnly(Thread.currentThread());
  }

  @Test
  void stopsOnClosing() throws Exception {
    Path file = watch(tone("hum", 440));
    reload.close();
    Files.writeString(file, tone("hum", 660));
    Thread.sleep(500);
    assertThat(pitch("hum")).isCloseTo(440, within(3.0));
  }

  @Test
  void refusesABankThatTheEngineLacks() throws Exception {
    open(SoundBank.shipped("cards"));
    Path file = write("bank.json", tone("hum", 440));
    assertThatThrownBy(() -> HotReload.watch(rig.audio, SoundBank.load(file), file))
        .hasMessageContaining("does not have");
  }

  @Test
  @Timeout(120)
  void itsThreadEndsWithTheEngine() throws Exception {
    Set<Thread> before = Thread.getAllStackTraces().keySet();
    watch(tone("hum", 440));
    List<Thread> own =
        Thread.getAllStackTraces().keySet().stream()
            .filter(each -> each.getName().equals("earshot-reload") && !before.contains(each))
            .toList();
    assertThat(own).hasSize(1);
    rig.audio.close();
    own.get(0).join();
  }

  @Test
  void anAliasFollowsAFileOfALaterFolder() throws Exception {
    wav("files/other.wav", 100);
    Path files = folder.resolve("files");
    Path json = write("aliases.json", "{sampleAliases: [{id: 'a', file: 'b'}]}");
    SoundBank bank = SoundBank.load(json).extend(files);
    open(bank);
    follow(HotReload.watch(rig.audio, bank, json, files));

    wav("files/b.wav", 300);
    awaitPitch("a", 300);
    wav("files/b.wav", 500);
    awaitPitch("a", 500);
    write("aliases.json", "{sampleAliases: [{id: 'a', file: 'other'}]}");
    awaitPitch("a", 100);
  }
}
