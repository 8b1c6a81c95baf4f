package dev.earshot.internal.control.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class SequenceReplayTest {
  private static final String BANK =
      """
      {sounds: [{id: 'shot', bus: 'world', duration: [0.06, 0.1], layers: [
         {source: {kind: 'noise'}, envelope: [[0, 0.1, 'set'], ['1d', 0, 'linear']]}]}],
       samples: [{id: 'a', bus: 'world', close: ['takes/a.wav', 'takes/b.wav']}, {id: 'c', bus: 'world', close: 'takes/c.wav'},
         {id: 'lost', bus: 'world', close: 'takes/missing.wav'},
         {id: 'motor', bus: 'world', close: 'takes/b.wav', loop: true, start: 'a', stop: 'shot'}],
       playlists: [{id: 'list', tracks: ['a', 'lost', 'c', 'shot'], order: 'shuffle', repeat: true, crossfade: %s}],
       scatters: [{id: 'forest', sounds: ['shot', 'a'], every: {param: 'calm', add: 0.1}, jitter: 0.5, distance: [1, 9], voices: 2}],
       rooms: {hall: {box: [[-4, -4, -4], [4, 4, 4]], reverb: {seconds: 0.3}}}}
      """;

  @TempDir Path dir;

  /** What a game might do next with one of its voices. */
  private static void call(Audio audio, List<Voice> voices, Random random) {
    int index = random.nextInt(voices.size());
    Voice voice = voices.get(index);
    Vector3f place = new Vector3f(random.nextFloat() * 10, 0, random.nextFloat() * 5);
    switch (voice.isPlaying() ? random.nextInt(12) : 0) {
      case 0 -> {
        voice.stop(random.nextDouble() * 0.1);
        voices.set(index, audio.play(List.of("list", "forest", "motor").get(index)));
      }
      case 1, 2 -> voice.skip();
      case 3 -> voice.seek(random.nextDouble() * 0.1);
      case 4 -> voice.pause(random.nextInt(3) == 0);
      case 5 -> voice.rate(0.5 + random.nextDouble());
      case 6 -> voice.loop(random.nextInt(3) > 0);
      case 7 -> voice.position(place);
      case 8 -> audio.listener(place, random.nextDouble());
      case 9 -> audio.param("calm", random.nextDouble() * 0.2);
      case 10 -> audio.pause(random.nextInt(3) == 0);
      default -> voice.fade(0.5 + random.nextDouble(), 0.2);
    }
  }

  @ParameterizedTest
  @CsvSource({"1, true", "2, true", "3, false"})
  void aGameThatRacesTheSequencerReplaysExactly(long seed, boolean realTime) throws Exception {
    Game game = new Game(dir, 2, false);
    game.loads.release(realTime ? 0 : 100_000);
    OfflineOutput offline = OfflineOutput.stereo(48_000);
    Path scene = dir.resolve("run.jsonl");
    Random random = new Random(seed);
    try (Log log = new Log()) {
      AudioBuilder builder =
          Audio.builder().bank(game.bank(BANK.formatted(0))).seed(seed).record(scene);
      try (Audio audio = builder.output(realTime ? game.output : offline).open()) {
        List<Voice> voices =
            new ArrayList<>(Stream.of("list", "forest", "motor").map(audio::play).toList());
        for (int turn = 0; turn < 150; turn++) {
          CompletableFuture<Void> caller =
              CompletableFuture.runAsync(() -> call(audio, voices, random));
          game.loads.release(1);
          if (turn == 20) {
            game.loads.release(1000);
            audio.loading().await(60);
          } else if (turn == 80) {
            audio.addBank(game.bank(BANK.formatted(0.03)));
          }
          game.keep(realTime ? game.output.blocks(20) : offline.render(2560));
          caller.join();
          Thread.sleep(realTime ? 2 : 0);
        }
      }
      assertThat(Clip.peak(game.heard())).isGreaterThan(0.05);
      assertThat(Files.readString(scene)).contains("\"advance\"");
      Replayed replay = Replayed.of(scene);
      assertThat(replay.firstDifference(game.heard())).isEqualTo(-1);
      assertThat(replay.events()).anyMatch(line -> line.contains("track_end"));
    }
  }

  @Test
  void aSceneSkipsOnItsFrameAndWindsDown() throws IOException {
    Game game = new Game(dir, 2, false);
    game.bank(BANK.formatted(0).replace("'lost', 'c', 'shot'], order: 'shuffle'", "'c']"));
    Path scene =
        Files.writeString(
            game.folder.resolve("scene.jsonl"),
            """
            {"banks": ["another.json"]}
            {"t": 0, "play": "list", "as": "music"}
            {"t": 0, "play": "forest"}
            {"t": 0.05, "set": "music", "skip": true}
            """);
    Replayed played = Replayed.of(scene);
    assertThat(played.events())
        .anyMatch(line -> line.startsWith("{\"t\":0.05,\"event\":\"track\",\"sound\":\"c\""));
    assertThat(played.warnings()).singleElement().asString().endsWith("forest, list");
  }
}
