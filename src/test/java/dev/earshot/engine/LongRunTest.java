package dev.earshot.engine;

import static dev.earshot.engine.Tones.bank;
import static dev.earshot.engine.Tones.shot;
import static dev.earshot.engine.Tones.sounds;
import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.internal.text.Warnings;
import dev.earshot.openal.Child;
import dev.earshot.score.Dialogue;
import dev.earshot.score.EventTable;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.support.ClockedOutput;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** An engine in a game that makes mistakes, floods it, or is slow. */
@Timeout(120)
class LongRunTest {
  private static final String BANK =
      bank(
          sounds(
              shot("shot", "world", 500, 0.01, ""),
              """
        {id: 'tuned', bus: 'world', duration: [0.01, 0.02], layers: [{envelope: [[0, 1, 'set']],
          source: {kind: 'osc', frequency: {param: 'weight', scale: 400}}}]}"""),
          "loops: [{id: 'motor', bus: 'world', source: {kind: 'osc', frequency: {param: 'speed', scale: 2}}}],",
          "sets: [{id: 'either', variants: ['shot', 'tuned']}],",
          "events: {hit: [{play: 'shot'}]}");

  private static final Map<String, Consumer<Audio>> MISTAKES =
      Map.of(
          "sound", audio -> audio.play("nothing"),
          "bus", audio -> audio.bus("nothing"),
          "snapshot", audio -> audio.snapshot("nothing", 1, 0),
          "number", audio -> audio.play("shot").volume(Double.NaN),
          "parameter", audio -> audio.play("tuned"),
          "line", audio -> Dialogue.of(audio).say("", "", "nothing"),
          "score", audio -> Scores.of(audio).stop("nothing", 0, On.NOW),
          "event", audio -> EventTable.of(audio).emit("nothing"));

  static Set<String> mistakes() {
    return new TreeSet<>(MISTAKES.keySet());
  }

  @ParameterizedTest
  @MethodSource("mistakes")
  void aLogHandlerThatWaitsHoldsUpNoOtherThread(String mistake) {
    Audio audio = Rig.dry(BANK).audio;
    List<Boolean> played = new ArrayList<>();
    Runnable waitsForAnother =
        () ->
            played.add(
                CompletableFuture.supplyAsync(() -> audio.play("shot").isPlaying())
                    .completeOnTimeout(false, 20, TimeUnit.SECONDS)
                    .join());
    try (Log log = new Log(waitsForAnother)) {
      MISTAKES.get(mistake).accept(audio);
    }
    assertThat(played).containsExactly(true);
  }

  @Test
  void anOutputThatWaitsHoldsUpNoOtherThread() {
    ClockedOutput out = new ClockedOutput(2);
    Audio audio =
        Rig.builder(
                """
        {loops: [{id: 'pad', bus: 'music', source: {kind: 'osc', frequency: 220}}],
         scores: [{id: 'calm', bpm: 120, stems: [{sound: 'pad'}]}],
         events: {begin: {score: 'calm'}}}
        """)
            .output(out)
            .open();
    List<Boolean> answered = new ArrayList<>();
    out.onStatus =
        () ->
            answered.add(
                CompletableFuture.supplyAsync(() -> audio.bus("music").name().equals("music"))
                    .completeOnTimeout(false, 20, TimeUnit.SECONDS)
                    .join());
    EventTable.of(audio).emit("begin");
    audio.update();
    assertThat(out.render(0.5).peak()).isPositive();
    assertThat(answered).containsOnly(true);
  }

  @Test
  void aFloodOfOneWarningHidesNoOtherKind() {
    Audio audio = Rig.dry(BANK).audio;
    List<String> logged =
        Log.during(
            () -> {
              IntStream.range(0, 3000).forEach(i -> audio.play("unknown" + i));
              audio.bus("musci");
            });
    assertThat(logged).hasSizeLessThan(300).last().asString().contains("musci", "music");
  }

