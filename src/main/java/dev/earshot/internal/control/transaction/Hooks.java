package dev.earshot.internal.control.transaction;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Work that Earshot's own features have the engine do at some moment. Safe from any thread. */
public final class Hooks {
  private final List<Runnable> all = new CopyOnWriteArrayList<>();

  public Hooks() {}

  /** Adds work, and gives what takes it away again. */
  public Runnable add(Runnable work) {
    all.add(work);
    return () -> all.remove(work);
  }

  public void run() {
    all.forEach(Runnable::run);
  }
}
