package dev.earshot.score;

import static dev.earshot.score.Tones.LEVEL;
import static dev.earshot.score.Tones.loop;
import static dev.earshot.score.Tones.shot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.SoundEvent;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DialogueTest {
  private static final String BANK =
      """
      {"loops": [%s, %s, %s], "sounds": [%s, %s],
       "scores": [{"id": "theme", "stems": [{"sound": "pad"}]},
                  {"id": "bed", "bus": "weather", "stems": [{"sound": "sea"}]}]}
      """
          .formatted(
              loop("pad", "music", 1000),
              loop("sea", "ambience", 1500),
              loop("mill", "world", 2000),
              shot("one", "world", 3000, 1),
              shot("two", "dialogue", 4000, 1));

  private final Rig rig = new Rig(Rig.builder(BANK).fallback("two"));
  private final Dialogue dialogue = Dialogue.of(rig.audio);

  DialogueTest() {
    Scores.of(rig.audio).start("theme");
    Scores.of(rig.audio).start("bed");
    rig.audio.play("mill");
    rig.render(2);
  }

  /** Renders as a game does, with an update each frame. */
  private Clip run(double seconds) {
    Clip clip = rig.frames(0);
    for (long frame = Math.round(seconds * 50); frame > 0; frame--) {
      clip = clip.then(rig.render(0.02));
      rig.audio.update();
    }
    return clip;
  }

  private static void assertShare(Clip clip, double hertz, double from, double to, double share) {
    for (double t = from; t + 0.02 <= to + 1e-9; t += 0.02) {
      assertThat(clip.between(t, t + 0.02).amplitudeAt(hertz) / LEVEL)
          .as("%s Hz at %.2f s", hertz, t)
          .isCloseTo(share, within(0.004));
    }
  }

  private List<String> captions() {
    return rig.events(SoundEvent.Type.CAPTION).stream()
        .map(event -> event.text().orElseThrow())
        .toList();
  }

  @Test
  void bedsAndScoreSitAtFourTenthsUnderALineAndComeBack() {
    dialogue.say("Crow", "Up.", "one");
    assertThat(dialogue.speaking()).contains("one");
    Clip clip = run(2.5);
    for (double hertz : new double[] {1000, 1500}) {
      assertShare(clip, hertz, 0.2, 1, 0.4);
      assertShare(clip, hertz, 2, 2.5, 1);
    }
    assertShare(clip, 2000, 0, 2.5, 1);
    assertShare(clip, 3000, 0, 0.98, 1);
    assertThat(dialogue.speaking()).isEmpty();
    SoundEvent caption = rig.events(SoundEvent.Type.CAPTION).get(0);
    assertThat(
            List.of(caption.sound(), caption.speaker().orElseThrow(), caption.text().orElseThrow()))
        .containsExactly("one", "Crow", "Up.");
  }

  @Test
  void overlappingLinesNeitherDuckTwiceNorLetGoEarly() {
    dialogue.say("Crow", "One.", "one");
    Clip clip = run(0.6);
    dialogue.sayOver("Gull", "Two.", "two");
    assertThat(dialogue.speaking()).contains("two");
    clip = clip.then(run(2.2));
    assertShare(clip, 3000, 0.7, 0.98, 1);
    assertShare(clip, 4000, 0.7, 1.58, 1);
    assertShare(clip, 1000, 0.2, 1.6, 0.4);
    assertShare(clip, 1000, 2.6, 2.8, 1);
  }

  @Test
  void aLineInterruptsWithTheDuckingHeld() {
    dialogue.say("Crow", "One.", "one");
    Clip clip = run(0.4);
    dialogue.say("Gull", "Two.", "two");
    clip = clip.then(run(1));
    assertShare(clip, 3000, 0.46, 1.4, 0);
    assertShare(clip, 1000, 0.2, 1.4, 0.4);
    assertThat(captions()).containsExactly("One.", "Two.");
  }

  @Test
  void queuedLinesFollowInOrderAndAQuietOneGetsTimeToBeRead() {
    dialogue.queue("Crow", "One.", "one");
    dialogue.queue("Crow", "Two.", "two");
    dialogue.queue("Crow", "Thirty characters, no more....", "");
    dialogue.queue("Crow", "Last.", "one");
    assertThat(dialogue.queued()).isEqualTo(3);
    Clip clip = run(4.2);
    assertShare(clip, 4000, 0, 0.98, 0);
    assertShare(clip, 4000, 1.06, 1.98, 1);
    assertThat(clip.between(0.98, 1.06).amplitudeAt(1000) / LEVEL).isLessThan(0.42);
    List<SoundEvent> events = rig.events(SoundEvent.Type.CAPTION);
    double[] expected = {2, 3, 4, 6};
    assertThat(events.stream().mapToDouble(SoundEvent::time).toArray())
        .containsExactly(expected, within(0.08));
  }

  @Test
  void aKeyWithNoClipIsCaptionedAndReportedAndDucksNothing() {
    List<String> warnings =
        Log.during(
            () -> {
              dialogue.say("Crow", "Late.", "lost_late");
              dialogue.say("Crow", "Late again.", "lost_late");
              dialogue.say("", "Endless.", "pad");
            });
    assertThat(dialogue.speaking()).isEmpty();
    Clip clip = run(0.5);
    assertShare(clip, 1000, 0, 0.5, 1);
    assertShare(clip, 4000, 0, 0.5, 0);
    assertThat(captions()).containsExactly("Late.", "Late again.", "Endless.");
    assertThat(warnings).hasSize(2);
    assertThat(warnings.get(0)).contains("lost_late", "no clip");
  }

  @Test
  void aClipThatFailsIsCaptionedAndReported(@TempDir Path folder) throws IOException {
    Files.writeString(folder.resolve("bad.wav"), "not audio");
    Rig broken =
        Tones.rig(
            folder,
            "{\"samples\": [{\"id\": \"bad\", \"bus\": \"dialogue\", \"close\": \"bad.wav\"}]}");
    Dialogue.of(broken.audio).say("Crow", "Up.", "bad");
    assertThat(broken.events())
        .extracting(SoundEvent::type)
        .containsExactly(SoundEvent.Type.REFUSED, SoundEvent.Type.CAPTION);
    assertThat(broken.audio.loading().failures()).hasSize(1);
  }

  @Test
  void aMutedPausedOrStoppedGameLosesNoCaption() {
    rig.audio.bus("master").mute(true);
    dialogue.say("Crow", "Muted.", "one");
    rig.audio.pause(true);
    dialogue.say("Crow", "Paused.", "one");
    dialogue.queue("Crow", "Skipped.", "two");
    dialogue.stop();
    assertThat(dialogue.speaking()).isEmpty();
    rig.audio.close();
    dialogue.say("Crow", "Closed.", "two");
    assertThat(captions()).containsExactly("Muted.", "Paused.", "Skipped.", "Closed.");
  }

  @Test
  void theAmountTimesAndBusesAreSettings() {
    dialogue.ducking(
        Ducking.defaults().buses("sfx", "world", "master").gain(0.25).attack(0.02).release(0.1));
    Dialogue.of(rig.audio).say("Crow", "Up.", "one");
    Clip clip = run(1.4);
    assertShare(clip, 2000, 0.04, 1, 0.25);
    assertShare(clip, 2000, 1.14, 1.4, 1);
    assertShare(clip, 1000, 0, 1.4, 1);
    assertShare(clip, 3000, 0, 0.98, 1);
  }
}
