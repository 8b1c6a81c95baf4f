package dev.earshot;

import dev.earshot.internal.control.engine.PcmInput;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.VoiceControl;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a voice with the game's own samples: voice chat, video or an emulator. Every method is safe
 * from any thread and none throws.
 *
 * <p>Samples are interleaved, and are copied before a call returns. Floats run from -1 to 1.
 * Offsets and counts are of array elements, so a stereo frame counts as two; only whole frames are
 * taken.
 *
 * <p>A float that is not finite is silence, and one beyond ±4 is clamped. A range outside the
 * array, and a last part of a frame, are ignored. Each of these is logged once.
 *
 * <p>When the queue runs out, the last sample fades over 5 ms and an underrun is counted. The next
 * samples wait for the prebuffer and fade in, so a talker's pause counts as an underrun and
 * restores the prebuffer's delay. While the output plays its forecast through a collector's pause,
 * the voice is silent, and skips what it had queued for that time.
 *
 * <p>The engine is not idle while the voice lives. A recording holds every sample: an hour of 48
 * kHz stereo takes 0.9 GB as shorts, and 1.8 GB as floats.
 */
public final class PcmWriter {
  private static final PcmInput.Samples<float[]> FLOATS = (array, index) -> array[index];
  private static final PcmInput.Samples<short[]> SHORTS = (array, index) -> array[index] / 32_768f;

  private final Voice voice;

  /** Null if the play was refused. */
  private final @Nullable PcmInput input;

  PcmWriter(PlayResult result) {
    voice = Voice.of(result);
    input = result instanceof VoiceControl control ? control.pcm() : null;
  }

  /**
   * The voice to steer, pause and stop. Its {@link Voice#time} is the seconds of written sound that
   * have been heard. It cannot seek or loop. To drop what is queued, stop it and play another. Its
   * length is empty until {@link #end}, and a delay or a fade in counts from the play, not from the
   * first sample.
   */
  public Voice voice() {
    return voice;
  }

  /**
   * Queues the samples, and waits for room as long as it must. An offline engine takes 20 seconds
   * without waiting, and beyond that waits only while another thread renders.
   *
   * @return the count taken: less than all only if the writer {@link #isOpen closed}, the thread
   *     was interrupted, or an offline engine was not being rendered
   */
  public int write(float[] samples, int offset, int count) {
    return input == null || samples == null
        ? 0
        : input.write(samples, FLOATS, offset, input.usable(samples.length, offset, count));
  }

  /** The same for 16-bit samples. */
  public int write(short[] samples, int offset, int count) {
    return input == null || samples == null
        ? 0
        : input.write(samples, SHORTS, offset, input.usable(samples.length, offset, count));
  }

  /**
   * Queues as many samples as {@link #available} allows, without waiting, and gives their count.
   */
  public int offer(float[] samples, int offset, int count) {
    return input == null || samples == null
        ? 0
        : input.offer(samples, FLOATS, offset, input.usable(samples.length, offset, count));
  }

  /** The same for 16-bit samples. */
  public int offer(short[] samples, int offset, int count) {
    return input == null || samples == null
        ? 0
        : input.offer(samples, SHORTS, offset, input.usable(samples.length, offset, count));
  }

  /** The count of samples that can be queued now without waiting; 0 once it has closed. */
  public int available() {
    return input == null ? 0 : input.room();
  }

  /** The seconds of written sound that are not yet mixed. The output's own latency comes on top. */
  public double queued() {
    return input == null ? 0 : input.queuedSeconds();
  }

  /** How often the voice has run out of samples before {@link #end}. */
  public long underruns() {
    return input == null ? 0 : input.underruns();
  }

  /**
   * Whether it takes samples. It closes at {@link #end}, when its voice is stopped or has faded
   * out, and with the engine. A refused play's is never open.
   */
  public boolean isOpen() {
    return input != null && input.isOpen();
  }

  /** Closes it without waiting. The voice plays what is queued, and then ends. */
  public void end() {
    if (input != null) {
      input.end();
    }
  }
}
