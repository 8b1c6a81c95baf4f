package dev.earshot.samples.firstlight;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.SoundBank;
import dev.earshot.Subscription;
import dev.earshot.score.EventTable;
import dev.earshot.score.GameBus;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import dev.earshot.spi.AssetSource;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/** All the game's sound code. What answers what is in {@code first-light.json}. */
final class Soundtrack {
  private static final double FADE_IN_SECONDS = 1.5;

  private Soundtrack() {}

  static Audio open(AudioBuilder builder, Blackboard board) {
    AssetSource files = AssetSource.classPath(Soundtrack.class);
    SoundBank bank =
        SoundBank.load(files, "first-light/beds/baked.json")
            .extend(files, "first-light/effects/baked.json")
            .extend(files, "first-light/first-light.json");
    Audio audio = builder.bank(bank).mix("first_light").open();
    audio.loading().await();

    Scores.of(audio).start("cliff", FADE_IN_SECONDS, On.NOW);
    Scores.of(audio).start("first_light", FADE_IN_SECONDS, On.NOW);
    EventTable.of(audio).link(new BoardBus(board));
    return audio;
  }

  private record BoardBus(Blackboard board) implements GameBus {
    @Override
    public Subscription subscribe(Set<String> events, BiConsumer<String, Map<String, ?>> listener) {
      return board.listen(listener)::run;
    }

    @Override
    public void publish(String event) {
      board.emit(event);
    }
  }
}
