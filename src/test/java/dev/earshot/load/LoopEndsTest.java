package dev.earshot.load;

import static dev.earshot.load.SequenceFiles.runs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Play;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.score.EventTable;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LoopEndsTest {
  private final TakeFiles files = SequenceFiles.levels(10_000);

  private Rig rig(String fields, String rest) {
    String motor =
        "samples: [{id: 'motor', bus: 'sfx', close: 'b.wav', loop: true, start: 'a', stop: 'c', %s},"
            .formatted(fields);
    return new Rig(files.engine(SequenceFiles.bank("", rest).replace("samples: [", motor)));
  }

  @Test
  void aMotorStartsRunsAndWindsDownUnderOneVoice() {
    Rig rig = rig("", "");
    Voice motor = rig.audio.play("motor");
    assertThat(runs(rig.frames(38_400))).isEqualTo("a10000 b28400");
    motor.stop();
    assertThat(runs(rig.frames(5120))).isEqualTo("~240 c4880");
    motor.stop();
    assertThat(rig.events(SoundEvent.Type.END)).isEmpty();
    assertThat(runs(rig.frames(5120))).isEqualTo("c4880 -240");
    assertThat(rig.events())
        .extracting(SoundEvent::type)
        .containsExactly(SoundEvent.Type.START, SoundEvent.Type.END);
    assertThat(rig.events().get(1).time()).isEqualTo(48_400.0 / Rig.RATE);
  }

  @ParameterizedTest
  @ValueSource(ints = {10_176, 10_240})
  void aStartThatEndsWithABlockIsFollowedToo(int frames) {
    files.put("a.wav", Rig.RATE, frames, frame -> 0.125);
    Rig rig = rig("", "");
    rig.audio.play("motor", Play.defaults().delay(0.008));
    assertThat(runs(rig.frames(384 + frames + 500))).isEqualTo("-384 a" + frames + " b500");
  }

  @Test
  void resampledFilesJoinWithNoSeam() {
    IntToDoubleFunction tone = TakeFiles.sine(441, 44_100);
    files
        .put("a.wav", 44_100, 10_025, tone)
        .put("b.wav", 44_100, 10_000, frame -> tone.applyAsDouble(frame + 10_025));
    Rig rig = rig("", "");
    rig.audio.play("motor");
    float[] heard = rig.render(0.6).left;
    for (int i = 100; i < heard.length; i++) {
      assertThat((double) heard[i])
          .isCloseTo(TakeFiles.sine(441, Rig.RATE).applyAsDouble(i), within(2e-3));
    }
  }

  @Test
  void theLastLapGoesOnIntoTheStop() {
    Rig rig = rig("", "");
    Voice motor = rig.audio.play("motor");
    rig.frames(12_800);
    motor.loop(false).loop(true);
    assertThat(runs(rig.frames(12_800))).isEqualTo("b12800");
    motor.loop(false);
    assertThat(runs(rig.frames(16_000))).startsWith("b4257 ~").endsWith(" c10000 -1600");
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
  }

  @Test
  void itsEndsFollowItsSteering() {
    files
        .put("a.wav", Rig.RATE, Rig.RATE, frame -> 0.25)
        .put("c.wav", Rig.RATE, Rig.RATE, frame -> 0.25);
    Rig rig = rig("", "");
    Voice motor = rig.audio.play("motor");
    rig.frames(1280);
    motor.volume(0.5).rate(2).pause(true);
    assertThat(rig.render(1.024).between(0.01, 1).peak()).isZero();
    motor.pause(false);
    Clip running = rig.render(1.024).between(0.3, 1);
    assertThat(running.peak()).isCloseTo(0.125, within(0.03));
    assertThat(Clip.rms(running.left)).isCloseTo(0.125, within(1e-3));
    motor.stop();
    Clip stopping = rig.render(1);
    assertThat(Clip.rms(stopping.between(0.1, 0.49).left)).isCloseTo(0.125, within(1e-3));
    assertThat(stopping.between(0.51, 1).peak()).isZero();
  }

  @Test
  void aStopDuringTheStartLeavesTheLoopOut() {
    Rig rig = rig("", "");
    Voice motor = rig.audio.play("motor");
    rig.frames(1280);
    motor.stop();
    assertThat(runs(rig.frames(20_000))).isEqualTo("~240 c9760 -10000");
  }

  @Test
  void stopAllLeavesNoStopAndCutsOneShort() {
    Rig rig = rig("", "");
    rig.audio.play("motor");
    Voice second = rig.audio.play("motor");
    rig.frames(12_800);
    second.stop();
    rig.frames(1280);
    rig.audio.stopAll(0);
    assertThat(rig.render(0.3).between(0.006, 0.3).peak()).isZero();
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(2);
  }

  @Test
  void aSynthesizedLoopOverlapsItsEnds() {
    Rig rig =
        rig(
            "",
            "loops: [{id: 'hum', bus: 'sfx', source: {kind: 'osc', frequency: 1000}, volume: 0.2, start: 'a', stop: 'c', overlap: 0.1}]");
    Voice hum = rig.audio.play("hum");
    Clip start = rig.render(0.512);
    assertThat(start.between(0, 0.1).amplitudeAt(1000)).isLessThan(1e-4);
    assertThat(start.between(0.148, 0.168).amplitudeAt(1000)).isCloseTo(0.1, within(0.01));
    assertThat(start.between(0.21, 0.25).amplitudeAt(1000)).isCloseTo(0.2, within(0.01));
    hum.stop();
    assertThat(rig.render(0.1).between(0.04, 0.06).amplitudeAt(1000)).isCloseTo(0.1, within(0.01));
  }

  @Test
  void theEndsKeepTheirBalanceWithALoopThatHasAVolumeOfItsOwn() {
    String bank =
        "loops: [{id: 'hum', bus: 'sfx', source: {kind: 'osc', frequency: 1000}, volume: 0.2, start: 'a'}]";
    Rig own = rig("", bank);
    own.audio.play("hum");
    Rig halved = rig("", bank);
    halved.audio.play("hum", Play.defaults().volume(0.1));
    assertThat(halved.render(0.1).peak() / own.render(0.1).peak()).isCloseTo(0.5, within(1e-3));
  }

  @Test
  void oneOutOfEarshotGoesWithout() {
    Rig rig = rig("", "");
    Voice motor = rig.audio.play("motor", Play.defaults().distance(1e6));
    assertThat(motor.isVirtual()).isTrue();
    motor.stop();
    assertThat(rig.render(0.3).peak()).isZero();
    assertThat(rig.events(SoundEvent.Type.END)).hasSize(1);
  }

  @Test
  void anEventTableKeepsOneVoiceForEachObject() {
    Rig rig =
        rig(
            "",
            """
            events: {on: {start: 'motor', for: {arg: 'car'}}, off: {stop: 'motor', for: {arg: 'car'}}, allOff: {stop: 'motor'},
              rev: {steer: 'motor', for: {arg: 'car'}, volume: {arg: 'load'}, position: [{arg: 'x'}, 0, 0]}}
            """);
    EventTable table = EventTable.of(rig.audio);
    table.emit("on", Map.of("car", 1));
    table.emit("on", Map.of("car", 1L));
    table.emit("on", Map.of("car", "truck"));
    assertThat(runs(rig.frames(12_800))).isEqualTo("b10000 c2800");
    table.emit("off", Map.of("car", 1.0));
    assertThat(runs(rig.frames(12_800))).isEqualTo("~10000 b2800");
    table.emit("rev", Map.of("car", "truck", "load", 0.5, "x", 2));
    Clip steered = rig.render(1).between(0.5, 1);
    assertThat(Clip.peak(steered.right))
        .isBetween(0.1, 0.18)
        .isGreaterThan(3 * Clip.peak(steered.left));
    assertThat(Log.during(() -> table.emit("off")))
        .singleElement()
        .asString()
        .contains("needs an object for \"car\"");
    table.emit("allOff");
    rig.render(0.3);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void anEventTableRunsPlaylistsAndScatterers() {
    Rig rig =
        rig(
            "",
            """
            playlists: [{id: 'list', tracks: ['a', 'b']}], scatters: [{id: 'gun', sounds: ['c'], every: {param: 'gap'}}],
            events: {title: {start: 'list'}, next: {steer: 'list', skip: true}, cease: {stop: 'gun'},
              fire: {stop: 'list', start: 'gun', params: {gap: 0.25}}}
            """);
    EventTable table = EventTable.of(rig.audio);
    table.emit("title");
    rig.frames(1280);
    table.emit("next");
    assertThat(runs(rig.frames(2560))).matches("~\\d+ b\\d+");
    table.emit("fire");
    assertThat(runs(rig.frames(12_800))).matches("~\\d+ c\\d+ -2000 c800");
    table.emit("cease");
    assertThat(runs(rig.frames(30_000))).isEqualTo("c9200 -20800");
    assertThat(rig.audio.isIdle()).isTrue();
  }
}
