package dev.earshot.world;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.threads.Interrupts;
import dev.earshot.remote.SoundFiles;
import dev.earshot.wire.Message;
import dev.earshot.wire.MirrorReply;
import dev.earshot.wire.Music;
import dev.earshot.wire.Sound2;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Plays what a server sends. A name is a sound in the engine's banks, or else a file that {@link
 * SoundFiles} finds. Every method is safe from any thread, and only {@link #awaitLoaded} waits.
 */
public final class SoundClient implements AutoCloseable {
  private static final int MOST_LOOPS = 256;
  private static final long POLL_NANOS = 1_000_000;

  private final Warnings warnings;
  private final ActionSounds actions;
  private final SoundLibrary library;
  private final CuePlayer cuePlayer;
  private final OneShots oneShots;
  private final Map<Integer, ContinuousSound> loops = new LinkedHashMap<>();
  private @Nullable ContinuousSound music;
  private final BusControl master;
  private long stopsSeen;
  private boolean closed;

  SoundClient(
      Audio audio, SoundFiles files, ActionSounds actions, double maxDelay, double tileSize) {
    Engine engine = Internals.engine(audio);
    warnings = engine.warnings();
    this.actions = actions;
    master = engine.bus(BusSpec.MASTER);
    library = new SoundLibrary(engine, files, warnings);
    cuePlayer = new CuePlayer(engine, library, tileSize);
    oneShots = new OneShots(cuePlayer, maxDelay);
  }

  /** Begins to set up a client that plays through this engine. */
  public static SoundClientBuilder builder(Audio audio) {
    return new SoundClientBuilder(audio);
  }

  /** Acts on a message. False means that it is not for this client, and the game should look. */
  public synchronized boolean receive(Message message) {
    followStopAll();
    if (closed) {
      return false;
    } else if (message instanceof Sound3 sound) {
      Cue cue = Cue.of(sound, sound.range(), Cue.Use.ONCE);
      boolean global = sound.tag() == 0 && cue.isCentred();
      oneShots.play(global ? cue : cuePlayer.place(cue), sound.tag());
    } else if (message instanceof Sound2 sound) {
      playAction(sound);
    } else if (message instanceof SoundLoop loop) {
      changeLoop(loop);
    } else if (message instanceof Music piece) {
      music =
          sustain(music, piece.name().map(name -> Cue.unplaced(name, Cue.Use.MUSIC)).orElse(null));
    } else if (message instanceof MirrorReply mirrors) {
      library.useMirrors(mirrors);
    } else {
      return false;
    }
    return true;
  }

  private void playAction(Sound2 sound) {
    ActionSounds.Clip line = actions.of(sound.action());
    if (line == null) {
      warnings.once(
          "server message",
          "sounds.conf has no line for the action " + Names.oneLine(Names.quote(sound.action())));
    }
    // With no line, an override can still give the action a sound or a caption.
    String file = line == null ? "" : line.file();
    double gain = sound.volume() / 100.0 * (line == null ? 1 : line.gain());
    Cue cue = new Cue(sound.action(), file, Cue.Use.ONCE, gain, sound.x(), sound.y(), null);
    oneShots.play(cuePlayer.place(cue), null);
  }

  private void changeLoop(SoundLoop loop) {
    if (loop.isEnd() || loops.size() < MOST_LOOPS || loops.containsKey(loop.tag())) {
      Cue cue = loop.isEnd() ? null : cuePlayer.place(Cue.of(loop, loop.range(), Cue.Use.LOOP));
      loops.compute(loop.tag(), (tag, known) -> sustain(known, cue));
    } else {
      warnings.once(
          "server message", "Ignored continuous sounds beyond " + MOST_LOOPS + " at once");
    }
  }

  private @Nullable ContinuousSound sustain(@Nullable ContinuousSound known, @Nullable Cue cue) {
    if (known != null && cue != null && known.name().equals(cue.name()) && !known.wasStopped()) {
      known.moveTo(cue);
      return known;
    }
    if (known != null) {
      known.stop();
    }
    if (cue == null) {
      return null;
    }
    ContinuousSound next = new ContinuousSound(cuePlayer, cue);
    next.update();
    return next;
  }

  /** The game's {@code stopAll} also ends what was waiting for its file, or to be repeated. */
  private void followStopAll() {
    long stops = master.stops();
    if (stops != stopsSeen) {
      stopsSeen = stops;
      forget();
    }
  }

  private Stream<ContinuousSound> continuous() {
    return Stream.concat(loops.values().stream(), Backports.streamOfNullable(music));
  }

  /** Call once a frame: starts the sounds whose files have come in. */
  public synchronized void update() {
    followStopAll();
    library.advance();
    oneShots.update();
    continuous().forEach(ContinuousSound::update);
  }

  /**
   * Applies the player's overrides, also to what is sounding. Their descriptions arrive as {@code
   * CAPTION} events of {@link Audio#onEvent}.
   */
  public synchronized void overrides(SoundOverrides overrides) {
    followStopAll();
    cuePlayer.overrides = overrides;
    continuous().forEach(ContinuousSound::update);
    continuous().forEach(ContinuousSound::steer);
  }

  /** Starts to load sounds, so that even their first play is on time. */
  public synchronized void preload(Collection<String> names) {
    if (!closed) {
      names.forEach(name -> cuePlayer.choose(Cue.unplaced(name, Cue.Use.ONCE)));
    }
  }

  /**
   * Calls {@link #update} until every sound asked for has loaded or failed, and says whether that
   * happened in time. For a loading screen, or an offline render.
   */
  public boolean awaitLoaded(double seconds) {
    long start = System.nanoTime();
    while (!isSettled()) {
      if (!(System.nanoTime() - start < seconds * 1e9)) {
        return false;
      }
      Interrupts.nap(POLL_NANOS);
    }
    return true;
  }

  private synchronized boolean isSettled() {
    // Asked before as well, for a file that comes in after its sound's turn in this update.
    boolean wasLoading = library.isLoading();
    update();
    return !wasLoading && !library.isLoading();
  }

  /** Ends the continuous sounds and the music, and drops what waits. Call it on a disconnect. */
  public synchronized void reset() {
    continuous().forEach(ContinuousSound::stop);
    forget();
  }

  private void forget() {
    loops.clear();
    music = null;
    oneShots.dropWaiting();
  }

  /** Resets it and frees its decoded files. The engine and the {@link SoundFiles} stay open. */
  @Override
  public synchronized void close() {
    closed = true;
    reset();
    library.release();
  }
}
