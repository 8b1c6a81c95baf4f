package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Plays that come before their files, on an output that keeps to the clock. */
@Timeout(120)
class WaitingPlaysTest {
  private static final String BANK =
      """
      {sounds: [{id: 'beep', bus: 'world', duration: 0.3, layers: [
         {source: {kind: 'osc', frequency: 900}, envelope: [[0, 0.25, 'set']]}]},
         {id: 'layered', bus: 'world', duration: 0.3, layers: [
           {source: {kind: 'osc', frequency: 900}, envelope: [[0, 0.25, 'set']]},
           {source: {kind: 'sample', url: 'count.wav'}, envelope: [[0, 1, 'set']]}]}],
       loops: [{id: 'car', bus: 'world', layers: [
         {source: {kind: 'sample', url: 'tone.wav', rate: {param: 'rpm', scale: 0.001}}},
         {source: {kind: 'sample', url: 'count.wav'}, gain: 0}]},
         {id: 'wreck', bus: 'world', layers: [
           {source: {kind: 'sample', url: 'tone.wav'}}, {source: {kind: 'sample', url: 'gone.wav'}}]}],
       samples: [
         {id: 'step', bus: 'world', pitch: 0, close: 'count.wav'},
         {id: 'long', bus: 'world', pitch: 0, close: 'long.wav'},
         {id: 'line', bus: 'dialogue', pitch: 0, close: 'count.wav'},
         {id: 'song', bus: 'music', pitch: 0, close: 'count.wav'},
         {id: 'rain', bus: 'world', pitch: 0, loop: true, close: 'count.wav'},
         {id: 'tone', bus: 'world', pitch: 0, close: 'tone.wav'},
         {id: 'lost', bus: 'world', close: 'gone.wav'}],
       sets: [{id: 'both', play: 'all', variants: ['beep', 'tone']}]}
      """;

  private final TakeFiles files =
      new TakeFiles()
          .tone("tone.wav", 200, 0.5)
          .put("count.wav", Rig.RATE, 24_000, TakeFiles.counter())
          .put("long.wav", Rig.RATE, 5 * Rig.RATE, TakeFiles.counter());
  private final ClockedOutput out = new ClockedOutput(2);
  private final List<String> events = new ArrayList<>();
  private Audio audio;

  /** With {@code warm}, a file of the same format has loaded before. */
  private void open(boolean warm) {
    String first = warm ? "{samples: [{id: 'w', bus: 'ui', close: 'tone.wav'}]}" : "{}";
    audio = files.engine(first).output(out).open();
    audio.onEvent(this::note);
    audio.loading().await();
    files.gate = new CountDownLatch(1);
    audio.addBank(files.bank(BANK));
  }

  private void note(SoundEvent event) {
    events.add(event.type() + event.reason().map(why -> " " + why).orElse(""));
  }

  private void letIn() {
    files.gate.countDown();
    audio.loading().await();
  }

  @AfterEach
  void close() {
    files.gate.countDown();
    audio.close();
  }

  @Test
  void aRecipeWaitsForItsRecordingAndAllItsLayersStartTogether() {
    open(true);
    Voice voice = audio.play("layered");
    assertThat(Clip.peak(out.blocks(100))).isZero();
    letIn();
    Clip clip = Clip.ofInterleaved(out.blocks(100));
    assertThat(voice.refusal()).isEmpty();
    assertThat(clip.amplitudeAt(900)).isCloseTo(0.25, within(0.005));
    // At each whole cycle of the oscillator only the counter is left.
    assertThat(TakeFiles.frameOf(clip.left[1600])).isCloseTo(1600, within(50));
  }

  @Test
  void aRecipeWhoseRecordingComesTooLateIsDropped() {
    open(true);
    Voice voice = audio.play("layered");
    out.blocks(300);
    letIn();
    assertThat(Clip.peak(out.blocks(10))).isZero();
    assertThat(voice.refusal()).contains(Refusal.NOT_LOADED);
  }

  @Test
  void aLoopOfRecordingsIsDroppedIfOneFails() {
    open(true);
    Voice voice = audio.play("wreck");
    letIn();
    assertThat(Clip.peak(out.blocks(10))).isZero();
    assertThat(voice.refusal()).contains(Refusal.NOT_LOADED);
  }

  @Test
  void aLoopOfRecordingsWaitsForAllAndStartsAsItWasSteered() {
    open(true);
    Voice voice = audio.play("car", Play.defaults().param("rpm", 1000));
    assertThat(Clip.peak(out.blocks(1500))).isZero();
    voice.param("rpm", 2500);
    letIn();
    Clip clip = Clip.ofInterleaved(out.blocks(450));
    assertThat(clip.between(0.02, 0.1).pitch()).isCloseTo(500, within(2.0));
    assertThat(clip.between(1, 1.2).amplitudeAt(500)).isCloseTo(0.5, within(0.005));
  }

