package dev.earshot.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.cue.CueSound;
import dev.earshot.cue.SoundView;
import dev.earshot.support.Clip;
import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** What a play leaves for the collector, once earlier voices have ended. */
class PlayGarbageTest {
  private static final int PLAYS = 32;

  private final OfflineOutput out = OfflineOutput.stereo(48_000);

  private static long allocated() {
    return ((ThreadMXBean) ManagementFactory.getThreadMXBean()).getCurrentThreadAllocatedBytes();
  }

  /** The bytes for each play of the last of several rounds. */
  private long garbage(Audio audio, Runnable plays) {
    HotSpotDiagnosticMXBean jvm =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    assumeTrue(
        jvm.getVMOption("UseCompressedOops").getValue().equals("true"), "references of 4 bytes");
    long bytes = 0;
    for (int round = 0; round < 50; round++) {
      audio.stopAll(0);
      out.render(1024);
      assertThat(audio.stats().voices()).isZero();
      long before = allocated();
      plays.run();
      bytes = allocated() - before;
    }
    return bytes / PLAYS;
  }

  @Test
  void aCueWithinItsGapAllocatesOnlyItsOptions() {
    try (Audio audio = Audio.builder().output(out).open()) {
      long[] counter = {0};
      CueSound sound = CueSound.of("scream_hoarse").cooldown(600).pitchJitter(0.05).louder(2, 16);
      SoundView<long[]> view =
          SoundView.<long[]>builder(audio).cue("hit", c -> c[0], cue -> cue.plays(sound)).build();
      Runnable rises =
          () -> {
            for (int i = 0; i < PLAYS; i++) {
              counter[0]++;
              view.poll(counter);
            }
          };
      assertThat(garbage(audio, rises)).isLessThan(160);
      assertThat(audio.stats().started()).isOne();
    }
  }

  @Test
  void aVoiceThatFollowsOthersSoundsAsTheFirstWould() {
    assertThat(shotAfter(true)).containsExactly(shotAfter(false));
  }

  /** The others end fading or paused. */
  private static float[] shotAfter(boolean others) {
    OfflineOutput out = OfflineOutput.stereo(48_000);
    SoundBank bank =
        SoundBank.parse(
            "{id: 'beep', bus: 'world', duration: 0.1, pan: true, layers: [{source: {kind: 'osc', wave: 'sine', frequency: 440}, envelope: [[0, 0.5, 'set']]}]}");
    try (Audio audio = Audio.builder().bank(bank).mix("dry").output(out).open()) {
      for (int i = 0; others && i < 4; i++) {
        Voice voice = audio.play("beep", Play.at(i - 3, 0, 1).fadeIn(1).rate(1.5));
        voice.fade(0.1, 2).pause(i % 2 == 0).stop(i);
      }
      out.render(2048);
      audio.stopAll(0);
      out.render(96 * 1024);
      audio.play("beep", Play.at(2, 0, 0).seed(1));
      float[] heard = out.render(8192);
      assertThat(Clip.peak(heard)).isGreaterThan(0.1);
      return heard;
    }
  }

  @Test
  void aPlayReusesWhatEndedVoicesLeft() {
    SoundBank bank =
        SoundBank.shipped("library").with(SoundBank.parse("{groups: {undead_voice: {}}}"));
    try (Audio audio = Audio.builder().bank(bank).mix("dry").output(out).open()) {
      Play play = Play.at(12, 0, 0);
      Runnable plays =
          () -> {
            for (int i = 0; i < PLAYS; i++) {
              audio.play("scream_hoarse", play);
            }
          };
      // Compiled, it is under 2,048; the interpreter also allocates what does not escape.
      assertThat(garbage(audio, plays)).isLessThan(2_300);
      assertThat(audio.stats().refused()).isZero();
    }
  }
}
