package dev.earshot.effects;

import static dev.earshot.effects.Desk.hum;
import static dev.earshot.effects.Desk.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Internals;
import dev.earshot.Voice;
import dev.earshot.internal.control.bus.Insert;
import dev.earshot.internal.control.engine.MixerView;
import dev.earshot.internal.measure.Loudness;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The room's meters, faders, mutes and solos. */
class MixerViewTest {
  /** A tone of each pitch plays at 0.1 on a bus. The hall adds a quarter of what it is sent. */
  private static final Map<String, Integer> TONES =
      Map.of("master", 300, "sfx", 500, "steps", 700, "music", 1100);

  private static final String BUSES =
      """
      buses: {steps: {parent: 'sfx', sends: {hall: 1}}, sfx: {},
              hall: {effects: {type: 'gain', gain: {param: 'wet', scale: 1, add: 0.25}}},
              music: {sends: {hall: 1}}}
      """;

  private static Rig tones(String buses) {
    Desk desk = new Desk();
    TONES.forEach((bus, hertz) -> desk.sound(bus, bus, sine(hertz, 0.1, 2)));
    Rig rig = desk.open(buses);
    TONES.keySet().forEach(rig.audio::play);
    rig.render(0.1);
    return rig;
  }

  private static MixerView view(Rig rig) {
    return Internals.engine(rig.audio).openMixerView();
  }

  private static void change(MixerView view, String json) {
    view.change(json.getBytes(StandardCharsets.UTF_8));
  }

  private static MixerView.Strip strip(MixerView view, String bus) {
    return view.report().stream().filter(each -> each.name().equals(bus)).findAny().orElseThrow();
  }

  private static void assertTones(Rig rig, double master, double sfx, double steps, double music) {
    Clip clip = rig.render(0.3).between(0.1, 0.3);
    Map.of("master", master, "sfx", sfx, "steps", steps, "music", music)
        .forEach(
            (bus, gain) ->
                assertThat(clip.amplitudeAt(TONES.getOrDefault(bus, 0)))
                    .as(bus)
                    .isCloseTo(0.1 * gain, within(1e-4)));
  }

  @ParameterizedTest
  @CsvSource({
    "master, 1, 1, 1.25, 1.25",
    "sfx, 0, 1, 1.25, 0",
    "steps, 0, 0, 1.25, 0",
    "steps music, 0, 0, 1.25, 1.25",
    "hall, 0, 0, 0.25, 0.25",
    "ui, 0, 0, 0, 0"
  })
  void aSoloLeavesItsBusWithAllThatFeedsItAndAllThatItSends(
      String soloed, double master, double sfx, double steps, double music) {
    Rig rig = tones(BUSES);
    try (MixerView view = view(rig)) {
      List.of(soloed.split(" ", -1))
          .forEach(bus -> change(view, "{bus: '" + bus + "', solo: true}"));
      assertTones(rig, master, sfx, steps, music);
    }
    assertTones(rig, 1, 1, 1.25, 1.25);
  }

  @Test
  void aSoloFollowsASendThatIsAddedLater() {
    Rig rig = tones(BUSES);
    change(view(rig), "{bus: 'hall', solo: true}");
    rig.audio.bus("sfx").send("hall", 1);
    rig.render(0.2);
    assertTones(rig, 0, 0.25, 0.5, 0.25);
  }

  @Test
  void aSoloedBusStillDucksUnderOneThatIsNotHeard() {
    Rig rig = tones("buses: {steps: {}, music: {duck: [{by: 'steps', gain: 0.5, attack: 0.01}]}}");
    MixerView view = view(rig);
    change(view, "{bus: 'music', solo: true}");
    assertTones(rig, 0, 0, 0, 0.5);
    assertThat(strip(view, "steps").silencedBy()).isEqualTo(MixerView.Silencer.SOLO);
    assertThat(strip(view, "music").duckedBy()).containsExactly("steps");
    assertThat(strip(view, "music").gain()).isCloseTo(-6.02, within(0.01));
  }

  @Test
  void theFaderAndTheMuteAreApartFromTheGames() {
    Rig rig = tones(BUSES);
    rig.audio.bus("music").volume(0.5);
    try (MixerView view = view(rig)) {
      change(view, "{bus: 'music', volume: 2}");
      change(view, "{bus: 'sfx', mute: true}");
      assertTones(rig, 1, 0, 0, 1.25);
      assertThat(rig.audio.bus("music").volume()).isEqualTo(0.5);
      assertThat(rig.audio.bus("sfx").isMuted()).isFalse();
    }
    assertTones(rig, 1, 1, 1.25, 0.625);
  }

