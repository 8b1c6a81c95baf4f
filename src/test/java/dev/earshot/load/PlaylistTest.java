package dev.earshot.load;

import static dev.earshot.load.SequenceFiles.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.LoadException;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.Playlist;
import dev.earshot.Recipe;
import dev.earshot.Refusal;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class PlaylistTest {
  private static final int FRAMES = 10_000;

  private TakeFiles files = SequenceFiles.levels(FRAMES);

  private static String bank(String fields) {
    return SequenceFiles.bank(
        "", "playlists: [{id: 'list', tracks: ['a', 'b', 'c'], %s}]".formatted(fields));
  }

  private Rig rig(String fields) {
    return new Rig(files.engine(bank(fields)));
  }

  private static List<String> told(Rig rig) {
    return rig.events().stream()
        .map(e -> e.type() + " " + e.sound() + " " + Math.round(e.time() * Rig.RATE))
        .toList();
  }

  private static List<String> tracks(Rig rig) {
    return rig.events(SoundEvent.Type.TRACK).stream().map(SoundEvent::sound).toList();
  }

  private void cutTone(int rate) {
    IntToDoubleFunction tone = TakeFiles.sine(997, rate);
    files
        .put("a.wav", rate, 70_001, tone)
        .put("b.wav", rate, 50_023, frame -> tone.applyAsDouble(frame + 70_001))
        .put("c.wav", rate, 60_007, frame -> tone.applyAsDouble(frame + 120_024))
        .put("click.wav", rate, 180_031, tone);
  }

  @ParameterizedTest
  @CsvSource({
    "48000, false, 0",
    "48000, true, 0",
    "44100, false, 1e-4",
    "44100, true, 1e-4",
    "22050, true, 1e-4",
    "96000, false, 1e-4"
  })
  void aToneCutIntoThreeFilesIsTheUncutTone(int rate, boolean streamed, float tolerance) {
    cutTone(rate);
    String bank =
        SequenceFiles.bank(
            "stream: " + streamed, "playlists: [{id: 'list', tracks: ['a', 'b', 'c']}]");
    Rig cut = new Rig(files.engine(bank));
    cut.audio.play("list");
    Rig whole = new Rig(files.engine(bank));
    whole.audio.play("click", Play.defaults().bus("music"));
    double seconds = 180_000.0 / rate;
    Clip expected = whole.render(seconds);
    assertThat(expected.peak()).isGreaterThan(0.49);
    assertThat(difference(cut.render(seconds).left, expected.left)).isLessThanOrEqualTo(tolerance);
    assertThat(cut.events(SoundEvent.Type.TRACK_END).get(0).time())
        .isEqualTo(cut.events(SoundEvent.Type.TRACK).get(1).time());
  }

  private static double difference(float[] a, float[] b) {
    return IntStream.range(0, a.length).mapToDouble(i -> Math.abs(a[i] - b[i])).max().orElseThrow();
  }

  @Test
  void tracksRaiseEventsUnderOneVoice() {
    Rig rig = rig("");
    Voice voice = rig.audio.play("list");
    assertThat(voice.track()).contains("a");
    assertThat(runs(rig.frames(12_800))).isEqualTo("a10000 b2800");
    assertThat(voice.track()).contains("b");
    assertThat(voice.time()).isCloseTo(2800.0 / Rig.RATE, within(1e-9));
    assertThat(voice.length().orElseThrow()).isEqualTo((double) FRAMES / Rig.RATE);
    assertThat(runs(rig.frames(20_000))).isEqualTo("b7200 c10000 -2800");
    assertThat(told(rig))
        .containsExactly(
            "START list 0",
            "TRACK a 0",
            "TRACK_END a 10000",
            "TRACK b 10000",
            "TRACK_END b 20000",
            "TRACK c 20000",
            "TRACK_END c 30000",
            "END list 30000");
    assertThat(rig.events()).allMatch(event -> event.voice() == voice);
    assertThat(rig.events(SoundEvent.Type.TRACK).get(1).files()).containsExactly("b.wav");
    assertThat(voice.track()).isEmpty();
    rig.render(0.1);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void aGapIsExactOrDrawn() {
    Rig fixed = rig("gap: 0.1");
    fixed.audio.play("list", Play.defaults().delay(0.01));
    assertThat(runs(fixed.frames(41_000))).isEqualTo("-480 a10000 -4800 b10000 -4800 c10000 -920");
    Rig drawn = rig("gap: [0.1, 0.3], repeat: true");
    drawn.audio.play("list");
    List<Integer> gaps =
        Stream.of(runs(drawn.render(8)).split(" "))
            .filter(run -> run.startsWith("-"))
            .map(run -> -Integer.parseInt(run))
            .limit(15)
            .toList();
    assertThat(gaps)
        .hasSize(15)
        .doesNotHaveDuplicates()
        .allMatch(gap -> gap >= 4800 && gap <= 14_400);
  }

  @Test
  void aCrossfadeKeepsItsPower() {
    files.tone("a.wav", 400, 2).tone("b.wav", 1000, 2).tone("c.wav", 1600, 2);
    Rig rig = rig("crossfade: 0.8");
    rig.audio.play("list");
    Clip clip = rig.render(4.5);
    for (double at = 0; at < 4.39; at += 0.02) {
      assertThat(Clip.decibels(Clip.rms(clip.between(at, at + 0.02).left) / Math.sqrt(0.125)))
          .as("at %s", at)
          .isCloseTo(0, within(0.1));
    }
    assertThat(clip.between(1.55, 1.65).amplitudeAt(400)).isCloseTo(0.354, within(0.01));
    assertThat(clip.between(4.4, 4.5).peak()).isZero();
  }

  @Test
  void aShuffleIsSeededAndNeverPlaysATrackTwiceRunning() {
    Function<Long, List<String>> order =
        seed -> {
          Rig rig = rig("order: 'shuffle', repeat: true");
          rig.audio.play("list", Play.defaults().seed(seed));
          rig.frames(90 * FRAMES);
          return tracks(rig).subList(0, 90);
        };
    List<String> tracks = order.apply(1L);
    for (int i = 1; i < tracks.size(); i++) {
      assertThat(tracks.get(i)).isNotEqualTo(tracks.get(i - 1));
      assertThat(tracks.subList(i / 3 * 3, i / 3 * 3 + 3)).containsExactlyInAnyOrder("a", "b", "c");
    }
    assertThat(tracks).isEqualTo(order.apply(1L)).isNotEqualTo(order.apply(2L));
  }

  @ParameterizedTest
  @ValueSource(strings = {"voice", "bus", "hide"})
  void pausesLeaveNoSeam(String how) {
    files = SequenceFiles.levels(FRAMES).put("b.wav", Rig.RATE, FRAMES, frame -> 0.125);
    Rig rig = rig("");
    Voice voice = rig.audio.play("list");
    Consumer<Boolean> pause =
        switch (how) {
          case "voice" -> voice::pause;
          case "bus" -> rig.audio.bus("music")::pause;
          default -> rig.audio::hide;
        };
    for (int i = 0; i < 5; i++) {
      rig.frames(1024);
      pause.accept(true);
      assertThat(rig.render(2).between(0.1, 2).peak()).isZero();
      pause.accept(false);
    }
    assertThat(runs(rig.frames(30_000))).matches("(-\\d+ )?~\\d+ a\\d{5} c10000 -\\d+");
  }

  @Test
  void aChangeOfRateKeepsTheTracksTogether() {
    cutTone(Rig.RATE);
    Rig rig = rig("");
    Voice voice = rig.audio.play("list");
    rig.render(0.5);
    voice.rate(1.5);
    rig.audio.bus("music").rate(0.8);
    Clip clip = rig.render(2.5).between(0.5, 2.5);
    assertThat(tracks(rig)).containsExactly("a", "b", "c");
    assertThat(clip.pitch()).isCloseTo(997 * 1.2, within(0.1));
    // Off by at most half a frame.
    assertThat(clip.largestStep()).isLessThan(1.6 * 0.5 * 2 * Math.PI * 997 * 1.2 / Rig.RATE);
  }

  @Test
  void aFadeGoesOnAcrossTracksAndSoDoesAStop() {
    files.copy("c.wav", "a.wav").copy("c.wav", "b.wav");
    Rig rig = rig("repeat: true, gain: 0.5");
    Voice voice = rig.audio.play("list", Play.defaults().fadeIn(1));
    Clip rising = rig.render(1.024);
    voice.fade(0.5, 1);
    Clip falling = rig.render(1.024);
    voice.stop(1);
    Clip stopping = rig.render(1.1);
    for (int i = 0; i < Rig.RATE; i += 97) {
      double share = (double) i / Rig.RATE;
      assertThat((double) rising.left[i]).isCloseTo(0.25 * share, within(1e-3));
      assertThat((double) falling.left[i]).isCloseTo(0.25 - 0.125 * share, within(1e-3));
      assertThat((double) stopping.left[i]).isCloseTo(0.125 * (1 - share), within(1e-3));
    }
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
    assertThat(rig.events(SoundEvent.Type.TRACK_END)).hasSameSizeAs(tracks(rig));
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void skipGoesOnAtOnceAndEndsAfterTheLastTrack() {
    Rig rig = rig("");
    Voice voice = rig.audio.play("list");
    rig.frames(2560);
    assertThat(voice.skip().track()).contains("b");
    assertThat(runs(rig.frames(12_800))).matches("~\\d+ b\\d+ c2800");
    voice.skip();
    assertThat(runs(rig.frames(5000))).matches("c\\d ~\\d+ -\\d+");
    assertThat(voice.isPlaying()).isFalse();
    assertThat(tracks(rig)).containsExactly("a", "b", "c");
    assertThat(rig.events(SoundEvent.Type.TRACK_END)).hasSize(3);
  }

  @Test
  void skipsInAPauseAddUpAndAreSilent() {
    Rig rig = rig("crossfade: 0.01");
    Voice voice = rig.audio.play("list");
    rig.frames(2560);
    voice.pause(true);
    rig.frames(2560);
    assertThat(voice.skip().skip().track()).contains("c");
    assertThat(rig.frames(2560).peak()).isZero();
    voice.pause(false);
    assertThat(runs(rig.frames(12_000))).matches("(-\\d )?~\\d+ c\\d+ -2000");
    assertThat(tracks(rig)).containsExactly("a", "c");
  }

  @Test
  void seekAndFromAreWithinATrack() {
    files.put("a.wav", Rig.RATE, Rig.RATE, TakeFiles.counter());
    Rig rig = rig("");
    Voice voice = rig.audio.play("list", Play.defaults().from(0.25));
    assertThat(TakeFiles.frameOf(rig.frames(2560).left[2000])).isEqualTo(14_000);
    voice.seek(0.75);
    Clip clip = rig.frames(13_000);
    assertThat(TakeFiles.frameOf(clip.left[11_999])).isEqualTo(47_999);
    assertThat(runs(clip)).endsWith(" b1000");
    assertThat(told(rig))
        .containsExactly("START list 0", "TRACK a 0", "TRACK_END a 14560", "TRACK b 14560");
  }

  @Test
  void loopDecidesWhetherThisLapIsTheLast() {
    Rig rig = rig("repeat: true");
    Voice voice = rig.audio.play("list");
    rig.frames(44_800);
    voice.loop(false);
    assertThat(runs(rig.frames(20_000))).isEqualTo("b5200 c10000 -4800");
    assertThat(voice.isPlaying()).isFalse();

    rig = rig("");
    voice = rig.audio.play("list");
    rig.frames(25_600);
    voice.loop(true);
    assertThat(runs(rig.frames(20_000))).isEqualTo("c4400 a10000 b5600");
    voice.loop(false).loop(true);
    assertThat(runs(rig.frames(20_000))).isEqualTo("b4400 c10000 a5600");
  }

  @Test
  void aTrackThatFailsIsSkippedAndReported() {
    Rig rig = new Rig(files.engine(bank("").replace("b.wav", "lost.wav")));
    List<String> log =
        Log.during(
            () -> {
              rig.audio.play("list");
              assertThat(runs(rig.frames(21_000))).isEqualTo("a10000 c10000 -1000");
            });
    assertThat(log).anyMatch(line -> line.contains("playlist \"list\" skips \"b\""));
    assertThat(rig.events(SoundEvent.Type.REFUSED))
        .extracting(SoundEvent::sound)
        .containsExactly("b");
  }

  @Test
  void oneThatRepeatsEndsIfEveryTrackFails() {
    Rig rig = new Rig(files.engine(bank("repeat: true").replace(".wav", ".lost")));
    Log.during(() -> assertThat(rig.audio.play("list").refusal()).contains(Refusal.NOT_LOADED));
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
    rig.render(0.1);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void itFollowsItsBank() {
    files = SequenceFiles.levels(2 * Rig.RATE);
    Rig rig = rig("repeat: true");
    Voice voice = rig.audio.play("list");
    rig.render(0.5);
    SoundBank later =
        files.bank(SequenceFiles.bank("", "playlists: [{id: 'list', tracks: ['a', 'c'], gap: 1}]"));
    rig.audio.addBank(later);
    assertThat(runs(rig.render(4))).isEqualTo("a72000 c96000 -24000");
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void oneFromCodePlaysAFolder() {
    SoundBank songs = SoundBank.files(files, List.of("c.wav", "a.wav"));
    SoundBank bank = songs.with(Playlist.of("mine", songs.ids()).repeat(true).gap(0.1, 0.1));
    Rig rig = new Rig(Audio.builder().bank(bank).mix("dry"));
    rig.audio.play("mine");
    assertThat(runs(rig.frames(30_000))).isEqualTo("a10000 -4800 c10000 -4800 a400");
    rig.audio.stopAll(0);
    assertThat(rig.render(2).between(0.02, 2).peak()).isZero();
    assertThat(rig.audio.isIdle()).isTrue();
    assertThatThrownBy(() -> songs.with(Playlist.of("mine", List.of("z"))))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining("unknown sound \"z\"");
  }

  @Test
  void aPlacedOneKeepsTimeOutOfEarshot() {
    Rig rig = rig("");
    Voice radio = rig.audio.play("list", Play.at(new Vector3f(1e6f, 0, 0)));
    assertThat(rig.frames(12_800).peak()).isLessThan(1e-4);
    radio.position(new Vector3f(1, 0, 0));
    Clip near = rig.frames(16_000).between(0.3, 0.33);
    assertThat(radio.track()).contains("c");
    assertThat(Clip.rms(near.right)).isGreaterThan(0.3).isGreaterThan(1.5 * Clip.rms(near.left));
  }

  @Test
  void inRealTimeItWaitsForATrackAndNeedsNoUpdate() {
    ClockedOutput out = new ClockedOutput(2);
    files.gate = new CountDownLatch(1);
    try (Audio audio = files.engine(bank("")).output(out).open()) {
      Voice voice = audio.play("list");
      assertThat(out.render(0.5).peak()).isZero();
      assertThat(voice.track()).contains("a");
      files.gate.countDown();
      Clip heard = out.render(0.01);
      while (voice.isPlaying()) {
        LockSupport.parkNanos(1_000_000);
        heard = heard.then(out.render(0.01));
      }
      assertThat(runs(heard).replaceAll(" ?-\\d+", "")).isEqualTo(" a10000 b10000 c10000");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "crossfade: 0.2"})
  void theForecastHoldsTheChangeOfTrack(String fields) {
    cutTone(44_100);
    ClockedOutput out = new ClockedOutput(2);
    try (Audio audio = files.engine(bank(fields)).output(out).open()) {
      assertThat(audio.loading().await(60)).isTrue();
      audio.play("list");
      Mix mix = out.mix();
      float[] foreseen = new float[2 * 3 * Rig.RATE];
      for (int block = 0; block < 490; block++) {
        out.blocks(1);
        audio.update();
        boolean more = true;
        while (more) {
          more = mix.forecast(foreseen, (int) mix.forecastFrame() * 2);
        }
      }
      // From 1.31 s for 400 ms; the first track ends at 1.59 s.
      float[] forecast = Arrays.copyOfRange(foreseen, 490 * 256, 640 * 256);
      assertThat(difference(forecast, out.blocks(150))).isLessThan(1e-6);
      assertThat(Clip.peak(Arrays.copyOfRange(forecast, 140 * 256, 150 * 256))).isGreaterThan(0.45);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      playlists: [{id: 'p', tracks: ['a', 'nope']}] | playlists[0].tracks[1]: unknown sound "nope"
      playlists: [{id: 'p', tracks: ['p']}] | "p" contains itself
      playlists: [{id: 'p', tracks: ['q']}, {id: 'q', tracks: ['p']}] | "q" is a playlist, and cannot be inside
      playlists: [{id: 'p', tracks: ['s']}], sets: [{id: 's', variants: ['p']}] | sets[0].variants[0]: "p" is a playlist
      playlists: [{id: 'p', tracks: ['wind']}] | "wind" loops, and would never end
      playlists: [{id: 'a', tracks: ['b']}] | the id "a" is repeated
      playlists: [{id: 'p', tracks: ['a'], gap: {param: 'x'}}] | expected a number or [min, max]
      playlists: [{id: 'p', tracks: ['a']}], scores: [{id: 's', stems: [{sound: 'p'}]}] | "p" is a playlist
      scatters: [{id: 's', sounds: ['s'], every: 1}] | "s" contains itself
      scatters: [{id: 's', sounds: ['a'], every: 0}] | out of range
      scatters: [{id: 's', sounds: ['a'], every: 1}], events: {go: 's'} | nothing would stop it
      loops: [{id: 'm', bus: 'sfx', source: {kind: 'noise'}, start: 'm'}] | loops[0].start: "m" contains itself
      loops: [{id: 'm', bus: 'sfx', source: {kind: 'noise'}, stop: 'nope'}] | loops[0].stop: unknown sound
      loops: [{id: 'm', bus: 'sfx', source: {kind: 'noise'}, overlap: 1}] | does nothing without
      events: {go: {start: 'nope'}} | unknown sound "nope"
      events: {go: {stop: 'a', rate: 2}} | does nothing without
      """)
  void mistakesAreLoadErrors(String rest, String message) {
    String withWind =
        rest.contains("wind")
            ? rest + ", loops: [{id: 'wind', bus: 'sfx', source: {kind: 'noise'}}]"
            : rest;
    assertThatThrownBy(() -> files.bank(SequenceFiles.bank("", withWind)))
        .isInstanceOf(LoadException.class)
        .hasMessageContaining(message);
  }

  @Test
  void planningOneSaysWhatToPlanInstead() {
    Recipe list = files.bank(bank("")).recipe("list");
    assertThatThrownBy(() -> Planner.planSound(list, PlanInput.seed(1)))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("is a playlist, which has no plan");
  }
}
