package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.Voice;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.space.LevelBuilder;
import dev.earshot.space.Portal;
import dev.earshot.space.Room;
import dev.earshot.spi.Effect;
import dev.earshot.spi.Mix;
import dev.earshot.support.Clip;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Rig;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.joml.Vector3f;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an output is given to play while the JVM stands still. */
@Timeout(120)
class ForecastTest {
  private static final int BLOCK = 2 * Mix.BLOCK_FRAMES;
  private static final int REACH = (int) (Mix.FORECAST_SECONDS * Rig.RATE / Mix.BLOCK_FRAMES);

  private static final String BANK =
      """
      {buses: {radio: {parent: 'sfx', effects: [%s], sends: {hall: 0.4}},
               hall: {effects: [{type: 'lowpass', frequency: 900}]},
               world: {duck: [{by: 'music', gain: 0.5, attack: 2}]}},
       snapshots: {under: {music: {volume: 0.3, lowpass: 400}}},
       sounds: [
        {id: 'shot', bus: 'sfx', duration: 1, layers: [
          {source: {kind: 'noise'}, envelope: [[0, 0.2, 'set']]}]},
        {id: 'drone', bus: 'world', duration: 4, layers: [
          {source: {kind: 'osc', wave: 'square', frequency: {from: 90, to: 700, curve: 'exp'}}, wet: 0.5,
           envelope: [[0, 0.01, 'set'], [0.6, 0.2, 'exp'], ['1d', 0, 'linear']]},
          {at: 0.5, source: {kind: 'noise'}, envelope: [[0, 0.1, 'set']]}]}],
       loops: [
        {id: 'motor', bus: 'world', source: {kind: 'osc', wave: 'sawtooth', frequency: {param: 'rpm', scale: 50, add: 80}},
         filters: [{type: 'lowpass', frequency: 700, q: 4}],
         modulators: [{target: 'frequency', rate: 5, depth: 10}, {target: 'gain', rate: 9, depth: 0.1, base: 0.2}]},
        {id: 'car', bus: 'world', source: {kind: 'sample', url: 'b.wav', rate: 1.3},
         modulators: [{target: 'frequency', rate: 5, depth: 0.1}]},
        {id: 'bed', bus: 'ambience', bed: true, volume: 0.2, layers: [
          {source: {kind: 'noise'}}, {source: {kind: 'osc'}}, {source: {kind: 'sample', url: 'b.wav'}}]},
        {id: 'wind', bus: 'ambience', source: {kind: 'noise'}, filters: [{type: 'bandpass', frequency: 500}]}],
       samples: [
        {id: 'song', bus: 'music', close: ['song.wav']},
        {id: 'streamed', bus: 'music', close: ['long.wav'], stream: true},
        {id: 'chain', bus: 'ambience', close: ['a.wav', 'b.wav', 'c.wav'], loop: {crossfade: 0.05}}],
       scores: [{id: 'calm', stems: [{sound: 'motor'}]},
                {id: 'war', intro: {sound: 'song', seconds: 0.5}, stems: [{sound: 'wind'}]}]}
      """;

  private final TakeFiles files =
      new TakeFiles()
          .put(
              "song.wav", 44_100, 200_000, TakeFiles.sine(440, 44_100), TakeFiles.sine(661, 44_100))
          .tone("long.wav", 330.3, 12)
          .tone("a.wav", 200, 0.15)
          .tone("b.wav", 300, 0.2)
          .tone("c.wav", 500, 0.12)
          .put("hall.wav", Rig.RATE, 30_000, frame -> 0.01 * Math.sin(0.001 * frame * frame));

  private final ClockedOutput out = new ClockedOutput(2);
  private Audio audio;

  /** The forecast as an output would keep it, from the mix's first frame on. */
  private final float[] foreseen = new float[4000 * BLOCK];

  private int position;
  private int pulled;

  private Audio open(String effects, ClockedOutput output) {
    Audio opened = files.engine(BANK.formatted(effects)).mix("art_scene").output(output).open();
    assertThat(opened.loading().await(60)).isTrue();
    return opened;
  }

  @AfterEach
  void close() {
    audio.close();
  }

