package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.source.Lfo;
import dev.earshot.internal.rendering.source.Source;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One mono layer of a voice: a source, its filters and its gains. Times are the voice's frames. */
final class Track {

  /** Stacked modulators can multiply a signal out of all bounds; above this gain it is measured. */
  private static final double SUSPECT = 1e3;

  private static final double RUNAWAY = 1e9;
  static final int EVERY_SIDE = -1;
  static final double END_FADE_SECONDS = 0.003;

  /** The voice's time at which it next begins to sound. */
  long start;

  long end;

  /** 0 or 1 for the left or right of a stereo take. */
  int side = EVERY_SIDE;

  /** Whether it lasts as long as its source, which can go round by itself. */
  boolean hasLaps;

  /** Its place among its voice's tracks, in order of their start. */
  int index;

  final Source source;
  final FilterStep[] filters;

  /** A loop may change it between blocks. */
  double level;

  private final @Nullable Envelope envelope;
  private final Lfo[] gainModulators;
  private final int fadeFrames;
  private final float wet;
  private double lastLevel = Double.NaN;

  /** Its start and its length in the sound, whatever the speed. */
  private final long plannedStart;

  private final long plannedLength;

  /** Its own time at {@link #start}. This never goes back, so a repeat begins at a later one. */
  private long timeAtStart;

  /** Its own time at which the present speed would have had it begin. */
  private double origin;

  private double speed = 1;

  /** Whether its end is open until its source has rendered the next block. */
  private boolean unsettled;

  Track(
      long start,
      long end,
      int fadeFrames,
      Source source,
      FilterStep[] filters,
      @Nullable Envelope envelope,
      Lfo[] gainModulators,
      double level,
      double wet) {
    this.start = start;
    this.end = end;
    plannedStart = start;
    plannedLength = end - start;
    this.fadeFrames = fadeFrames;
    this.source = source;
    this.filters = filters;
    this.envelope = envelope;
    this.gainModulators = gainModulators;
    this.level = level;
    this.wet = (float) wet;
  }

  /** Moves it in the voice's time, before it has sounded. */
  void shift(long frames) {
    start += frames;
    end += end == Source.ENDLESS ? 0 : frames;
  }

  /** Plays the rest at another speed, from a time at which the voice is at a place in the sound. */
  void changeSpeed(double next, long now, double position) {
    double pivot = (double) (timeAtStart + Math.max(0, now - start));
    double factor = speed / next;
    if (start >= now) {
      start = now + Math.max(0, Math.round(((double) plannedStart - position) / next));
    }
    if (hasLaps && start < now) {
      unsettle();
    }
    speed = next;
    origin = pivot + (origin - pivot) * factor;
    if (envelope != null) {
      envelope.retime(pivot, factor);
    }
    for (Lfo lfo : gainModulators) {
      lfo.speed = next;
    }
    retime(pivot, factor, 0);
  }

  void repeat(boolean value) {
    if (hasLaps) {
      source.repeat(value);
      unsettle();
    }
  }

  private void unsettle() {
    unsettled = true;
    end = Source.ENDLESS;
  }

  /** Has it sound again, in a lap of the sound that begins at this time. */
  void rewind(long now) {
    long next = now + Math.round((double) plannedStart / speed);
    timeAtStart += next - start;
    start = next;
    double shift = (double) timeAtStart - origin;
    origin += shift;
    if (envelope != null) {
      envelope.rewind(origin);
    }
    retime(0, 1, shift);
  }

  private void retime(double pivot, double factor, double shift) {
    source.retime(pivot, factor, shift);
    for (FilterStep step : filters) {
      step.frequency.retime(pivot, factor, shift);
    }
    if (end != Source.ENDLESS) {
      end = start - timeAtStart + Math.round(origin + (double) plannedLength / speed);
    }
  }

  /** Whether it sounds, and nothing shapes it but its level. */
  boolean isPlain(long now) {
    return start < now
        && now < end
        && filters.length == 1
        && filters[0].isOpen()
        && envelope == null
        && gainModulators.length == 0
        && wet == 0
        && level < SUSPECT / 2;
  }

  long fadesOutAt() {
    return end - fadeFrames;
  }

  double prefetch() {
    double sum = level + speed + source.prefetch() + (envelope == null ? 0 : envelope.prefetch());
    for (FilterStep step : filters) {
      sum += step.prefetchTuning() + step.frequency.prefetch();
    }
    return sum;
  }

  /** Sets a lane to the block that begins at this time of the voice. */
  void enter(Lane lane, long voiceTime) {
    lane.time = voiceTime - start + timeAtStart;
    lane.first = (int) Math.max(0, start - voiceTime);
  }

