package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Filter;
import dev.earshot.internal.planning.bank.Modulator;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Order;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.bank.Sweep;
import dev.earshot.internal.planning.bank.Wave;
import dev.earshot.internal.planning.plan.Attenuation;
import dev.earshot.internal.planning.plan.PlannedLayer;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedModulator;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedNoise;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedOsc;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedSweep;
import dev.earshot.internal.planning.plan.PlannedLayer.PlannedVoice;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Playhead;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.source.LayerTakeSource;
import dev.earshot.internal.rendering.source.Lfo;
import dev.earshot.internal.rendering.source.Source;
import dev.earshot.internal.rendering.source.Sweeper;
import dev.earshot.internal.rendering.source.TakeSource;
import dev.earshot.internal.rendering.source.ToneSource;
import dev.earshot.internal.rendering.voice.FilterStep.Wiring;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Builds the tracks of a recipe or a loop, and ties a loop's live numbers to their parameters. */
final class SynthTracks {
  /** In decibels: a response with no peak. */
  private static final double FLAT_Q = -3;

  private final SynthPlan plan;
  private final Chance chance;
  private final int sampleRate;
  private final @Nullable LiveValues live;
  private final boolean levelInEnvelope;
  private final boolean reverberates;
  private final boolean muffles;
  private final FilterSteps filterSteps;

  SynthTracks(
      SynthPlan plan,
      Chance chance,
      FilterSteps filterSteps,
      boolean reverberates,
      boolean muffles) {
    this.muffles = muffles;
    this.reverberates = reverberates;
    this.plan = plan;
    this.chance = chance;
    this.filterSteps = filterSteps;
    sampleRate = filterSteps.sampleRate();
    live = filterSteps.live();
    levelInEnvelope = plan.sound() instanceof OneShot recipe && recipe.order() != Order.LAYERED;
  }

  /** {@code recordings} holds the file of each of {@link SynthPlan#recordings}. */
  Track[] build(List<Recording> recordings, Realizer.Start begins, Streamer streamer) {
    int count = plan.layers().size();
    Track[] tracks = new Track[count];
    int nextFile = 0;
    for (int i = 0; i < plan.layers().size(); i++) {
      PlannedLayer layer = plan.layers().get(i);
      if (layer.source() instanceof PlannedLayer.PlannedRecording source) {
        Source[] sides = takes(layer, source, recordings.get(nextFile++), begins, streamer);
        tracks[i] = track(layer, sides[0]);
        if (sides.length == 2) {
          tracks = count == tracks.length ? Arrays.copyOf(tracks, 2 * count) : tracks;
          tracks[count] = track(layer, sides[1]);
          tracks[i].side = 0;
          tracks[count++].side = 1;
        }
      } else {
        tracks[i] = track(layer, source(layer));
      }
    }
    tracks = count < tracks.length ? Arrays.copyOf(tracks, count) : tracks;
    if (live != null) {
      bindGameFrequency(live, tracks);
    }
    Arrays.sort(tracks, (a, b) -> Long.compare(a.start, b.start));
    return tracks;
  }

  /**
   * Makes a bed wide: its synthesized layers become its left side, and are built again as its
   * right. A loop's tracks all start together, and so are still in the order of its layers.
   */
  Track[] addRightSide(Track[] built) {
    List<Track> all = new ArrayList<>(List.of(built));
    Track[] right = Arrays.copyOf(built, plan.layers().size());
    for (int i = 0; i < right.length; i++) {
      PlannedLayer layer = plan.layers().get(i);
      if (!(layer.source() instanceof PlannedLayer.PlannedRecording)) {
        right[i] = track(layer, source(layer));
        built[i].side = 0;
        right[i].side = 1;
        all.add(right[i]);
      }
    }
    bindGameFrequency(Objects.requireNonNull(live), right);
    return all.toArray(new Track[0]);
  }

