package dev.earshot.samples.dungeon;

import dev.earshot.wire.MirrorReply;
import dev.earshot.wire.MirrorRequest;
import dev.earshot.world.Archetypes;
import dev.earshot.world.Listener;
import dev.earshot.world.ObjectFile;
import dev.earshot.world.SoundServer;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Runs the cave for two players. A tick begins when each has sent an action. */
final class Server implements Closeable {
  private static final int PLAYERS = 2;

  private record Player(Link link, Cave.Thing body, Listener ears) {}

  private final ServerSocket socket;
  private final MirrorReply mirrors;
  private final SoundServer sounds;
  private final Cave cave;
  private final List<Player> players = new CopyOnWriteArrayList<>();

  /** {@code extra} are a builder's archetype files, which replace the built-in ones. */
  Server(MirrorReply mirrors, List<Path> extra, int seed) throws IOException {
    this.mirrors = mirrors;
    Archetypes archetypes = Archetypes.create();
    reported(archetypes.read(Dungeon.DATA, "dungeon/archetypes"));
    for (Path file : extra) {
      reported(archetypes.read(file));
    }
    sounds = SoundServer.builder().archetypes(archetypes).seed(seed).build();
    cave =
        new Cave(sounds, archetypes, reported(archetypes.read(Dungeon.DATA, "dungeon/cave.map")));
    socket = new ServerSocket(0, PLAYERS, InetAddress.getLoopbackAddress());
    Thread thread = new Thread(this::run, "dungeon-server");
    thread.setDaemon(true);
    thread.start();
  }

  private static ObjectFile reported(ObjectFile file) {
    file.problems().forEach(System.err::println);
    return file;
  }

  Link connect() throws IOException {
    return new Link(new Socket(socket.getInetAddress(), socket.getLocalPort()));
  }

  private void run() {
    try {
      while (players.size() < PLAYERS) {
        Link link = new Link(socket.accept());
        Cave.Thing body = cave.spawn("player", 3, 7 + 5 * players.size());
        players.add(new Player(link, body, sounds.listen(Cave.MAP, body.x, body.y, link::send)));
        sounds.global().emit("login");
      }
      while (!socket.isClosed()) {
        tick();
      }
    } catch (IOException e) {
      if (!socket.isClosed() && !(e instanceof EOFException)) {
        System.err.println("The server stopped: " + e.getMessage());
      }
    }
  }

  private void tick() throws IOException {
    for (Player player : players) {
      String action =
          player.link.readTick(
              message -> {
                if (message instanceof MirrorRequest) {
                  player.link.send(mirrors);
                }
              });
      cave.act(player.body, Action.valueOf(action));
      player.ears.moveTo(Cave.MAP, player.body.x, player.body.y);
    }
    cave.tick();
    sounds.tick();
    for (Player player : players) {
      player.link.finishTick("view", cave.view(player.body));
    }
  }

  @Override
  public void close() throws IOException {
    socket.close();
    for (Player player : players) {
      player.link.close();
    }
  }
}
