package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.voice.RoomFeed;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One room's reverb, as the listener gets it: all round, or from a portal. */
public final class RoomReverb {
  private static final double FOLLOW_SECONDS = 0.06;
  private static final float CENTRE = (float) Math.sqrt(0.5);

  public final RoomFeed feed;

  /** Links those that are fading out. */
  @Nullable RoomReverb nextLeaving;

  final @Nullable RoomReverb twin;
  private final List<EffectSlot.Use> reverb;
  private final Panner panner;
  private final double kept;
  private final Buffer sound = new Buffer(2);
  private final float[][] spare = new float[2][Block.FRAMES];
  private final float[] panned;

  /** The gain of each of its two sides in each of the output's channels. */
  private final float[][] gains;

  private final float[][] targets;
  private boolean ringing;

  /** {@code reverb} is a stereo chain that gives wet sound alone. */
  public RoomReverb(
      int slot, List<EffectSlot.Use> reverb, Panner panner, int channels, int sampleRate) {
    this(
        new RoomFeed(slot),
        reverb,
        panner,
        channels,
        Glide.kept(FOLLOW_SECONDS, sampleRate),
        /* twinned= */ true);
  }

  private RoomReverb(
      RoomFeed feed,
      List<EffectSlot.Use> reverb,
      Panner panner,
      int channels,
      double kept,
      boolean twinned) {
    this.feed = feed;
    this.reverb = reverb;
    this.panner = panner;
    this.kept = kept;
    panned = new float[channels];
    gains = new float[2][channels];
    targets = new float[2][channels];
    twin =
        twinned
            ? new RoomReverb(
                feed, EffectSlot.twins(reverb), panner, channels, kept, /* twinned= */ false)
            : null;
  }

  void aim(double gain, Direction direction) {
    Arrays.fill(panned, 0f);
    panner.pan(direction, gain * (1 - direction.spread), panned);
    for (int side = 0; side < 2; side++) {
      System.arraycopy(panned, 0, targets[side], 0, panned.length);
      targets[side][side] += (float) (gain * direction.spread);
    }
  }

  /** Takes no more sound, and fades out. */
  void leave() {
    feed.closed = true;
    Arrays.fill(targets[0], 0f);
    Arrays.fill(targets[1], 0f);
  }

  /** Adds a block to {@code out}, and says whether it still rings and can be heard. */
  boolean render(@Nullable Buffer send, long now, Buffer out) {
    if (send != null && send.isUsed()) {
      for (float[] side : sound.use()) {
        Block.add(send.samples[0], CENTRE, CENTRE, side);
      }
    }
    boolean heard = false;
    if (ringing || sound.isUsed()) {
      boolean jump = !ringing;
      ringing = EffectSlot.run(reverb, sound, spare, now, true);
      for (int side = 0; side < 2; side++) {
        heard |= spread(side, jump, out);
      }
      sound.clear();
    }
    return ringing && heard;
  }

  private boolean spread(int side, boolean jump, Buffer out) {
    boolean heard = false;
    for (int c = 0; c < panned.length; c++) {
      float from = jump ? targets[side][c] : gains[side][c];
      float to = (float) Glide.toward(targets[side][c], from, kept);
      gains[side][c] = to;
      if (from != 0 || to != 0) {
        Block.add(sound.samples[side], from, to, out.use()[c]);
        heard = true;
      }
    }
    return heard;
  }

  void updateTwin() {
    if (twin != null) {
      EffectSlot.updateTwins(reverb);
      for (int side = 0; side < 2; side++) {
        System.arraycopy(gains[side], 0, twin.gains[side], 0, panned.length);
        System.arraycopy(targets[side], 0, twin.targets[side], 0, panned.length);
      }
      twin.ringing = ringing;
    }
  }
}
