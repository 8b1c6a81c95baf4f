package dev.earshot.internal.rendering.mixer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.panner.StereoPanner;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.voice.Margins;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.text.Warnings;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The block loop, driven by its own commands with no engine round it. */
class MixerTest {
  private static final Bank BANK =
      Internals.bank(
          SoundBank.parse(
              """
      {sounds: [{id: 'tone', bus: 'sfx', duration: 0.1, tail: 0, layers: [
        {source: {kind: 'osc', frequency: 1500}, envelope: [[0, 0.5, 'set']]}]}]}
      """));

  private final MixBus master = new MixBus(null, 2, Rig.RATE, List.of());
  private final MixBus child = new MixBus(master, 2, Rig.RATE, List.of());
  private final Mixer mixer = new Mixer(master, List.of(), List.of(), List.of());
  private final Realizer realizer =
      new Realizer(
          Rig.RATE, 2, 1, Shipped.builtIn().mixes().get("dry"), new Streamer(new Warnings()));

  MixerTest() {
    MixerCommand.Order order = new MixerCommand.Order();
    order.set(List.of(child));
    post(order);
  }

  private void post(MixerCommand command) {
    mixer.queue().post(command);
    mixer.queue().publish();
  }

  private MixerVoice start(MixBus bus, long delay, double pan) {
    Planning planning = new Planning(Surroundings.NONE, new RandomStream(1));
    planning.aim(BANK, PlayOptions.DEFAULT, Listener.AT_ORIGIN, Metric.DEFAULT);
    Plan.Single plan = (Plan.Single) planning.plan(BANK.find("tone"));
    MixerVoice voice =
        realizer.realize(
            plan,
            List.of(),
            bus,
            StereoPanner.INSTANCE,
            new Realizer.Start(0, false, false, false, false, false, Margins.NONE));
    post(new StartVoice(voice, -delay, 0, null));
    SteerVoice steer = new SteerVoice(voice);
    steer.volume = steer.trim = steer.gain = steer.brightness = steer.doppler = steer.rate = 1;
    steer.direction.pan = pan;
    post(steer);
    return voice;
  }

  private void fade(MixBus bus, BusGain factor, double target, double seconds) {
    MixerCommand.Fade fade = new MixerCommand.Fade(bus, factor);
    fade.target = target;
    fade.seconds = seconds;
    post(fade);
  }

  private Clip blocks(int count) {
    float[] samples = new float[2 * count * Block.FRAMES];
    for (int i = 0; i < count; i++) {
      mixer.render(samples, 2 * i * Block.FRAMES);
    }
    return Clip.ofInterleaved(samples);
  }

  @Test
  void aVoiceStartsAndEndsOnItsFramesAndIsReportedOnce() {
    MixerVoice voice = start(child, 300, -1);
    Clip clip = blocks(39);
    assertThat(clip.left[300 + 8]).isCloseTo(0.5f, within(1e-3f));
    assertThat(Arrays.copyOf(clip.left, 300)).containsOnly(0f);
    assertThat(Clip.peak(clip.right)).isLessThan(1e-6);
    assertThat(mixer.ended().poll(mixer.frame())).isNull();
    assertThat(mixer.isIdle()).isFalse();
    blocks(1);
    assertThat(mixer.ended().poll(39 * Block.FRAMES)).as("before its block").isNull();
    assertThat(mixer.ended().poll(mixer.frame())).isSameAs(voice);
    assertThat(mixer.ended().poll(mixer.frame())).isNull();
    assertThat(voice.endFrame()).isEqualTo(300 + 4800);
    assertThat(mixer.isIdle()).isTrue();
  }

  @Test
  void voicesAddAndEveryFactorUpTheTreeMultiplies() {
    fade(child, BusGain.VOLUME, 0.5, 0);
    fade(child, BusGain.PLAYER, 0.5, 0);
    fade(master, BusGain.VOLUME, 0.8, 0);
    start(child, 0, Double.NaN);
    start(master, 0, Double.NaN);
    assertThat(blocks(20).peak()).isCloseTo((0.5 * 0.25 + 0.5) * 0.8, within(1e-3));
    assertThat(child.meter()).isCloseTo(0.125f, within(1e-3f));
  }

  @Test
  void aFadeIsAStraightLine() {
    start(child, 0, Double.NaN);
    fade(child, BusGain.VOLUME, 0, 0.08);
    Clip clip = blocks(35);
    for (int crest = 8; crest < 3840; crest += 320) {
      assertThat(clip.left[crest]).isCloseTo(0.5f * (1 - crest / 3840f), within(1e-3f));
    }
    assertThat(clip.between(0.08, 0.09).peak()).isZero();
  }

  @Test
  void aPausedBusHoldsItsVoicesAndItsClock() {
    MixerVoice voice = start(child, 0, 0);
    blocks(10);
    MixerCommand.Pause pause = new MixerCommand.Pause(child);
    pause.paused = true;
    post(pause);
    assertThat(blocks(100).between(0.006, 0.25).peak()).isZero();
    assertThat(voice.rendered()).isEqualTo(child.clock()).isEqualTo(12 * Block.FRAMES);
    pause.paused = false;
    post(pause);
    assertThat(blocks(10).peak()).isCloseTo(0.5 * Math.sqrt(0.5), within(1e-3));
  }

  @Test
  void aStopFadesFromItsFrame() {
    MixerVoice voice = start(child, 0, Double.NaN);
    blocks(1);
    post(new MixerCommand.StopVoice(voice, null, 200, 960, false));
    Clip clip = blocks(20);
    assertThat(clip.left[200]).isCloseTo(0.5f, within(1e-3f));
    assertThat(clip.left[200 + 480]).isCloseTo(0.25f, within(1e-3f));
    assertThat(mixer.ended().poll(mixer.frame()).endFrame()).isEqualTo(128 + 200 + 960);
  }
}
