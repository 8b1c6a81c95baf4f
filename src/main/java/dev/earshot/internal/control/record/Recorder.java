package dev.earshot.internal.control.record;

import dev.earshot.internal.control.engine.CommandLog;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Transaction;
import dev.earshot.internal.rendering.mixer.Receipt;
import dev.earshot.internal.text.Causes;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Queues an engine's commands, and writes them on a thread of its own once the mixer has had them.
 */
public final class Recorder {
  /** The largest scene that can be read. */
  public static final int MOST_BYTES = 64 << 20;

  private static final int BYTES_FOR_THE_END = 256;
  private static final long MOST_SECONDS = 86_400;
  private static final int MOST_WAITING = 200_000;
  private static final long NAP_NANOS = 20_000_000;
  private static final long FINISH_MILLIS = 30_000;

  private final Engine engine;
  private final Path file;
  private final int mostBytes;
  private final Queue<CommandLog.Entry> entries = new ConcurrentLinkedQueue<>();
  private final AtomicInteger waiting = new AtomicInteger();
  private final Thread writer = new Thread(this::run, "earshot-recorder");
  private final Receipt opening;
  private volatile boolean flooded;
  private volatile long endFrame = -1;

  private Recorder(Engine engine, Path file, int mostBytes) {
    this.engine = engine;
    this.file = file;
    this.mostBytes = mostBytes;
    try (Transaction transaction = engine.transaction()) {
      opening = transaction.queue().receipt();
    }
  }

  /**
   * Call before the engine's first block and first call. No file is touched until {@link #start}.
   */
  public static Recorder listen(Engine engine, Path file) {
    return listen(engine, file, MOST_BYTES);
  }

  static Recorder listen(Engine engine, Path file, int mostBytes) {
    Recorder recorder = new Recorder(engine, file, mostBytes);
    engine.log().sendTo(recorder::take);
    return recorder;
  }

  public void start() {
    writer.setDaemon(true);
    writer.start();
  }

  private void take(CommandLog.Entry entry) {
    entries.add(entry);
    if (waiting.incrementAndGet() > MOST_WAITING && entry.receipt() != null) {
      flooded = true;
      stop();
    }
  }

  private void stop() {
    try (Transaction transaction = engine.transaction()) {
      engine.log().sendTo(null);
      if (endFrame < 0) {
        endFrame = transaction.now();
      }
    }
  }

  /** Ends the scene at the last frame rendered, and waits for it to be written. */
  public void finish() {
    stop();
    LockSupport.unpark(writer);
    try {
      writer.join(FINISH_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try (OutputStream out = create()) {
      write(out);
    } catch (IOException | RuntimeException e) {
      warn(Causes.of(e));
    } finally {
      stop();
      entries.clear();
    }
  }

  private OutputStream create() throws IOException {
    Path folder = file.getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    return new BufferedOutputStream(Files.newOutputStream(file));
  }

  private void write(OutputStream out) throws IOException {
    Transcript transcript = new Transcript(engine.setup(), new Copies(file), opening);
    byte[] header = transcript.header();
    out.write(header);
    long room = (long) mostBytes - BYTES_FOR_THE_END - header.length;
    long lastFrame = MOST_SECONDS * engine.setup().sampleRate();
    for (CommandLog.Entry entry = next(out); entry != null; entry = next(out)) {
      byte[] line = transcript.step(entry, endFrame);
      room -= line.length;
      if (room < 0 || transcript.frame() > lastFrame) {
        warn("a scene holds at most " + (mostBytes >> 20) + " MB and a day");
        out.write(transcript.end(Math.min(transcript.frame(), lastFrame)));
        return;
      }
      out.write(line);
    }
    if (flooded) {
      warn("more than " + MOST_WAITING + " calls were waiting for the output or the disk");
    }
    out.write(transcript.end(Math.min(endFrame, lastFrame)));
  }

  /** The next call, once its fate is known; null at the end. It flushes before it waits. */
  private CommandLog.@Nullable Entry next(OutputStream out) throws IOException {
    while (true) {
      boolean over = endFrame >= 0;
      CommandLog.Entry entry = entries.peek();
      if (over || (entry != null && (entry.receipt() == null || entry.receipt().frame() >= 0))) {
        waiting.decrementAndGet();
        return entry == null ? null : entries.poll();
      }
      out.flush();
      LockSupport.parkNanos(NAP_NANOS);
    }
  }

  private void warn(String cause) {
    engine.warnings().report("Stopped recording to " + file + ": " + cause);
  }
}
