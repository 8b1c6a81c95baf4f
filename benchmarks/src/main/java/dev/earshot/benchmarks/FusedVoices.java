package dev.earshot.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** The same voices as one hand-written loop that can play nothing else. */
final class FusedVoices implements Work {
  private static final int STRIDE = 32;
  private static final int TABLE = 2048;
  private static final float[] NOISE = new float[1 << 16];
  private static final float[] SAW = new float[TABLE + 1];

  static {
    Random random = new Random(2);
    for (int i = 0; i < NOISE.length; i++) {
      NOISE[i] = 2 * random.nextFloat() - 1;
    }
    for (int i = 0; i <= TABLE; i++) {
      for (int n = 1; n <= 32; n++) {
        SAW[i] += (float) ((n % 2 == 1 ? 0.54 : -0.54) * Math.sin(2 * Math.PI * n * i / TABLE) / n);
      }
    }
  }

  @Override
  public Run prepare() {
    Random random = new Random(3);
    List<Fused> voices =
        SynthVoices.shapes(SynthVoices.COUNT).stream()
            .map(s -> new Fused(s, random.nextInt()))
            .toList();
    float[] left = new float[PULL];
    float[] right = new float[PULL];
    return new Run(
        Work.pulls(SynthVoices.SECONDS),
        (pull, meter) -> {
          Arrays.fill(left, 0);
          Arrays.fill(right, 0);
          for (Fused voice : voices) {
            for (int first = 0; first < PULL; first += STRIDE) {
              voice.render(left, right, first);
            }
          }
          meter.add(left);
          meter.add(right);
        });
  }

  private static double eachStride(double factor, double seconds) {
    return Math.pow(factor, STRIDE / (seconds * RATE));
  }

  private static final class Fused {
    private static final double BAND_STEP = eachStride(SynthVoices.BAND_FALL, SynthVoices.SECONDS);
    private static final double SAW_STEP = eachStride(SynthVoices.SAW_FALL, SynthVoices.SECONDS);
    private static final float DECAY =
        (float)
            eachStride(
                SynthVoices.FLOOR / SynthVoices.PEAK, SynthVoices.SECONDS - SynthVoices.ATTACK);
    private static final float RISE =
        (float) (SynthVoices.PEAK * STRIDE / (SynthVoices.ATTACK * RATE));
    private static final double LOW = 2 * Math.PI * SynthVoices.LOWPASS / RATE;
    private static final float LOW_B = (float) ((1 - Math.cos(LOW)) / (2 + Math.sin(LOW)));
    private static final float LOW_A1 = (float) (-4 * Math.cos(LOW) / (2 + Math.sin(LOW)));
    private static final float LOW_A2 = (float) ((2 - Math.sin(LOW)) / (2 + Math.sin(LOW)));

    private final float toLeft;
    private final float toRight;
    private final float[] state = new float[4];
    private double band;
    private double saw;
    private int noiseAt;
    private int phase;
    private int frames;
    private float envelope;

    Fused(SynthVoices.Shape shape, int noiseAt) {
      this.noiseAt = noiseAt;
      band = 2 * Math.PI * shape.band() / RATE;
      saw = shape.saw() / RATE * 0x1p32;
      toLeft = (float) Math.cos((shape.pan() + 1) * Math.PI / 4);
      toRight = (float) Math.sin((shape.pan() + 1) * Math.PI / 4);
    }

    void render(float[] left, float[] right, int first) {
      double squared = band * band;
      double alpha = band * (1 - squared / 6 * (1 - squared / 20)) / (2 * SynthVoices.BAND_Q);
      double unit = 1 / (1 + alpha);
      float b0 = (float) (4 * alpha * unit);
      float a1 = (float) ((squared * (1 - squared / 12 * (1 - squared / 30)) - 2) * unit);
      float a2 = (float) ((1 - alpha) * unit);
      float next = frames < SynthVoices.ATTACK * RATE ? envelope + RISE : envelope * DECAY;
      float gain = envelope;
      float slope = (next - envelope) / STRIDE;
      float n1 = state[0];
      float n2 = state[1];
      float s1 = state[2];
      float s2 = state[3];
      int step = (int) saw;
      int at = phase;
      for (int i = first; i < first + STRIDE; i++) {
        float noise = b0 * NOISE[(noiseAt + i - first) & (NOISE.length - 1)];
        float hiss = noise + n1;
        n1 = n2 - a1 * hiss;
        n2 = -noise - a2 * hiss;
        float below = SAW[at >>> 21];
        float tone =
            LOW_B * (below + (SAW[(at >>> 21) + 1] - below) * ((float) (at & 0x1FFFFF) * 0x1p-21f));
        float buzz = tone + s1;
        s1 = (2 * tone + s2) - LOW_A1 * buzz;
        s2 = tone - LOW_A2 * buzz;
        float sum = (hiss + buzz) * gain;
        left[i] += sum * toLeft;
        right[i] += sum * toRight;
        at += step;
        gain += slope;
      }
      state[0] = n1;
      state[1] = n2;
      state[2] = s1;
      state[3] = s2;
      phase = at;
      noiseAt += STRIDE;
      frames += STRIDE;
      envelope = next;
      band *= BAND_STEP;
      saw *= SAW_STEP;
    }
  }
}
