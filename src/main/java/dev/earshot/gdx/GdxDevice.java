package dev.earshot.gdx;

import com.badlogic.gdx.audio.AudioDevice;
import dev.earshot.Audio;
import dev.earshot.PcmFormat;
import dev.earshot.PcmWriter;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** libGDX's {@code AudioDevice}: a pushed voice, which starts at the first write. */
final class GdxDevice implements AudioDevice {
  /** An output takes sound in bursts, so a shorter queue runs dry. */
  private static final double SHORTEST_QUEUE_SECONDS = 0.08;

  private static final double LONGEST_QUEUE_SECONDS = 10;

  private final Audio audio;
  private final Sources sources;
  private final Supplier<String> bus;
  private final int sampleRate;
  private final int channels;
  private final double queueSeconds;
  private final PcmFormat format;
  private final VolumeAndPan level;
  private @Nullable PcmWriter writer;

  /** Used only by the thread that writes. */
  private float[] clamped = new float[0];

  GdxDevice(
      Audio audio,
      Sources sources,
      Supplier<String> bus,
      int sampleRate,
      boolean mono,
      long queueBytes) {
    this.audio = audio;
    this.sources = sources;
    this.bus = bus;
    this.sampleRate = sampleRate;
    channels = mono ? 1 : 2;
    PcmFormat plain = PcmFormat.of(sampleRate, channels);
    double asked = (double) queueBytes / Short.BYTES / channels / sampleRate;
    queueSeconds = Math.max(SHORTEST_QUEUE_SECONDS, Math.min(LONGEST_QUEUE_SECONDS, asked));
    format = plain.buffer(queueSeconds).prebuffer(SHORTEST_QUEUE_SECONDS / 2);
    level = new VolumeAndPan(mono);
  }

  @Override
  public boolean isMono() {
    return channels == 1;
  }

  @Override
  public void writeSamples(short[] samples, int offset, int numSamples) {
    int count = countWithin(samples.length, offset, numSamples);
    writeAll(count, (to, done) -> to.write(samples, offset + done, count - done));
  }

  @Override
  public void writeSamples(float[] samples, int offset, int numSamples) {
    int count = countWithin(samples.length, offset, numSamples);
    if (clamped.length < count) {
      clamped = new float[count];
    }
    for (int i = 0; i < count; i++) {
      clamped[i] = Math.max(-1, Math.min(1, samples[offset + i]));
    }
    writeAll(count, (to, done) -> to.write(clamped, done, count - done));
  }

  private int countWithin(int length, int offset, int count) {
    if (count < 0) {
      throw new IllegalArgumentException("The count of samples must be 0 or more, not " + count);
    }
    return Math.min(count, length - offset) / channels * channels;
  }

  private interface Write {
    int rest(PcmWriter to, int done);
  }

  /** As in libGDX, an interrupt drops no sample. The thread keeps its flag. */
  private void writeAll(int count, Write write) {
    PcmWriter to = open();
    boolean interrupted = false;
    int done = 0;
    do {
      interrupted |= Thread.interrupted();
      done += done < count ? write.rest(to, done) : 0;
    } while (done < count && Thread.currentThread().isInterrupted());
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized PcmWriter open() {
    if (writer == null) {
      sources.addStreams(1);
    }
    if (writer == null || !writer.isOpen()) {
      writer = audio.playPcm("AudioDevice", format, level.options().bus(bus.get()));
    }
    return writer;
  }

  /** The frames between a write that had to wait and its being heard. */
  @Override
  public int getLatency() {
    return (int) Math.round((queueSeconds + audio.status().latency()) * sampleRate);
  }

  @Override
  public synchronized void setVolume(float volume) {
    level.volume(volume);
    if (writer != null) {
      level.applyTo(writer.voice());
    }
  }

  /** As on libGDX's desktop, sound stops only when the writes do. */
  @Override
  public void pause() {}

  @Override
  public void resume() {}

  /** What has been written plays out. */
  @Override
  public synchronized void dispose() {
    if (writer != null) {
      writer.end();
      writer = null;
      sources.addStreams(-1);
    }
  }
}
