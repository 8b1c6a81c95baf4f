package dev.earshot.benchmarks;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import net.beadsproject.beads.core.AudioContext;
import net.beadsproject.beads.core.AudioIO;
import net.beadsproject.beads.core.IOAudioFormat;
import net.beadsproject.beads.core.UGen;
import net.beadsproject.beads.data.Buffer;
import net.beadsproject.beads.ugens.BiquadFilter;
import net.beadsproject.beads.ugens.Envelope;
import net.beadsproject.beads.ugens.Gain;
import net.beadsproject.beads.ugens.Noise;
import net.beadsproject.beads.ugens.Panner;
import net.beadsproject.beads.ugens.WavePlayer;

/**
 * The same voices from Beads' unit generators, with one envelope and one panner for both layers.
 */
final class BeadsVoices implements Work {
  /** Beads' sawtooth peaks at 1, and a browser's ideal one at 0.540 times a quarter turn. */
  private static final float SAW_LEVEL = 0.848f;

  /** Beads' envelopes have no exponential, so one is drawn with this many lines. */
  private static final int PIECES = 12;

  private static final class Stepper extends AudioIO {
    void step() {
      update();
    }

    @Override
    protected boolean start() {
      return true;
    }

    @Override
    protected UGen getAudioInput(int[] channels) {
      throw new UnsupportedOperationException();
    }
  }

  @Override
  public Run prepare() {
    Stepper stepper = new Stepper();
    // Beads prints to standard output as it starts.
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    AudioContext context = new AudioContext(stepper, PULL, new IOAudioFormat(RATE, 16, 0, 2));

    SynthVoices.shapes(SynthVoices.COUNT)
        .forEach(shape -> context.out.addInput(voice(context, shape)));
    context.start();
    System.setOut(out);
    return new Run(
        Work.pulls(SynthVoices.SECONDS),
        (pull, meter) -> {
          stepper.step();
          meter.add(context.out.getOutBuffer(0));
          meter.add(context.out.getOutBuffer(1));
        });
  }

  private static UGen voice(AudioContext context, SynthVoices.Shape shape) {
    BiquadFilter band = new BiquadFilter(context, 1, BiquadFilter.BP_PEAK);
    band.setFrequency(sweep(context, shape.band(), SynthVoices.BAND_FALL))
        .setQ((float) SynthVoices.BAND_Q);
    band.addInput(new Noise(context));
    Gain noiseLevel = new Gain(context, 1, 4 / SAW_LEVEL);
    noiseLevel.addInput(band);

    BiquadFilter low = new BiquadFilter(context, 1, BiquadFilter.LP);
    low.setFrequency((float) SynthVoices.LOWPASS).setQ(1);
    low.addInput(
        new WavePlayer(context, sweep(context, shape.saw(), SynthVoices.SAW_FALL), Buffer.SAW));

    double peak = SynthVoices.PEAK * SAW_LEVEL;
    Envelope envelope =
        new Envelope(context, 0).addSegment((float) peak, (float) (SynthVoices.ATTACK * 1000));
    fall(
        envelope,
        peak,
        SynthVoices.FLOOR / SynthVoices.PEAK,
        SynthVoices.SECONDS - SynthVoices.ATTACK);
    Gain shaped = new Gain(context, 1, envelope);
    shaped.addInput(noiseLevel);
    shaped.addInput(low);
    Panner panner = new Panner(context, (float) shape.pan());
    panner.addInput(shaped);
    return panner;
  }

  private static Envelope sweep(AudioContext context, double from, double factor) {
    return fall(new Envelope(context, (float) from), from, factor, SynthVoices.SECONDS);
  }

  private static Envelope fall(Envelope envelope, double from, double factor, double seconds) {
    for (int piece = 1; piece <= PIECES; piece++) {
      double value = from * Math.pow(factor, (double) piece / PIECES);
      envelope.addSegment((float) value, (float) (seconds * 1000 / PIECES));
    }
    return envelope;
  }
}
