package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.rendering.mixer.CommandQueue;
import dev.earshot.internal.rendering.mixer.DeliverPcm;
import dev.earshot.internal.rendering.pcm.PcmQueue;
import dev.earshot.internal.text.Names;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;

/**
 * The writer's side of a pushed voice. Every public method is safe from any thread. Counts are of
 * samples, in whole frames.
 */
public final class PcmInput implements Transport {
  /** The most that one transaction takes, so that no other caller waits long. */
  private static final int CHUNK_FRAMES = 2048;

  /** Room above full scale for a decoder's overshoot, but not for samples on the wrong scale. */
  private static final float LOUDEST = 4;

  /**
   * Offline the writer may be the thread that renders, so it runs this far ahead before it waits.
   */
  private static final int OFFLINE_SECONDS = 20;

  /** Beyond that, it gives up once nothing has been rendered for this long. */
  private static final long OFFLINE_PATIENCE_NANOS = 1_000_000_000;

  private static final double LONGEST_NAP_SECONDS = 0.01;

  final PcmQueue queue;

  private final Engine engine;
  private final VoiceControl voice;
  private final int channels;
  private final double rate;
  private final float[] chunk;
  private DeliverPcm delivery;
  private boolean ended;

  /** Reads a sample, from -1 to 1, from one type of array. */
  @FunctionalInterface
  public interface Samples<A> {
    float at(A array, int index);
  }

  /** {@code rate} is the one that the voice was played with. */
  PcmInput(Engine engine, VoiceControl voice, PcmSpec spec, double rate) {
    this.engine = engine;
    this.voice = voice;
    this.rate = rate;
    channels = spec.channels();
    queue = new PcmQueue(spec);
    chunk = new float[CHUNK_FRAMES * channels];
    delivery = new DeliverPcm(queue);
  }

  /** Whether it takes samples. */
  public boolean isOpen() {
    try (Transaction t = engine.transaction()) {
      return !ended && voice.goesOn();
    }
  }

  public int room() {
    try (Transaction t = engine.transaction()) {
      return roomIn(queue.spec.bufferFrames());
    }
  }

  private int roomIn(int frames) {
    return isOpen() ? channels * (int) Math.max(0, frames - queue.written() + queue.played()) : 0;
  }

  public double queuedSeconds() {
    try (Transaction t = engine.transaction()) {
      return voice.state == VoiceControl.State.OVER ? 0 : seconds(queue.written() - queue.played());
    }
  }

  public long underruns() {
    return queue.underruns();
  }

  /** Takes what there is room for, and gives its count. */
  public <A> int offer(A array, Samples<A> samples, int offset, int count) {
    return take(array, samples, offset, count, queue.spec.bufferFrames());
  }

  /** Takes all, unless it closes, the thread is interrupted, or offline nothing renders. */
  public <A> int write(A array, Samples<A> samples, int offset, int count) {
    boolean offline = !engine.files.isRealTime();
    int most = offline ? OFFLINE_SECONDS * queue.spec.sampleRate() : queue.spec.bufferFrames();
    long nap = (long) (1e9 * Math.min(LONGEST_NAP_SECONDS, queue.spec.buffer() / 8));
    double time = engine.time();
    int done = take(array, samples, offset, count, most);
    long movedAt = System.nanoTime();
    while (done < count && isOpen() && !Thread.currentThread().isInterrupted()) {
      if (engine.time() != time) {
        time = engine.time();
        movedAt = System.nanoTime();
      } else if (offline && System.nanoTime() - movedAt > OFFLINE_PATIENCE_NANOS) {
        warn(OFFLINE_SECONDS + " s are queued and nothing renders them, so a write was cut short");
        break;
      }
      // Waking a thread takes a lock, so the audio thread cannot.
      LockSupport.parkNanos(nap);
      done += take(array, samples, offset + done, count - done, most);
    }
    return done;
  }

  private <A> int take(A array, Samples<A> samples, int offset, int count, int mostFrames) {
    int done = 0;
    while (done < count) {
      try (Transaction t = engine.transaction()) {
        int part = Math.min(Math.min(count - done, chunk.length), roomIn(mostFrames));
        if (part == 0) {
          break;
        }
        convert(array, samples, offset + done, part);
        append(chunk, part);
        if (engine.log().isOn()) {
          engine.log().add(new VoiceCommand.WritePcm(voice, Arrays.copyOf(chunk, part)));
        }
        done += part;
      } catch (OutOfMemoryError e) {
        throw engine.log().brokenBy(e);
      }
    }
    return done;
  }

  private <A> void convert(A array, Samples<A> samples, int offset, int count) {
    boolean wild = false;
    for (int i = 0; i < count; i++) {
      float sample = samples.at(array, offset + i);
      if (!(Math.abs(sample) <= LOUDEST)) {
        wild = true;
        sample = Float.isFinite(sample) ? Math.copySign(LOUDEST, sample) : 0;
      }
      chunk[i] = sample;
    }
    if (wild) {
      warn("some samples are not finite, or are far outside -1 to 1");
    }
  }

  /** How much of a part of an array can be written; a mistake is reported. */
  public int usable(int length, int offset, int count) {
    if (offset < 0 || count < 0 || count > length - offset) {
      warn("ignored a write whose offset and count do not lie within its array");
      return 0;
    }
    if (count % channels != 0) {
      warn("a write's count is not a multiple of its " + channels + " channels");
    }
    return count - count % channels;
  }

  private void warn(String cause) {
    if (engine.warnings().isFirst("pushed PCM: " + cause, voice.id())) {
      engine.warnings().report("Pushed PCM " + Names.quote(voice.id()) + ": " + cause);
    }
  }

  /** Call within a transaction. Says whether it was open. */
  boolean append(float[] samples, int count) {
    if (!isOpen()) {
      return false;
    }
    queue.write(samples, count / channels);
    deliver();
    return true;
  }

  /** Has the voice end once it has played what is queued. */
  public void end() {
    engine.submit(new VoiceCommand.EndPcm(voice));
  }

  /** Call within a transaction. Says whether it was open. */
  boolean close() {
    if (!isOpen()) {
      return false;
    }
    ended = true;
    deliver();
    return true;
  }

  private void deliver() {
    CommandQueue commands = engine.transaction.queue();
    if (!commands.isFree(delivery)) {
      delivery = new DeliverPcm(queue);
    }
    delivery.position = queue.written();
    delivery.last = ended;
    commands.post(delivery);
  }

  /** The seconds written, once no more will be; NaN until then. */
  @Override
  public double length(VoiceControl own) {
    return ended ? seconds(queue.written()) : Double.NaN;
  }

  /** The seconds of what was written that have left an output with this latency, in frames. */
  @Override
  public double heardSeconds(VoiceControl own, long latency, Transaction t) {
    if (voice.ranOut) {
      return length(own);
    }
    double played = seconds(queue.played());
    if (voice.state != VoiceControl.State.OVER) {
      voice.clock.hear(t.frames(played / rate), latency - queue.silentFrames(), t.now());
    }
    return Math.min(played, t.seconds(voice.clock.heard()) * rate);
  }

  /** What was written is gone once it has played. */
  @Override
  public void seek(VoiceControl own, double seconds) {}

  private double seconds(long frames) {
    return (double) frames / queue.spec.sampleRate();
  }
}
