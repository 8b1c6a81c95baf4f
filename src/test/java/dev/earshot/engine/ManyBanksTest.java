package dev.earshot.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.score.EventTable;
import dev.earshot.score.Scores;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ManyBanksTest {
  private static SoundBank bank(int number) {
    return SoundBank.parse(
        """
        {samples: [{id: 's#', bus: 'sfx', close: 's#.wav'}], groups: {g#: {maxConcurrent: 1}},
         sampleAliases: [{id: 'a#', file: 's#'}], events: {e#: {play: 's#'}}}
        """
            .replace("#", String.valueOf(number)));
  }

  private static long bytesToAdd(Audio audio, SoundBank bank) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    audio.addBank(bank);
    return threads.getCurrentThreadAllocatedBytes() - before;
  }

  @Test
  void addingABankCopiesNoAliasGroupOrEventOfTheOthers() {
    try (Audio audio = Rig.dry("{}").audio) {
      long[] bytes = IntStream.range(0, 500).mapToLong(i -> bytesToAdd(audio, bank(i))).toArray();
      // The least of several, since a table grows now and then.
      long early = Arrays.stream(bytes, 10, 20).min().orElseThrow();
      assertThat(Arrays.stream(bytes, 490, 500).min().orElseThrow()).isLessThan(2 * early);
      assertThat(audio.has("a0") && audio.has("a499")).isTrue();
      assertThat(EventTable.of(audio).emit("e0")).isTrue();
    }
  }

  @Test
  void aNullNameIsUnknownEvenWithNoScoresOrEvents() {
    try (Audio audio = Rig.dry("{}").audio) {
      assertThat(Log.during(() -> Scores.of(audio).start(null)))
          .singleElement()
          .asString()
          .contains("null");
      assertThat(EventTable.of(audio).emit(null)).isFalse();
    }
  }
}
