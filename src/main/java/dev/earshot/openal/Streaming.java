package dev.earshot.openal;

import dev.earshot.internal.text.Warnings;
import dev.earshot.spi.OutputStatus;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The daemon threads of a started output: one mixes, and one looks after the devices. */
final class Streaming {
  private static final long PUMP_NANOS = 1_000_000;
  private static final long WATCH_NANOS = 20_000_000;
  private static final long LONGEST_OPEN_MILLIS = 5_000;
  private static final long LONGEST_FIRST_STEP_MILLIS = 2_000;
  private static final long LONGEST_CLOSE_MILLIS = 1_500;

  private final Pump pump;
  private final DeviceWatcher watcher;
  private final Supplier<PlayerChoice> choice;
  private final CountDownLatch firstAttempt = new CountDownLatch(1);
  private final CountDownLatch firstStep = new CountDownLatch(1);
  private final Thread audioThread = daemon("earshot-audio", this::mix);
  private final Thread deviceThread = daemon("earshot-devices", this::watch);

  /** OpenAL's own thread can fault if the process ends under it. */
  private final Thread exitHook = new Thread(this::finish, "earshot-exit");

  private final Warnings warnings = new Warnings();
  private volatile boolean closing;

  /** Logged by the other thread, since logging allocates. */
  private volatile @Nullable RuntimeException failure;

  Streaming(Pump pump, DeviceWatcher watcher, Supplier<PlayerChoice> choice) {
    this.pump = pump;
    this.watcher = watcher;
    this.choice = choice;
  }

  static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    return thread;
  }

  /**
   * Waits for the first attempt at a device, so that the status is true from the start, and for the
   * audio thread's first step, which in a cold JVM can outlast a one-shot's patience.
   */
  @SuppressWarnings("ThreadPriorityCheck")
  void start() {
    deviceThread.start();
    await(firstAttempt, LONGEST_OPEN_MILLIS);
    audioThread.setPriority(Thread.MAX_PRIORITY);
    audioThread.start();
    if (Platform.IS_WINDOWS) {
      daemon("earshot-timer", this::keepTimerFine).start();
    }
    unlessExiting(() -> Runtime.getRuntime().addShutdownHook(exitHook));
    await(firstStep, LONGEST_FIRST_STEP_MILLIS);
  }

  OutputStatus status() {
    return watcher.status().withQueue(pump.queued() + watcher.deviceLatency(), pump.underruns());
  }

  double depth() {
    return pump.depth();
  }

  void close() {
    finish();
    unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(exitHook));
  }

  private void finish() {
    closing = true;
    LockSupport.unpark(deviceThread);
    join(deviceThread, LONGEST_CLOSE_MILLIS);
  }

  private void mix() {
    long last = System.nanoTime();
    while (!closing || pump.hasLine()) {
      long now = System.nanoTime();
      try {
        pump.step((now - last) / 1e9, closing);
      } catch (OutOfMemoryError heapIsFull) {
        // The JVM itself allocates when code runs for the first time. The next step tries again.
      } catch (RuntimeException e) {
        failure = e;
      }
      firstStep.countDown();
      last = now;
      pause(PUMP_NANOS);
    }
  }

  private void watch() {
    while (!closing) {
      try {
        watcher.step(System.nanoTime() / 1e9, choice.get());
        if (failure != null && warnings.isFirst("device", "mix")) {
          warnings.report("The mix threw on the audio thread, which goes on", failure);
        }
      } catch (OutOfMemoryError heapIsFull) {
        // The device plays on, and the next poll tries again.
      }
      firstAttempt.countDown();
      pause(WATCH_NANOS);
    }
    join(audioThread, 0);
    // The device still holds the end of the fade.
    pause((long) (Math.min(0.2, watcher.deviceLatency()) * 1e9));
    watcher.close();
  }

  /**
   * Windows wakes a parked thread on a tick of 15.6 ms, which is longer than a device's period. The
   * JVM asks it for 1 ms for as long as any thread is in a sleep that is no multiple of 10 ms.
   */
  private void keepTimerFine() {
    while (audioThread.isAlive()) {
      try {
        Thread.sleep(99);
      } catch (InterruptedException | OutOfMemoryError e) {
        // It only has to be asleep.
      }
    }
  }

  private static void pause(long nanos) {
    // A host that interrupts every thread would otherwise turn each pause into a spin.
    Thread.interrupted();
    LockSupport.parkNanos(nanos);
  }

  private static void await(CountDownLatch latch, long millis) {
    try {
      latch.await(millis, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void join(Thread thread, long millis) {
    try {
      thread.join(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private static void unlessExiting(Runnable changeHooks) {
    try {
      changeHooks.run();
    } catch (IllegalStateException exiting) {
      // The hooks are already running.
    }
  }
}
