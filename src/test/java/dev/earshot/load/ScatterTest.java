package dev.earshot.load;

import static dev.earshot.load.SequenceFiles.clicks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.DoubleSummaryStatistics;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class ScatterTest {
  private final TakeFiles files = SequenceFiles.levels(Rig.RATE);

  private Rig rig(String fields) {
    return rig("", "sounds: ['click'], " + fields);
  }

  private Rig rig(String samples, String fields) {
    return new Rig(
        files.engine(SequenceFiles.bank(samples, "scatters: [{id: 's', %s}]".formatted(fields))));
  }

  private static int[] intervals(int[] frames) {
    return IntStream.range(1, frames.length).map(i -> frames[i] - frames[i - 1]).toArray();
  }

  @Test
  void aMachineGunIsExactToTheFrame() {
    Rig rig = rig("every: 0.0731");
    rig.audio.play("s");
    Clip clip = rig.render(20);
    assertThat(clicks(clip))
        .isEqualTo(
            IntStream.range(0, 274).map(i -> (int) Math.round(i * 0.0731 * Rig.RATE)).toArray());
    assertThat(IntStream.of(clicks(clip)).mapToDouble(i -> clip.left[i]).distinct())
        .containsExactly(0.5);
    assertThat(rig.events()).hasSize(1);
  }

  @Test
  void timesAreSeededAndWithinTheRange() {
    Function<Long, int[]> times =
        seed -> {
          Rig rig = rig("every: [0.1, 0.4]");
          rig.audio.play("s", Play.defaults().seed(seed));
          return clicks(rig.render(30));
        };
    IntSummaryStatistics seen = IntStream.of(intervals(times.apply(1L))).summaryStatistics();
    assertThat(seen.getMin()).isBetween(4799, 5500);
    assertThat(seen.getMax()).isBetween(18_500, 19_201);
    assertThat(times.apply(1L)).isEqualTo(times.apply(1L)).isNotEqualTo(times.apply(2L));
  }

  @Test
  void everyFollowsAParameterAtOnce() {
    Rig rig = rig("every: {param: 'gap'}");
    Voice voice = rig.audio.play("s");
    assertThat(rig.render(1.024).peak()).isZero();
    rig.audio.param("gap", 100);
    assertThat(clicks(rig.render(1.024))).containsExactly(0);
    rig.audio.param("gap", 0.1);
    int[] fast = clicks(rig.render(1.024));
    assertThat(fast[0]).isBetween(4700, 4800);
    assertThat(intervals(fast)).hasSize(9).containsOnly(4800);
    voice.param("gap", 0.25);
    assertThat(intervals(clicks(rig.render(2)))).hasSize(7).containsOnly(12_000);
  }

  /** How far right each sound is, from -1 to 1. */
  private static double[] sides(Clip clip) {
    return IntStream.range(0, clip.left.length / 4800)
        .mapToObj(i -> clip.between(i / 10.0, (i + 1) / 10.0))
        .mapToDouble(
            one ->
                (Clip.rms(one.right) - Clip.rms(one.left))
                    / (Clip.rms(one.right) + Clip.rms(one.left)))
        .toArray();
  }

  @Test
  void soundsFallRoundTheListenerOrRoundItsPosition() {
    Rig rig = rig("every: 0.1, distance: [3, 8]");
    rig.audio.listener(new Vector3f(5000, 0, 0), 0);
    Voice voice = rig.audio.play("s");
    DoubleSummaryStatistics round = DoubleStream.of(sides(rig.render(8))).summaryStatistics();
    assertThat(round.getMin()).isLessThan(-0.6);
    assertThat(round.getMax()).isGreaterThan(0.6);
    assertThat(round.getAverage()).isCloseTo(0, within(0.2));

    // Those that were built ahead come along.
    rig.audio.listener(new Vector3f(-5000, 0, 0), 0);
    assertThat(rig.render(0.8).between(0.4, 0.8).peak()).isGreaterThan(0.1);
    voice.position(new Vector3f(-5020, 0, 0));
    assertThat(DoubleStream.of(sides(rig.render(4))).skip(2)).allMatch(side -> side < -0.6);
  }

  @Test
  void itStandsStillInAPause() {
    Rig rig = rig("every: 0.1");
    rig.audio.play("s");
    rig.frames(2560);
    rig.audio.pause(true);
    assertThat(rig.render(3.2).peak()).isZero();
    rig.audio.pause(false);
    int[] after = clicks(rig.render(2));
    assertThat(after[0]).isBetween(4800 - 2560 - 256, 4800 - 2560);
    assertThat(intervals(after)).containsOnly(4800);
  }

  @Test
  void afterLoopFalseItRingsOut() {
    Rig rig = rig("", "sounds: ['a'], every: 0.75");
    Voice voice = rig.audio.play("s");
    rig.frames(38_400);
    voice.loop(false);
    assertThat(SequenceFiles.runs(rig.frames(48_000))).isEqualTo("b9600 a36000 -2400");
    assertThat(rig.events(SoundEvent.Type.END)).extracting(SoundEvent::time).containsExactly(1.75);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"note: '' | voices: 2", "choke: {voices: 2} | note: ''"})
  void theOldestSoundGivesWay(String samples, String fields) {
    Rig rig = rig(samples, "sounds: ['a'], every: 0.1, " + fields);
    rig.audio.play("s");
    assertThat(SequenceFiles.runs(rig.render(1).between(0.84, 0.89))).isEqualTo("b2400");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"maxDistance: 10 | note: ''", "group: 'near' | groups: {near: {maxDistance: 10}}"})
  void aSoundIsNotScatteredBeyondItsMaxDistance(String samples, String rest) {
    String bank =
        SequenceFiles.bank(samples, rest + ", scatters: [{id: 's', sounds: ['a'], every: 0.1}]");
    for (float metres : new float[] {9, 11}) {
      Rig rig = new Rig(files.engine(bank));
      rig.audio.play("s", Play.at(metres, 0, 0));
      assertThat(rig.render(0.5).peak() > 0).as("heard at %s m", metres).isEqualTo(metres < 10);
    }
  }

  @Test
  void overTheCapOnLoopsOnlyTheNearestAreHeard() {
    String bank = SequenceFiles.bank("", "scatters: [{id: 's', sounds: ['click'], every: 0.1}]");
    Rig rig = new Rig(files.engine(bank).maxLoops(2));
    List<Voice> voices =
        IntStream.range(0, 5)
            .mapToObj(i -> rig.audio.play("s", Play.at(0, 0, i - 6).delay(0.01 * i)))
            .toList();
    rig.render(2);
    // Each scatterer's clicks come at its own hundredth of every tenth of a second.
    assertThat(IntStream.of(clicks(rig.render(1))).map(frame -> frame % 4800 / 480).distinct())
        .containsExactlyInAnyOrder(3, 4);
    voices.get(4).stop();
    rig.render(2);
    assertThat(IntStream.of(clicks(rig.render(1))).map(frame -> frame % 4800 / 480).distinct())
        .containsExactlyInAnyOrder(2, 3);
    assertThat(voices.get(0).isPlaying()).isTrue();
  }

  @Test
  void eachSoundIsCaptionedAsItStarts() {
    Rig rig = rig("caption: 'Tweet'", "sounds: ['a'], every: 0.5, distance: 5");
    rig.audio.play("s");
    rig.render(1.2);
    List<SoundEvent> captions = rig.events(SoundEvent.Type.CAPTION);
    assertThat(captions).hasSize(3).allMatch(caption -> caption.direction().isPresent());
    assertThat(captions.get(2).time()).isCloseTo(1, within(0.02));
  }

  @Test
  void itEndsWithStopAllAndWithItsBank() {
    Rig rig = rig("every: 0.05");
    rig.audio.play("s");
    rig.render(0.52);
    rig.audio.stopAll(0);
    assertThat(rig.render(2).peak()).isZero();
    assertThat(rig.audio.isIdle()).isTrue();

    SoundBank level =
        files.bank(
            SequenceFiles.bank("", "scatters: [{id: 'level', sounds: ['click'], every: 0.1}]"));
    rig.audio.addBank(level);
    Voice voice = rig.audio.play("level");
    rig.audio.removeBank(level);
    rig.render(1.2);
    assertThat(voice.isPlaying()).isFalse();
  }

  @Test
  void anHourOfItAndOfAPlaylistHoldsConstantMemory() {
    int rate = 8000;
    files
        .put("a.wav", rate, 9000, TakeFiles.sine(300, rate))
        .copy("a.wav", "b.wav")
        .copy("a.wav", "c.wav");
    String bank =
        SequenceFiles.bank(
            "stream: true",
            """
            playlists: [{id: 'list', tracks: ['a', 'b', 'c'], order: 'shuffle', repeat: true, crossfade: 0.1}],
            scatters: [{id: 's', sounds: ['click'], every: [0.1, 0.4], distance: [1, 9]}]
            """);
    OfflineOutput out = OfflineOutput.stereo(rate);
    try (Audio audio = files.engine(bank).output(out).open()) {
      Voice list = audio.play("list");
      Voice scatter = audio.play("s");
      float[] minute = new float[2 * 60 * rate];
      out.render(minute);
      long early = heapInUse();
      for (int i = 1; i < 60; i++) {
        out.render(minute);
      }
      // Room for two streams' rings, but not for 100 bytes of each of the 17,000 voices.
      assertThat(heapInUse() - early).isLessThan(1_500_000);
      assertThat(Clip.peak(minute)).isGreaterThan(0.4);
      assertThat(list.isPlaying() && scatter.isPlaying()).isTrue();
      assertThat(files.stillOpen.get()).isLessThan(4);
    }
  }

  private static long heapInUse() {
    System.gc();
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
