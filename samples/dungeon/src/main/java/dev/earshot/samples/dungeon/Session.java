package dev.earshot.samples.dungeon;

import dev.earshot.Audio;
import dev.earshot.LoadException;
import dev.earshot.remote.SoundFiles;
import dev.earshot.samples.kit.Tape;
import dev.earshot.world.SoundOverrides;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** The mirror, the server and both clients. They talk only through their sockets. */
final class Session implements Closeable {
  static final double TICK_SECONDS = 0.125;
  static final int SCRIPTED_TICKS = 128;

  final Client alice;
  final Client bob;
  final Tape bobsTape = new Tape();

  private final Mirror mirror;
  private final Server server;
  private int tick;

  /** {@code home} holds the mirror's files and each client's cache. */
  Session(Audio alicesAudio, Path home, List<Path> archetypes, int seed, Consumer<String> log)
      throws IOException {
    mirror = new Mirror(home.resolve("mirror"), log);
    try {
      server = new Server(mirror.advertisement(), archetypes, seed);
    } catch (IOException | LoadException e) {
      mirror.close();
      throw e;
    }
    alice = join("alice", alicesAudio, home, log);
    bob = join("bob", Audio.builder().output(bobsTape.output()).open(), home, log);
    bob.sounds.overrides(SoundOverrides.load(Dungeon.DATA, "dungeon/bob.overrides"));
  }

  private Client join(String name, Audio audio, Path home, Consumer<String> log)
      throws IOException {
    Path cache = home.resolve(name + "-cache");
    SoundFiles files = SoundFiles.builder().fetch(cache, List.of(mirror.host())).build();
    return new Client(name, server.connect(), audio, files, log);
  }

  void tick(Action alicesAction) throws IOException {
    tick++;
    alice.act(alicesAction);
    bob.act(bobsScript());
    alice.readTick();
    bob.readTick();
  }

  /** Both play by script, and the tapes wait for downloads, so that every run sounds the same. */
  void runScript(Tape alicesTape) throws IOException {
    while (tick < SCRIPTED_TICKS) {
      tick(alicesScript());
      for (Client client : List.of(alice, bob)) {
        client.sounds.awaitLoaded(30);
        client.update();
      }
      alicesTape.runTo(tick * TICK_SECONDS);
      bobsTape.runTo(tick * TICK_SECONDS);
    }
  }

  /**
   * Plays the script in real time, but with small fireballs every three seconds, which most orcs
   * outlive.
   */
  void runEndlessly() throws IOException {
    while (!Thread.currentThread().isInterrupted()) {
      tick(tick < 64 ? alicesScript() : tick % 24 == 0 ? Action.FIREBALL_SMALL : Action.WAIT);
      alice.update();
      bob.update();
      bobsTape.output().render((int) (TICK_SECONDS * Tape.RATE));
      LockSupport.parkNanos((long) (TICK_SECONDS * 1e9));
    }
  }

  /**
   * She walks east past the fountain, opens the door, and throws each size of fireball at the orcs.
   */
  private Action alicesScript() {
    return switch (tick) {
      case 58 -> Action.APPLY;
      case 62 -> Action.FIREBALL_SMALL;
      case 78 -> Action.FIREBALL_MEDIUM;
      case 94 -> Action.FIREBALL_LARGE;
      default -> tick >= 6 && tick <= 36 && tick % 3 == 0 ? Action.EAST : Action.WAIT;
    };
  }

  /** He walks to the gong, and strikes it now and then. */
  private Action bobsScript() {
    if (tick >= 10 && tick < 30 && tick % 4 == 2) {
      return Action.EAST;
    }
    return tick % 160 == 42 ? Action.APPLY : Action.WAIT;
  }

  @Override
  public void close() throws IOException {
    server.close();
    alice.close();
    bob.close();
    bob.audio.close();
    mirror.close();
  }
}
