package dev.earshot.internal.rendering.voice;

import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.rendering.dsp.Glide;
import dev.earshot.internal.rendering.panner.Panner;
import dev.earshot.internal.rendering.pcm.PcmQueue;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.pcm.Streamer;
import dev.earshot.internal.rendering.source.Lfo;
import dev.earshot.internal.rendering.source.Silence;
import dev.earshot.internal.rendering.source.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns plans into voices for one engine. */
public final class Realizer {
  /** How long a voice takes to fall silent when it is paused, stopped or stolen. */
  public static final double SHORT_FADE_SECONDS = 0.005;

  private static final int NOISE_STEP = 16;

  private final int sampleRate;

  private final long seed;
  private final Chance table;
  private final VoiceGains.Pace usualPace;
  private final Streamer streamer;
  private final boolean reverberates;
  private final FilterSteps oneShotSteps;
  private final SpareGains monoGains;
  private final SpareGains stereoGains;

  public Realizer(int sampleRate, int channels, long seed, MixProfile profile, Streamer streamer) {
    this.streamer = streamer;
    reverberates = !profile.reverb().isEmpty();
    this.sampleRate = sampleRate;

    this.seed = seed;
    float[] noise = new float[(int) Math.round(profile.noiseSeconds() * sampleRate)];
    RandomStream random = new RandomStream(RandomStream.channelSeed(seed, "noise"));
    for (int at = 0; at < noise.length; at += NOISE_STEP) {
      fill(noise, at, random);
    }
    table = new Chance.Table(noise);
    double follow = Glide.kept(VoiceGains.FOLLOW_SECONDS, sampleRate);
    usualPace =
        new VoiceGains.Pace(follow, follow, Glide.kept(VoiceGains.TRIM_SECONDS, sampleRate));
    oneShotSteps = new FilterSteps(null, 1, sampleRate);
    monoGains = new SpareGains(channels, false, sampleRate, usualPace);
    stereoGains = new SpareGains(channels, true, sampleRate, usualPace);
  }

  /** Apart, because a cold JVM compiles a method that is called often sooner than a long loop. */
  private static void fill(float[] noise, int from, RandomStream random) {
    for (int i = from; i < Math.min(noise.length, from + NOISE_STEP); i++) {
      noise[i] = (float) (2 * random.next() - 1);
    }
  }

  /**
   * How a voice begins.
   *
   * @param position the frame of the sound that it goes on from
   * @param loops whether its takes loop
   * @param chains whether a loop goes on from one take to another
   * @param placed whether it comes from one place, so that a stereo take can be played as mono
   * @param rises whether a synthesized loop comes up from silence, as its smoothing says
   * @param muffles whether a cone may come to dull it
   */
  public record Start(
      long position,
      boolean loops,
      boolean chains,
      boolean placed,
      boolean rises,
      boolean muffles,
      Margins margins) {}

  /**
   * Builds a voice.
   *
   * @param recordings the file of each of {@link SamplePlan#takes} or {@link SynthPlan#recordings}
   */
  public MixerVoice realize(
      Plan.Single plan, List<Recording> recordings, BusInput bus, Panner panner, Start start) {
    Track[] tracks;
    MixerVoice.Kind kind = MixerVoice.Kind.ONE_SHOT;
    VoiceGains.Pace pace = usualPace;
    if (plan instanceof SamplePlan sample) {
      kind =
          start.loops() && !sample.filters().isEmpty()
              ? new MixerVoice.Kind(
                  new LiveValues(Glide.kept(Loop.DEFAULT_FREQUENCY_SMOOTHING, sampleRate)),
                  true,
                  false)
              : MixerVoice.Kind.RECORDED;
      tracks =
          new TakeTracks(sample, start, streamer, sampleRate, kind.live(), reverberates)
              .build(recordings);
    } else {
      if (plan.sound() instanceof Loop loop) {
        LiveValues live = new LiveValues(Glide.kept(loop.frequencySmoothing(), sampleRate));
        kind = new MixerVoice.Kind(live, false, start.rises());
        pace =
            new VoiceGains.Pace(
                pace.place(), Glide.kept(loop.volumeSmoothing(), sampleRate), pace.trim());
      }
      tracks = synthesize((SynthPlan) plan, recordings, start, kind.live());
    }
    MixerVoice voice = voice(tracks, bus, panner, pace, kind);
    voice.gains().unrelatedSides = isBed(plan);
    return voice;
  }

  private static boolean isBed(Plan.Single plan) {
    return plan.sound() instanceof Loop loop && loop.bed();
  }

  private Track[] synthesize(
      SynthPlan plan, List<Recording> recordings, Start start, @Nullable LiveValues live) {
    Track[] tracks = side(plan, 0, start, live).build(recordings, start, streamer);
    return isBed(plan) && !start.placed()
        ? side(plan, 1, start, live).addRightSide(tracks)
        : tracks;
  }

  private SynthTracks side(SynthPlan plan, int side, Start start, @Nullable LiveValues live) {
    Chance chance =
        isBed(plan)
            ? new Chance.Bed(RandomStream.channelSeed(seed, plan.id()), side, sampleRate)
            : table;
    FilterSteps steps =
        live == null ? oneShotSteps : new FilterSteps(live, plan.rate(), sampleRate);
    return new SynthTracks(plan, chance, steps, reverberates, start.muffles());
  }

  /** Builds a voice that plays what the game pushes. */
  public MixerVoice realize(
      SamplePlan plan, PcmQueue queue, BusInput bus, Panner panner, Start start) {
    Track[] tracks = new TakeTracks(plan, start, streamer, sampleRate, null, false).build(queue);
    return voice(tracks, bus, panner, usualPace, MixerVoice.Kind.RECORDED);
  }

  /** Builds the silent voice that runs a conductor. */
  public MixerVoice realize(Conductor conductor, BusInput bus, Panner panner) {
    Track[] tracks = {
      new Track(0, Source.ENDLESS, 0, new Silence(), new FilterStep[0], null, Lfo.NONE, 0, 0)
    };
    MixerVoice voice = voice(tracks, bus, panner, usualPace, MixerVoice.Kind.RECORDED);
    voice.conduct(conductor);
    return voice;
  }

  private MixerVoice voice(
      Track[] tracks, BusInput bus, Panner panner, VoiceGains.Pace pace, MixerVoice.Kind kind) {
    boolean stereo = false;
    for (Track track : tracks) {
      stereo |= track.side != Track.EVERY_SIDE;
    }
    return new MixerVoice(tracks, bus, (stereo ? stereoGains : monoGains).take(panner, pace), kind);
  }

  /** Frees a voice that has left the mixer, and keeps what a later one can use. */
  public void release(MixerVoice ended) {
    ended.release();
    if (!ended.sharesGains()) {
      (ended.gains().isStereo() ? stereoGains : monoGains).add(ended.gains());
    }
  }
}
