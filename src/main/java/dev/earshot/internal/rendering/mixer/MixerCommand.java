package dev.earshot.internal.rendering.mixer;

import dev.earshot.internal.planning.bank.Curve;
import dev.earshot.internal.rendering.dsp.Ramp;
import dev.earshot.internal.rendering.panner.Direction;
import dev.earshot.internal.rendering.voice.MixerVoice;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that callers can ask of the audio thread. A command is applied before a block, and does not
 * allocate. Those with public fields or a setter are reused: a caller may rewrite one while {@link
 * CommandQueue#isFree} says so.
 */
public abstract sealed class MixerCommand
    permits StartVoice,
        SteerVoice,
        DeliverPcm,
        Conduct,
        ChangeTrigger,
        MixerCommand.StopVoice,
        MixerCommand.StartTimeline,
        MixerCommand.Fade,
        MixerCommand.Solo,
        MixerCommand.Pause,
        MixerCommand.Rate,
        MixerCommand.Wire,
        MixerCommand.Order,
        MixerCommand.Aim,
        MixerCommand.MoveBlend,
        MixerCommand.UseRoom,
        MixerCommand.SteerRoom,
        MixerCommand.TimeDucker {
  /** The batch that it was last posted in. Only callers touch it. */
  long batch = -1;

  abstract void apply(Mixer mixer);

  /** What applying it now would do to the forecast. */
  Forecaster.Change change() {
    return Forecaster.Change.SUDDEN;
  }

  /** Fades a voice out, after a delay or from a timeline's first frame. Times are frames. */
  public static final class StopVoice extends MixerCommand {
    private final MixerVoice voice;
    private final @Nullable Timeline on;
    private final long delay;
    private final long frames;
    private final boolean paused;
    private final Ramp fade = new Ramp(0, 1, 0, 1, Curve.SET);

    public StopVoice(
        MixerVoice voice, @Nullable Timeline on, long delay, long frames, boolean paused) {
      this.voice = voice;
      this.paused = paused;
      this.on = on;
      this.delay = delay;
      this.frames = frames;
    }

    @Override
    void apply(Mixer mixer) {
      voice.stop(on == null ? delay : on.framesToGo(), frames, paused, fade);
    }

    @Override
    Forecaster.Change change() {
      return voice.isForeseeable() ? Forecaster.Change.SUDDEN : Forecaster.Change.NONE;
    }
  }

  /** Fixes a timeline's first frame. */
  public static final class StartTimeline extends MixerCommand {
    private final Timeline timeline;

    public StartTimeline(Timeline timeline) {
      this.timeline = timeline;
    }

    @Override
    void apply(Mixer mixer) {
      timeline.start();
    }
  }

  /** Moves one factor of a bus's gain. */
  public static final class Fade extends MixerCommand {
    public double target;
    public double seconds;
    private final MixBus bus;
    private final BusGain factor;

    public Fade(MixBus bus, BusGain factor) {
      this.bus = bus;
      this.factor = factor;
    }

    @Override
    void apply(Mixer mixer) {
      bus.fade(factor, target, seconds, mixer.frame());
    }
  }

  /** Gives a bus its part in a solo; see {@link SoloGate}. */
  public static final class Solo extends MixerCommand {
    public boolean open;
    public boolean carries;
    private final MixBus bus;

    public Solo(MixBus bus) {
      this.bus = bus;
    }

    @Override
    void apply(Mixer mixer) {
      bus.solo.aim(open, carries);
    }
  }

  /** Holds a bus's voices, or lets them go on. */
  public static final class Pause extends MixerCommand {
    public boolean paused;
    private final MixBus bus;

    public Pause(MixBus bus) {
      this.bus = bus;
    }

    @Override
    void apply(Mixer mixer) {
      bus.pauseFade().pause(paused);
    }
  }

  /** Glides the speed of a bus's voices to a factor. */
  public static final class Rate extends MixerCommand {
    public double rate;
    private final MixBus bus;

    public Rate(MixBus bus) {
      this.bus = bus;
    }

    @Override
    void apply(Mixer mixer) {
      bus.aimRate(rate);
    }
  }

  /** Replaces a bus's effects, sends and side-chains. */
  public static final class Wire extends MixerCommand {
    private BusWiring wiring = BusWiring.NONE;
    private BusWiring twin = BusWiring.NONE;
    private final MixBus bus;

    public Wire(MixBus bus) {
      this.bus = bus;
    }

    public BusWiring wiring() {
      return wiring;
    }

    public void set(BusWiring next) {
      twin = next.twin();
      wiring = next;
    }

    @Override
    void apply(Mixer mixer) {
      bus.wire(wiring, twin);
    }
  }

  /** Lists the buses under master, each before all that it feeds. */
  public static final class Order extends MixerCommand {
    private MixBus[] buses = {};
    private MixBus[] twins = {};

    public void set(List<MixBus> next) {
      MixBus[] nextTwins = new MixBus[next.size()];
      for (int i = 0; i < nextTwins.length; i++) {
        nextTwins[i] = next.get(i).twin();
      }
      buses = next.toArray(new MixBus[0]);
      twins = nextTwins;
    }

    @Override
    void apply(Mixer mixer) {
      mixer.order(buses, twins);
    }
  }

  /** Gives a number of the mix a new target. */
  public static final class Aim extends MixerCommand {
    public double target;
    public List<MixValue.InSnapshot> snapshots = List.of();
    private final MixValue value;

    public Aim(MixValue value) {
      this.value = value;
    }

    @Override
    void apply(Mixer mixer) {
      value.aim(target, snapshots);
    }

    @Override
    Forecaster.Change change() {
      return Forecaster.Change.GRADUAL;
    }
  }

  /** Blends a snapshot in or out. */
  public static final class MoveBlend extends MixerCommand {
    public double target;
    public long frames;
    private final Blend blend;

    public MoveBlend(Blend blend) {
      this.blend = blend;
    }

    @Override
    void apply(Mixer mixer) {
      blend.move(target, (double) frames, mixer.frame());
    }
  }

  /** Gives a slot to a room's reverb, or frees it. */
  public static final class UseRoom extends MixerCommand {
    private final int slot;
    private final @Nullable RoomReverb reverb;

    public UseRoom(int slot, @Nullable RoomReverb reverb) {
      this.slot = slot;
      this.reverb = reverb;
    }

    @Override
    void apply(Mixer mixer) {
      mixer.rooms().use(slot, reverb);
    }
  }

  /** Says how loud a room's reverb is heard, and from where. */
  public static final class SteerRoom extends MixerCommand {
    public final Direction direction = new Direction();
    public double gain;
    private final RoomReverb reverb;

    public SteerRoom(RoomReverb reverb) {
      this.reverb = reverb;
    }

    @Override
    void apply(Mixer mixer) {
      reverb.aim(gain, direction);
    }

    @Override
    Forecaster.Change change() {
      return Forecaster.Change.GRADUAL;
    }
  }

  /** Sets the frames that the dialogue's ducking takes to go in and to come out. */
  public static final class TimeDucker extends MixerCommand {
    private final long attack;
    private final long release;

    public TimeDucker(long attack, long release) {
      this.attack = attack;
      this.release = release;
    }

    @Override
    void apply(Mixer mixer) {
      mixer.ducker().time((double) attack, (double) release);
    }
  }
}
