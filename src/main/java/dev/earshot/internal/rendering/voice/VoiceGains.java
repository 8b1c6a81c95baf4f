package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.panner.StereoPanner;
import java.util.Arrays;

/** A voice's volume, its place and its tone, gliding to where the game last put them. */
public final class VoiceGains {
  /** The time constant with which a voice follows a move. */
  public static final double FOLLOW_SECONDS = 0.02;

  /** The time constant with which a stem follows its gain curves. */
  static final double TRIM_SECONDS = 0.08;

  private static final double INAUDIBLE = 1e-5;

  /** How much of the way each kind of value keeps in a block; see {@link Glide#kept}. */
  record Pace(double place, double volume, double trim) {}

  /** Each channel's gain at the start and at the end of the block; the last two feed the reverb. */
  final float[] before;

  final float[] after;
  double brightness;
  double pitch;

  private final Pace pace;
  private final Panner panner;
  private final float[] placed;
  private final float[] targets;
  private double volume;
  private double trim;
  private double volumeTarget;
  private double trimTarget;
  private double brightnessTarget;
  private double pitchTarget;
  private double lastHold;
  private boolean moving = true;
  private boolean audible;
  private boolean silent;

  VoiceGains(int channels, Panner panner, Pace pace) {
    this.panner = panner;
    this.pace = pace;
    int count = channels == 2 ? 2 : channels + 2;
    before = new float[count];
    after = new float[count];
    placed = new float[count];
    targets = new float[count];
  }

  /** Sets the targets. {@code gain} is what distance and occlusion leave. */
  public void aim(
      double newVolume,
      double newTrim,
      double gain,
      Direction direction,
      double newBrightness,
      double newPitch) {
    Arrays.fill(targets, 0f);
    panner.pan(direction, gain, targets);
    if (targets.length > 2) {
      StereoPanner.pan(direction.pan(), gain, targets, targets.length - 2);
    }
    volumeTarget = newVolume;
    trimTarget = newTrim;
    brightnessTarget = newBrightness;
    pitchTarget = newPitch;
    moving = true;
  }

  /** Jumps to the targets before the first block, but for a volume that rises from silence. */
  void begin(boolean volumeRises, double hold) {
    lastHold = hold;
    volume = volumeRises ? 0 : volumeTarget;
    trim = trimTarget;
    brightness = brightnessTarget;
    pitch = pitchTarget;
    for (int c = 0; c < after.length; c++) {
      placed[c] = targets[c];
      after[c] = (float) (placed[c] * (volume * trim * hold));
    }
  }

  /** Moves on by one block; {@code hold} is the gain that pausing leaves at its end. */
  void step(double hold) {
    if (moving || hold != lastHold) {
      move(hold);
    }
  }

  private void move(double hold) {
    System.arraycopy(after, 0, before, 0, after.length);
    moving = hold != lastHold;
    lastHold = hold;
    volume = glide(volume, volumeTarget, pace.volume());
    trim = glide(trim, trimTarget, pace.trim());
    brightness = glide(brightness, brightnessTarget, pace.place());
    pitch = glide(pitch, pitchTarget, pace.place());
    audible = false;
    silent = true;
    for (int c = 0; c < after.length; c++) {
      float next = (float) glide(placed[c], targets[c], pace.place());
      // A float can stall just short of its target.
      placed[c] = next == placed[c] ? targets[c] : next;
      after[c] = (float) (placed[c] * (volume * trim * hold));
      silent &= before[c] == 0 && after[c] == 0;
      audible |= before[c] > INAUDIBLE || after[c] > INAUDIBLE;
    }
  }

  private double glide(double value, double target, double kept) {
    moving |= value != target;
    return Glide.toward(target, value, kept);
  }

  boolean isSilent() {
    return silent;
  }

  boolean isAudible() {
    return audible;
  }
}
