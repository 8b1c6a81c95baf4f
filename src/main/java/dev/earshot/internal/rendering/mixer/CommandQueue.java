package dev.earshot.internal.rendering.mixer;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Carries commands to the audio thread, and neither side ever waits.
 *
 * <p>Changes gather in one open batch, which the mixer takes whole before a block, so all that one
 * call asks for lands on the same frame. Until then a caller can take the batch back, add to it,
 * and rewrite a command that is in it: a value set ten thousand times in a stall is one command.
 * Callers must hold one lock among themselves.
 */
public final class CommandQueue {
  /** Beyond this many waiting commands no voice may start. Stops and values always fit. */
  private static final int CROWDED = 16_384;

  private static final int RING = 16;

  private static final class Batch {
    final List<MixerCommand> commands = new ArrayList<>();
    long serial;
    @Nullable Receipt receipt;

    /** The frame before which it may not be applied; only a replay sets it. */
    long due;
  }

  /** Stands in the open slot while a caller is writing. */
  private final Batch busy = new Batch();

  private final AtomicReference<@Nullable Batch> open = new AtomicReference<>();
  private final Ring<Batch> sealed = new Ring<>(RING);
  private final Ring<Batch> spare = new Ring<>(2 * RING);

  /** A replay's batches that wait for their frame. A replay calls and renders on one thread. */
  private final ArrayDeque<Batch> scheduled = new ArrayDeque<>();

  private volatile boolean missed;
  private volatile long lastApplied = -1;

  private @Nullable Batch writing;
  private long nextSerial;

  private Batch batch() {
    if (writing == null) {
      Batch batch = open.getAndSet(busy);
      // The slot is still marked busy if the last caller ran out of memory here.
      writing = batch == null || batch == busy ? fresh() : batch;
    }
    return writing;
  }

  private Batch fresh() {
    Batch batch = spare.poll();
    batch = batch == null ? new Batch() : batch;
    batch.serial = nextSerial++;
    batch.receipt = null;
    batch.due = 0;
    return batch;
  }

  /**
   * Will say when the mixer applied what this transaction posts. Transactions that share a batch
   * share it.
   */
  public Receipt receipt() {
    Batch batch = batch();
    if (batch.receipt == null) {
      batch.receipt = new Receipt();
    }
    return batch.receipt;
  }

  /**
   * Holds what this transaction posts until a frame; {@code apart} keeps it out of the open batch.
   */
  public void holdUntil(long frame, boolean apart) {
    Batch batch = batch();
    if (!batch.commands.isEmpty() && (apart || batch.due != frame)) {
      scheduled.add(batch);
      writing = fresh();
    }
    batch().due = frame;
  }

  /** Whether the command has been posted and can still be rewritten. */
  public boolean holds(MixerCommand command) {
    return command.batch == batch().serial;
  }

  /** Whether the command may be written to and posted: the audio thread cannot be reading it. */
  public boolean isFree(MixerCommand command) {
    return holds(command) || hasApplied(command);
  }

  /** Whether the mixer is done with the command. */
  public boolean hasApplied(MixerCommand command) {
    return command.batch <= lastApplied;
  }

  /** Adds a command, unless it is waiting already. */
  public void post(MixerCommand command) {
    Batch batch = batch();
    if (command.batch != batch.serial) {
      batch.commands.add(command);
      command.batch = batch.serial;
    }
  }

  public boolean isCrowded() {
    return batch().commands.size() >= CROWDED;
  }

  /** Ends a caller's transaction, and lets the mixer see what it posted. */
  public void publish() {
    Batch batch = writing;
    if (batch == null) {
      return;
    }
    writing = null;
    // The mixer found a caller writing. Sealing keeps a stream of callers from starving it.
    if (missed && sealed.offer(batch)) {
      missed = false;
      batch = null;
    }
    open.set(batch);
  }

  /** Applies what has been published, on the audio thread. */
  void deliver(Mixer mixer) {
    while (!scheduled.isEmpty()) {
      if (scheduled.getFirst().due > mixer.frame()) {
        return;
      }
      apply(scheduled.removeFirst(), mixer);
    }
    Batch newest = open.get();
    if (newest != null && newest.due > mixer.frame()) {
      return;
    }
    if (newest != null && (newest == busy || !open.compareAndSet(newest, null))) {
      missed = true;
      newest = null;
    }
    // A batch sealed since the open one was taken is newer, and waits for the next block.
    for (Batch next = sealed.peek(); next != null; next = sealed.peek()) {
      if (newest != null && next.serial > newest.serial) {
        break;
      }
      sealed.poll();
      apply(next, mixer);
    }
    if (newest != null) {
      apply(newest, mixer);
    }
  }

  private void apply(Batch batch, Mixer mixer) {
    for (int i = 0; i < batch.commands.size(); i++) {
      mixer.apply(batch.commands.get(i));
    }
    batch.commands.clear();
    if (batch.receipt != null) {
      batch.receipt.frame = mixer.frame();
    }
    lastApplied = batch.serial;
    spare.offer(batch);
  }
}
