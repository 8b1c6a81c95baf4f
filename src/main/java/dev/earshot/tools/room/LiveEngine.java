package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.internal.control.engine.MixerView;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The engine of one tab. It renders only what the tab pulls, so it keeps the time of the browser's
 * sound device and needs none itself.
 */
final class LiveEngine implements AutoCloseable {
  /** Long enough for meters to fall and captions to go. */
  private static final double SECONDS_BEFORE_RESTING = 4;

  private static final long REST_MILLIS = 1000;

  /** What is on, and what the latest play could not start. */
  record State(
      List<Playing> playing,
      @Nullable String caption,
      List<MixerView.Strip> buses,
      List<LiveMix.Refused> refused) {
    static final State NOTHING = new State(List.of(), null, List.of(), List.of());
  }

  private final RoomSetup setup;

  /** Without the rooms' beds, which nobody has asked to hear. */
  private Bank banks;

  private LiveMix mix;
  private @Nullable String profile;
  private double busyAt = Double.NEGATIVE_INFINITY;
  private boolean closed;

  LiveEngine(Banks.Saved saved, RoomSetup setup) {
    banks = saved.merged().withoutBeds();
    this.setup = setup;
    mix = new LiveMix(setup.engineOn(banks, null));
  }

  /** The next stereo frames. At rest it waits a while for something to play, and may give none. */
  synchronized float[] pull(int frames) throws InterruptedException {
    long until = System.nanoTime() + REST_MILLIS * 1_000_000;
    while (isResting() && !closed && System.nanoTime() - until < 0) {
      wait(REST_MILLIS);
    }
    if (isResting() || closed) {
      return new float[0];
    }
    busyAt = mix.isIdle() ? busyAt : mix.audio.time();
    return mix.render(frames);
  }

  private boolean isResting() {
    return mix.audio.time() > busyAt + SECONDS_BEFORE_RESTING;
  }

  synchronized State play(byte[] request) {
    AuditionRequest asked = read(request);
    return state(mix.play(asked));
  }

  synchronized State steer(byte[] request) {
    AuditionRequest asked = read(request);
    mix.steer(asked);
    return state();
  }

  /** Also changes to the mix profile that it names. */
  private AuditionRequest read(byte[] request) {
    AuditionRequest asked = AuditionRequest.read(request, banks);
    if (!Objects.equals(asked.mix(), profile)) {
      reopen(asked.mix());
    }
    wake();
    return asked;
  }

  synchronized State change(Consumer<LiveMix> change) {
    change.accept(mix);
    wake();
    return state();
  }

  synchronized State state() {
    return state(List.of());
  }

  private State state(List<LiveMix.Refused> refused) {
    return new State(mix.playing(), mix.caption(), mix.buses.strips(), refused);
  }

  /** It is replaced when the mix profile or the tree of buses changes. */
  synchronized Audio audio() {
    return mix.audio;
  }

  synchronized void take(Banks.Saved saved, Set<Asset> savedAudio) {
    if (closed) {
      return;
    }
    Bank before = banks;
    Bank now = saved.merged().withoutBeds();
    banks = now;
    if (before.mixes().equals(now.mixes()) && mix.buses.canFollow(now)) {
      mix.use(now, savedAudio);
      return;
    }
    try {
      reopen(profile);
    } catch (IllegalArgumentException profileIsGone) {
      // It plays on as it is, until the page asks for another.
      mix.use(now, savedAudio);
    }
  }

  /** An engine cannot change its mix profile, nor a bus's parent. */
  private void reopen(@Nullable String mixProfile) {
    LiveMix next = new LiveMix(setup.engineOn(banks, mixProfile));
    try (LiveMix old = mix) {
      mix = next;
      profile = mixProfile;
      next.takeOver(old);
    }
    wake();
  }

  private void wake() {
    busyAt = mix.audio.time();
    notifyAll();
  }

  @Override
  public synchronized void close() {
    closed = true;
    mix.close();
    notifyAll();
  }
}
