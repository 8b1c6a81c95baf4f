package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SamplePlan.PlannedTake;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Playhead;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.source.Lfo;
import dev.earshot.internal.rendering.source.Source;
import dev.earshot.internal.rendering.source.Sweeper;
import dev.earshot.internal.rendering.source.TakeSource;
import java.util.ArrayList;
import java.util.List;

/** Builds the tracks of a recorded sound. */
final class TakeTracks {
  private static final double LOWPASS_Q = 0.7;

  private final SamplePlan plan;
  private final Realizer.Start begins;
  private final Streamer streamer;
  private final int sampleRate;
  private final List<Track> tracks = new ArrayList<>(2);

  TakeTracks(SamplePlan plan, Realizer.Start begins, Streamer streamer, int sampleRate) {
    this.plan = plan;
    this.begins = begins;
    this.streamer = streamer;
    this.sampleRate = sampleRate;
  }

  Track[] build(List<Recording> recordings) {
    for (int i = 0; i < recordings.size(); i++) {
      add(plan.layers().get(i), recordings.get(i));
    }
    tracks.sort((a, b) -> Long.compare(a.start, b.start));
    return tracks.toArray(Track[]::new);
  }

  private void add(PlannedTake take, Recording recording) {
    Sample.LoopRegion loop =
        take.role() == SamplePlan.Role.TAIL ? null : plan.sound().loop(begins.loops());
    Excerpt excerpt = Excerpt.of(recording, take.take(), loop);
    double speed = plan.rate() * recording.sampleRate() / sampleRate;
    long start = Math.round(take.at() * sampleRate);
    long first =
        TakeSource.positionAfter(Math.max(0, begins.position() - start - Block.FRAMES), speed);
    Playhead playhead = streamer.play(recording, excerpt, first);

    boolean keepsImage = recording.channels() == 2 && !begins.placed();
    boolean cutShort = excerpt.end() < recording.frames() || excerpt.loops();
    for (int side = 0; side < (keepsImage ? 2 : 1); side++) {
      int channel = keepsImage || recording.channels() == 1 ? side : TakeSource.BOTH;
      TakeSource source = new TakeSource(playhead, channel, speed);
      Track track =
          new Track(
              start,
              excerpt.loops() ? Source.ENDLESS : start + source.end(),
              cutShort ? (int) (Track.END_FADE_SECONDS * sampleRate) : 0,
              source,
              new FilterStep[] {lowpass()},
              null,
              Lfo.NONE,
              take.gain(),
              0);
      track.side = keepsImage ? side : Track.EVERY_SIDE;
      track.hasLaps = take.role() != SamplePlan.Role.TAIL;
      tracks.add(track);
    }
  }

  private FilterStep lowpass() {
    Sweeper cutoff = new Sweeper(PlannedSweep.steady(plan.cutoff()), sampleRate);
    FilterStep step =
        new FilterStep(
            Filter.Type.LOWPASS, cutoff, LOWPASS_Q, 0, 1, FilterStep.Wiring.SERIAL, null);
    step.openFrom(0.999 * Attenuation.OPEN_CUTOFF / sampleRate);
    return step;
  }
}
