package dev.earshot.tools.room;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.text.Causes;
import dev.earshot.tools.scene.SceneHeader;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;

/** The room's server. No part of a request is ever used as the name of a file on disk. */
public final class Room implements AutoCloseable {
  private static final byte[] LOOPBACK = {127, 0, 0, 1};
  private static final int REQUEST_KILOBYTES = 64;
  private static final int SCENE_KILOBYTES = 32 << 10;
  private static final int MOST_RENDERS = 4;
  private static final Duration TAB_PATIENCE = Duration.ofSeconds(20);

  static {
    // Else each answer's body waits 40 ms for its headers to be acknowledged, and so does the
    // sound.
    System.setProperty("sun.net.httpserver.nodelay", "true");
  }

  private final RoomSetup setup;
  private final Attachment game = new Attachment();
  private final Banks banks;
  private final HttpServer server;

  private final LiveEngines live;

  /** More threads than can be kept waiting, so that the page always hears of saves. */
  private final ExecutorService threads =
      Executors.newFixedThreadPool(2 * (MOST_RENDERS + LiveEngines.MOST) + Attachment.MOST_WAITING);

  private final Semaphore renders = new Semaphore(MOST_RENDERS);

  /** Starts to serve; port 0 picks a free one. */
  public Room(RoomSetup setup, int port) throws IOException {
    this(setup, port, TAB_PATIENCE);
  }

  Room(RoomSetup setup, int port, Duration tabPatience) throws IOException {
    this.setup = setup;
    banks = new Banks(setup.banks(), setup.scene());
    try {
      requireAnEngine();
      server =
          HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
    } catch (IOException | IllegalArgumentException e) {
      banks.close();
      throw e;
    }
    live = new LiveEngines(banks, setup, tabPatience);
    server.setExecutor(threads);
    server.createContext("/", this::serve);
    server.start();
  }

  /** Throws for an unknown mix, unless a broken bank may hold it. */
  private void requireAnEngine() {
    if (problems().isEmpty()) {
      AudioBuilder engine = setup.engineOn(banks.saved().merged(), null);
      engine.output(OfflineOutput.stereo(SceneHeader.DEFAULT_RATE)).open().close();
    }
  }

  public URI url() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
  }

  /**
   * Gives the URL at which the game is shown. Throws IllegalArgumentException for what is no game's
   * address.
   */
  public URI attach(String address) {
    return url().resolve("#view=game&pass=" + game.attach(address));
  }

  public List<Problem> problems() {
    return banks.saved().problems();
  }

  List<LiveEngine> liveEngines() {
    return live.engines();
  }

  private void serve(HttpExchange exchange) throws IOException {
    Call call = new Call(exchange);
    try {
      call.requireOwnPage();
      answer(call);
    } catch (Rejection e) {
      call.send(e.status, "text/plain", Causes.of(e));
    } catch (InvalidFileException | IllegalArgumentException e) {
      call.send(400, "text/plain", Causes.of(e));
    } catch (OutOfMemoryError e) {
      call.send(500, "text/plain", "Out of memory; give Java more, as in java -Xmx4g -jar ...");
    } catch (IOException | RuntimeException e) {
      call.send(500, "text/plain", "The room could not do that: " + e);
    } finally {
      exchange.close();
    }
  }

  private void answer(Call call) throws IOException {
    Banks.Saved saved = banks.saved();
    switch (call.route()) {
      case "GET /revision" -> call.send(200, "text/plain", saved.revision());
      case "GET /banks" -> call.send(200, "application/json", Listing.of(saved, setup.scene()));
      case "POST /game/attach", "POST /game/detach", "POST /game/report", "POST /game/change" ->
          game.serve(call);
      case "POST /criteria", "POST /play", "POST /ear", "POST /scene", "POST /named-scene" -> {
        if (!renders.tryAcquire()) {
          throw new Rejection(503, "The room is busy with other sounds; try again.");
        }
        try (TempWav wav = new TempWav()) {
          render(call, saved, wav);
        } finally {
          renders.release();
        }
      }
      default -> {
        if (LiveEngines.serves(call)) {
          live.serve(call);
        } else {
          Page.serve(call);
        }
      }
    }
  }

  private void render(Call call, Banks.Saved saved, TempWav wav) throws IOException {
    switch (call.route()) {
      case "POST /play" -> call.send(audition(call, saved).play(wav), wav);
      case "POST /ear" -> call.send(audition(call, saved).ear(wav), wav);
      case "POST /criteria" -> call.send(200, "application/json", audition(call, saved).criteria());
      case "POST /scene" ->
          call.send(new Scenes(saved, setup).uploaded(call.body(SCENE_KILOBYTES), wav), wav);
      default -> call.send(new Scenes(saved, setup).named(wav), wav);
    }
  }

  private Auditions audition(Call call, Banks.Saved saved) throws IOException {
    return new Auditions(call.body(REQUEST_KILOBYTES), saved, setup);
  }

  @Override
  public void close() {
    game.close();
    server.stop(0);
    threads.shutdownNow();
    banks.close();
    live.close();
  }
}
