package dev.earshot.effects;

import static dev.earshot.effects.Desk.RATE;
import static dev.earshot.effects.Desk.SMOOTH;
import static dev.earshot.effects.Desk.everyEffect;
import static dev.earshot.effects.Desk.hum;
import static dev.earshot.effects.Desk.impulse;
import static dev.earshot.effects.Desk.largestDifference;
import static dev.earshot.effects.Desk.logOf;
import static dev.earshot.effects.Desk.noise;
import static dev.earshot.effects.Desk.roughness;
import static dev.earshot.effects.Desk.signal;
import static dev.earshot.effects.Desk.sine;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.BusEffect;
import dev.earshot.SoundBank;
import dev.earshot.spi.Effect;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Effects that a game writes itself. */
class CustomEffectTest {
  private static final String IN_A_BANK =
      "buses: {fx: {effects: {type: 'custom', name: 'scale', by: {param: 'p', add: 0.5}}}}";

  /** Multiplies by its number {@code by}. */
  private static class Scale implements Effect {
    String preparedFor = "";
    int blocks;
    private float from = 1;
    private float to = 1;

    @Override
    public void prepare(int sampleRate, int channels) {
      preparedFor += sampleRate + " " + channels;
    }

    @Override
    public void set(String name, double value) {
      assertThat(name).isEqualTo("by");
      to = (float) value;
      from = blocks == 0 ? to : from;
    }

    @Override
    public void process(float[][] channels) {
      blocks++;
      for (float[] channel : channels) {
        for (int i = 0; i < channel.length; i++) {
          channel[i] *= from + (to - from) * i / channel.length;
        }
      }
      from = to;
    }
  }

  private static Desk desk() {
    return new Desk().sound("hum", "fx", hum(2)).sound("in", "fx", impulse());
  }

  @Test
  void aBankNamesItAndItsNumbersFollowParametersAndSnapshots() {
    Scale scale = new Scale();
    Rig rig =
        new Rig(
            desk()
                .builder(IN_A_BANK + ", snapshots: {s: {fx: {effects: {scale: {by: 0.1}}}}}")
                .effect("scale", () -> scale));
    rig.audio.play("hum");
    Clip clip = rig.render(0.1);
    float[] dry = hum(0.1);
    assertThat(largestDifference(clip.left, signal(dry.length, i -> dry[i] / 2))).isZero();
    rig.audio.param("p", 1);
    clip = clip.then(rig.render(0.3));
    rig.audio.snapshot("s", 1, 0);
    clip = clip.then(rig.render(0.3));
    assertThat(clip.between(0.35, 0.4).peak()).isCloseTo(0.75, within(1e-3));
    assertThat(clip.between(0.65, 0.7).peak()).isCloseTo(0.05, within(1e-3));
    assertThat(roughness(clip)).isLessThan(SMOOTH);
    assertThat(scale.preparedFor).isEqualTo("48000 2");
  }

  @Test
  void eachPlaceGetsItsOwnAndALaterBankKeepsIt() {
    List<Scale> made = new ArrayList<>();
    String twice =
        "buses: {fx: {effects: [{type: 'custom', name: 'scale', by: %s}, {type: 'custom', name: 'scale', by: 0.5}]}}";
    Rig rig =
        new Rig(
            desk()
                .builder(twice.formatted(0.5))
                .effect(
                    "scale",
                    () -> {
                      made.add(new Scale());
                      return made.get(made.size() - 1);
                    }));
    rig.audio.play("hum");
    assertThat(rig.render(0.2).peak()).isCloseTo(0.125, within(1e-4));
    rig.audio.addBank(SoundBank.parse("{%s}".formatted(twice.formatted(2))));
    assertThat(rig.render(0.3).peak()).isCloseTo(0.5, within(1e-3));
    assertThat(made).hasSize(2);
  }

  @Test
  void fromCodeItComesAndGoesWithNoClick() {
    Rig rig = desk().open("buses: {fx: {}}");
    rig.audio.play("hum");
    Clip clip = rig.render(0.103);
    Scale scale = new Scale();
    BusEffect effect = rig.audio.bus("fx").addEffect(scale).set("by", -0.5);
    clip = clip.then(rig.render(0.2));
    effect.close();
    clip = clip.then(rig.render(0.1));
    int blocks = scale.blocks;
    clip = clip.then(rig.render(0.1));
    assertThat(clip.between(0.2, 0.3).peak()).isCloseTo(0.25, within(1e-4));
    assertThat(largestDifference(clip.between(0.4, 0.5).left, sine(100, 0.5, 0.1)))
        .isLessThan(1e-6);
    assertThat(roughness(clip)).isLessThan(SMOOTH);
    assertThat(scale.blocks).isEqualTo(blocks);
  }

  @Test
  void aNumbersFirstValueDoesNotGlideUpFromZero() {
    Rig rig = desk().open("buses: {fx: {}}");
    BusEffect effect = rig.audio.bus("fx").addEffect(new Scale());
    rig.audio.play("hum");
    Clip clip = rig.render(0.1);
    effect.set("by", 1);
    assertThat(largestDifference(clip.then(rig.render(0.1)).left, hum(0.2))).isZero();
  }

