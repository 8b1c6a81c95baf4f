package dev.earshot.internal.control.record;

import dev.earshot.internal.control.engine.CommandLog;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.rendering.mixer.Receipt;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.threads.Interrupts;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Queues an engine's commands, and writes them on a thread of its own once the mixer has had them.
 */
public final class Recorder {
  /** The largest recording, which keeps a forgotten one from filling the player's disk. */
  public static final long MOST_BYTES = 8L << 30;

  private static final int BYTES_FOR_THE_END = 256;
  private static final long MOST_SECONDS = 86_400;
  private static final int MOST_WAITING = 200_000;

  /** An offline engine, which can outrun any disk, waits when this many calls do. */
  private static final int MOST_WAITING_OFFLINE = 20_000;

  private static final int SAMPLES_A_CALL = 128;

  private static final long NAP_NANOS = 20_000_000;

  /** How long it waits for a writer that makes no progress, or at the end for memory. */
  private static final long PATIENCE_NANOS = 10_000_000_000L;

  private static final long FINISH_MILLIS = 30_000;

  private final Engine engine;
  private final Transaction transaction;
  private final Path file;
  private final long mostBytes;
  private final Queue<CommandLog.Entry> entries = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final Thread writer = new Thread(this::run, "earshot-recorder");
  private final Receipt opening;
  private volatile boolean holdsCallers;
  private volatile boolean flooded;
  private volatile long endFrame = -1;

  // The writer's own. They outlive an OutOfMemoryError, so that it can go on where it was.
  private final List<CommandLog.Entry> unwritten = new ArrayList<>(Transcript.MOST_A_LINE);
  private @Nullable Transcript transcript;
  private @Nullable OutputStream out;
  private @Nullable Throwable failure;
  private boolean swept;
  private boolean full;
  private boolean ended;
  private long bytes;

  private Recorder(Engine engine, Path file, long mostBytes) {
    this.engine = engine;
    this.file = file;
    this.mostBytes = mostBytes;
    try (Transaction t = engine.transaction()) {
      transaction = t;
      opening = t.queue().receipt();
    }
  }

  /**
   * Call before the engine's first block and first call. No file is touched until {@link #start}.
   */
  public static Recorder listen(Engine engine, Path file) {
    return listen(engine, file, MOST_BYTES);
  }

  static Recorder listen(Engine engine, Path file, long mostBytes) {
    Recorder recorder = new Recorder(engine, file, mostBytes);
    recorder.initializeClasses();
    engine.log().sendTo(recorder::take);
    return recorder;
  }

  /**
   * A class that runs out of memory as it is initialized is lost for good, to the game as well. So
   * those of Jackson are initialized now, and not by the writer while the game loads its level.
   */
  private void initializeClasses() {
    try {
      new Transcript(engine.setup(), new Copies(file), opening).rehearse();
    } catch (IOException | RuntimeException | LinkageError e) {
      failure = e;
    }
  }

  /** Unless the engine runs in {@code realTime}, its callers may have to wait for the disk. */
  public void start(boolean realTime) {
    holdsCallers = !realTime;
    writer.setDaemon(true);
    writer.start();
  }

  private void take(CommandLog.Entry entry) {
    entries.add(entry);
    int count = waiting.addAndGet(weight(entry));
    if (entry.receipt() != null && count > MOST_WAITING) {
      flooded = true;
      stop();
    } else if (entry.receipt() != null && count > MOST_WAITING_OFFLINE && holdsCallers) {
      transaction.afterwards(this::awaitWriter);
    }
  }

  /** Pushed samples count as the many calls whose memory they take. */
  private static int weight(CommandLog.Entry entry) {
    return entry.command() instanceof VoiceCommand.WritePcm write
        ? 1 + write.samples().length / SAMPLES_A_CALL
        : 1;
  }

  private void awaitWriter() {
    long since = System.nanoTime();
    while (holdsCallers && waiting.get() > MOST_WAITING_OFFLINE / 2 && isSettled(entries.peek())) {
      LockSupport.unpark(writer);
      LockSupport.parkNanos(NAP_NANOS / 20);
      if (System.nanoTime() - since > PATIENCE_NANOS) {
        holdsCallers = false;
      }
    }
  }

