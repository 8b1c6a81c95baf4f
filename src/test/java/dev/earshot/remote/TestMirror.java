package dev.earshot.remote;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A real HTTP server on loopback, which notes what it is asked. */
public final class TestMirror implements AutoCloseable {
  public final Map<String, byte[]> files = new ConcurrentHashMap<>();
  public final List<String> requests = new CopyOnWriteArrayList<>();
  public final AtomicInteger downloads = new AtomicInteger();
  public volatile HttpHandler handler = this::serve;

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  public TestMirror() throws IOException {
    this(HttpServer.create());
  }

  TestMirror(HttpServer unbound) throws IOException {
    server = unbound;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext(
        "/",
        exchange -> {
          requests.add(exchange.getRequestURI().toString());
          handler.handle(exchange);
          exchange.close();
        });
    server.start();
  }

  public String host() {
    return "127.0.0.1:" + server.getAddress().getPort();
  }

  public String url() {
    return (server instanceof HttpsServer ? "https://" : "http://") + host() + "/%s";
  }

  public TestMirror with(String file, String content) {
    files.put(file, content.getBytes(StandardCharsets.UTF_8));
    return this;
  }

  public TestMirror answering(HttpHandler replacement) {
    handler = replacement;
    return this;
  }

  public void serve(HttpExchange exchange) throws IOException {
    byte[] file = files.get(exchange.getRequestURI().getPath().substring(1));
    String etag = "\"" + Arrays.hashCode(file) + "\"";
    if (file == null) {
      exchange.sendResponseHeaders(404, 4);
      exchange.getResponseBody().write(new byte[4]);
    } else if (etag.equals(exchange.getRequestHeaders().getFirst("If-None-Match"))) {
      exchange.sendResponseHeaders(304, -1);
    } else {
      downloads.incrementAndGet();
      exchange.getResponseHeaders().set("ETag", etag);
      exchange.sendResponseHeaders(200, file.length);
      exchange.getResponseBody().write(file);
    }
  }

  static HttpHandler redirectTo(String url) {
    return exchange -> {
      exchange.getResponseHeaders().set("Location", url);
      exchange.sendResponseHeaders(302, -1);
    };
  }

  /** For a handler: waits, or ends it when the mirror closes. */
  public static void pause(long millis) throws IOException {
    try {
      Thread.sleep(millis);
    } catch (InterruptedException e) {
      throw new IOException(e);
    }
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
