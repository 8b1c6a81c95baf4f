package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.plan.PlannedLayer;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.rendering.voice.Margins;

/**
 * How a voice joins the one before it, so that its first frame follows the other's last.
 *
 * @param trigger the frame at which it starts
 * @param start where its sound then begins, which may be between two frames
 */
record Seam(long trigger, double start) {
  /** For a sound that is to begin at this frame. */
  static Seam at(double frame, VoiceControl voice, Transaction clock) {
    if (!hasMargins(voice)) {
      return flush(Math.round(frame));
    }
    // A file that needs no resampling is spared it.
    int fileRate = voice.parts[0].recordings().get(0).sampleRate();
    boolean copied = ((SamplePlan) voice.plan()).rate() == 1 && fileRate == clock.frames(1);
    double start = copied ? Math.rint(frame) : frame;
    return new Seam((long) Math.floor(start) - Margins.FRAMES, start);
  }

  /** With no margin before it. */
  static Seam flush(long frame) {
    return new Seam(frame, (double) frame);
  }

  /** {@code followed} says whether another will join this voice in its turn. */
  Margins margins(VoiceControl voice, boolean followed) {
    return new Margins(
        start - (double) trigger, followed && hasMargins(voice) ? Margins.FRAMES : 0);
  }

  private static boolean hasMargins(VoiceControl voice) {
    return voice.plan() instanceof SamplePlan plan && !plan.layers().isEmpty();
  }

  /** The frames of a one-shot that has its files, without the tails that may ring over the next. */
  static double length(VoiceControl voice, Transaction clock) {
    double seconds = 0;
    for (VoicePart part : voice.parts) {
      if (part.plan instanceof SamplePlan sample) {
        seconds = Math.max(seconds, part.length() / sample.rate());
      } else {
        for (PlannedLayer layer : ((SynthPlan) part.plan).layers()) {
          seconds = Math.max(seconds, layer.at() + layer.duration());
        }
      }
    }
    double frames = seconds * (double) clock.frames(1);
    return Math.abs(frames - Math.rint(frames)) < 1e-6 ? Math.rint(frames) : frames;
  }
}
