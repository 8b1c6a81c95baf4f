package dev.earshot.load;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.SoundBank;
import dev.earshot.internal.threads.Interrupts;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Rig;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** WAV files in memory, as a host's asset source that can be made to wait. */
final class TakeFiles implements AssetSource {
  final Map<String, Integer> opened = new ConcurrentHashMap<>();
  final Set<String> threads = ConcurrentHashMap.newKeySet();
  final AtomicInteger faults = new AtomicInteger();
  final AtomicInteger stillOpen = new AtomicInteger();
  volatile Supplier<Error> fault = () -> new AssertionError("a bug in the host");
  volatile CountDownLatch gate = new CountDownLatch(0);
  volatile Predicate<String> gated = name -> true;

  /** Its monitor is notified at each open, read and close. */
  private final Map<String, byte[]> files = new ConcurrentHashMap<>();

  /** For each open stream, its file and the bytes that have been taken from it. */
  private final Map<InputStream, Map.Entry<String, Integer>> taken = new ConcurrentHashMap<>();

  final AtomicInteger atTheGate = new AtomicInteger();

  /** Waits until something that is done with the files has made the condition true. */
  void await(BooleanSupplier condition) {
    synchronized (files) {
      assertThat(Interrupts.await(files, condition, 60)).as("it came about").isTrue();
    }
  }

  /** Waits until a stream has decoded a mono file up to a frame, which is so once it reads on. */
  void awaitStreamed(String name, int frame) {
    await(
        () ->
            taken.values().stream()
                .anyMatch(at -> at.getKey().equals(name) && at.getValue() > 4 * (frame + 16_384)));
  }

  private void changed() {
    synchronized (files) {
      files.notifyAll();
    }
  }

  /** Makes more names for one file. */
  TakeFiles copy(String name, String copy) {
    files.put(copy, files.get(name));
    return this;
  }

  static IntToDoubleFunction sine(double hertz, int rate) {
    return frame -> 0.5 * Math.sin(2 * Math.PI * hertz * frame / rate);
  }

  /** Each sample is its own frame number, scaled by a power of two so that it stays exact. */
  static IntToDoubleFunction counter() {
    return frame -> frame * 0x1p-22;
  }

  static int frameOf(float counted) {
    return Math.round(counted * 0x1p22f);
  }

  TakeFiles tone(String name, double hertz, double seconds) {
    return put(name, Rig.RATE, (int) (seconds * Rig.RATE), sine(hertz, Rig.RATE));
  }

  TakeFiles put(String name, int rate, int frames, IntToDoubleFunction... channels) {
    int frameBytes = 4 * channels.length;
    ByteBuffer wav = ByteBuffer.allocate(44 + frames * frameBytes).order(ByteOrder.LITTLE_ENDIAN);
    wav.put(ascii("RIFF")).putInt(wav.capacity() - 8).put(ascii("WAVEfmt ")).putInt(16);
    wav.putShort((short) 3)
        .putShort((short) channels.length)
        .putInt(rate)
        .putInt(rate * frameBytes);
    wav.putShort((short) frameBytes)
        .putShort((short) 32)
        .put(ascii("data"))
        .putInt(frames * frameBytes);
    for (int frame = 0; frame < frames; frame++) {
      for (IntToDoubleFunction channel : channels) {
        wav.putFloat((float) channel.applyAsDouble(frame));
      }
    }
    files.put(name, wav.array());
    return this;
  }

  SoundBank bank(String json) {
    files.put("bank.json", ascii(json));
    return SoundBank.load(this, "bank.json");
  }

  AudioBuilder engine(String json) {
    return Audio.builder().bank(bank(json)).mix("dry");
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  @Override
  public InputStream open(String name) throws IOException {
    if (name.endsWith(".wav")) {
      threads.add(Thread.currentThread().getName());
      try {
        if (gated.test(name)) {
          CountDownLatch shut = gate;
          atTheGate.addAndGet((int) shut.getCount());
          changed();
          shut.await();
        }
      } catch (InterruptedException e) {
        throw new IOException(e);
      }
      opened.merge(name, 1, Integer::sum);
      changed();
    }
    if (name.endsWith(".wav") && faults.getAndUpdate(left -> Math.max(0, left - 1)) > 0) {
      throw fault.get();
    }
    if (!files.containsKey(name)) {
      throw new NoSuchFileException(name);
    }
    stillOpen.incrementAndGet();
    return new ByteArrayInputStream(files.get(name)) {
      private boolean closed;

      @Override
      public synchronized int read(byte[] into, int at, int most) {
        int got = super.read(into, at, most);
        taken.put(this, Map.entry(name, pos));
        changed();
        return got;
      }

      @Override
      public void close() {
        stillOpen.addAndGet(closed ? 0 : -1);
        closed = true;
        taken.remove(this);
        changed();
      }
    };
  }
}
