package dev.earshot.live;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.live.LiveAddress;
import dev.earshot.internal.live.LiveServer;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.BindException;

/**
 * Lets the sound room attach to a running game, to watch its buses, voices and refusals, and to mix
 * while it plays. It listens on loopback only, and admits one room that knows its secret. All that
 * a room changes is recorded like the game's own calls, and is taken back when the room leaves.
 * Every method is safe from any thread.
 */
public final class LiveUpdate implements AutoCloseable {
  private static final int USUAL_PORT = 7341;

  private final LiveServer server;
  private final Runnable stopWaiting;

  private LiveUpdate(Audio audio, LiveAddress address) throws IOException {
    Engine engine = Internals.engine(audio);
    server = new LiveServer(engine, address);
    stopWaiting = engine.onClose(server::close);
    System.out.println("Earshot live update: java -jar earshot-cli.jar room --attach " + address());
  }

  /**
   * Listens with a new secret, on port 7341 or else on a free one, and prints the command that
   * attaches to {@code System.out}.
   *
   * @throws UncheckedIOException if it cannot listen, as in an Android app without the {@code
   *     INTERNET} permission
   */
  public static LiveUpdate listen(Audio audio) {
    String secret = LiveAddress.randomWord();
    try {
      return listen(audio, USUAL_PORT + ":" + secret);
    } catch (UncheckedIOException e) {
      if (e.getCause() instanceof BindException) {
        return listen(audio, "0:" + secret);
      }
      throw e;
    }
  }

  /**
   * The same at an address of your own, so that the room attaches again whenever the game restarts.
   *
   * @param address {@code PORT:SECRET}; port 0 picks a free one, and the secret is 16 or more
   *     letters and digits
   * @throws IllegalArgumentException if the address is not of that form
   * @throws UncheckedIOException if it cannot listen on the port
   */
  public static LiveUpdate listen(Audio audio, String address) {
    LiveAddress parsed = LiveAddress.parse(address);
    try {
      return new LiveUpdate(audio, parsed);
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Live update cannot listen on port " + parsed.port() + ": " + Causes.of(e), e);
    }
  }

  /** What the room attaches to: {@code PORT:SECRET}. */
  public String address() {
    return server.address().toString();
  }

  /** Stops listening and takes the room's changes back, as closing the engine does. */
  @Override
  public void close() {
    server.close();
    stopWaiting.run();
  }
}
