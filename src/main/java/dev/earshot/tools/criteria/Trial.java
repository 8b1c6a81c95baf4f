package dev.earshot.tools.criteria;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.Refusal;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.measure.Waveform;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.spi.Mix;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A fresh engine on an offline output, and everything that it has rendered. */
final class Trial implements AutoCloseable {
  static final int RATE = 48_000;

  private static final double BLOCK_SECONDS = (double) Mix.BLOCK_FRAMES / RATE;
  private static final double LOOP_SECONDS = 2;
  private static final double LONGEST_SECONDS = 20;

  final Audio audio;
  final Engine engine;

  private final OfflineOutput output = OfflineOutput.stereo(RATE);
  private final float[] block = new float[2 * Mix.BLOCK_FRAMES];
  private float[] samples = new float[2 * RATE];
  private int length;

  Trial(AudioBuilder builder) {
    audio = builder.output(output).open();
    engine = Internals.engine(audio);
  }

  /** Plays a sound alone, once its cooldown allows, and renders it to its end. */
  Hearing hear(String id, Play play) {
    double giveUp = now() + LONGEST_SECONDS;
    Voice voice = audio.play(id, play);
    while (voice.refusal().orElse(null) == Refusal.COOLDOWN && now() < giveUp) {
      runTo(now() + 0.1);
      voice = audio.play(id, play);
    }
    List<Plan.Single> parts =
        Internals.result(voice) instanceof VoiceControl control && !voice.isVirtual()
            ? control.plan().parts()
            : List.of();
    boolean loops = parts.stream().anyMatch(part -> part.sound().loops());
    length = 0;
    double end = now() + (loops ? LOOP_SECONDS : LONGEST_SECONDS);
    do {
      renderBlock();
    } while (!audio.isIdle() && now() < end);
    Hearing hearing = new Hearing(parts, voice.refusal().orElse(null), recording());
    if (!audio.isIdle()) {
      audio.stopAll(0);
      runTo(now() + LOOP_SECONDS);
    }
    return hearing;
  }

  /** Renders up to a time, and starts a sound on its very frame. */
  Optional<Refusal> playAt(double time, String id, Play play) {
    runTo(time);
    return audio.play(id, play.delay(time - now())).refusal();
  }

  /** Renders every block that ends by this time. */
  void runTo(double time) {
    while (now() + BLOCK_SECONDS <= time) {
      renderBlock();
    }
  }

  Waveform recording() {
    return new Waveform(Arrays.copyOf(samples, length), 2, RATE);
  }

  private double now() {
    return audio.time();
  }

  private void renderBlock() {
    output.render(block);
    if (length + block.length > samples.length) {
      samples = Arrays.copyOf(samples, 2 * samples.length);
    }
    System.arraycopy(block, 0, samples, length, block.length);
    length += block.length;
  }

  @Override
  public void close() {
    audio.close();
  }
}
