package dev.earshot.remote;

import dev.earshot.internal.threads.Daemons;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.HttpURLConnection;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;

/**
 * One request and its reply, on a thread of its own, because a connection heeds no interrupt and no
 * deadline. It hangs up as soon as the body is too large or of no use.
 */
final class Exchange {
  static final class TooLarge extends IOException {
    TooLarge(long most) {
      super("the file is larger than " + most + " bytes");
    }
  }

  private static final String CUT_SHORT = "the download was cut short";

  final CompletableFuture<Reply> reply = new CompletableFuture<>();

  private final HttpURLConnection connection;
  private final long most;
  private volatile long lastProgress = System.nanoTime();
  private volatile boolean answered;

  private Exchange(HttpURLConnection connection, long most) {
    this.connection = connection;
    this.most = most;
  }

  static Exchange start(HttpURLConnection connection, long mostBytes) {
    Exchange exchange = new Exchange(connection, mostBytes);
    Daemons.thread("earshot-http", exchange::run).start();
    return exchange;
  }

  /** When the server last sent anything, on the clock of {@link System#nanoTime}. */
  long lastProgress() {
    return lastProgress;
  }

  /** Hanging up in a body would wait for its read, so that is left to the reader. */
  void abandon() {
    if (reply.cancel(false) && !answered) {
      connection.disconnect();
    }
  }

  private void run() {
    try {
      int status = connection.getResponseCode();
      answered = true;
      lastProgress = System.nanoTime();
      if (status < 0) {
        throw new IOException("bad reply");
      }
      Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
      for (int i = 0; connection.getHeaderField(i) != null; i++) {
        String name = connection.getHeaderFieldKey(i);
        if (name != null) {
          headers.putIfAbsent(name, connection.getHeaderField(i));
        }
      }
      reply.complete(new Reply(status, headers, status == 200 ? body(headers) : new byte[0]));
      if (status != 200) {
        connection.disconnect();
      }
    } catch (Throwable e) {
      reply.completeExceptionally(e);
      connection.disconnect();
    }
  }

  private byte[] body(Map<String, String> headers) throws IOException {
    long stated = connection.getContentLengthLong();
    if (stated > most) {
      throw new TooLarge(most);
    } else if (stated < 0 && headers.containsKey("Content-Length")) {
      throw new IOException("bad reply");
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    byte[] part = new byte[16_384];
    InputStream in = connection.getInputStream();
    for (int count; (count = read(in, part)) >= 0; ) {
      lastProgress = System.nanoTime();
      if (reply.isDone()) {
        throw new IOException("abandoned");
      } else if (count > most - bytes.size()) {
        throw new TooLarge(most);
      }
      bytes.write(part, 0, count);
    }
    in.close();
    if (bytes.size() < stated) {
      throw new IOException(CUT_SHORT);
    }
    return bytes.toByteArray();
  }

  private static int read(InputStream in, byte[] part) throws IOException {
    try {
      return in.read(part);
    } catch (IOException e) {
      throw new IOException(CUT_SHORT, e);
    }
  }
}