  /** One source, or the left and the right of a stereo file that keeps its image. */
  private Source[] takes(
      PlannedLayer layer,
      PlannedLayer.PlannedRecording planned,
      Recording file,
      Realizer.Start begins,
      Streamer streamer) {
    Excerpt excerpt = Excerpt.of(file, planned.spec().take(), planned.spec().file().loop());
    double speed = planned.rate() * file.sampleRate() / sampleRate;
    long played = Math.max(0, begins.position() - frames(layer.at()) - Block.FRAMES);
    Playhead playhead = streamer.play(file, excerpt, TakeSource.positionAfter(played, speed));
    Source[] sides = new Source[begins.placed() ? 1 : file.channels()];
    for (int side = 0; side < sides.length; side++) {
      int channel = sides.length == file.channels() ? side : TakeSource.BOTH;
      LayerTakeSource source =
          new LayerTakeSource(
              new TakeSource(playhead, channel, speed),
              planned.rate(),
              modulators(layer, Modulator.Target.FREQUENCY),
              sampleRate);
      if (live != null) {
        live.bind(planned.spec().rate(), plan.rate(), rate -> source.rate = rate);
      }
      sides[side] = source;
    }
    return sides;
  }

  private Track track(PlannedLayer layer, Source source) {
    long start = frames(layer.at());
    Track track =
        new Track(
            start,
            live != null ? Source.ENDLESS : start + frames(layer.duration() + layer.tail()),
            (int) frames(Track.END_FADE_SECONDS),
            source,
            filters(layer),
            live != null ? null : new Envelope(layer.envelope(), sampleRate),
            modulators(layer, Modulator.Target.GAIN),
            levelInEnvelope ? 1 : layer.level(),
            reverberates ? Objects.requireNonNullElse(layer.spec().wet(), 0.0) : 0);
    if (live != null) {
      live.bind(layer.spec().gain(), plan.level(), level -> track.level = level);
    }
    return track;
  }

  private long frames(double seconds) {
    return Math.round(seconds * sampleRate);
  }

  private Source source(PlannedLayer layer) {
    if (layer.source() instanceof PlannedNoise source) {
      return chance.noise(frames(source.offset()));
    }
    Lfo[] modulators = modulators(layer, Modulator.Target.FREQUENCY);
    if (layer.source() instanceof PlannedOsc osc) {
      Sweeper frequency = filterSteps.sweeper(osc.frequency(), osc.spec().frequency());
      return new ToneSource(
          osc.spec().wave(), frequency, modulators, chance.drift(frequency.from()));
    }
    PlannedVoice voice = (PlannedVoice) layer.source();
    SourceSpec.Vibrato written = voice.spec().vibrato();
    Lfo vibrato =
        new Lfo(
            Lfo.Mode.RELATIVE_FREQUENCY,
            Wave.SINE,
            voice.vibratoRate() / sampleRate,
            written.depth(),
            0);
    bindRate(vibrato, written.rate(), 1);
    Lfo[] all = Arrays.copyOf(modulators, modulators.length + 1);
    all[modulators.length] = vibrato;
    Sweeper frequency = filterSteps.sweeper(voice.frequency(), voice.spec().frequency());
    return new ToneSource(voice.spec().wave(), frequency, all, chance.drift(frequency.from()));
  }

  private Lfo[] modulators(PlannedLayer layer, Modulator.Target target) {
    Lfo[] found = Lfo.NONE;
    for (int i = 0; i < layer.modulators().size(); i++) {
      PlannedModulator modulator = layer.modulators().get(i);
      if (modulator.spec().target() == target) {
        found = Arrays.copyOf(found, found.length + 1);
        found[found.length - 1] = lfo(modulator, layer.level());
      }
    }
    return found;
  }

  private Lfo lfo(PlannedModulator planned, double layerLevel) {
    Modulator spec = planned.spec();
    Lfo.Mode mode;
    double depth = planned.depth();
    double liveFactor = 1;
    if (spec.relative()) {
      mode = Lfo.Mode.RELATIVE_FREQUENCY;
      depth = ((Range.Fixed) spec.depth()).value();
    } else if (spec.target() == Modulator.Target.FREQUENCY) {
      mode = Lfo.Mode.FREQUENCY;
      depth /= sampleRate;
      liveFactor = plan.rate() / sampleRate;
    } else if (spec.base() != null) {
      mode = Lfo.Mode.STAGE;
    } else {
      mode = Lfo.Mode.ENVELOPE;
      depth *= levelInEnvelope ? layerLevel : 1;
    }
    double pace = chance.pace(planned.rate());
    Lfo lfo =
        new Lfo(
            mode,
            Objects.requireNonNullElse(spec.wave(), Wave.SINE),
            pace * planned.rate() / sampleRate,
            depth,
            Objects.requireNonNullElse(spec.base(), 0.0));
    bindRate(lfo, spec.rate(), pace);
    if (live != null) {
      live.bind(spec.depth(), liveFactor, value -> lfo.depth = value);
    }
    return lfo;
  }

