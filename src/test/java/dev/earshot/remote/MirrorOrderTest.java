package dev.earshot.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class MirrorOrderTest extends MirrorRig {
  @Test
  void bundledFilesComeFirst() throws IOException {
    Files.writeString(folder.resolve("a.wav"), "bundled");
    TestMirror mirror = mirror().with("a.ogg", "remote");
    SoundFile file = start(fetching().bundled(AssetSource.folder(folder)), mirror).find("a").join();
    assertThat(text(file)).isEqualTo("bundled");
    assertThat(mirror.requests).isEmpty();
  }

  @Test
  void aMissSkipsTheWholeClass() throws IOException {
    TestMirror one = mirror();
    TestMirror two = mirror();
    TestMirror complete = mirror().with("a.wav", "home");
    SoundFiles files =
        start(
            fetching().formats("wav", "opus", "ogg"),
            List.of(one.url(), two.url()),
            List.of(complete.url()));
    assertThat(text(files.find("a").join())).isEqualTo("home");
    assertThat(List.of(one.requests, two.requests))
        .containsExactlyInAnyOrder(List.of(), List.of("/a.opus", "/a.ogg", "/a.wav"));
  }

  @Test
  void basicMirrorsShareTheLoadAndSpareTheCompleteOnes() throws IOException {
    TestMirror one = mirror();
    TestMirror two = mirror();
    TestMirror complete = mirror();
    SoundFiles files = start(fetching(), List.of(one.url(), two.url()), List.of(complete.url()));
    for (int i = 0; i < 32; i++) {
      one.with(i + ".ogg", "x");
      two.with(i + ".ogg", "x");
      files.find("" + i).join();
    }
    assertThat(one.downloads.get()).isBetween(1, 31);
    assertThat(two.downloads.get()).isEqualTo(32 - one.downloads.get());
    assertThat(complete.requests).isEmpty();
  }

  private String broken(String how) throws IOException {
    if (how.equals("refused")) {
      // Bound and not listening, so that no other program can take the port.
      Socket socket = new Socket();
      open.add(socket);
      socket.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      allowed.add("127.0.0.1:" + socket.getLocalPort());
      return "http://127.0.0.1:" + socket.getLocalPort() + "/%s";
    }
    return mirror()
        .answering(
            exchange -> {
              if (how.equals("stalled body")) {
                exchange.sendResponseHeaders(200, 100);
                exchange.getResponseBody().write(1);
                exchange.getResponseBody().flush();
              }
              TestMirror.pause(how.startsWith("stalled") ? 600_000 : 0);
              exchange.sendResponseHeaders(Integer.parseInt(how), -1);
            })
        .url();
  }

  @ParameterizedTest
  @ValueSource(strings = {"refused", "503", "429", "stalled", "stalled body"})
  void aFailureTriesTheNextMirrorOfTheClass(String how) throws IOException {
    List<String> both = List.of(broken(how), broken(how));
    // Neither can serve, so both are tried whichever the random order puts first.
    double timeout = how.startsWith("stalled") ? 0.3 : 20;
    assertThat(failure(start(fetching().timeout(timeout), both, List.of()), "a"))
        .contains(both)
        .containsPattern("cannot connect|HTTP " + how + "|timed out");
  }

  @ParameterizedTest
  @ValueSource(strings = {"503", "stalled"})
  void theNextMirrorServesAndTheFailedOneGoesLast(String how) throws IOException {
    List<TestMirror> both = List.of(mirror(), mirror());
    AtomicReference<TestMirror> askedFirst = new AtomicReference<>();
    for (TestMirror mirror : both) {
      mirror.with("a.ogg", "one").with("b.ogg", "two");
      mirror.answering(
          exchange -> {
            if (askedFirst.updateAndGet(first -> first == null ? mirror : first) == mirror) {
              TestMirror.pause(how.equals("stalled") ? 600_000 : 0);
              exchange.sendResponseHeaders(503, -1);
            } else {
              mirror.serve(exchange);
            }
          });
    }
    SoundFiles files =
        start(fetching().timeout(3), both.stream().map(TestMirror::url).toList(), List.of());
    assertThat(text(files.find("a").join())).isEqualTo("one");
    assertThat(text(files.find("b").join())).isEqualTo("two");
    assertThat(askedFirst.get().requests).containsExactly("/a.ogg");
  }

  @Test
  void a403StillLetsTheNextFormatBeTried() throws IOException {
    TestMirror store = mirror().with("a.wav", "x");
    store.answering(
        exchange -> {
          if (exchange.getRequestURI().getPath().endsWith(".ogg")) {
            exchange.sendResponseHeaders(403, -1);
          } else {
            store.serve(exchange);
          }
        });
    assertThat(start(fetching(), store).find("a").join().name()).isEqualTo("a.wav");
  }

  @Test
  void oneDownloadServesAllAndHoldsUpNothingElse() throws IOException {
    CompletableFuture<Void> release = new CompletableFuture<>();
    TestMirror slow = mirror().with("a.ogg", "x");
    slow.answering(
        exchange -> {
          release.join();
          slow.serve(exchange);
        });
    Files.writeString(folder.resolve("b.wav"), "bundled");
    SoundFiles files = start(fetching().bundled(AssetSource.folder(folder)), slow);
    List<CompletableFuture<SoundFile>> waiting =
        Stream.generate(() -> files.find("a")).limit(20).toList();
    assertThat(text(files.find("b").join())).isEqualTo("bundled");
    assertThat(waiting).noneMatch(CompletableFuture::isDone);
    waiting.get(0).cancel(true);
    release.complete(null);
    for (CompletableFuture<SoundFile> each : waiting.subList(1, 20)) {
      assertThat(text(each.join())).isEqualTo("x");
    }
    assertThat(slow.requests).hasSize(1);
  }

  @Test
  void aMissIsRememberedForAWhile() throws IOException {
    TestMirror mirror = mirror();
    SoundFiles patient = start(fetching(), mirror);
    SoundFiles forgetful = start(fetching().rememberMisses(0.001), mirror);
    assertThat(List.of(failure(patient, "a"), failure(forgetful, "a")))
        .allMatch(cause -> cause.endsWith("not found"));
    mirror.with("a.ogg", "late").requests.clear();
    patient.mirrors(List.of(), List.of(mirror.url()));
    assertThat(failure(patient, "a")).endsWith("not found");
    assertThat(mirror.requests).isEmpty();
    TestMirror.pause(5);
    assertThat(text(forgetful.find("a").join())).isEqualTo("late");
  }

  @Test
  void aFullQueueIsNoMiss() throws IOException {
    CompletableFuture<Void> release = new CompletableFuture<>();
    TestMirror mirror = mirror().with("a.ogg", "x");
    mirror.answering(
        exchange -> {
          release.join();
          mirror.serve(exchange);
        });
    SoundFiles files = start(fetching(), mirror);
    List<CompletableFuture<SoundFile>> waiting = new ArrayList<>();
    while (waiting.isEmpty() || !waiting.get(waiting.size() - 1).isDone()) {
      waiting.add(files.find(waiting.size() + ".wav"));
      // Lookups run in order, so the one before has reached the downloads' queue.
      failure(files, "..");
    }
    assertThat(failure(files, "a")).isEqualTo("too many sounds are waiting");
    release.complete(null);
    waiting.get(20).exceptionally(notFound -> null).join();
    assertThat(text(files.find("a").join())).isEqualTo("x");
  }

  @Test
  void anErrorInTheGamesSourceLeavesNobodyWaiting() {
    AssetSource broken =
        name -> {
          throw new NoClassDefFoundError("the host's loader");
        };
    SoundFiles files = start(SoundFiles.builder().bundled(broken), List.of(), List.of());
    assertThat(files.find("a"))
        .failsWithin(Duration.ofSeconds(20))
        .withThrowableOfType(ExecutionException.class);
  }

  @Test
  void closingFailsWhatWaits() throws IOException {
    String stalled = broken("stalled");
    SoundFiles files = start(fetching().timeout(3600), List.of(stalled), List.of());
    List<CompletableFuture<SoundFile>> waiting =
        IntStream.range(0, 10).mapToObj(i -> files.find("n" + i)).toList();
    failure(files, "..");
    files.close();
    waiting.forEach(each -> assertThatThrownBy(each::join).hasCauseInstanceOf(IOException.class));
    assertThat(failure(files, "later")).isEqualTo("closed");
  }
}
