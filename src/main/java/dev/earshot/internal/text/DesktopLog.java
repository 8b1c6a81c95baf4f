package dev.earshot.internal.text;

import org.jspecify.annotations.Nullable;

/** The log off Android, which has no {@link System.Logger} and never loads this class. */
final class DesktopLog {
  private static final System.Logger LOG = System.getLogger(Warnings.LOGGER);

  private DesktopLog() {}

  static void warn(String message, @Nullable Throwable cause) {
    LOG.log(System.Logger.Level.WARNING, message, cause);
  }
}