  @ParameterizedTest
  @CsvSource({
    "step, true, 0",
    "step, true, 0.45",
    "step, false, 2.9",
    "long, true, 2.4",
    "line, true, 8",
    "song, true, 8",
    "rain, true, 8"
  })
  void itStartsFromTheTopOnceItsFileIsIn(String id, boolean warm, double wait) {
    open(warm);
    Voice voice = audio.play(id);
    assertThat(out.render(wait).peak()).isZero();
    assertThat(voice.isPlaying()).isTrue();
    letIn();
    assertThat(TakeFiles.frameOf(out.render(0.1).left[4000])).isEqualTo(4000);
    assertThat(voice.refusal()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"step, true, 0.55", "step, false, 3.1", "long, true, 2.6", "lost, true, 0"})
  void anEffectThatIsTooLateOrHasNoFileIsDroppedWithAReason(String id, boolean warm, double wait) {
    open(warm);
    Voice voice = audio.play(id);
    out.render(wait);
    letIn();
    assertThat(out.render(0.1).peak()).isZero();
    assertThat(voice.refusal()).contains(Refusal.NOT_LOADED);
    audio.update();
    assertThat(events).containsExactly("START", "REFUSED NOT_LOADED", "END");
  }

  @Test
  void anEffectWhoseFileNeverComesEndsButNotOneThatIsSentToMusic() {
    open(true);
    Voice effect = audio.play("step");
    Voice music = audio.play("step", Play.defaults().bus("music"));
    out.render(3.1);
    assertThat(List.of(effect.isPlaying(), music.isPlaying())).containsExactly(false, true);
  }

  @Test
  void itsDelayIsKeptAndIsNoLateness() {
    open(true);
    audio.play("tone", Play.defaults().delay(1));
    audio.play("step", Play.defaults().delay(1));
    Clip before = out.render(0.8);
    letIn();
    Clip clip = before.then(out.render(0.5));
    assertThat(clip.firstSound()).isCloseTo(Rig.RATE, within(2));
  }

  @Test
  void itCanBeSteeredAndPausedAndAPauseIsNoLateness() {
    open(true);
    Voice voice = audio.play("step").volume(0.5).seek(0.1).pause(true);
    out.render(4);
    letIn();
    assertThat(out.render(0.1).peak()).isZero();
    voice.pause(false);
    assertThat(TakeFiles.frameOf(2 * out.render(0.1).left[4000])).isEqualTo(4800 + 4000);
  }

  @Test
  void aFadeThatWasAskedForMeanwhileIsHeardWhole() {
    open(false);
    Voice voice = audio.play("tone", Play.defaults().volume(0));
    out.render(1);
    voice.fade(1, 0.4);
    out.render(0.2);
    letIn();
    assertThat(out.render(0.25).between(0.15, 0.25).amplitudeAt(200)).isCloseTo(0.25, within(0.01));
  }

  @Test
  void stopAndStopAllEndIt() {
    open(true);
    Voice stopped = audio.play("step");
    stopped.stop(1);
    assertThat(stopped.isPlaying()).isFalse();
    List<Voice> rest = List.of(audio.play("step"), audio.play("song"), audio.play("rain"));
    audio.stopAll(0);
    assertThat(rest).noneMatch(Voice::isPlaying);
    letIn();
    assertThat(out.render(0.2).peak()).isZero();
  }

  @Test
  void thePartsOfASetStartTogether() {
    open(false);
    audio.play("both");
    assertThat(out.render(0.4).peak()).isZero();
    letIn();
    Clip clip = out.render(0.3);
    assertThat(clip.amplitudeAt(900)).isCloseTo(0.25, within(0.005));
    assertThat(clip.amplitudeAt(200)).isCloseTo(0.5, within(0.005));
  }

  @Test
  void thePlayedFileJumpsTheQueue() {
    IntStream.range(0, 500).forEach(i -> files.copy("tone.wav", "slow" + i + ".wav"));
    String slow =
        IntStream.range(0, 500)
            .mapToObj(i -> "{id: 's%d', bus: 'ui', close: 'slow%d.wav'},".formatted(i, i))
            .collect(Collectors.joining());
    files.gate = new CountDownLatch(1);
    files.gated = name -> name.startsWith("slow");
    audio =
        files
            .engine("{samples: [" + slow + "{id: 'z', bus: 'ui', pitch: 0, close: 'tone.wav'}]}")
            .output(out)
            .open();
    Voice voice = audio.play("z");
    LoadingTest.awaitState(() -> voice.length().isPresent());
    assertThat(files.atTheGate.get()).isLessThan(64);
    assertThat(out.render(0.3).amplitudeAt(200)).isCloseTo(0.5, within(0.002));
  }
}
