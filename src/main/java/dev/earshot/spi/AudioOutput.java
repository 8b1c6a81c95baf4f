package dev.earshot.spi;

/** Where the mix goes: a sound card, a test, a recorder. One output serves one engine. */
public interface AudioOutput extends AutoCloseable {
  /** Frames a second, from 8,000 to 192,000. It never changes. */
  int sampleRate();

  /**
   * Samples a frame. It never changes. The first two are left and right. With 10, positioned voices
   * go to the other eight instead, which are 7.1 in the order FL FR FC LFE BL BR SL SR. With 26,
   * the same eight follow for 45 degrees above, and again for 45 below. LFE is silent.
   */
  default int channels() {
    return 2;
  }

  /**
   * Whether the output pulls by the clock. If not, the engine may wait for its loader. No play is
   * then dropped as late.
   */
  default boolean realTime() {
    return true;
  }

  /** Begins to pull blocks. The engine calls this once. */
  void start(Mix mix);

  /**
   * How the output is doing now. Any thread may ask, also in the middle of a call to the engine, so
   * it must not wait.
   */
  OutputStatus status();

  /** Stops pulling, and releases the device. */
  @Override
  void close();
}