  void renderSource(Lane lane) {
    source.render(lane.signal, lane);
    if (lane.first > 0) {
      Arrays.fill(lane.signal, 0, lane.first, 0f);
    }
    // A take that is played faster or slower runs out at another time.
    if ((unsettled || (lane.pitch != 1 && end != Source.ENDLESS))
        && source.end() != Source.ENDLESS) {
      end = start + source.end();
    }
    unsettled = false;
  }

  /** Applies the gains to the filtered signal, and sends it to the voice's bus. */
  void mix(Lane lane, MixerVoice voice) {
    double time = (double) lane.time;
    double from = Double.isNaN(lastLevel) ? level : lastLevel;
    double to = level;
    lastLevel = level;
    double mostBoost = 1;
    boolean straight = envelope == null || envelope.isStraight(time);
    for (Lfo lfo : gainModulators) {
      if (lfo.mode != Lfo.Mode.STAGE) {
        straight &= lfo.isStraight(lane.time);
      } else if (lfo.isStraight(lane.time)) {
        from *= lfo.base + lfo.depth * lfo.at(lane.time);
        to *= lfo.base + lfo.depth * lfo.at(lane.time + Block.FRAMES);
      } else {
        Block.modulate(lane.signal, lfo.base, (float) lfo.depth, lfo.render(lane));
        mostBoost *= Math.abs(lfo.base) + Math.abs(lfo.depth);
      }
    }
    if (straight) {
      from *= envelopeAt(lane.time);
      to *= envelopeAt(lane.time + Block.FRAMES);
    } else {
      applyEnvelope(lane);
    }
    long remaining = end - start + timeAtStart - lane.time;
    if (remaining < Block.FRAMES + fadeFrames) {
      fadeOut(lane.signal, (int) Math.max(0, remaining));
    }
    double gain = Math.abs(from) + Math.abs(to);
    if (mostBoost * gain > SUSPECT && !(Block.peak(lane.signal) * gain < RUNAWAY)) {
      voice.fail();
      return;
    }
    voice.send(lane, (float) from, (float) to, wet, side);
  }

  /** The envelope, with the modulators that add to it. */
  private double envelopeAt(long time) {
    double sum = envelope == null ? 1 : envelope.at((double) time);
    for (Lfo lfo : gainModulators) {
      if (lfo.mode == Lfo.Mode.ENVELOPE) {
        sum += lfo.depth * lfo.at(time);
      }
    }
    return sum;
  }

  private void applyEnvelope(Lane lane) {
    float[] gains = lane.scratch.curve;
    if (envelope == null) {
      Arrays.fill(gains, 1f);
    } else {
      envelope.fill(gains, (double) lane.time);
    }
    for (Lfo lfo : gainModulators) {
      if (lfo.mode == Lfo.Mode.ENVELOPE) {
        Block.add(lfo.render(lane), (float) lfo.depth, (float) lfo.depth, gains);
      }
    }
    Block.multiply(lane.signal, gains);
  }

  private void fadeOut(float[] x, int remaining) {
    int silentFrom = Math.min(remaining, Block.FRAMES);
    float step = 1f / Math.max(1, fadeFrames);
    for (int i = Math.max(0, remaining - fadeFrames); i < silentFrom; i++) {
      x[i] *= (remaining - i) * step;
    }
    Arrays.fill(x, silentFrom, Block.FRAMES, 0f);
  }

  /** Null if its source has none. */
  @Nullable Track twin() {
    Source twinSource = source.twin();
    return twinSource == null
        ? null
        : new Track(
            plannedStart,
            plannedStart + plannedLength,
            fadeFrames,
            twinSource,
            Stream.of(filters).map(FilterStep::twin).toArray(FilterStep[]::new),
            envelope == null ? null : envelope.twin(),
            Lfo.twins(gainModulators),
            level,
            wet);
  }

  void copyFrom(Track other) {
    start = other.start;
    end = other.end;
    side = other.side;
    hasLaps = other.hasLaps;
    source.copyFrom(other.source);
    level = other.level;
    for (int i = 0; i < gainModulators.length; i++) {
      gainModulators[i].copyFrom(other.gainModulators[i]);
    }
    lastLevel = other.lastLevel;
    timeAtStart = other.timeAtStart;
    origin = other.origin;
    speed = other.speed;
    unsettled = other.unsettled;
    for (int i = 0; i < filters.length; i++) {
      filters[i].copyStep(other.filters[i]);
    }
    if (envelope != null && other.envelope != null) {
      envelope.copyFrom(other.envelope);
    }
  }
}
