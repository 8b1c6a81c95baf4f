package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.panner.StereoPanner;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A voice's volume, its place and its tone, gliding to where the game last put them. */
public final class VoiceGains {
  /** The time constant with which a voice follows a move. */
  public static final double FOLLOW_SECONDS = 0.02;

  /** The time constant with which a stem follows its gain curves. */
  static final double TRIM_SECONDS = 0.08;

  private static final double INAUDIBLE = 1e-5;

  /** How much of the way each kind of value keeps in a block; see {@link Glide#kept}. */
  record Pace(double place, double volume, double trim) {}

  /**
   * Each channel's gain at the start and at the end of the block; the last two feed the reverb. A
   * voice with stereo takes has three such rows: for a mono track, a left one and a right one.
   */
  final float[] before;

  final float[] after;

  final VoiceFades fades = new VoiceFades();
  final PauseFade pauseFade;

  /** The length of a row. */
  final int width;

  /** To the room that it is in, and to the one that it was in before. */
  private RoomSend room = new RoomSend();

  private RoomSend lastRoom = new RoomSend();

  /** Whether its sides add in power, as a bed's do, and not in amplitude. Set before it starts. */
  boolean unrelatedSides;

  double brightness;
  double openness;
  double dullnessBefore;
  double dullness;
  private double dullnessTarget;
  double pitch;
  double rate;

  final int channels;
  private Pace pace;
  private Panner panner;
  private final float[] placed;
  private final float[] targets;
  private double volume;
  private double trim;
  private double volumeTarget;
  private double trimTarget;
  private double brightnessTarget;
  private double opennessTarget = 1;
  private double pitchTarget;
  private double rateTarget;

  /** Where a fade takes the volume's target, and the blocks that it has left. */
  private double fadeTarget;

  private double fadeBlocks;
  private double lastHold;
  private boolean moving = true;
  private boolean audible;
  private boolean silent;

  VoiceGains(int channels, boolean stereo, Panner panner, Pace pace, PauseFade pauseFade) {
    this.pauseFade = pauseFade;
    this.panner = panner;
    this.channels = channels;
    this.pace = pace;
    width = channels == 2 ? 2 : channels + 2;
    int count = stereo ? 3 * width : width;
    before = new float[count];
    after = new float[count];
    placed = new float[count];
    targets = new float[count];
  }

  void use(Panner newPanner, Pace newPace) {
    panner = newPanner;
    pace = newPace;
  }

  boolean isStereo() {
    return targets.length > width;
  }

  /** Moves the volume to one value with a glide, and from there to another in a straight line. */
  public void aimVolume(double now, double last, long fadeFrames, double newTrim) {
    volumeTarget = fadeFrames > 0 ? now : last;
    fadeTarget = last;
    fadeBlocks = (double) fadeFrames / Block.FRAMES;
    trimTarget = newTrim;
    moving = true;
  }

  /** {@code gain} is what distance and occlusion leave. */
  public void aimPlace(double gain, Direction direction, double newBrightness, double newOpenness) {
    Arrays.fill(targets, 0f);
    panner.pan(direction, gain, targets);
    if (width > 2) {
      StereoPanner.pan(direction.pan, gain, targets, width - 2);
    }
    if (isStereo()) {
      aimSides(gain, direction);
    }
    brightnessTarget = newBrightness;
    opennessTarget = newOpenness;
    moving = true;
  }

  /** Only a synthesized voice goes by this. */
  public void aimDullness(double steps) {
    dullnessTarget = steps;
    moving = true;
  }

  /** A voice that changes rooms fades from one reverb to the other. */
  public void aimRoom(@Nullable RoomFeed feed, double gain) {
    if (!Objects.equals(feed, room.feed)) {
      room.target = 0;
      if (feed != null) {
        RoomSend next = lastRoom;
        lastRoom = room;
        room = next;
        room.feed = feed;
      }
    }
    room.target = feed == null ? 0 : gain;
    moving = true;
  }

  /** Adds a track to the reverbs of its rooms, under a gain that moves across the block. */
  void sendToRooms(float[] signal, float from, float to, BusInput bus) {
    room.add(signal, from, to, bus);
    lastRoom.add(signal, from, to, bus);
  }

  /** The gain of each side where the two are added. */
  float shareOfSide() {
    return unrelatedSides ? (float) Math.sqrt(0.5) : 0.5f;
  }

  /** A stereo take keeps its image, unless it has a place: then both sides come from there. */
  private void aimSides(double gain, Direction direction) {
    if (direction.placed) {
      for (int c = 0; c < width; c++) {
        targets[firstOf(0) + c] = (float) (targets[c] * shareOfSide() * (1 - direction.spread));
        targets[firstOf(1) + c] = targets[firstOf(0) + c];
      }
      float kept = (float) (gain * direction.spread * Math.sqrt(0.5));
      for (int side = 0; side < 2; side++) {
        targets[firstOf(side) + side] += kept;
        targets[firstOf(side) + width - 2 + side] += width > 2 ? kept : 0;
      }
      return;
    }
    for (int side = 0; side < 2; side++) {
      // Each side of a bed is as loud as that side would be if the bed were mono.
      float kept =
          unrelatedSides
              ? targets[width - 2 + side]
              : (float) (gain * StereoPanner.balance(direction.pan, side));
      targets[firstOf(side) + side] = kept;
      targets[firstOf(side) + width - 2 + side] = kept;
    }
  }

