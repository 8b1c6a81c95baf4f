package dev.earshot.tools.room;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** One HTTP request and its answer. */
final class Call {
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " media-src blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none';"
          + " require-trusted-types-for 'script'";

  private final HttpExchange exchange;

  Call(HttpExchange exchange) {
    this.exchange = exchange;
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Security-Policy", POLICY);
    headers.set("Cross-Origin-Resource-Policy", "same-origin");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Cache-Control", "no-store");
  }

  /** Another site's page can reach loopback, by its own script or by pointing its name here. */
  void requireOwnPage() {
    Headers headers = exchange.getRequestHeaders();
    int port = exchange.getLocalAddress().getPort();
    String suffix = port == 80 ? "" : ":" + port;
    String host =
        String.join(",", headers.getOrDefault("Host", List.of())).toLowerCase(Locale.ROOT);
    if (!host.equals("127.0.0.1" + suffix) && !host.equals("localhost" + suffix)) {
      throw new Rejection(
          403, "The room answers only as 127.0.0.1 or localhost, on port " + port + ".");
    }
    String origin = headers.getFirst("Origin");
    String site = Objects.requireNonNullElse(headers.getFirst("Sec-Fetch-Site"), "none");
    boolean fromElsewhere = !site.equals("same-origin") && !site.equals("none");
    if ((origin != null && !origin.equals("http://" + host))
        || (fromElsewhere && !route().equals("GET /"))) {
      throw new Rejection(403, "The room answers only its own page.");
    }
  }

  /** For example {@code GET /banks}. */
  String route() {
    return exchange.getRequestMethod() + " " + exchange.getRequestURI().getRawPath();
  }

  /** What follows the path's question mark; empty if nothing does. */
  String query() {
    return Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), "");
  }

  byte[] body(int mostKilobytes) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes((mostKilobytes << 10) + 1);
    if (body.length > mostKilobytes << 10) {
      String most = mostKilobytes < 1024 ? mostKilobytes + " KB" : (mostKilobytes >> 10) + " MB";
      throw new Rejection(413, "That is larger than the room's limit of " + most + ".");
    }
    return body;
  }

  void send(int status, String type, String text) throws IOException {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
    boolean bodiless = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, bodiless ? -1 : bytes.length);
    if (!bodiless) {
      exchange.getResponseBody().write(bytes);
    }
  }

  void send(byte[] bytes) throws IOException {
    exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
    exchange.sendResponseHeaders(200, bytes.length == 0 ? -1 : bytes.length);
    if (bytes.length > 0) {
      exchange.getResponseBody().write(bytes);
    }
  }

  /** A line of JSON and then the WAV file, so that the room need keep nothing between requests. */
  void send(String json, TempWav wav) throws IOException {
    byte[] line = (json + "\n").getBytes(StandardCharsets.UTF_8);
    exchange.getResponseHeaders().set("Content-Type", "application/octet-stream");
    exchange.getResponseHeaders().set("Json-Length", String.valueOf(line.length));
    exchange.sendResponseHeaders(200, line.length + Files.size(wav.file));
    OutputStream out = exchange.getResponseBody();
    out.write(line);
    Files.copy(wav.file, out);
  }
}
