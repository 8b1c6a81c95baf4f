package dev.earshot.internal.live;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Profiler;
import java.io.IOException;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * The game's end. One thread accepts connections and drops those that fall silent, and each
 * connection has a thread that answers it. No socket is touched within a transaction.
 */
public final class LiveServer {
  private static final int TICK_MILLIS = 1000;

  /** Ticks, and not time, so that a game that stood at a breakpoint does not blame the room. */
  private static final int MOST_SILENT_TICKS = 10;

  private static final int MOST_CONNECTIONS = 8;
  private static final int MOST_REQUEST_BYTES = 64 << 10;

  private final Engine engine;
  private final LiveAddress address;
  private final ServerSocket listening = new ServerSocket();
  private final String run = LiveAddress.randomWord();

  /** The ticks since each was last heard from. */
  private final Map<LiveSocket, Integer> connections = new ConcurrentHashMap<>();

  /** The system holds the port until the thread that waits on it has woken. */
  private final CountDownLatch portIsFree = new CountDownLatch(1);

  /** The latest room's. */
  private volatile @Nullable Profiler attached;

  public LiveServer(Engine engine, LiveAddress wanted) throws IOException {
    this.engine = engine;
    try {
      listening.bind(wanted.socketAddress());
    } catch (IOException e) {
      listening.close();
      throw e;
    }
    address = new LiveAddress(listening.getLocalPort(), wanted.secret());
    start(this::listen);
  }

  public LiveAddress address() {
    return address;
  }

  private void start(Runnable work) {
    Thread thread = new Thread(work, "earshot-live-update");
    thread.setDaemon(true);
    // On Android, a fault that nothing catches would end the game.
    thread.setUncaughtExceptionHandler(
        (dead, fault) -> engine.warnings().callbackFailed("Live update", fault));
    thread.start();
  }

  private void listen() {
    try {
      accept();
    } catch (IOException e) {
      if (!listening.isClosed()) {
        engine.warnings().report("Live update has stopped listening", e);
      }
    } finally {
      close();
    }
  }

  private void accept() throws IOException {
    long tickedAt = System.nanoTime();
    try {
      while (true) {
        try {
          listening.setSoTimeout(connections.isEmpty() ? 0 : TICK_MILLIS);
          admit(listening.accept());
        } catch (SocketTimeoutException e) {
          // Time for a tick.
        }
        if (System.nanoTime() - tickedAt >= TICK_MILLIS * 900_000L) {
          tickedAt = System.nanoTime();
          tick();
        }
      }
    } finally {
      portIsFree.countDown();
    }
  }

  private void admit(Socket plain) throws IOException {
    try {
      if (connections.size() < MOST_CONNECTIONS) {
        LiveSocket socket = new LiveSocket(plain);
        connections.put(socket, 0);
        start(() -> serve(socket));
        return;
      }
    } catch (IOException e) {
      // The room has gone already.
    }
    plain.close();
  }

  private void tick() {
    connections.replaceAll((socket, ticks) -> ticks + 1);
    connections.forEach(
        (socket, ticks) -> {
          if (ticks > MOST_SILENT_TICKS) {
            socket.close();
          }
        });
  }

  private void serve(LiveSocket socket) {
    try {
      String challenge = LiveAddress.randomWord();
      socket.send(String.join(" ", LiveSocket.GREETING, run, challenge));
      if (MessageDigest.isEqual(
          socket.receive(MOST_REQUEST_BYTES).getBytes(StandardCharsets.UTF_8),
          address.proof(challenge).getBytes(StandardCharsets.UTF_8))) {
        answer(socket);
      } else {
        socket.send(LiveSocket.WRONG_SECRET);
      }
    } catch (IOException e) {
      // The room has gone, or was dropped.
    } finally {
      connections.remove(socket);
      socket.close();
    }
  }

  private void answer(LiveSocket socket) throws IOException {
    Profiler profiler = engine.openProfiler();
    if (profiler == null) {
      socket.send(LiveSocket.TAKEN);
      return;
    }
    try (profiler) {
      attached = profiler;
      System.out.println("Earshot live update: a room has attached");
      socket.send(LiveSocket.WELCOME);
      while (!listening.isClosed()) {
        String request = socket.receive(MOST_REQUEST_BYTES);
        // The game's own time is not held against the room.
        connections.put(socket, Integer.MIN_VALUE);
        String answer = profiler.answer(request);
        connections.put(socket, 0);
        socket.send(answer);
      }
    } finally {
      System.out.println("Earshot live update: the room has left, and its changes are undone");
    }
  }

  /** Frees the port and takes the room's changes back before it returns. */
  public void close() {
    try {
      listening.close();
      portIsFree.await();
    } catch (IOException e) {
      // It accepts nothing more either way.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    connections.keySet().forEach(LiveSocket::close);
    Profiler profiler = attached;
    if (profiler != null) {
      profiler.close();
    }
  }
}
