package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.live.LiveAddress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The game that the room is attached to, and the routes under {@code /game}. Only the page's
 * requests reach the game, so it takes the room's changes back once no page is open.
 */
final class Attachment implements AutoCloseable {
  /** The requests that may wait on the game at once, each on a thread of the room's. */
  static final int MOST_WAITING = 6;

  private static final int REQUEST_KILOBYTES = 16;

  /** The page asks again at once, because a browser holds back the timers of a hidden tab. */
  private static final long PACE_NANOS = 80_000_000;

  private static final long RETRY_NANOS = 400_000_000;

  private static final Map<String, String> DETACHED = Map.of("state", "detached");

  private final AtomicReference<@Nullable GameLink> link = new AtomicReference<>();
  private final Semaphore waiting = new Semaphore(MOST_WAITING);

  /**
   * Leaves the game that it had, and gives the pass that a page must show to reach the new one.
   * Throws IllegalArgumentException for what is no address.
   */
  String attach(String address) {
    LiveAddress parsed = LiveAddress.parse(address);
    if (parsed.port() == 0) {
      throw new IllegalArgumentException(
          "Port 0 stands for any; give the one that the game printed");
    }
    GameLink next = new GameLink(parsed);
    use(next);
    return next.pass;
  }

  private void use(@Nullable GameLink next) {
    GameLink last = link.getAndSet(next);
    if (last != null) {
      last.close();
    }
  }

  void serve(Call call) throws IOException {
    String body = new String(call.body(REQUEST_KILOBYTES), StandardCharsets.UTF_8);
    call.send(200, "application/json", Json.write(answer(call, body)));
  }

  private Object answer(Call call, String body) {
    if (call.route().equals("POST /game/attach")) {
      return Map.of("pass", attach(body));
    }
    GameLink game = link.get();
    if (game == null || !game.admits(call.query())) {
      return DETACHED;
    }
    if (call.route().equals("POST /game/detach")) {
      close();
      return DETACHED;
    }
    return ask(game, body, call.route().endsWith("report"));
  }

  private Object ask(GameLink game, String request, boolean paced) {
    if (!waiting.tryAcquire()) {
      throw new Rejection(503, "Too many tabs are waiting for the game; close some.");
    }
    try {
      LockSupport.parkNanos(paced ? PACE_NANOS : 0);
      GameLink.Outcome outcome = game.ask(request);
      LockSupport.parkNanos(paced && outcome.answer() == null ? RETRY_NANOS : 0);
      return game.equals(link.get()) ? outcome : Map.of("state", "changed");
    } finally {
      waiting.release();
    }
  }

  /** Detaches. */
  @Override
  public void close() {
    use(null);
  }
}
