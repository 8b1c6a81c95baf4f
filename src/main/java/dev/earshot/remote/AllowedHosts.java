package dev.earshot.remote;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;

/** The hosts that the game lets a server send it to. */
final class AllowedHosts {
  private static final int ANY_PORT = -1;
  private static final int LONGEST_URL = 4096;

  private record Rule(String host, boolean subdomains, int port) {
    boolean admits(String otherHost, int otherPort) {
      return (port == ANY_PORT || port == otherPort)
          && (subdomains ? otherHost.endsWith("." + host) : otherHost.equals(host));
    }
  }

  private final List<Rule> rules;

  AllowedHosts(List<String> hosts) {
    if (hosts.isEmpty()) {
      throw new IllegalArgumentException("Name at least one host that sounds may come from");
    }
    rules = hosts.stream().map(AllowedHosts::rule).collect(toImmutableList());
  }

  private static Rule rule(String typed) {
    String text = Backports.strip(typed).toLowerCase(Locale.ROOT);
    boolean subdomains = text.startsWith("*.");
    String authority = subdomains ? text.substring(2) : text;
    String advice =
        "Expected a host such as example.org, example.org:8080 or *.example.org, not "
            + Names.quote(typed);
    try {
      URI uri = new URI("//" + authority);
      if (uri.getHost() == null
          || uri.getUserInfo() != null
          || !authority.equals(uri.getRawAuthority())) {
        throw new IllegalArgumentException(advice);
      }
      return new Rule(uri.getHost(), subdomains, uri.getPort());
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(advice, e);
    }
  }

  void check(URI uri) throws IOException {
    boolean secure = "https".equalsIgnoreCase(uri.getScheme());
    if (!secure && !"http".equalsIgnoreCase(uri.getScheme())) {
      throw new IOException("only http and https are allowed");
    }
    if (uri.getHost() == null || uri.getUserInfo() != null) {
      throw new IOException("the URL must name a host, and no user");
    }
    if (uri.toString().length() > LONGEST_URL) {
      throw new IOException("the URL is longer than " + LONGEST_URL + " characters");
    }
    String host = uri.getHost().toLowerCase(Locale.ROOT);
    int port = uri.getPort() >= 0 ? uri.getPort() : secure ? 443 : 80;
    if (rules.stream().noneMatch(rule -> rule.admits(host, port))) {
      throw new IOException("the host " + host + ":" + port + " is not allowed");
    }
  }
}
