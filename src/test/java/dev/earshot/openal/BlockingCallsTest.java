package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class BlockingCallsTest {
  private static final double FOR_EVER = 600;

  private final BlockingCalls calls = new BlockingCalls();
  private final List<String> done = new CopyOnWriteArrayList<>();

  @Test
  void aCallThatHangsHoldsUpNoCallerAndIsTidiedAwayIfItEnds() throws NoSoundException {
    CompletableFuture<String> answer = new CompletableFuture<>();
    assertThatThrownBy(() -> calls.ask(answer::join, 0.01, done::add))
        .hasMessage("the sound system does not answer");
    assertThatThrownBy(() -> calls.ask(() -> done.add("asked"), FOR_EVER, late -> {}))
        .isInstanceOf(NoSoundException.class);
    calls.run(() -> done.add("closed"), FOR_EVER);
    assertThat(done).isEmpty();

    answer.complete("late");
    Waiting.until("the backlog", () -> done.size() == 2);
    assertThat(done).containsExactly("late", "closed");
    assertThat(calls.ask(() -> "again", FOR_EVER, done::add)).isEqualTo("again");
  }

  @Test
  void aCallsOwnReasonReachesTheCallerAndAnInterruptIsKept() {
    Callable<String> refuse =
        () -> {
          throw new NoSoundException("busy");
        };
    Thread.currentThread().interrupt();
    assertThatThrownBy(() -> calls.ask(refuse, FOR_EVER, done::add)).hasMessage("busy");
    assertThat(Thread.interrupted()).isTrue();
  }
}