  @Test
  void aKindThatWasThrottledIsLoggedAgainInTime() {
    AtomicLong nanos = new AtomicLong();
    Warnings warnings = new Warnings(Runnable::run, nanos::get);
    assertThat(
            Log.during(() -> IntStream.range(0, 500).forEach(i -> warnings.once("kind", "n" + i))))
        .hasSize(101)
        .last()
        .asString()
        .contains("Too many");
    nanos.addAndGet(1_000_000_000);
    assertThat(
            Log.during(
                () ->
                    List.of("n3", "later", "too soon")
                        .forEach(text -> warnings.once("kind", text))))
        .containsExactly("later");
  }

  @Test
  void aMisspeltParameterIsReportedWithTheNearestName() {
    Audio audio = Rig.dry(BANK).audio;
    assertThat(
            Log.during(
                () -> {
                  audio.play("either", Play.defaults().param("weight", 1));
                  audio.play("motor").param("speed", 1);
                }))
        .isEmpty();
    assertThat(
            Log.during(
                () -> {
                  audio.param("weight", 1);
                  audio.play("either", Play.defaults().param("wieght", 1));
                  audio.play("motor").param("sped", 1).param("sped", 2);
                }))
        .containsExactly(
            "\"either\" has no parameter \"wieght\"; did you mean \"weight\"?",
            "\"motor\" has no parameter \"sped\"; did you mean \"speed\"?");
  }

  @Test
  void droppedEventsAreCountedAndReportedOnce() {
    Rig rig = Rig.dry(BANK);
    Play silent = Play.defaults().volume(0);
    List<String> logged =
        Log.during(() -> IntStream.range(0, 65_600).forEach(i -> rig.audio.play("shot", silent)));
    assertThat(logged).singleElement().asString().contains("dropped", "Audio.update");
    assertThat(rig.audio.stats().droppedEvents()).isEqualTo(64);
    assertThat(rig.events()).hasSize(65_536);
  }

  @Test
  void theNamesOfOldChannelsAndParametersAreForgottenAndThoseInUseAreNot() {
    Rig rig = Rig.dry(BANK);
    Rig quiet = Rig.dry(BANK);
    Play steps = Play.defaults().channel("steps");
    List<WeakReference<String>> first = new ArrayList<>();
    Stream.of(rig, quiet).forEach(each -> each.audio.param("weight", 1));
    for (int i = 0; i < 40_000; i++) {
      String entity = "entity" + i;
      first.addAll(i == 0 ? List.of(new WeakReference<>(entity)) : List.of());
      rig.audio.play("shot", Play.defaults().channel(entity).volume(0));
      rig.audio.param(entity, 1);
      if (i % 10_000 == 0) {
        rig.audio.play("tuned", steps);
        quiet.audio.play("tuned", steps);
        assertThat(rig.render(0.1).left).isEqualTo(quiet.render(0.1).left);
      }
    }
    System.gc();
    assertThat(first.get(0).get()).isNull();
    assertThat(rig.audio.has("shot")).isTrue();
  }

  @Test
  void addingABankCostsTheSameHoweverManyThereAre() {
    Audio audio = Rig.dry(BANK).audio;
    com.sun.management.ThreadMXBean meter =
        (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] bytes = new long[4];
    for (int i = 0; i < 1000; i++) {
      int first = 10 * i;
      SoundBank bank =
          SoundBank.parse(
              bank(
                  sounds(
                      IntStream.range(first, first + 10)
                          .mapToObj(n -> shot("s" + n, "world", 500, 0.1, ""))
                          .toArray(String[]::new))));
      long before = meter.getCurrentThreadAllocatedBytes();
      audio.addBank(bank);
      bytes[i / 250] += meter.getCurrentThreadAllocatedBytes() - before;
    }
    // Copying what is there would make the last quarter seven times the first.
    assertThat(bytes[3]).isLessThan(2 * bytes[0]);
    assertThat(audio.has("s0") && audio.has("s9999")).isTrue();
  }

  @Test
  void theEngineGoesOnAfterTheHeapWasFull(@TempDir Path folder) throws Exception {
    Child child =
        Child.run(folder, Map.of("_JAVA_OPTIONS", "-Xmx10m"), jar -> true, FullHeapGame.class, "");
    assertThat(child.printed()).contains("heard again", "ended all");
    assertThat(child.exitCode()).isZero();
  }
}
