package dev.earshot.remote;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CacheTest extends MirrorRig {
  @Test
  void anUnchangedFileIsRevalidatedOnceARunAndNotDownloadedAgain() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "one");
    SoundFiles firstRun = start(fetching(), mirror);
    assertThat(text(firstRun.find("a").join())).isEqualTo("one");
    assertThat(firstRun.find("a").join().newer().join()).isEmpty();
    assertThat(mirror.requests).hasSize(1);

    SoundFiles secondRun = start(fetching(), mirror);
    for (int i = 0; i < 3; i++) {
      SoundFile file = secondRun.find("a").join();
      assertThat(text(file)).isEqualTo("one");
      assertThat(file.newer().join()).isEmpty();
    }
    assertThat(mirror.requests).hasSize(2);
    assertThat(mirror.downloads).hasValue(1);
  }

  @Test
  void aDateRevalidatesOnlyWhereItCameFrom() throws IOException {
    String date = "Mon, 18 Jun 2012 07:01:01 GMT";
    List<TestMirror> servers = List.of(mirror(), mirror());
    for (TestMirror mirror : servers) {
      mirror.answering(
          exchange -> {
            if (date.equals(exchange.getRequestHeaders().getFirst("If-Modified-Since"))) {
              exchange.sendResponseHeaders(304, -1);
            } else {
              exchange.getResponseHeaders().set("Last-Modified", date);
              exchange.sendResponseHeaders(200, 0);
              exchange.getResponseBody().write(mirror.host().getBytes(StandardCharsets.UTF_8));
            }
          });
    }
    start(fetching(), servers.get(0)).find("a").join();
    assertThat(start(fetching(), servers.get(0)).find("a").join().newer().join()).isEmpty();
    assertThat(servers.get(0).requests).hasSize(2);
    SoundFile stale = start(fetching(), servers.get(1)).find("a").join();
    assertThat(text(stale.newer().join().orElseThrow())).isEqualTo(servers.get(1).host());
  }

  @Test
  void aChangedFileReplacesTheCachedOne() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "one");
    start(fetching(), mirror).find("a").join();
    SoundFiles files = start(fetching(), mirror.with("a.ogg", "two"));
    assertThat(text(files.find("a").join().newer().join().orElseThrow())).isEqualTo("two");
    assertThat(text(files.find("a").join())).isEqualTo("two");
    assertThat(cached()).hasSize(1);
  }

  @Test
  void theSameSoundFromAnotherMirrorIsNoNewVersion() throws IOException {
    TestMirror origin = mirror().with("a.ogg", "one");
    TestMirror other = mirror();
    SoundFile first = start(fetching(), origin).find("a").join();
    other.answering(
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write("one".getBytes(StandardCharsets.UTF_8));
        });
    SoundFiles files = start(fetching(), other);
    assertThat(files.find("a").join().newer().join()).isEmpty();
    assertThat(other.requests).hasSize(1);
    assertThat(files.find("a").join().source()).isEqualTo(first.source());
    assertThat(text(first)).isEqualTo("one");
  }

  @Test
  void withoutValidatorsTheContentTellsAChange() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "one");
    mirror.answering(
        exchange -> {
          exchange.sendResponseHeaders(200, 0);
          exchange.getResponseBody().write(mirror.files.get("a.ogg"));
        });
    SoundFile first = start(fetching(), mirror).find("a").join();
    assertThat(start(fetching(), mirror).find("a").join().newer().join()).isEmpty();
    mirror.with("a.ogg", "two");
    SoundFile second = start(fetching(), mirror).find("a").join().newer().join().orElseThrow();
    assertThat(text(second)).isEqualTo("two");
    assertThat(second.source()).as("what keys the decoded copy").isNotEqualTo(first.source());
  }

  @Test
  void anEntryOfAnotherVersionIsFetchedAgain() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "one");
    start(fetching(), mirror).find("a").join();
    Path entry = cache().resolve(cached().get(0));
    Files.write(entry, ByteBuffer.wrap(Files.readAllBytes(entry)).putInt(4, 2).array());
    assertThat(text(start(fetching(), mirror).find("a").join())).isEqualTo("one");
    assertThat(mirror.downloads).hasValue(2);
  }

  @Test
  void aCachedFileNeedsNoMirrorAndWaitsForNone() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "one");
    start(fetching(), mirror).find("a").join();
    assertThat(text(start(fetching(), List.of(), List.of()).find("a").join())).isEqualTo("one");
    mirror.answering(exchange -> TestMirror.pause(600_000));
    SoundFile file = start(fetching().timeout(3600), mirror).find("a").join();
    assertThat(text(file)).isEqualTo("one");
    assertThat(file.newer()).isNotDone();
  }

  @ParameterizedTest
  @ValueSource(longs = {1000, 0})
  void aCutDownloadNeverEntersTheCacheNorHarmsWhatIsThere(long announcedOrChunked)
      throws IOException {
    TestMirror mirror = mirror().with("old.ogg", "whole");
    start(fetching(), mirror).find("old").join();
    mirror.answering(
        exchange -> {
          exchange.sendResponseHeaders(200, announcedOrChunked);
          exchange.getResponseBody().write(new byte[500]);
          exchange.getResponseBody().flush();
          throw new IOException("the server drops the connection");
        });
    SoundFiles files = start(fetching(), mirror);
    assertThat(failure(files, "new")).contains(mirror.url());
    assertThat(files.find("old").join().newer().join()).isEmpty();
    assertThat(text(files.find("old").join())).isEqualTo("whole");
    assertThat(cached()).hasSize(1);
  }

  @Test
  void aDamagedEntryIsFetchedAgain() throws IOException {
    TestMirror mirror = mirror().with("a.ogg", "whole");
    start(fetching(), mirror).find("a").join();
    Path entry = cache().resolve(cached().get(0));
    Files.write(entry, Arrays.copyOf(Files.readAllBytes(entry), (int) Files.size(entry) - 1));
    assertThat(text(start(fetching(), mirror).find("a").join())).isEqualTo("whole");
  }

  @Test
  void aFullCacheDropsWhatWentUnusedLongestAndNothingOfThePlayers() throws IOException {
    TestMirror mirror = mirror();
    Stream.of("a", "b", "c").forEach(name -> mirror.with(name + ".ogg", name.repeat(10_000)));
    SoundFiles files = start(fetching().maxCacheBytes(25_000), mirror);
    files.find("a").join();
    files.find("b").join();
    Files.writeString(cache().resolve("savegame"), "x".repeat(50_000));
    cached()
        .forEach(name -> assertThat(cache().resolve(name).toFile().setLastModified(1000)).isTrue());
    files.find("a").join();
    files.find("c").join();
    assertThat(cached()).hasSize(3).contains("savegame");
    files.find("a").join();
    files.find("b").join();
    assertThat(mirror.requests).containsExactly("/a.ogg", "/b.ogg", "/c.ogg", "/b.ogg");
  }

  @Test
  void aCacheThatCannotBeWrittenSaysSo() throws IOException {
    Files.writeString(cache(), "a file in the folder's place");
    TestMirror mirror = mirror().with("a.ogg", "x");
    assertThat(failure(start(fetching(), mirror), "a")).startsWith("cannot write to the cache");
  }
}
