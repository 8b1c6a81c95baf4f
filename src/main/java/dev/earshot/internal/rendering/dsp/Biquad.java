package dev.earshot.internal.rendering.dsp;

/**
 * The coefficients and state of a second-order filter. It runs in transposed direct form II, which
 * needs the fewest registers, but between runs it keeps its last inputs and outputs, as direct form
 * I does: that state does not depend on the coefficients, so changing them makes no tick.
 */
public class Biquad {
  /** Far below hearing, and far above the denormals, which are slow on many processors. */
  private static final float NEGLIGIBLE = 1e-15f;

  private static final float RUNAWAY = 1e9f;

  private float b0 = 1;
  private float b1;
  private float b2;
  private float a1;
  private float a2;
  private float x1;
  private float x2;
  private float y1;
  private float y2;

  final void set(double n0, double n1, double n2, double d0, double d1, double d2, double level) {
    double unit = 1 / d0;
    double gain = unit * level;
    b0 = (float) (n0 * gain);
    b1 = (float) (n1 * gain);
    b2 = (float) (n2 * gain);
    a1 = (float) (d1 * unit);
    a2 = (float) (d2 * unit);
  }

  /**
   * Takes the state of a lowpass that has long had this input, so that switching it in is silent.
   */
  public final void settleAt(float input) {
    x1 = input;
    x2 = input;
    y1 = input;
    y2 = input;
  }

  /** Call once a block. Keeps the state out of the denormals, and says whether it is sane. */
  public final boolean tidy() {
    float size = Math.abs(y1) + Math.abs(y2);
    boolean sane = size < RUNAWAY;
    if (size < NEGLIGIBLE || !sane) {
      y1 = 0;
      y2 = 0;
    }
    return sane;
  }

  private float firstState() {
    return (b1 * x1 + (b2 * x2 - a2 * y2)) - a1 * y1;
  }

  private float secondState() {
    return b2 * x1 - a2 * y1;
  }

  private void keepInputs(float[] signal, int end) {
    x1 = signal[end - 1];
    x2 = signal[end - 2];
  }

  private void keepOutputs(float[] signal, int end) {
    y1 = signal[end - 1];
    y2 = signal[end - 2];
  }

  /** Filters two frames or more in place. */
  public final void run(float[] x, int first, int last) {
    float z1 = firstState();
    float z2 = secondState();
    keepInputs(x, last);
    for (int i = first; i < last; i++) {
      float in = x[i];
      float out = b0 * in + z1;
      z1 = (b1 * in + z2) - a1 * out;
      z2 = b2 * in - a2 * out;
      x[i] = out;
    }
    keepOutputs(x, last);
  }

  /**
   * Runs four filters, each in place on its own signal. A biquad waits on its own last sample, so
   * four take little longer than one.
   */
  public static void runFour(
      Biquad p,
      float[] px,
      Biquad q,
      float[] qx,
      Biquad r,
      float[] rx,
      Biquad s,
      float[] sx,
      int first,
      int last) {
    float p1 = p.firstState();
    float p2 = p.secondState();
    float q1 = q.firstState();
    float q2 = q.secondState();
    float r1 = r.firstState();
    float r2 = r.secondState();
    float s1 = s.firstState();
    float s2 = s.secondState();
    p.keepInputs(px, last);
    q.keepInputs(qx, last);
    r.keepInputs(rx, last);
    s.keepInputs(sx, last);
    for (int i = first; i < last; i++) {
      float in = px[i];
      float out = p.b0 * in + p1;
      p1 = (p.b1 * in + p2) - p.a1 * out;
      p2 = p.b2 * in - p.a2 * out;
      px[i] = out;

      in = qx[i];
      out = q.b0 * in + q1;
      q1 = (q.b1 * in + q2) - q.a1 * out;
      q2 = q.b2 * in - q.a2 * out;
      qx[i] = out;

      in = rx[i];
      out = r.b0 * in + r1;
      r1 = (r.b1 * in + r2) - r.a1 * out;
      r2 = r.b2 * in - r.a2 * out;
      rx[i] = out;

      in = sx[i];
      out = s.b0 * in + s1;
      s1 = (s.b1 * in + s2) - s.a1 * out;
      s2 = s.b2 * in - s.a2 * out;
      sx[i] = out;
    }
    p.keepOutputs(px, last);
    q.keepOutputs(qx, last);
    r.keepOutputs(rx, last);
    s.keepOutputs(sx, last);
  }

  final void copyBiquad(Biquad other) {
    b0 = other.b0;
    b1 = other.b1;
    b2 = other.b2;
    a1 = other.a1;
    a2 = other.a2;
    x1 = other.x1;
    x2 = other.x2;
    y1 = other.y1;
    y2 = other.y2;
  }
}
