package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Biquad;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.source.RenderContext;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes each track through its source, its filters and its gains. A track waits in a lane at each
 * filter until three others, of whichever voices, have one to run beside it. A track that fails
 * marks its own voice, and the others go on.
 */
public final class TrackRenderer {
  private static final int ABREAST = 4;

  /** Three can be left waiting in each of the two sets, and one more comes. */
  private static final int LANES = 2 * (ABREAST - 1) + 1;

  private final Lane[] lanes = new Lane[LANES];
  private final @Nullable Track[] tracks = new Track[LANES];
  private final @Nullable MixerVoice[] voices = new MixerVoice[LANES];
  private final FilterStep idle = FilterStep.idle();
  private final Lane idleLane;

  /** A block that a voice may use while it renders. */
  final float[] spare = new float[Block.FRAMES];

  /** The waiting lanes, as bit masks. Steady filters need not stop while moving ones are tuned. */
  private int steady;

  private int moving;

  public TrackRenderer() {
    RenderContext.Scratch scratch = new RenderContext.Scratch();
    for (int i = 0; i < lanes.length; i++) {
      lanes[i] = new Lane(scratch);
    }
    idleLane = new Lane(scratch);
  }

  void add(Track track, MixerVoice voice, long voiceTime, double pitch) {
    int free = firstOf(~(steady | moving));
    Lane lane = lanes[free];
    track.enter(lane, voiceTime);
    lane.pitch = pitch;
    lane.brightness = voice.gains().brightness;
    lane.openness = voice.gains().openness;
    lane.filter = 0;
    track.renderSource(lane);
    if (waitsOrMixes(free, track, voice)) {
      tracks[free] = track;
      voices[free] = voice;
      filterFullFours();
    }
  }

  /** Finishes every track added so far. */
  public void flush() {
    while ((steady | moving) != 0) {
      filterFour(steady | moving);
    }
    Arrays.fill(tracks, null);
    Arrays.fill(voices, null);
  }

  private void filterFullFours() {
    while (Integer.bitCount(steady) >= ABREAST || Integer.bitCount(moving) >= ABREAST) {
      filterFour(Integer.bitCount(steady) >= ABREAST ? steady : moving);
    }
  }

  /** Has a track wait at its next filter, and says so; after the last, sends it to its bus. */
  private boolean waitsOrMixes(int index, Track track, MixerVoice voice) {
    Lane lane = lanes[index];
    for (; lane.filter < track.filters.length; lane.filter++) {
      FilterStep step = track.filters[lane.filter];
      if (step.engages(lane)) {
        if (step.tuneBlock(lane) == Block.FRAMES) {
          steady |= 1 << index;
        } else {
          moving |= 1 << index;
        }
        return true;
      }
    }
    try {
      if (!voice.hasFailed()) {
        track.mix(lane, voice);
      }
    } catch (RuntimeException e) {
      voice.fail();
    }
    return false;
  }

  /** Runs the filters of the first four of these lanes. */
  private void filterFour(int waiting) {
    int second = withoutFirst(waiting);
    int third = withoutFirst(second);
    int fourth = withoutFirst(third);
    int taken = waiting ^ withoutFirst(fourth);
    FilterStep p = step(waiting);
    FilterStep q = step(second);
    FilterStep r = step(third);
    FilterStep s = step(fourth);
    float[] px = p.input(lane(waiting));
    float[] qx = q.input(lane(second));
    float[] rx = r.input(lane(third));
    float[] sx = s.input(lane(fourth));
    int stride = Math.min(Math.min(p.stride(), q.stride()), Math.min(r.stride(), s.stride()));
    for (int first = 0; first < Block.FRAMES; first += stride) {
      if (first > 0) {
        p.tunePart(lane(waiting), first);
        q.tunePart(lane(second), first);
        r.tunePart(lane(third), first);
        s.tunePart(lane(fourth), first);
      }
      Biquad.runFour(p, px, q, qx, r, rx, s, sx, first, first + stride);
    }
    steady &= ~taken;
    moving &= ~taken;
    for (; taken != 0; taken = withoutFirst(taken)) {
      leaveFilter(firstOf(taken));
    }
  }

  private void leaveFilter(int index) {
    Lane lane = lanes[index];
    Track track = Objects.requireNonNull(tracks[index]);
    MixerVoice voice = Objects.requireNonNull(voices[index]);
    FilterStep step = track.filters[lane.filter++];
    if (!step.tidy()) {
      voice.fail();
    }
    step.collect(lane);
    waitsOrMixes(index, track, voice);
  }

  private static int firstOf(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  private static int withoutFirst(int set) {
    return set & (set - 1);
  }

  private FilterStep step(int set) {
    return set == 0 ? idle : Objects.requireNonNull(tracks[firstOf(set)]).filters[lane(set).filter];
  }

  private Lane lane(int set) {
    return set == 0 ? idleLane : lanes[firstOf(set)];
  }
}
