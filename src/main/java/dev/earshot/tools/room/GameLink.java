package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.live.LiveAddress;
import dev.earshot.internal.live.LiveSocket;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import org.jspecify.annotations.Nullable;

/** The room's end of a connection to a game. Each request connects again if it has to. */
final class GameLink implements AutoCloseable {
  private static final int PATIENCE_MILLIS = 2000;
  private static final int MOST_GREETING_BYTES = 256;
  private static final int MOST_REPORT_BYTES = 32 << 20;

  enum State {
    ATTACHED,
    /** Nothing has listened on the port yet. */
    WAITING,
    /** The game does not answer, as at a breakpoint. */
    STALLED,
    ENDED,
    WRONG_SECRET,
    /** Another run of a game has the port now, with a secret of its own. */
    NEW_SECRET,
    /** Another room is attached. */
    TAKEN,
    /** What listens on the port is no game, or one of another release. */
    STRANGER
  }

  /**
   * How a request went.
   *
   * @param restarts how many further runs of the game it has attached to since the first
   * @param answer the game's JSON, while it is attached
   */
  record Outcome(State state, int port, int restarts, @Nullable Object answer) {}

  /** Only whoever gave the room the game's secret has this, so the room lends it to nobody else. */
  final String pass = LiveAddress.randomWord();

  private final LiveAddress address;
  private volatile @Nullable LiveSocket socket;
  private volatile boolean closed;
  private @Nullable String run;
  private int restarts;
  private boolean admitted;
  private boolean answerOwed;

  GameLink(LiveAddress address) {
    this.address = address;
  }

  boolean admits(String shown) {
    return MessageDigest.isEqual(
        shown.getBytes(StandardCharsets.UTF_8), pass.getBytes(StandardCharsets.UTF_8));
  }

  /** Waits two seconds at most for each message. A change is made once, or not at all. */
  synchronized Outcome ask(String request) {
    if (admitted) {
      Outcome outcome = attempt(request);
      // The game may only have dropped a room that was silent.
      if (outcome.state != State.ENDED) {
        return outcome;
      }
    }
    return attempt(request);
  }

  private Outcome attempt(String request) {
    try {
      State state = admitted ? State.ATTACHED : connect();
      LiveSocket game = socket;
      if (state != State.ATTACHED || game == null) {
        return drop(state);
      }
      if (answerOwed) {
        game.receive(MOST_REPORT_BYTES);
      }
      game.send(request);
      answerOwed = true;
      String answer = game.receive(MOST_REPORT_BYTES);
      answerOwed = false;
      return new Outcome(state, address.port(), restarts, Json.raw(answer));
    } catch (SocketTimeoutException e) {
      return admitted
          ? new Outcome(State.STALLED, address.port(), restarts, null)
          : drop(State.STALLED);
    } catch (ProtocolException e) {
      return drop(State.STRANGER);
    } catch (IOException e) {
      return drop(run == null ? State.WAITING : State.ENDED);
    }
  }

  /** Sends nothing unless a game greets it. */
  private State connect() throws IOException {
    LiveSocket game = open();
    String[] greeting = game.receive(MOST_GREETING_BYTES).split(" ", -1);
    if (greeting.length != 3 || !greeting[0].equals(LiveSocket.GREETING)) {
      return State.STRANGER;
    }
    game.send(address.proof(greeting[2]));
    String verdict = game.receive(MOST_GREETING_BYTES);
    if (verdict.equals(LiveSocket.TAKEN)) {
      return State.TAKEN;
    } else if (!verdict.equals(LiveSocket.WELCOME)) {
      return run == null ? State.WRONG_SECRET : State.NEW_SECRET;
    }
    restarts += run == null || run.equals(greeting[1]) ? 0 : 1;
    run = greeting[1];
    admitted = true;
    return State.ATTACHED;
  }

  private LiveSocket open() throws IOException {
    Socket plain = new Socket();
    try {
      plain.connect(address.socketAddress(), PATIENCE_MILLIS);
      plain.setSoTimeout(PATIENCE_MILLIS);
      LiveSocket game = new LiveSocket(plain);
      socket = game;
      if (closed) {
        throw new IOException("The room has detached");
      }
      return game;
    } catch (IOException e) {
      plain.close();
      throw e;
    }
  }

  private Outcome drop(State state) {
    hangUp();
    admitted = false;
    answerOwed = false;
    return new Outcome(state, address.port(), restarts, null);
  }

  private void hangUp() {
    LiveSocket game = socket;
    if (game != null) {
      game.close();
    }
  }

  /** Does not wait for a request that is under way. */
  @Override
  public void close() {
    closed = true;
    hangUp();
  }
}
