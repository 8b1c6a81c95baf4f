package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.SourceSpec;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.rendering.mixer.SteerVoice;
import dev.earshot.internal.rendering.pcm.Excerpt;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.rendering.source.LapOrder;
import dev.earshot.internal.rendering.voice.LiveValues;
import dev.earshot.internal.rendering.voice.Margins;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Trigger;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One plan of a play, and its voice in the mixer while it has one. */
final class VoicePart {
  final VoiceControl voice;
  final Plan.Single plan;
  final BusControl bus;

  /** Whether it was played as a loop. */
  final boolean loops;

  /** Whether it begins again at its end, as the game last said. */
  boolean repeats;

  /** Whether its mixer voice has ended by itself. */
  boolean isOver;

  private boolean hasRepeated;

  /** A recorded plan's files, kept from the moment that they are all there. */
  private @Nullable List<Recording> recordings;

  /** A chain's laps in the voice's seconds, once it has been told to finish one. */
  private @Nullable LapOrder laps;

  @Nullable MixerVoice mixerVoice;

  /** What its next mixer voice waits for, and the frames over which that then fades in. */
  @Nullable Trigger trigger;

  long fadeIn = -1;

  /** The silence round the take of a voice that is scheduled, or that another is scheduled on. */
  Margins margins = Margins.NONE;

  /** The last that was posted for the mixer voice, to rewrite while that is possible. */
  @Nullable SteerVoice steering;

  VoicePart(VoiceControl voice, Plan.Single plan, BusControl bus, PlayOptions options) {
    this.voice = voice;
    loops = options.loops(plan.sound());
    repeat(loops || options.get(PlayOption.LOOP) == 1);
    this.plan = plan;
    this.bus = bus;
    recordings =
        plan instanceof SynthPlan recipe && recipe.recordings().isEmpty() ? List.of() : null;
  }

  /** Whether a loop of several takes goes from one to another. A stem must keep its beat. */
  boolean chains() {
    return loops && voice.rules.timeline() == null;
  }

  /** The chain of its first layer, if it follows one. */
  private SamplePlan.@Nullable Chain chain() {
    return chains() && plan instanceof SamplePlan sample ? sample.layers().get(0).chain() : null;
  }

  /** Whether it has all that it needs to sound. */
  boolean fetchFiles(SampleCache cache) {
    if (recordings == null && plan instanceof SamplePlan sample) {
      List<Recording> found = new ArrayList<>(sample.layers().size());
      for (Sample.Take take : sample.takes()) {
        Recording recording = cache.recording(sample.sound(), take);
        if (recording == null) {
          return false;
        }
        found.add(recording);
      }
      recordings = found;
    } else if (recordings == null && plan instanceof SynthPlan recipe) {
      List<Recording> found = new ArrayList<>();
      for (SourceSpec.Recorded source : recipe.recordings()) {
        Recording recording = cache.recording(source.file(), source.take());
        if (recording == null) {
          return false;
        }
        found.add(recording);
      }
      recordings = found;
    }
    return true;
  }

  /** The file of each take; call once {@link #fetchFiles} has found them. */
  List<Recording> recordings() {
    return Objects.requireNonNull(recordings);
  }

  /** Keeps only what it needs to tell the time, since the game may hold an ended voice for long. */
  void releaseFiles() {
    if (recordings != null && !recordings.isEmpty()) {
      recordings = recordings.stream().map(Recording::emptied).collect(toImmutableList());
    }
  }

  /** Says whether the voice that ended was still this part's. */
  boolean ended(MixerVoice ended) {
    boolean current = ended == mixerVoice;
    if (current) {
      mixerVoice = null;
      steering = null;
      isOver = true;
    }
    return current;
  }

  /** The frame of the sound that the mixer has rendered up to, or {@code otherwise}. */
  long rendered(long otherwise) {
    return mixerVoice == null ? otherwise : mixerVoice.rendered();
  }

  /**
   * The seconds into a take's file that belong to the voice's time; a recipe's and a chain's are
   * their own.
   */
  double secondsAt(double voiceSeconds) {
    if (hasRepeated && plan instanceof SynthPlan recipe && recipe.length() > 0) {
      return voiceSeconds % recipe.length();
    }
    if (!(plan instanceof SamplePlan sample)
        || recordings == null
        || recordings.isEmpty()
        || chain() != null) {
      return voiceSeconds;
    }
    Recording recording = recordings.get(0);
    Excerpt excerpt = excerpt(sample, recording);
    long position = Math.round(voiceSeconds * sample.rate() * recording.sampleRate());
    long frame = Math.min(excerpt.fileFrame(position), excerpt.end());
    return (double) (frame - excerpt.start()) / recording.sampleRate();
  }

  private Excerpt excerpt(SamplePlan sample, Recording recording) {
    Excerpt excerpt =
        Excerpt.of(recording, sample.layers().get(0).take(), sample.sound().loop(loops));
    return hasRepeated ? excerpt.repeated() : excerpt;
  }

  void repeat(boolean value) {
    repeats = value;
    hasRepeated |= value;
  }

  /**
   * The voice's time at which a loop's lap ends, if it holds this time. A synthesized loop has no
   * laps.
   */
  double lapEnd(double voiceSeconds) {
    if (!(plan instanceof SamplePlan sample)) {
      return voiceSeconds;
    }
    if (recordings == null || recordings.isEmpty()) {
      return Double.POSITIVE_INFINITY;
    }
    SamplePlan.Chain chain = chain();
    if (chain != null) {
      if (laps == null || laps.lapStart() > voiceSeconds) {
        laps = new LapOrder(chain, sample.filesOf(0, recordings), 1 / sample.rate());
      }
      return laps.advanceTo(voiceSeconds).lapEnd();
    }
    double pace = sample.rate() * recordings.get(0).sampleRate();
    return (double) excerpt(sample, recordings.get(0)).lapEnd(Math.round(voiceSeconds * pace))
        / pace;
  }

  /**
   * The seconds that {@link #secondsAt} runs up to; NaN if it has no end, or its file has not
   * loaded.
   */
  double length() {
    if (plan instanceof SynthPlan recipe) {
      return loops ? Double.NaN : recipe.length();
    }
    if (!(plan instanceof SamplePlan sample)
        || recordings == null
        || recordings.isEmpty()
        || chain() != null) {
      return Double.NaN;
    }
    return (double) excerpt(sample, recordings.get(0)).length() / recordings.get(0).sampleRate();
  }

  boolean follows(String parameter) {
    LiveValues live = mixerVoice == null ? null : mixerVoice.live();
    return live != null && live.names().contains(parameter);
  }
}