  /** Whether it is known when the mixer got the call. */
  private static boolean isSettled(CommandLog.@Nullable Entry entry) {
    return entry != null && (entry.receipt() == null || entry.receipt().frame() >= 0);
  }

  private void stop() {
    try (Transaction t = engine.transaction()) {
      engine.log().sendTo(null);
      if (endFrame < 0) {
        endFrame = engine.log().brokeAt() >= 0 ? engine.log().brokeAt() : t.now();
      }
    }
  }

  /** Ends the scene at the last frame rendered, and waits for it to be written. */
  public void finish() {
    stop();
    LockSupport.unpark(writer);
    Interrupts.join(writer, FINISH_MILLIS / 1e3);
  }

  private void run() {
    // A first call links its class, which takes memory that the handler below may not have.
    LockSupport.parkNanos(0);
    long starved = 0;
    while (true) {
      try {
        if (failure == null) {
          attempt();
        }
        close();
        return;
      } catch (OutOfMemoryError e) {
        LockSupport.parkNanos(NAP_NANOS);
        starved += endFrame < 0 ? 0 : NAP_NANOS;
        if (starved > PATIENCE_NANOS && failure == null) {
          failure = e;
        }
      }
    }
  }

  private void attempt() {
    try {
      write();
    } catch (IOException | RuntimeException | LinkageError | InternalError e) {
      // Jackson and the JDK wrap some of these.
      for (Throwable cause = e; cause != null; cause = cause.getCause()) {
        if (cause instanceof OutOfMemoryError lack) {
          throw lack;
        }
      }
      failure = e;
    }
  }

  private void write() throws IOException {
    if (transcript == null || out == null) {
      transcript = new Transcript(engine.setup(), new Copies(file), opening);
      byte[] header = transcript.header();
      bytes = header.length;
      out = SceneFile.replace(file, header);
      transcript.commit();
    }
    if (!swept) {
      SceneFile.sweep(file);
      swept = true;
    }
    transcript.rollBack();
    while (!full && (!unwritten.isEmpty() || gather(out))) {
      byte[] line = transcript.step(unwritten, endFrame);
      full =
          bytes + line.length > mostBytes - BYTES_FOR_THE_END || unwritten.get(0).frame() > last();
      if (!full) {
        out.write(line);
        transcript.commit();
        bytes += line.length;
        unwritten.clear();
      }
    }
  }

  private long last() {
    return MOST_SECONDS * engine.setup().sampleRate();
  }

  /** Takes the calls of the next line, once their fate is known; false at the end. */
  private boolean gather(OutputStream to) throws IOException {
    while (endFrame < 0 && !isSettled(entries.peek())) {
      to.flush();
      if (engine.log().brokeAt() >= 0) {
        stop();
      }
      LockSupport.parkNanos(NAP_NANOS);
    }
    for (CommandLog.Entry next = entries.peek();
        next != null && Transcript.canShareALine(unwritten, next);
        next = entries.peek()) {
      unwritten.add(entries.remove());
      waiting.addAndGet(-weight(next));
    }
    return !unwritten.isEmpty();
  }

  /** Ends the scene before the first call that it lacks, and says why if that is early. */
  private void close() {
    stop();
    CommandLog.Entry missing = unwritten.isEmpty() ? entries.peek() : unwritten.get(0);
    String cause = causeOfEarlyEnd();
    try {
      if (transcript != null && out != null && !ended) {
        long at = missing == null ? endFrame : Math.max(missing.frame(), transcript.frame());
        out.write(transcript.end(Math.min(at, last()), cause));
      }
      ended = true;
      if (out != null) {
        out.close();
      }
    } catch (IOException | RuntimeException | LinkageError e) {
      cause = cause == null ? Causes.of(e) : cause;
    }
    entries.clear();
    unwritten.clear();
    if (out == null) {
      SceneFile.sweep(file);
    }
    if (cause != null) {
      engine.warnings().report("Stopped recording to " + file + ": " + cause);
    }
  }

  private @Nullable String causeOfEarlyEnd() {
    if (failure != null) {
      return Causes.of(failure);
    }
    if (full || endFrame > last()) {
      return "a recording holds at most " + (mostBytes >> 30) + " GB and a day";
    }
    if (flooded) {
      return "more than " + MOST_WAITING + " calls were waiting for the output or the disk";
    }
    return engine.log().brokeAt() < 0 ? null : "a call of the game's ran out of memory";
  }
}
