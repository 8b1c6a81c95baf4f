package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SamplePlan.PlannedTake;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.PcmQueue;
import dev.earshot.internal.rendering.pcm.Playhead;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.source.ChainSource;
import dev.earshot.internal.rendering.source.LapOrder;
import dev.earshot.internal.rendering.source.Lfo;
import dev.earshot.internal.rendering.source.PcmSource;
import dev.earshot.internal.rendering.source.Source;
import dev.earshot.internal.rendering.source.TakeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the tracks of a recorded sound. */
final class TakeTracks {
  private static final double LOWPASS_Q = 0.7;

  private final SamplePlan plan;
  private final Realizer.Start begins;
  private final Streamer streamer;
  private final int sampleRate;
  private final FilterSteps filterSteps;
  private final double wet;
  private final List<Track> tracks = new ArrayList<>(2);

  TakeTracks(
      SamplePlan plan,
      Realizer.Start begins,
      Streamer streamer,
      int sampleRate,
      @Nullable LiveValues live,
      boolean reverberates) {
    this.plan = plan;
    this.begins = begins;
    this.streamer = streamer;
    this.sampleRate = sampleRate;
    filterSteps = new FilterSteps(live, plan.rate(), sampleRate);
    wet = reverberates ? Objects.requireNonNullElse(plan.sound().shaping().wet(), 0.0) : 0;
  }

  Track[] build(List<Recording> recordings) {
    for (int i = 0; i < plan.layers().size(); i++) {
      PlannedTake take = plan.layers().get(i);
      if (take.chain() != null && begins.chains()) {
        add(take.chain(), plan.filesOf(i, recordings));
      } else {
        add(take, recordings.get(i));
      }
    }
    tracks.sort((a, b) -> Long.compare(a.start, b.start));
    return tracks.toArray(new Track[0]);
  }

  /** The tracks of a plan whose samples the game pushes. */
  Track[] build(PcmQueue queue) {
    Track[] sides = new Track[queue.channels()];
    for (int side = 0; side < sides.length; side++) {
      Source source = new PcmSource(queue, side, plan.rate(), sampleRate);
      sides[side] =
          new Track(
              0, Source.ENDLESS, 0, source, new FilterStep[] {lowpass()}, null, Lfo.NONE, 1, 0);
      sides[side].side = sides.length == 2 ? side : Track.EVERY_SIDE;
    }
    return sides;
  }

  private void add(PlannedTake take, Recording recording) {
    Sample.LoopRegion loop =
        take.role() == SamplePlan.Role.TAIL ? null : plan.sound().loop(begins.loops());
    Excerpt excerpt = Excerpt.of(recording, take.take(), loop);
    double speed = plan.rate() * recording.sampleRate() / sampleRate;
    long start = Math.round(take.at() * sampleRate);
    Margins margins = begins.margins();
    long first =
        TakeSource.positionAfter(Math.max(0, begins.position() - start - Block.FRAMES), speed);
    Playhead playhead = streamer.play(recording, excerpt, first);

    boolean keepsImage = recording.channels() == 2 && !begins.placed();
    // A filter may still ring when the file ends.
    boolean cutShort =
        (excerpt.end() < recording.frames() && margins.after() == 0)
            || excerpt.loops()
            || !plan.filters().isEmpty();
    for (int side = 0; side < (keepsImage ? 2 : 1); side++) {
      TakeSource source = new TakeSource(playhead, channel(recording, keepsImage, side), speed);
      source.widen(margins.before(), margins.after());
      Track track = add(source, start, cutShort, take.gain());
      track.side = keepsImage ? side : Track.EVERY_SIDE;
      track.hasLaps = take.role() != SamplePlan.Role.TAIL;
    }
  }

  private void add(SamplePlan.Chain chain, List<Recording> files) {
    double ticks = sampleRate / plan.rate();
    long first = Math.max(0, begins.position() - Block.FRAMES);
    LapOrder order = new LapOrder(chain, files, ticks).advanceTo((double) first);
    Playhead[] playheads = new Playhead[files.size()];
    Arrays.setAll(
        playheads,
        i -> streamer.play(files.get(i), order.excerpt(i), order.position(i, (double) first)));
    double[] gains = chain.takes().stream().mapToDouble(Sample.Take::gain).toArray();

    boolean keepsImage = !begins.placed() && files.stream().anyMatch(file -> file.channels() == 2);
    for (int side = 0; side < (keepsImage ? 2 : 1); side++) {
      TakeSource[] takes = new TakeSource[files.size()];
      for (int i = 0; i < takes.length; i++) {
        Recording file = files.get(i);
        takes[i] =
            new TakeSource(
                playheads[i], channel(file, keepsImage, side), file.sampleRate() / ticks);
      }
      LapOrder own = new LapOrder(chain, files, ticks).advanceTo((double) first);
      Track track =
          add(
              new ChainSource(own, takes, gains),
              Math.round(begins.margins().before()),
              /* fadesAtEnd= */ true,
              chain.gain());
      track.side = keepsImage ? side : Track.EVERY_SIDE;
      track.hasLaps = true;
    }
  }

  private static int channel(Recording recording, boolean keepsImage, int side) {
    return recording.channels() == 1 ? 0 : keepsImage ? side : TakeSource.BOTH;
  }

  private Track add(Source source, long start, boolean fadesAtEnd, double gain) {
    Track track =
        new Track(
            start,
            source.end() == Source.ENDLESS ? Source.ENDLESS : start + source.end(),
            fadesAtEnd ? (int) (Track.END_FADE_SECONDS * sampleRate) : 0,
            source,
            filters(),
            null,
            Lfo.NONE,
            gain,
            wet);
    tracks.add(track);
    return track;
  }

  /** Its own, and then the one that stands for the air and the walls. */
  private FilterStep[] filters() {
    int own = plan.filters().size();
    FilterStep[] steps = new FilterStep[own + 1];
    filterSteps.fill(plan.sound().shaping().filterMode(), plan.filters(), steps, 0);
    for (int i = 0; i < own; i++) {
      steps[i].dulls = false;
    }
    steps[own] = lowpass();
    return steps;
  }

  private FilterStep lowpass() {
    return FilterStep.air(plan.cutoff(), LOWPASS_Q, sampleRate);
  }
}
