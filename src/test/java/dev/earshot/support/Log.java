package dev.earshot.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** Collects what Earshot logs while it is open, and keeps it from the console. */
public final class Log extends Handler implements AutoCloseable {
  public final List<String> messages = new CopyOnWriteArrayList<>();
  private final Logger logger = Logger.getLogger("dev.earshot");
  private final Runnable onMessage;

  public Log() {
    this(() -> {});
  }

  public Log(Runnable onMessage) {
    this.onMessage = onMessage;
    logger.addHandler(this);
    logger.setUseParentHandlers(false);
  }

  public static List<String> during(Runnable work) {
    try (Log log = new Log()) {
      work.run();
      return log.messages;
    }
  }

  @Override
  public void publish(LogRecord entry) {
    messages.add(entry.getMessage());
    onMessage.run();
  }

  @Override
  public void flush() {}

  @Override
  public void close() {
    logger.removeHandler(this);
    logger.setUseParentHandlers(true);
  }
}
