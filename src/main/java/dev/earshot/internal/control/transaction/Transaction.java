package dev.earshot.internal.control.transaction;

import dev.earshot.internal.rendering.mixer.CommandQueue;
import dev.earshot.internal.rendering.mixer.Mixer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * One caller's exclusive use of the engine's state. The clock stands still during a transaction,
 * and all that it posts reaches the mixer in the same block. Transactions nest. The audio thread
 * never begins one, and the game's code never runs in one: see {@link #afterwards}.
 */
public final class Transaction implements AutoCloseable {
  private final ReentrantLock lock = new ReentrantLock();
  private final Mixer mixer;
  private final int sampleRate;
  private Runnable onBegin = () -> {};
  private @Nullable List<Runnable> deferred;
  private long blockStart;
  private long lead;

  public Transaction(Mixer mixer, int sampleRate) {
    this.mixer = mixer;
    this.sampleRate = sampleRate;
  }

  /** Sets what each outermost transaction does first. */
  public void onBegin(Runnable work) {
    onBegin = work;
  }

  /** Use with try-with-resources. */
  public Transaction begin() {
    lock.lock();
    if (lock.getHoldCount() == 1) {
      blockStart = mixer.frame();
      lead = 0;
      try {
        onBegin.run();
      } catch (RuntimeException | Error e) {
        close();
        throw e;
      }
    }
    return this;
  }

  public boolean isMine() {
    return lock.isHeldByCurrentThread();
  }

  /** Runs work once this thread is outside any transaction, which may be at once. */
  public void afterwards(Runnable work) {
    if (!isMine()) {
      work.run();
      return;
    }
    if (deferred == null) {
      deferred = new ArrayList<>();
    }
    deferred.add(work);
  }

  @Override
  public void close() {
    List<Runnable> due = null;
    try {
      if (lock.getHoldCount() == 1) {
        due = deferred;
        deferred = null;
        mixer.queue().publish();
      }
    } finally {
      lock.unlock();
    }
    for (int i = 0; due != null && i < due.size(); i++) {
      due.get(i).run();
    }
  }

  /** Treats the rest of this transaction as happening at a frame that has not been rendered yet. */
  public void happensAt(long frame) {
    lead = Math.max(0, frame - blockStart);
  }

  public long now() {
    return blockStart + lead;
  }

  /** The frames from the next unrendered block to {@link #now}. */
  public long lead() {
    return lead;
  }

  public CommandQueue queue() {
    return mixer.queue();
  }

  public long frames(double seconds) {
    return Math.round(seconds * sampleRate);
  }

  public double seconds(long frames) {
    return (double) frames / sampleRate;
  }
}
