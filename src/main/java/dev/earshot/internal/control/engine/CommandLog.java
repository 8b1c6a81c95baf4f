package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.rendering.mixer.Receipt;
import dev.earshot.internal.rendering.voice.MixerVoice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Hands each command that changed the engine to a recorder, in the order of the transactions. */
public final class CommandLog {
  private final Transaction transaction;
  private final List<MixerVoice> started = new ArrayList<>();
  private volatile @Nullable Consumer<Entry> recorder;
  private volatile long brokeAt = -1;

  /**
   * One command, at the frame of its transaction.
   *
   * @param receipt null for a file that arrived offline, which has no moment of its own
   * @param voice what a play started
   * @param oneShots those that it put into the mixer, which a stall may yet drop
   */
  public record Entry(
      long frame,
      @Nullable Receipt receipt,
      Command command,
      @Nullable VoiceControl voice,
      List<MixerVoice> oneShots) {}

  CommandLog(Transaction transaction) {
    this.transaction = transaction;
  }

  /** Call within a transaction; null stops. */
  public void sendTo(@Nullable Consumer<Entry> value) {
    recorder = value;
  }

  /**
   * A call ran out of memory, so what it did is not known, and nothing after it can be replayed.
   */
  OutOfMemoryError brokenBy(OutOfMemoryError cause) {
    if (isOn()) {
      recorder = null;
      brokeAt = transaction.now();
    }
    return cause;
  }

  /** The frame at which the log broke off, or -1. */
  public long brokeAt() {
    return brokeAt;
  }

  boolean isOn() {
    return recorder != null;
  }

  /** It belongs to the next command that is added. */
  void started(MixerVoice oneShot) {
    if (isOn()) {
      started.add(oneShot);
    }
  }

  void add(Command command) {
    add(command, null);
  }

  void add(Command command, @Nullable VoiceControl voice) {
    Consumer<Entry> to = recorder;
    try {
      if (to != null && transaction.isMine()) {
        to.accept(
            new Entry(
                transaction.now(),
                transaction.queue().receipt(),
                command,
                voice,
                List.copyOf(started)));
        started.clear();
      } else if (to != null) {
        to.accept(new Entry(0, null, command, null, List.of()));
      }
    } catch (OutOfMemoryError e) {
      throw brokenBy(e);
    }
  }
}
