package dev.earshot.samples.dungeon;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.samples.kit.Tape;
import dev.earshot.wire.MirrorReply;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;

/**
 * An HTTP server with both classes of mirror: a basic one that lacks the gong, and a complete one.
 */
final class Mirror implements Closeable {
  private static final String COMPLETE = "/complete/";
  private static final double GONG_SECONDS = 3.1;

  private final HttpServer http;
  private final Path folder;
  private final Consumer<String> log;

  Mirror(Path folder, Consumer<String> log) throws IOException {
    this.folder = Files.createDirectories(folder);
    this.log = log;
    renderGong();
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    http.createContext("/", this::answer);
    http.start();
  }

  private void renderGong() throws IOException {
    Tape tape = new Tape();
    SoundBank bank = SoundBank.load(Dungeon.DATA, "dungeon/server-sounds.json");
    try (Audio audio = Audio.builder().bank(bank).mix("dry").output(tape.output()).open()) {
      audio.play("gong");
      tape.runTo(GONG_SECONDS);
    }
    tape.save(folder.resolve("gong.wav"));
  }

  String host() {
    return "localhost:" + http.getAddress().getPort();
  }

  MirrorReply advertisement() {
    String root = "http://" + host();
    return MirrorReply.of(List.of(root + "/basic/%s"), List.of(root + COMPLETE + "%s"));
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      byte[] file = read(path);
      String etag = '"' + HexFormat.of().toHexDigits(Arrays.hashCode(file)) + '"';
      boolean unchanged = etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"));
      int status = file.length == 0 ? 404 : unchanged ? 304 : 200;
      log.accept("mirror  " + status + " " + path);
      exchange.getResponseHeaders().set("ETag", etag);
      exchange.sendResponseHeaders(status, status == 200 ? file.length : -1);
      if (status == 200) {
        exchange.getResponseBody().write(file);
      }
    }
  }

  private byte[] read(String path) throws IOException {
    if (!path.matches(COMPLETE + "[\\w-]+\\.\\w+")) {
      return new byte[0];
    }
    Path file = folder.resolve(path.substring(COMPLETE.length()));
    return Files.isRegularFile(file) ? Files.readAllBytes(file) : new byte[0];
  }

  @Override
  public void close() {
    http.stop(0);
  }
}
