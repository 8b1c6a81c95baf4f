package dev.earshot.internal.threads;

import java.util.concurrent.ThreadFactory;

/** Makes threads that do not keep the JVM running. */
public final class Daemons {
  private Daemons() {}

  /** A thread that has not been started. */
  public static Thread thread(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  public static ThreadFactory named(String name) {
    return work -> thread(name, work);
  }
}