  private void lookAhead() {
    Mix mix = out.mix();
    while (mix.forecast(foreseen, (int) mix.forecastFrame() * 2)) {
      pulled++;
    }
  }

  /** Renders as an output does, with the forecast kept full. */
  private float[] run(int blocks) {
    float[] heard = new float[blocks * BLOCK];
    for (int i = 0; i < blocks; i++) {
      out.mix().render(heard, i * BLOCK);
      position++;
      lookAhead();
    }
    return heard;
  }

  private float[] forecast() {
    return Arrays.copyOfRange(foreseen, position * BLOCK, (position + REACH) * BLOCK);
  }

  /** The greatest difference between the forecast and the mix that then follows. */
  private double error() {
    float[] forecast = forecast();
    float[] heard = run(REACH);
    assertThat(Clip.peak(heard)).isGreaterThan(0.003);
    for (int i = 0; i < heard.length; i++) {
      forecast[i] -= heard[i];
    }
    return Clip.peak(forecast);
  }

  /** Has the forecast start again from a mix that is under way. */
  private void outdate() {
    run(100);
    audio.bus("ui").volume(0.5);
    run(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"song", "chain", "motor", "car", "wind", "bed", "drone"})
  void itIsTheMixThatFollows(String sound) {
    audio = open("", out);
    audio.play(sound, Play.at(new Vector3f(1, 0, -1)).fadeIn(0.6).rate(1.1));
    outdate();
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void itHasHeight() {
    ClockedOutput tall = new ClockedOutput(26);
    audio = open("", tall);
    audio.play("chain", Play.at(new Vector3f(1, 2, -1)));
    float[] foreseenBlock = new float[26 * Mix.BLOCK_FRAMES];
    float[] block = new float[foreseenBlock.length];
    for (int i = 0; i < 100; i++) {
      tall.mix().render(block, 0);
    }
    long frame = tall.mix().forecastFrame();
    assertThat(tall.mix().forecast(foreseenBlock, 0)).isTrue();
    for (long next = 100 * Mix.BLOCK_FRAMES; next <= frame; next += Mix.BLOCK_FRAMES) {
      tall.mix().render(block, 0);
    }
    assertThat(foreseenBlock).isEqualTo(block);
    assertThat(Math.abs(block[11]) + Math.abs(block[26 * 64 + 11])).isGreaterThan(1e-3f);
  }

  @Test
  void itReadsAStreamAheadWithoutMovingItOn() {
    audio = open("", out);
    audio.play("streamed", Play.defaults().from(5));
    // The stream is filled by another thread, which this loop would soon outrun.
    double error = 1;
    for (int tries = 0; tries < 6 && error > 1e-6; tries++) {
      LockSupport.parkNanos(Duration.ofMillis(100L << tries).toNanos());
      outdate();
      error = error();
    }
    assertThat(error).isLessThan(1e-6);
  }

  @ParameterizedTest
  @EnumSource(EffectType.class)
  void itGoesThroughEveryEffect(EffectType type) {
    String more =
        type.needsFile()
            ? "url: 'hall.wav'"
            : type.fields().get(0).isRequired() ? "frequency: 500, gain: 6" : "";
    audio =
        open(
            "{type: 'gain', gain: 3}, {type: '%s', %s}"
                .formatted(type.name().toLowerCase(Locale.ROOT), more),
            out);
    audio.play("song", Play.defaults().bus("radio").fadeIn(1));
    audio.play("wind", Play.defaults().bus("radio"));
    outdate();
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void itHasTheRoomsReverbsAndCorners() {
    audio = open("", out);
    audio.addBank(
        new LevelBuilder()
            .room("cave", Room.box(2, -2, -9, 9, 2, -2).reverb(1, 0.5, 0.8))
            .portal("door", Portal.between("cave", "outside").position(2, 0, -3))
            .build());
    audio.play("motor", Play.at(3, 0, -8));
    audio.play("song", Play.at(8, 0, -3));
    outdate();
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void itKnowsOfFadesSnapshotsAndDucking() {
    audio = open("", out);
    Voice song = audio.play("song");
    audio.play("motor");
    run(100);
    song.fade(0.2, 0.4);
    audio.snapshot("under", 1, 0.4);
    audio.bus("world").fade(0.1, 0.3);
    run(30);
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void itKnowsOfACrossfadeAndOfTheStemsAfterAnIntro() {
    audio = open("", out);
    Scores.of(audio).start("calm");
    run(100);
    Scores.of(audio).start("war", 1, On.NOW);
    outdate();
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void itFollowsSteeringOnceThatHasSettled() {
    audio = open("", out);
    Voice motor = audio.play("motor");
    run(100);
    motor.param("rpm", 3);
    motor.pan(0.7);
    run(900);
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void aTakeThatIsToldToLoopLaterIsForeseen() {
    audio = open("", out);
    Voice take = audio.play("chain", Play.defaults().loop(false));
    run(5);
    take.loop(true);
    run(200);
    assertThat(error()).isLessThan(1e-6);
  }

  @Test
  void stoppedMusicIsTakenOutAtOnce() {
    audio = open("", out);
    Voice song = audio.play("song");
    run(200);
    assertThat(Clip.peak(forecast())).isGreaterThan(0.1);
    song.stop();
    run(10);
    assertThat(Clip.peak(forecast())).isZero();
  }

  @Test
  void shortSoundsCostNothing() {
    audio = open("", out);
    audio.play("shot");
    assertThat(Clip.peak(run(100))).isGreaterThan(0.01);
    assertThat(pulled).isZero();
  }

  @Test
  void steadySoundIsForeseenOnceAndSteeredSoundAFewTimes() {
    audio = open("", out);
    Voice motor = audio.play("motor");
    run(400);
    pulled = 0;
    run(750);
    assertThat(pulled).isEqualTo(750);
    pulled = 0;
    for (int i = 0; i < 150; i++) {
      motor.pan(i / 150.0);
      run(5);
    }
    assertThat(pulled).isBetween(2 * 750, 4 * 750);
  }

  @Test
  void lookingAheadLeavesTheMixAsItWas() {
    String effects = "{type: 'chorus'}, {type: 'delay'}, {type: 'reverb'}, {type: 'limiter'}";
    ClockedOutput plain = new ClockedOutput(2);
    audio = open(effects, out);
    try (Audio other = open(effects, plain)) {
      for (String sound : new String[] {"song", "chain", "motor", "wind", "drone"}) {
        audio.play(sound, Play.defaults().bus("radio"));
        float[] heard = run(60);
        other.play(sound, Play.defaults().bus("radio"));
        assertThat(heard).isEqualTo(plain.blocks(60));
      }
    }
  }

  @Test
  void aSoundPlayedJustAfterAPauseIsNotSkipped() {
    audio = open("", out);
    run(10);
    audio.play("shot");
    out.mix().skip(2 * REACH + 50, new float[BLOCK]);
    assertThat(out.render(1).between(0.9, 0.99).peak()).isGreaterThan(0.01);
  }

  @Test
  void aGamesOwnEffectIsNotRunAheadButItsLevelIsKept() {
    audio = open("", out);
    AtomicInteger calls = new AtomicInteger();
    Effect quarter =
        channels -> {
          calls.incrementAndGet();
          for (float[] channel : channels) {
            for (int i = 0; i < channel.length; i++) {
              channel[i] /= 4;
            }
          }
        };
    audio.bus("music").addEffect(quarter);
    audio.play("song");
    run(200);
    assertThat(calls.get()).isEqualTo(200);
    assertThat(error()).isLessThan(1e-4);
  }

  @Test
  void itAllocatesNothing() {
    audio =
        open(
            "{type: 'drive'}, {type: 'delay'}, {type: 'reverb'}, {type: 'convolution', url: 'hall.wav'}",
            out);
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long garbage = 0;
    for (String sound : new String[] {"chain", "song", "motor", "wind", "drone", "chain"}) {
      audio.play(sound, Play.defaults().bus("radio"));
      out.blocks(30);
      long before = threads.getCurrentThreadAllocatedBytes();
      lookAhead();
      // The first round loads the classes.
      garbage += pulled > REACH ? threads.getCurrentThreadAllocatedBytes() - before : 0;
    }
    assertThat(pulled).isEqualTo(6 * REACH);
    assertThat(garbage).isZero();
  }
}
