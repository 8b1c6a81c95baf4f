package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.remote.SoundFiles;
import dev.earshot.remote.TestMirror;
import dev.earshot.support.Clip;
import dev.earshot.wire.Message;
import dev.earshot.wire.MirrorReply;
import dev.earshot.wire.Music;
import dev.earshot.wire.OtherCommand;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class SoundClientTest extends ClientRig {
  @ParameterizedTest
  @CsvSource({
    "0, -5, 100, 9, 0.5",
    "3, -2, 125, 20, 1.0714",
    "-9, 9, 200, 9, 0.2",
    "10, 0, 100, 9, 0",
    "0, 0, 100, 9, 1"
  })
  void gainComesFromVolumeOffsetAndRange(int x, int y, int volume, int range, double expected) {
    assertThat(gain(hear(Sound3.of(x, y, 1, 0, volume, range, "low"))))
        .isCloseTo(expected, within(0.002));
  }

  @Test
  void eastIsRightAndWestIsLeft() {
    Clip east = hear(Sound3.of(5, 0, 1, 0, 100, 9, "low"));
    Clip west = hear(Sound3.of(-5, 0, 1, 0, 100, 9, "low"));
    Clip south = hear(Sound3.of(0, 5, 1, 0, 100, 9, "low"));
    assertThat(Clip.rms(east.right)).isGreaterThan(5 * Clip.rms(east.left));
    assertThat(Clip.rms(west.left)).isGreaterThan(5 * Clip.rms(west.right));
    assertThat(Clip.rms(south.left)).isCloseTo(Clip.rms(south.right), within(1e-6));
  }

  @Test
  void aTagDoesNotRepeatANameThatItIsStillPlaying() {
    send(once(1, "low"), once(1, "low"));
    rig.render(0.1);
    send(once(1, "low"));
    assertThat(starts()).isEqualTo(1);
    send(once(2, "low"), once(1, "high"));
    assertThat(starts()).isEqualTo(3);
    rig.render(0.6);
    send(once(1, "low"));
    assertThat(starts()).isEqualTo(4);
  }

  @Test
  void aLoopMovesWithoutRestartingAndEndsOnAnEmptyName() {
    hear(SoundLoop.of(5, 0, 7, 100, 9, "low"));
    Clip east = hear();
    assertThat(gain(east)).isCloseTo(0.5, within(0.005));
    send(SoundLoop.of(-2, 0, 7, 100, 9, "low"));
    assertThat(rig.render(0.5).largestStep()).isLessThan(LEVEL * 2 * Math.PI * 500 / 48_000);
    Clip west = hear();
    assertThat(gain(west)).isCloseTo(0.8, within(0.005));
    assertThat(Clip.rms(west.left)).isGreaterThan(5 * Clip.rms(west.right));
    assertThat(starts()).isEqualTo(1);
    assertThat(hear(SoundLoop.of(-2, 0, 7, 100, 9, "high")).pitch()).isCloseTo(2000, within(1.0));
    assertThat(hear(SoundLoop.end(7)).peak()).isZero();
  }

  @Test
  void aLoopThatEndsBeforeItsFileIsInNeverSounds() {
    assertThat(hear(SoundLoop.of(1, 0, 7, 100, 9, "low"), SoundLoop.end(7)).peak()).isZero();
  }

  @Test
  void musicLoopsOnItsBusCrossfadesAndStops() {
    hear(Music.of("low"));
    hear(Music.of("low"));
    assertThat(starts()).isEqualTo(1);
    Clip crossing = hear(Music.of("high"));
    assertThat(List.of(crossing.amplitudeAt(500), crossing.amplitudeAt(2000)))
        .allMatch(a -> a > 0.01);
    hear();
    assertThat(hear().pitch()).isCloseTo(2000, within(1.0));
    rig.audio.bus("music").volume(0.5);
    assertThat(hear().amplitudeAt(2000)).isCloseTo(0.5 * LEVEL, within(0.001));
    hear(Music.none());
    assertThat(hear().peak()).isZero();
  }

  @Test
  void musicKeepsItsPowerInACrossfade() {
    hear(Music.of("low"));
    double steady = Clip.rms(rig.render(2).between(1.5, 2).left);
    send(Music.of("high"));
    Clip fade = rig.render(1.2);
    for (int i = 0; i < 12; i++) {
      double rms = Clip.rms(fade.between(i * 0.1, (i + 1) * 0.1).left);
      assertThat(Clip.decibels(rms / steady)).isCloseTo(0, within(0.1));
    }
  }

  @Test
  void aNameMayBeInTheBanks() {
    send(once(1, "beep"));
    assertThat(rig.render(0.3).between(0.02, 0.08).pitch()).isCloseTo(3000, within(1.0));
    hear(SoundLoop.of(0, 5, 2, 100, 9, "hum"));
    assertThat(gain(hear())).isCloseTo(0.5, within(0.01));
    client.reset();
    assertThat(hear(once(1, "hum")).peak()).as("a loop that nothing could end").isZero();
  }

  @Test
  void aBanksOneShotRepeatsAsAContinuousSound() {
    hear(SoundLoop.of(0, 0, 2, 100, 9, "beep"));
    hear();
    assertThat(starts()).isEqualTo(2);
  }

  @Test
  void badNamesAndBadFilesAreSilentAndOtherCommandsAreTheGames() throws IOException {
    Files.writeString(folder.resolve("junk.wav"), "not sound");
    Clip clip = hear(once(1, "junk"), once(2, "absent"), once(3, "./low"), Music.of("\0"));
    assertThat(clip.peak()).isZero();
    assertThat(client.receive(OtherCommand.of("map2", new byte[3]))).isFalse();
  }

  @Test
  void aFloodFromTheServerStaysBounded() {
    for (int i = 0; i < 1500; i++) {
      client.receive(SoundLoop.of(1, 1, i, 1, 9, "hum"));
    }
    assertThat(starts()).isEqualTo(256);
  }

  private void fetchFrom(TestMirror mirror) {
    client.close();
    files.close();
    files =
        SoundFiles.builder()
            .fetch(folder.resolve("cache"), List.of(mirror.host()))
            .timeout(60)
            .build();
    client = SoundClient.builder(rig.audio).files(files).build();
  }

  @Test
  void aLateFileStartsALoopButNotAStaleOneShot() throws IOException {
    try (TestMirror mirror = new TestMirror()) {
      CompletableFuture<Void> release = new CompletableFuture<>();
      mirror.files.put("new.wav", tone(folder.resolve("made.wav"), 1000));
      mirror.answering(
          exchange -> {
            release.join();
            mirror.serve(exchange);
          });
      fetchFrom(mirror);
      send(SoundLoop.of(0, 0, 1, 100, 9, "new"));
      client.receive(MirrorReply.of(List.of(), List.of(mirror.url())));
      client.receive(once(2, "new"));
      assertThat(rig.render(0.6).peak()).isZero();
      release.complete(null);
      assertThat(hear().pitch()).isCloseTo(1000, within(1.0));
      assertThat(starts()).isEqualTo(1);
      send(once(2, "new"));
      assertThat(starts()).isEqualTo(2);
      assertThat(mirror.downloads).hasValue(1);
    }
  }

  @Test
  void aStreamedFileThatLeftTheCacheIsFetchedAgain() throws IOException {
    try (TestMirror mirror = new TestMirror()) {
      mirror.files.put("long.wav", tone(folder.resolve("made.wav"), 1000, 31));
      fetchFrom(mirror);
      send(MirrorReply.of(List.of(mirror.url()), List.of()), once(1, "long"));
      rig.render(32);
      File[] entries = folder.resolve("cache").toFile().listFiles();
      Files.delete(entries[0].toPath());
      client.preload(List.of("long"));
      for (int tries = 0; tries < 2000 && !entries[0].exists(); tries++) {
        TestMirror.pause(10);
      }
      send(once(1, "long"));
      assertThat(gain(rig.render(8).between(7, 8))).isCloseTo(1, within(0.002));
    }
  }

  @Test
  void aSoundInMemoryIsNotFetchedAgainWhenItLeavesTheCache() throws IOException {
    try (TestMirror mirror = new TestMirror()) {
      mirror.files.put("short.wav", tone(folder.resolve("made.wav"), 1000));
      mirror.files.put("later.wav", tone(folder.resolve("made.wav"), 1500));
      fetchFrom(mirror);
      send(MirrorReply.of(List.of(mirror.url()), List.of()), once(1, "short"));
      rig.render(32);
      Files.delete(folder.resolve("cache").toFile().listFiles()[0].toPath());
      assertThat(hear(once(1, "short")).pitch()).isCloseTo(1000, within(1.0));
      send(once(2, "later"));
      assertThat(mirror.downloads).hasValue(2);
    }
  }

  @Test
  void aCachedLoopPlaysAtOnceAndGivesWayToItsNewVersion() throws IOException {
    try (TestMirror mirror = new TestMirror()) {
      Message mirrors = MirrorReply.of(List.of(mirror.url()), List.of());
      Message loop = SoundLoop.of(0, 0, 1, 100, 9, "new");
      mirror.files.put("new.wav", tone(folder.resolve("made.wav"), 1000));
      fetchFrom(mirror);
      send(mirrors, loop);
      mirror.files.put("new.wav", tone(folder.resolve("made.wav"), 1500));
      fetchFrom(mirror);
      assertThat(hear(loop).pitch()).isCloseTo(1000, within(1.0));
      int before = starts();
      send(mirrors);
      while (starts() == before) {
        TestMirror.pause(2);
        client.update();
      }
      assertThat(hear().pitch()).isCloseTo(1500, within(1.0));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void whatTheGameStopsStaysStoppedUntilTheServerAsksAgain(boolean all) {
    hear(SoundLoop.of(1, 0, 7, 100, 9, "low"));
    if (all) {
      rig.audio.stopAll(0);
    } else {
      rig.audio.bus("ambience").stop();
      rig.audio.bus("sfx").stop();
    }
    rig.render(0.5);
    assertThat(hear().peak()).isZero();
    assertThat(gain(hear(SoundLoop.of(1, 0, 7, 100, 9, "low")))).isGreaterThan(0.5);
  }
}