  @Test
  void itRunsOnlyWhileThereIsSoundOrItSaysThatItRings() {
    AtomicBoolean ringing = new AtomicBoolean();
    Scale scale =
        new Scale() {
          @Override
          public boolean isRinging() {
            return ringing.get();
          }
        };
    Rig rig = desk().open("buses: {fx: {}}");
    rig.audio.bus("fx").addEffect(scale);
    rig.render(0.1);
    assertThat(scale.blocks).isZero();

    ringing.set(true);
    rig.audio.play("in");
    rig.frames(100 * 128);
    assertThat(scale.blocks).isEqualTo(100);
    assertThat(rig.audio.isIdle()).isFalse();

    ringing.set(false);
    rig.render(1);
    assertThat(scale.blocks).isEqualTo(101);
    assertThat(rig.audio.isIdle()).isTrue();
  }

  @Test
  void everyBuiltInEffectRestsOnceItsTailIsOver() {
    Scale last = new Scale();
    Rig rig =
        desk()
            .file("ir.wav", RATE, noise(1, 0.1, 3000))
            .open("buses: {fx: {effects: [%s]}}".formatted(everyEffect(false)));
    rig.audio.bus("fx").addEffect(last);
    rig.audio.play("in");
    rig.render(8);
    int blocks = last.blocks;
    rig.render(1);
    assertThat(blocks).isGreaterThan(300);
    assertThat(last.blocks).isEqualTo(blocks);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        fault(
            "threw",
            channels -> {
              throw new IllegalStateException();
            }),
        fault(
            "threw",
            channels -> {
              throw new StackOverflowError();
            }),
        fault("threw", channels -> channels[1] = new float[1]),
        fault("not a finite number", channels -> channels[0][0] = Float.NaN),
        fault("not a finite number", channels -> channels[1][127] = Float.NaN),
        fault("not a finite number", channels -> channels[1][5] = Float.NEGATIVE_INFINITY),
        fault("far too loud", channels -> channels[0][9] = 1e20f));
  }

  private static Arguments fault(String report, Effect effect) {
    return Arguments.of(report, effect);
  }

  @ParameterizedTest
  @MethodSource("faults")
  void oneThatFailsIsBypassedAndReportedOnceOffTheAudioThread(String report, Effect fault) {
    Scale scale =
        new Scale() {
          @Override
          public void process(float[][] channels) {
            super.process(channels);
            if (blocks >= 40) {
              fault.process(channels);
            }
          }
        };
    Rig rig = new Rig(desk().builder(IN_A_BANK).effect("scale", () -> scale));
    rig.audio.play("hum");
    try (Log log = new Log()) {
      Clip clip = rig.render(0.3);
      assertThat(log.messages).isEmpty();
      assertThat(clip.between(0, 0.1).peak()).isCloseTo(0.25, within(1e-4));
      assertThat(largestDifference(clip.between(0.2, 0.3).left, sine(100, 0.5, 0.1)))
          .isLessThan(1e-6);
      assertThat(clip.largestStep()).isLessThan(0.01);
      for (int i = 0; i < 3; i++) {
        rig.audio.update();
        rig.render(0.01);
      }
      assertThat(log.messages).singleElement().asString().contains("\"scale\"", report, "bypassed");
    }
    assertThat(scale.blocks).isEqualTo(40);
  }

  @ParameterizedTest
  @ValueSource(strings = {"factory", "null", "prepare", "set", "isRinging"})
  void aFailureAnywhereElseLeavesTheBusSounding(String where) {
    Consumer<String> reach =
        place -> {
          if (place.equals(where)) {
            throw new AssertionError("not written yet");
          }
        };
    Effect effect =
        new Effect() {
          @Override
          public void prepare(int sampleRate, int channels) {
            reach.accept("prepare");
          }

          @Override
          public void set(String name, double value) {
            reach.accept("set");
          }

          @Override
          public void process(float[][] channels) {}

          @Override
          public boolean isRinging() {
            reach.accept("isRinging");
            return false;
          }
        };
    Supplier<Effect> factory =
        () -> {
          reach.accept("factory");
          return where.equals("null") ? null : effect;
        };
    assertThat(logOf(() -> assertHumsUntouched(factory, "scale"))).contains("\"scale\" threw");
  }

  @Test
  void oneThatTheGameDidNotRegisterIsReportedWithTheNearestName() {
    assertThat(logOf(() -> assertHumsUntouched(Scale::new, "scales")))
        .contains("\"scale\" is not here", "\"scales\"");
  }

  private static void assertHumsUntouched(Supplier<Effect> factory, String name) {
    Rig rig = new Rig(desk().builder(IN_A_BANK).effect(name, factory));
    rig.audio.play("hum");
    assertThat(largestDifference(rig.render(2.1).left, hum(2))).isZero();
    rig.audio.update();
  }

  @Test
  void theGamesCodeIsSetUpWhileOtherThreadsCanPlay() {
    List<Rig> rig = new ArrayList<>();
    Supplier<Effect> factory =
        () -> {
          CompletableFuture.runAsync(() -> rig.get(0).audio.play("in"))
              .orTimeout(20, TimeUnit.SECONDS)
              .join();
          return new Scale();
        };
    rig.add(new Rig(desk().builder("buses: {fx: {}}").effect("scale", factory)));
    rig.get(0).audio.addBank(SoundBank.parse("{%s}".formatted(IN_A_BANK)));
    assertThat(rig.get(0).frames(128).peak()).isEqualTo(0.5);
  }
}