  /** {@code doppler} moves frequencies, and {@code newRate} times as well. */
  public void aimSpeed(double doppler, double newRate) {
    pitchTarget = doppler;
    rateTarget = newRate;
    moving = true;
  }

  /** Where the row of a track's side begins. */
  int firstOf(int side) {
    return (side + 1) * width;
  }

  /** Jumps to the targets before the first block, but for a volume that rises from silence. */
  void begin(boolean volumeRises, double hold) {
    lastHold = hold;
    volume = volumeRises ? 0 : volumeTarget;
    trim = trimTarget;
    brightness = brightnessTarget;
    openness = opennessTarget;
    dullness = dullnessTarget;
    room.jump(volume * trim * hold);
    lastRoom.jump(0);
    pitch = pitchTarget;
    rate = rateTarget;
    for (int c = 0; c < after.length; c++) {
      placed[c] = targets[c];
      after[c] = (float) (placed[c] * (volume * trim * hold));
    }
  }

  /** Moves on by one block; {@code hold} is the gain that pausing leaves at its end. */
  void step(double hold) {
    if (fadeBlocks > 0) {
      // The volume moves with its target, so that the glide does not bend the line.
      double next =
          fadeBlocks <= 1 ? fadeTarget : volumeTarget + (fadeTarget - volumeTarget) / fadeBlocks;
      volume = Math.max(0, volume + (next - volumeTarget));
      volumeTarget = next;
      fadeBlocks--;
      move(hold);
      moving = true;
    } else if (moving || hold != lastHold) {
      move(hold);
    }
  }

  /** The same for a paused voice, whose fade stands still. */
  void rest() {
    if (moving || lastHold != 0) {
      move(0);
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
    rate = glide(rate, rateTarget, pace.place());
    dullnessBefore = dullness;
    dullness = glide(dullness, dullnessTarget, pace.place());
    openness = glide(openness, opennessTarget, pace.place());
    audible = false;
    silent = true;
    move(room, hold);
    move(lastRoom, hold);
    for (int c = 0; c < after.length; c++) {
      float next = (float) glide(placed[c], targets[c], pace.place());
      // A float can stall just short of its target.
      placed[c] = next == placed[c] ? targets[c] : next;
      after[c] = (float) (placed[c] * (volume * trim * hold));
      silent &= before[c] == 0 && after[c] == 0;
      audible |= before[c] > INAUDIBLE || after[c] > INAUDIBLE;
    }
  }

  private void move(RoomSend send, double hold) {
    if (send.feed != null) {
      moving |= send.step(volume * trim * hold, pace.trim());
      silent &= send.before == 0 && send.after == 0;
      audible |= send.before > INAUDIBLE || send.after > INAUDIBLE;
    }
  }

  private double glide(double value, double target, double kept) {
    moving |= value != target;
    return Glide.toward(target, value, kept);
  }

  /** Its volume at the end of the block, whatever its place. */
  double volume() {
    return volume * trim;
  }

  double prefetch() {
    double own = brightness + dullness + openness + before[0] + after[0];
    return own + room.after + lastRoom.after + (double) fades.longestLinear;
  }

  boolean isMoving() {
    return moving || lastHold != 1;
  }

  boolean feedsRoom() {
    return room.feed != null || lastRoom.feed != null;
  }

  boolean isSilent() {
    return silent;
  }

  boolean isAudible() {
    return audible;
  }

  VoiceGains twin() {
    return new VoiceGains(channels, isStereo(), panner, pace, pauseFade.twin());
  }

  void copyFrom(VoiceGains other) {
    System.arraycopy(other.before, 0, before, 0, before.length);
    System.arraycopy(other.after, 0, after, 0, after.length);
    System.arraycopy(other.placed, 0, placed, 0, placed.length);
    System.arraycopy(other.targets, 0, targets, 0, targets.length);
    fades.copyFrom(other.fades);
    pauseFade.copyFrom(other.pauseFade);
    room.copyFrom(other.room);
    lastRoom.copyFrom(other.lastRoom);
    unrelatedSides = other.unrelatedSides;
    openness = other.openness;
    dullnessBefore = other.dullnessBefore;
    dullness = other.dullness;
    dullnessTarget = other.dullnessTarget;
    opennessTarget = other.opennessTarget;
    brightness = other.brightness;
    pitch = other.pitch;
    rate = other.rate;
    volume = other.volume;
    trim = other.trim;
    volumeTarget = other.volumeTarget;
    trimTarget = other.trimTarget;
    brightnessTarget = other.brightnessTarget;
    pitchTarget = other.pitchTarget;
    rateTarget = other.rateTarget;
    fadeTarget = other.fadeTarget;
    fadeBlocks = other.fadeBlocks;
    lastHold = other.lastHold;
    moving = other.moving;
    audible = other.audible;
    silent = other.silent;
  }
}