  private void bindRate(Lfo lfo, Range rate, double pace) {
    if (live != null) {
      live.bind(rate, pace * plan.rate() / sampleRate, value -> lfo.rate = value);
    }
  }

  private FilterStep[] filters(PlannedLayer layer) {
    int own = layer.filters().size();
    FilterStep[] steps;
    if (layer.source() instanceof PlannedVoice voice) {
      steps = new FilterStep[voice.formants().size() + 1 + own];
      vocalTract(voice, steps);
    } else {
      steps = own == 0 ? FilterStep.NONE : new FilterStep[own];
    }
    filterSteps.fill(layer.spec().filterMode(), layer.filters(), steps, steps.length - own);
    if (!muffles) {
      return steps;
    }
    // Distance and occlusion dull a recipe through its own lowpasses alone.
    FilterStep[] more = Arrays.copyOf(steps, steps.length + 1);
    more[steps.length] = FilterStep.air(Attenuation.OPEN_CUTOFF, FLAT_Q, sampleRate);
    more[steps.length].dulls = false;
    return more;
  }

  private void vocalTract(PlannedVoice voice, FilterStep[] steps) {
    SourceSpec.FormantVoice spec = voice.spec();
    int count = voice.formants().size();
    for (int i = 0; i < count; i++) {
      SourceSpec.Formant formant = spec.formants().get(i);
      Sweeper frequency = steady(voice.formants().get(i), formant.frequency());
      Wiring wiring = Wiring.inParallel(i, count);
      steps[i] =
          new FilterStep(Filter.Type.BANDPASS, frequency, formant.q(), 0, spec.mix(), wiring, null);
    }
    steps[count] =
        new FilterStep(
            Filter.Type.BANDPASS,
            steady(voice.breathFrequency(), spec.breath().frequency()),
            spec.breath().q(),
            0,
            spec.mix() * voice.breathGain(),
            Wiring.SERIAL,
            chance.noise(frames(voice.breathOffset())));
    if (live != null) {
      live.bind(spec.breath().gain(), spec.mix(), steps[count]::setLevel);
    }
  }

  private Sweeper steady(double hertz, Range written) {
    return filterSteps.sweeper(
        PlannedSweep.steady(hertz), live == null ? null : Sweep.steady(written));
  }

  /**
   * The game's frequency drives the oscillators that leave theirs open. If none does, it moves the
   * first oscillator, and the others keep their intervals. One that follows a parameter is left to
   * it.
   */
  private void bindGameFrequency(LiveValues values, Track[] tracks) {
    List<ToneSource> open = new ArrayList<>();
    List<ToneSource> written = new ArrayList<>();
    for (int i = 0; i < tracks.length; i++) {
      if (tracks[i].source instanceof ToneSource tone) {
        Sweep sweep = writtenFrequency(plan.layers().get(i));
        if (sweep == null) {
          open.add(tone);
        } else if (!(sweep.from() instanceof Range.Live)) {
          written.add(tone);
        }
      }
    }
    List<ToneSource> driven = open.isEmpty() ? written : open;
    if (driven.isEmpty()) {
      return;
    }
    double rate = plan.rate();
    double first = driven.get(0).frequency.from() * sampleRate / rate;
    for (ToneSource tone : driven) {
      if (open.isEmpty() && first > 0) {
        values.bindFrequency(first, hertz -> tone.scale = hertz / first);
      } else if (!open.isEmpty() || tone.frequency.from() == 0) {
        values.bindFrequency(first, hertz -> tone.frequency.setFrom(hertz * rate));
      }
    }
  }

  private static @Nullable Sweep writtenFrequency(PlannedLayer tone) {
    return tone.source() instanceof PlannedOsc osc
        ? osc.spec().frequency()
        : ((PlannedVoice) tone.source()).spec().frequency();
  }
}
