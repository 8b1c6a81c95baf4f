package dev.earshot.remote;

import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.ConnectException;
import java.net.HttpURLConnection;
import java.net.NoRouteToHostException;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.UnknownHostException;
import java.security.cert.CertificateException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.HttpsURLConnection;
import javax.net.ssl.SSLSocketFactory;
import org.jspecify.annotations.Nullable;

/** One GET, within the game's limits on hosts, size and time. */
final class Http {
  private static final int MOST_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);

  private final FetchLimits limits;
  private final AllowedHosts hosts;
  private @Nullable SSLSocketFactory tls;

  Http(FetchLimits limits, AllowedHosts hosts) {
    this.limits = limits;
    this.hosts = hosts;
  }

  /** Made on first use, because loading the TLS roots would hold up the game's start. */
  private synchronized SSLSocketFactory tls() {
    if (tls == null) {
      tls = (SSLSocketFactory) SSLSocketFactory.getDefault();
    }
    return tls;
  }

  /** The deadline is on the clock of {@link System#nanoTime}. */
  Reply get(String url, Map<String, String> headers, long deadline) throws IOException {
    try {
      URI uri = URI.create(url);
      for (int hop = 0; hop <= MOST_REDIRECTS; hop++) {
        hosts.check(uri);
        Reply reply = exchange(uri, headers, deadline);
        if (!REDIRECTS.contains(reply.status())) {
          return reply;
        }
        URI next = resolve(uri, reply.header("Location"));
        if ("https".equalsIgnoreCase(uri.getScheme())
            && !"https".equalsIgnoreCase(next.getScheme())) {
          throw new IOException("it redirects away from https");
        }
        uri = next;
      }
    } catch (IllegalArgumentException e) {
      throw new IOException("not a valid URL", e);
    }
    throw new IOException("more than " + MOST_REDIRECTS + " redirects");
  }

  /**
   * As RFC 3986 says. {@link URI#resolve} follows an older rule: it drops the file's name before a
   * bare query or an empty reference, and keeps dot segments in an absolute path.
   */
  static URI resolve(URI base, String location) {
    URI reference = URI.create(location);
    URI target = base.resolve(reference);
    if (target.isOpaque() || target.getRawAuthority() == null) {
      return target;
    }
    boolean samePath = reference.getRawAuthority() == null && reference.getRawPath().isEmpty();
    String path = samePath ? base.getRawPath() : withoutDotSegments(target.getRawPath());
    String query =
        samePath && reference.getRawQuery() == null ? base.getRawQuery() : reference.getRawQuery();
    return URI.create(
        target.getScheme()
            + "://"
            + target.getRawAuthority()
            + path
            + (query == null ? "" : "?" + query));
  }

  private static String withoutDotSegments(String path) {
    Deque<String> kept = new ArrayDeque<>();
    for (String segment : path.replaceFirst("/\\.\\.?$", "$0/").split("/", -1)) {
      if (segment.equals("..") && kept.size() > 1) {
        kept.removeLast();
      } else if (!segment.equals("..") && !segment.equals(".")) {
        kept.add(segment);
      }
    }
    return String.join("/", kept);
  }

  private Reply exchange(URI uri, Map<String, String> headers, long deadline) throws IOException {
    HttpURLConnection connection = (HttpURLConnection) uri.toURL().openConnection();
    if (connection instanceof HttpsURLConnection secure) {
      secure.setSSLSocketFactory(tls());
    }
    // Redirects are followed by hand, so that each host is checked before it is contacted.
    connection.setInstanceFollowRedirects(false);
    int stallMillis = (int) Math.min(Integer.MAX_VALUE, limits.stallNanos() / 1_000_000 + 1);
    connection.setConnectTimeout(stallMillis);
    connection.setReadTimeout(stallMillis);
    connection.setRequestProperty("User-Agent", "Earshot");
    connection.setRequestProperty("Accept", "*/*");
    // Without this header a server may compress as it likes.
    connection.setRequestProperty("Accept-Encoding", "identity");
    headers.forEach(connection::setRequestProperty);
    Exchange exchange = Exchange.start(connection, limits.fileBytes());
    try {
      return await(exchange, deadline);
    } finally {
      exchange.abandon();
    }
  }

  /** The connection's own time-outs would let a trickle go on for ever. */
  private Reply await(Exchange exchange, long deadline) throws IOException {
    while (true) {
      long now = System.nanoTime();
      long wait = Math.min(deadline - now, exchange.lastProgress() - now + limits.stallNanos());
      try {
        return exchange.reply.get(Math.max(0, wait), TimeUnit.NANOSECONDS);
      } catch (TimeoutException e) {
        if (wait <= 0) {
          throw new IOException("timed out", e);
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new InterruptedIOException("fetching was closed");
      } catch (ExecutionException e) {
        throw explained(e);
      }
    }
  }

  private static IOException explained(ExecutionException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        return new IOException(
            "its certificate is not trusted (" + Causes.of(cause) + ")", failure);
      } else if (cause instanceof SocketTimeoutException) {
        return new IOException("timed out", failure);
      } else if (cause instanceof ConnectException
          || cause instanceof UnknownHostException
          || cause instanceof NoRouteToHostException) {
        return new IOException("cannot connect", failure);
      }
    }
    return failure.getCause() instanceof IOException cause
        ? cause
        : new IOException("bad reply", failure);
  }
}
