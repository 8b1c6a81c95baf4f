package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.voice.EndTrigger;
import dev.earshot.internal.rendering.voice.Margins;
import dev.earshot.internal.rendering.voice.MixerVoice;
import java.util.Comparator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays a loop's start before it and its stop after it. The owner is the loop itself, and is ranked
 * as any other; one that cannot be heard at the time goes without.
 */
final class LoopSequencer extends Sequencer {
  private final LoopEnds ends;

  /** The stop, once it is scheduled or sounds. */
  private @Nullable VoiceControl windDown;

  LoopSequencer(Engine engine, VoiceControl owner, LoopEnds ends, long seed) {
    super(engine, owner, seed);
    this.ends = ends;
  }

  @Override
  void start() {
    boolean underWay = owner.options.get(PlayOption.FROM) > 0;
    VoiceControl start = underWay ? null : member(ends.start(), owner.fadeIn());
    if (start != null) {
      double length = Seam.length(start, transaction);
      long overlap = Math.min(transaction.frames(ends.overlap()), (long) length);
      boolean joined = overlap == 0 && length > Margins.FRAMES && mixer.fetchFiles(owner);
      start.parts[0].margins = Seam.flush(0).margins(start, joined);
      MixerVoice longest = enter(start) ? longest(start) : null;
      Seam seam =
          joined ? Seam.at(length, owner, transaction) : Seam.flush(Math.round(length) - overlap);
      for (int i = 0; longest != null && i < owner.parts.length; i++) {
        VoicePart part = owner.parts[i];
        part.trigger = new EndTrigger(longest, longest.length() - seam.trigger());
        part.margins = seam.margins(owner, false);
        part.fadeIn = Math.max(overlap, transaction.frames(owner.fadeIn()) - seam.trigger());
      }
    }
    mixer.start(owner);
  }

  private static @Nullable MixerVoice longest(VoiceControl voice) {
    return Stream.of(voice.parts)
        .flatMap(part -> Backports.streamOfNullable(part.mixerVoice))
        .max(Comparator.comparingLong(MixerVoice::length))
        .orElse(null);
  }

  private @Nullable VoiceControl member(@Nullable String id, double fadeIn) {
    if (id == null) {
      return null;
    }
    PlayOptions options =
        owner
            .place
            .describe(unplaced())
            .with(PlayOption.RATE, owner.options.get(PlayOption.RATE))
            .with(PlayOption.FADE_IN, fadeIn);
    Plan plan = plan(engine.catalog.find(id), options);
    VoiceControl member =
        plan == null ? null : member(plan, options, Math.max(0, -owner.clock.elapsed()));
    if (member != null) {
      member.place = owner.place;
      follow(member);
    }
    return member;
  }

  @Override
  void steer() {
    for (int i = 0; i < members.size(); i++) {
      follow(members.get(i));
      mixer.steer(members.get(i));
    }
  }

  private void follow(VoiceControl member) {
    if (member.clock.isPaused() != owner.clock.isPaused()) {
      member.pause(owner.clock.isPaused());
    }
    member.clock.setRate(owner.steeredRate);
    member.volume.follow(
        owner.volume, owner.parts[0].plan.sound(), member.clock.elapsed() - owner.clock.elapsed());
  }

  /** A recorded loop that finishes its lap goes on into its stop. */
  @Override
  void repeat(boolean value) {
    MixerVoice loop = longest(owner);
    if (loop == null || owner.state != VoiceControl.State.PLAYING) {
      return;
    }
    if (value && windDown != null) {
      mixer.fadeOut(windDown, null, 0);
      windDown = null;
    } else if (!value && windDown == null && owner.parts[0].plan instanceof SamplePlan) {
      windDown = member(ends.stop(), 0);
      if (windDown != null) {
        for (VoicePart part : windDown.parts) {
          part.trigger = new EndTrigger(loop, 0);
        }
        enter(windDown);
      }
    }
  }

  /** Stopping it again does not cut its stop short. */
  @Override
  double stop(double fadeSeconds, boolean all) {
    boolean first = owner.state == VoiceControl.State.PLAYING;
    if (first || all) {
      members.forEach(member -> mixer.fadeOut(member, null, fadeSeconds));
    }
    boolean heard =
        owner.isSounding()
            && !owner.isVirtual()
            && !owner.clock.standsStill()
            && owner.clock.elapsed() >= 0;
    VoiceControl stop = first && !all && heard ? member(ends.stop(), 0) : null;
    if (stop != null && enter(stop)) {
      caption(null, stop);
      windDown = stop;
    }
    return windDown == null || all ? fadeSeconds : Math.max(fadeSeconds, ends.overlap());
  }
}