  @Test
  void aLoopOnAMutedBusKeepsItsPlace() {
    Rig rig = Rig.dry("{loops: [{id: 'hum', bus: 'sfx', volume: 0.1, source: {kind: 'noise'}}]}");
    Voice hum = rig.audio.play("hum");
    change(view(rig), "{bus: 'sfx', mute: true}");
    assertThat(rig.render(2).between(0.1, 2).peak()).isZero();
    assertThat(hum.isVirtual()).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"sfx, solo", "ui, solo", "sfx, mute"})
  void nothingClicks(String bus, String field) {
    Rig rig = new Desk().sound("hum", "sfx", hum(1)).open("buses: {}");
    MixerView view = view(rig);
    rig.audio.play("hum");
    Clip clip = rig.render(0.202);
    change(view, "{bus: '%s', %s: true}".formatted(bus, field));
    clip = clip.then(rig.render(0.2));
    change(view, "{reset: 'mix'}");
    assertThat(Desk.roughness(clip.then(rig.render(0.2)))).isLessThan(Desk.SMOOTH);
  }

  /** EBU Tech 3341, case 1: a stereo tone of 1 kHz at -23 dBFS is -23 LUFS. */
  @Test
  void theMetersReadAKnownTone() {
    float[] tone = sine(1000, Math.pow(10, -23 / 20.0), 4);
    Rig rig = new Desk().sound("tone", "sfx", tone, tone).open("buses: {}");
    MixerView view = view(rig);
    rig.audio.play("tone");
    rig.render(3.5);
    MixerView.Strip sfx = strip(view, "sfx");
    assertThat(List.of(sfx.peak(), sfx.heldPeak(), sfx.rms() + 3.01))
        .allSatisfy(level -> assertThat(level).isCloseTo(-23, within(0.02)));
    assertThat(List.of(sfx.momentary(), sfx.shortTerm(), sfx.integrated()))
        .allSatisfy(level -> assertThat(level).isCloseTo(-23, within(0.1)));
    assertThat(strip(view, "music").peak()).isInfinite();
    rig.render(1);
    assertThat(strip(view, "sfx").peak()).isInfinite();
    assertThat(strip(view, "sfx").heldPeak()).isCloseTo(-23, within(0.02));
  }

  @Test
  void integratedLoudnessIsGatedAndCanStartAgain() {
    Rig rig =
        new Desk()
            .sound("loud", "sfx", Desk.noise(1, 0.5, Desk.frames(2)))
            .sound("quiet", "sfx", Desk.noise(2, 0.02, Desk.frames(6)))
            .open("buses: {}");
    MixerView view = view(rig);
    rig.audio.play("loud");
    rig.audio.play("quiet");
    Waveform heard = new Waveform(rig.out.render(Desk.frames(5)), 2, Desk.RATE);
    double whole = new Loudness(heard).integrated();
    assertThat(strip(view, "master").integrated()).isCloseTo(whole, within(0.05));
    change(view, "{reset: 'loudness'}");
    view.report();
    rig.render(0.8);
    assertThat(strip(view, "master").integrated()).isLessThan(whole - 25);
  }

  @Test
  void theReportIsATreeWithEachBusesEffectsAndSends() {
    Rig rig = tones(BUSES);
    MixerView view = view(rig);
    rig.audio.param("wet", 0.5);
    rig.audio.bus("music").mute(true);
    assertThat(view.report().stream().map(bus -> bus.depth() + bus.name()))
        .startsWith("0master")
        .containsSubsequence("1sfx", "2steps", "1music");
    assertThat(strip(view, "hall").effects())
        .containsExactly(new Insert("gain", Map.of("gain", 0.75)));
    assertThat(strip(view, "steps").sends()).isEqualTo(Map.of("hall", 1.0));
    assertThat(strip(view, "music").silencedBy()).isEqualTo(MixerView.Silencer.GAME);
  }

  @Test
  void aChangeThatMakesNoSenseIsRefused() {
    MixerView view = view(tones(BUSES));
    assertThatThrownBy(() -> change(view, "{bus: 'musik', solo: true}"))
        .hasMessageContaining("music");
    assertThatThrownBy(() -> change(view, "{bus: 'music', volume: -1, mute: true}"))
        .hasMessageContaining("volume");
    assertThat(strip(view, "music").mute()).isFalse();
  }
}
