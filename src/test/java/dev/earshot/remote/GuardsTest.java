package dev.earshot.remote;

import static dev.earshot.remote.TestMirror.redirectTo;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class GuardsTest extends MirrorRig {
  @Test
  void fetchingIsOffUntilTheGameTurnsItOn() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "x");
    assertThat(failure(start(SoundFiles.builder(), mirror), "a")).contains("fetching is off");
    assertThat(mirror.requests).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"../x", "a/../../x", "..\\x", "/x", "C:x", "", ".", ".. /x", "a\nb", "a/NUL"})
  void aNameThatCouldLeaveItsFolderIsRefused(String name) throws IOException {
    Files.writeString(folder.resolve("x.wav"), "outside");
    AssetSource bundled = AssetSource.folder(Files.createDirectory(folder.resolve("bundled")));
    TestMirror mirror = mirror().with("x.ogg", "x");
    assertThat(failure(start(fetching().bundled(bundled), mirror), name)).contains("refused");
    assertThat(mirror.requests).isEmpty();
    assertThat(cached()).isEmpty();
  }

  @Test
  void aNameStaysTextInTheUrl() throws IOException {
    String name = "orcs/a b?c#d&é%2e+%s";
    TestMirror mirror = mirror().with(name + ".ogg", "x");
    SoundFiles files = start(fetching(), List.of(mirror.url() + "?get=1"), List.of());
    assertThat(text(files.find(name).join())).isEqualTo("x");
    assertThat(mirror.requests)
        .containsExactly("/orcs/a%20b%3Fc%23d%26%C3%A9%252e%2B%25s.ogg?get=1");
    assertThat(cached()).singleElement().asString().matches("[0-9a-f]+\\.sound");
  }

  @Test
  void aHostThatIsNotAllowedIsNeverContacted() throws IOException {
    TestMirror other = mirror().with("a.ogg", "x");
    TestMirror redirecting = mirror().answering(redirectTo(other.url().formatted("a.ogg")));
    SoundFilesBuilder strict = fetching().fetch(cache(), List.of(redirecting.host()));
    assertThat(failure(start(strict, other), "a")).endsWith(other.host() + " is not allowed");
    assertThat(failure(start(strict, redirecting), "a")).endsWith(other.host() + " is not allowed");
    assertThat(other.requests).isEmpty();
    assertThat(text(start(fetching(), redirecting).find("a").join())).isEqualTo("x");
  }

  @Test
  void onlyHttpAndOnlyAFewRedirects() throws IOException {
    String local = Files.writeString(folder.resolve("a.ogg"), "x").toUri().toString();
    TestMirror mirror = mirror().answering(redirectTo(local));
    assertThat(failure(start(fetching(), mirror), "a")).contains("only http and https");
    List<String> direct = List.of(local.replace("a.ogg", "%s"));
    assertThat(failure(start(fetching(), direct, List.of()), "a")).contains("only http and https");
    mirror.answering(redirectTo("/again"));
    assertThat(failure(start(fetching(), mirror), "a")).contains("more than 5 redirects");
  }

  @Test
  void aRedirectToABareQueryKeepsTheFilesName() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "x");
    mirror.answering(
        exchange -> {
          if (exchange.getRequestURI().getQuery() == null) {
            redirectTo("?token=1").handle(exchange);
          } else {
            mirror.serve(exchange);
          }
        });
    assertThat(text(start(fetching(), mirror).find("a").join())).isEqualTo("x");
    assertThat(mirror.requests).containsExactly("/a.ogg", "/a.ogg?token=1");
  }

  /** The rule alone: nothing is contacted. */
  @ParameterizedTest
  @CsvSource({
    "?t=%2F, http://a.test/b/c%20d/e?t=%2F",
    "'', http://a.test/b/c%20d/e?q",
    "'#part', http://a.test/b/c%20d/e?q",
    "f, http://a.test/b/c%20d/f",
    "../f?x=../y, http://a.test/b/f?x=../y",
    "../../../f, http://a.test/f",
    "/./f/../g/.., http://a.test/",
    "/f//g, http://a.test/f//g",
    "//b.test, http://b.test",
    "https://b.test/f/../g, https://b.test/g",
  })
  void redirectsAreResolvedAsBrowsersDo(String location, String target) {
    assertThat(Http.resolve(URI.create("http://a.test/b/c%20d/e?q"), location)).hasToString(target);
  }

  @Test
  void asksForNoCompressionAndRefusesAFileThatIsCompressedAnyway() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "x").with("b.ogg", "x");
    mirror.answering(
        exchange -> {
          if (!"identity".equals(exchange.getRequestHeaders().getFirst("Accept-Encoding"))
              || exchange.getRequestURI().getPath().equals("/b.ogg")) {
            exchange.getResponseHeaders().set("Content-Encoding", "gzip");
          }
          mirror.serve(exchange);
        });
    SoundFiles files = start(fetching(), mirror);
    assertThat(text(files.find("a").join())).isEqualTo("x");
    assertThat(failure(files, "b")).endsWith("compressed with gzip, though asked not to");
  }

  /** The rule alone: nothing is contacted. */
  @ParameterizedTest
  @CsvSource({
    "a.test, http://A.TEST:8080/x, true",
    "a.test, http://b.a.test/x, false",
    "a.test, http://a.test@b.test/x, false",
    "a.test:443, https://a.test/x, true",
    "a.test:443, http://a.test/x, false",
    "*.a.test, http://b.a.test/x, true",
    "*.a.test, http://ba.test/x, false",
    "*.a.test, http://b.a.test.c.test/x, false",
  })
  void hostRules(String rule, String url, boolean admitted) throws IOException {
    AllowedHosts hosts = new AllowedHosts(List.of(rule));
    if (admitted) {
      hosts.check(URI.create(url));
    } else {
      assertThatThrownBy(() -> hosts.check(URI.create(url))).isInstanceOf(IOException.class);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://a.test", "a.test/sounds", "*", "", "a.test, b.test"})
  void aMistypedRuleThrowsAtOnce(String rule) {
    assertThatThrownBy(() -> SoundFiles.builder().fetch(cache(), List.of(rule)))
        .hasMessageStartingWith("Expected a host");
  }

  @ParameterizedTest
  @ValueSource(longs = {1L << 40, 0})
  void anOversizedFileIsRefused(long announcedOrChunked) throws IOException {
    TestMirror endless =
        mirror()
            .answering(
                exchange -> {
                  exchange.sendResponseHeaders(200, announcedOrChunked);
                  while (true) {
                    exchange.getResponseBody().write(new byte[8192]);
                  }
                });
    assertThat(failure(start(fetching().maxFileBytes(50_000), endless), "a"))
        .endsWith("larger than 50000 bytes");
    assertThat(cached()).isEmpty();
  }

  @Test
  void aFileOfExactlyTheCapPasses() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "12345");
    assertThat(text(start(fetching().maxFileBytes(5), mirror).find("a").join())).hasSize(5);
  }

  @Test
  void aTrickleMeetsTheDeadline() throws IOException {
    TestMirror trickle =
        mirror()
            .answering(
                exchange -> {
                  exchange.sendResponseHeaders(200, 1_000_000);
                  while (true) {
                    exchange.getResponseBody().write(1);
                    exchange.getResponseBody().flush();
                    TestMirror.pause(20);
                  }
                });
    assertThat(failure(start(fetching().deadline(0.5), trickle), "a")).endsWith("timed out");
  }

  @Test
  void aWebPageIsNotASound() throws IOException {
    TestMirror portal = mirror().with("a.ogg", "<html>Please log in</html>");
    portal.answering(
        exchange -> {
          exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
          portal.serve(exchange);
        });
    assertThat(failure(start(fetching(), portal), "a")).contains("web page");
  }

  @Test
  void aGameThatTakesOnlyWavGetsNoOggUnderAnyName() throws IOException {
    TestMirror mirror = mirror().with("a.wav", "OggS").with("b.ogg", "OggS").with("c.wav", "RIFF");
    SoundFiles files = start(fetching().formats("wav"), mirror);
    assertThat(List.of(failure(files, "a"), failure(files, "b.ogg")))
        .allMatch(cause -> cause.contains("not a WAV"));
    assertThat(text(files.find("c").join())).isEqualTo("RIFF");
  }

  @Test
  void aGameThatTurnsToWavAloneGetsNoOggFromItsCache() throws IOException {
    TestMirror mirror = mirror().with("a.wav", "OggS").with("b.ogg", "OggS").with("c.wav", "RIFF");
    SoundFiles before = start(fetching(), mirror);
    List.of("a", "b.ogg", "c").forEach(name -> before.find(name).join());
    SoundFiles files = start(fetching().formats("wav"), List.of(), List.of());
    assertThat(List.of(failure(files, "a"), failure(files, "b.ogg")))
        .allMatch(cause -> cause.startsWith("not bundled or cached"));
    assertThat(text(files.find("c").join())).isEqualTo("RIFF");
  }

  @Test
  void aBodyWithNoLengthCannotBeKnownToBeWhole() throws IOException {
    ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
    open.add(server);
    allowed.add("127.0.0.1:" + server.getLocalPort());
    SoundFiles files = start(fetching(), List.of("http://" + allowed.get(0) + "/%s"), List.of());
    CompletableFuture<SoundFile> found = files.find("a");
    try (Socket client = server.accept()) {
      client
          .getOutputStream()
          .write("HTTP/1.0 200 OK\r\n\r\nhalf".getBytes(StandardCharsets.UTF_8));
      client.shutdownOutput();
      assertThatThrownBy(found::join).hasMessageContaining("no length");
    }
  }
}
