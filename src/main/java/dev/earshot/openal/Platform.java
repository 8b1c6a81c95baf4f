package dev.earshot.openal;

/** The operating system, where OpenAL or the JVM behaves differently on it. */
final class Platform {
  private static final String NAME = System.getProperty("os.name", "");

  static final boolean IS_WINDOWS = NAME.startsWith("Windows");
  static final boolean IS_MAC = NAME.startsWith("Mac");

  /** Whether sound may go through PulseAudio or PipeWire. */
  static final boolean HAS_SOUND_SERVER = !IS_WINDOWS && !IS_MAC;

  private Platform() {}
}
