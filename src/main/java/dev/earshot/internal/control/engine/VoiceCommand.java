package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.MixerCommand;
import dev.earshot.internal.rendering.mixer.Timeline;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The commands that start, steer and stop voices. */
public sealed interface VoiceCommand extends Command {
  /**
   * Starts a sound. It records itself, with the voice that it started.
   *
   * @param outside a sound that is played in place of the id's, and need be in no bank
   */
  record Play(String play, PlayOptions options, PlayRules rules, @Nullable Sound outside)
      implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.play(this);
      return false;
    }
  }

  /** Starts a voice whose samples the game pushes. It records itself, as a play does. */
  record PlayPcm(String playPcm, PcmSpec spec, PlayOptions options) implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.playPcm(playPcm, spec, options);
      return false;
    }
  }

  /** Queues interleaved samples for a pushed voice. Its writer has seen to the room. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed or compared.
  record WritePcm(VoiceControl writePcm, float[] samples) implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return writePcm.pcm != null && writePcm.pcm.append(samples, samples.length);
    }
  }

  /** Has a pushed voice end once it has played what is queued. */
  record EndPcm(VoiceControl endPcm) implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return endPcm.pcm != null && endPcm.pcm.close();
    }
  }

  /** Changes one property of a voice. The value is read as the property's kind says. */
  record Steer(VoiceControl set, VoiceProperty property, double x, double y, double z, String name)
      implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return engine.voices.updates.steer(set, property, x, y, z, name);
    }
  }

  /** Fades a voice out, from a timeline's first frame or with none at once. */
  record Stop(VoiceControl stop, double fade, @Nullable Timeline on) implements VoiceCommand {
    public Stop {
      fade = Bounds.SECONDS.admit(fade);
    }

    @Override
    public boolean applyTo(Engine engine) {
      return engine.voices.stop(stop, on, engine.warnings().finite("fade", fade) ? fade : 0);
    }
  }

  /** A playlist or a scatterer does what is due at a time on its own clock. It records itself. */
  record Advance(VoiceControl advance, long clock) implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      return advance.sequencer instanceof ClockedSequencer sequencer && sequencer.advance(clock);
    }
  }

  /** Fades every voice out. */
  record StopAll(boolean stopAll, double fade) implements VoiceCommand {
    public StopAll {
      fade = Bounds.SECONDS.admit(fade);
    }

    public StopAll(double fade) {
      this(true, fade);
    }

    @Override
    public boolean applyTo(Engine engine) {
      engine.voices.stopAll(
          engine.buses.orMaster(BusSpec.MASTER), engine.warnings().finite("fade", fade) ? fade : 0);
      return true;
    }
  }

  /**
   * Begins a timeline on a bus's clock: now, or with a grid on that one's next line. Times are
   * frames.
   *
   * @param lines where on the grid they first come, and then every period; null for one at 0
   */
  record StartTimeline(
      Timeline timeline,
      String bus,
      @Nullable Timeline grid,
      double period,
      @Nullable List<Double> lines)
      implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      double[] first =
          lines == null ? new double[1] : lines.stream().mapToDouble(line -> line).toArray();
      timeline.place(engine.bus(bus).mix, engine.transaction.lead(), grid, period, first);
      engine.transaction.queue().post(new MixerCommand.StartTimeline(timeline));
      return true;
    }
  }

  /** Begins a timeline some frames after another; see {@link Timeline#follow}. */
  record FollowTimeline(
      Timeline follow, Timeline timeline, long after, long from, boolean continues)
      implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      timeline.follow(follow, after, from, continues);
      engine.transaction.queue().post(new MixerCommand.StartTimeline(timeline));
      return true;
    }
  }

  /**
   * Raises a caption.
   *
   * @param direction radians from straight ahead, positive to the right; NaN for none
   * @param sound the id or key that the words belong to
   */
  record Caption(
      String caption,
      @Nullable String speaker,
      double direction,
      String sound,
      @Nullable VoiceControl voice)
      implements VoiceCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.events.caption(sound, voice, new EngineEvent.Caption(caption, speaker, direction));
      return true;
    }
  }

  /** Marks the moment at which the engine noticed a change among its loops by itself. */
  record Tick(boolean tick) implements VoiceCommand {
    public static final Tick INSTANCE = new Tick(true);

    @Override
    public boolean applyTo(Engine engine) {
      return true;
    }
  }
}
