package dev.earshot.effects;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.SoundBank;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.support.Clip;
import dev.earshot.support.Log;
import dev.earshot.support.Rig;
import java.io.ByteArrayInputStream;
import java.io.FileNotFoundException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;

/** Plays signals through buses, from a bank and files that are held in memory. */
final class Desk {
  static final int RATE = Rig.RATE;

  /** Less {@link #roughness} than this is no click: a step of 1% of a {@link #hum} gives 0.01. */
  static final double SMOOTH = 0.003;

  private final Map<String, byte[]> files = new ConcurrentHashMap<>();
  private final List<String> samples = new ArrayList<>();

  /** What a bus with these effects makes of a signal, with this many seconds after its end. */
  static Clip through(String effects, double after, float[]... signal) {
    return new Desk().run(effects, after, signal);
  }

  Clip run(String effects, double after, float[]... signal) {
    Rig rig = sound("in", "fx", signal).open("buses: {fx: {effects: [%s]}}".formatted(effects));
    rig.audio.play("in");
    return rig.frames(signal[0].length + frames(after));
  }

  Desk file(String name, int rate, float[]... channels) {
    files.put(name, wav(rate, channels));
    return this;
  }

  Desk sound(String id, String bus, float[]... channels) {
    samples.add("{id: '%s', bus: '%s', close: '%s.wav', pitch: 0}".formatted(id, bus, id));
    return file(id + ".wav", RATE, channels);
  }

  SoundBank bank(String fields) {
    files.put(
        "bank.json",
        "{samples: [%s], %s}"
            .formatted(String.join(",", samples), fields)
            .getBytes(StandardCharsets.UTF_8));
    return SoundBank.load(
        name ->
            new ByteArrayInputStream(
                Optional.ofNullable(files.get(name))
                    .orElseThrow(() -> new FileNotFoundException(name))),
        "bank.json");
  }

  AudioBuilder builder(String fields) {
    return Audio.builder().bank(bank(fields)).mix("dry");
  }

  Rig open(String fields) {
    return new Rig(builder(fields));
  }

  /**
   * One effect of each type, as items of a list, with {@code ir.wav} for a file. Each {@code live}
   * number moves a little as the parameter {@code p} goes from 0 to 1.
   */
  static String everyEffect(boolean live) {
    List<String> effects = new ArrayList<>();
    for (EffectType type : EffectType.values()) {
      List<String> fields = new ArrayList<>(List.of("type: '" + type + "'"));
      if (type.needsFile()) {
        fields.add("url: 'ir.wav'");
      }
      for (EffectType.Field field : type.fields()) {
        double value = field.isRequired() ? 1000 : field.byDefault();
        double moved = field.bounds().clamp(value * 0.8 + 0.1);
        fields.add(
            field.name()
                + ": "
                + (live
                    ? "{param: 'p', points: [[0, %s], [1, %s]]}".formatted(value, moved)
                    : value));
      }
      effects.add("{" + String.join(", ", fields) + "}");
    }
    return String.join(", ", effects);
  }

  static byte[] wav(int rate, float[]... channels) {
    int frame = 4 * channels.length;
    int bytes = frame * channels[0].length;
    ByteBuffer wav = ByteBuffer.allocate(44 + bytes).order(ByteOrder.LITTLE_ENDIAN);
    wav.put("RIFF".getBytes(StandardCharsets.UTF_8))
        .putInt(36 + bytes)
        .put("WAVEfmt ".getBytes(StandardCharsets.UTF_8))
        .putInt(16);
    wav.putShort((short) 3).putShort((short) channels.length).putInt(rate).putInt(rate * frame);
    wav.putShort((short) frame)
        .putShort((short) 32)
        .put("data".getBytes(StandardCharsets.UTF_8))
        .putInt(bytes);
    for (int i = 0; i < channels[0].length; i++) {
      for (float[] channel : channels) {
        wav.putFloat(channel[i]);
      }
    }
    return wav.array();
  }

  static int frames(double seconds) {
    return (int) Math.round(seconds * RATE);
  }

  static float[] signal(int frames, IntToDoubleFunction sample) {
    float[] signal = new float[frames];
    for (int i = 0; i < frames; i++) {
      signal[i] = (float) sample.applyAsDouble(i);
    }
    return signal;
  }

  static float[] sine(double hertz, double level, double seconds) {
    return signal(frames(seconds), i -> level * Math.sin(2 * Math.PI * hertz * i / RATE));
  }

  /** 100 Hz at 0.5 with a soft start, so that any {@link #roughness} is the mix's doing. */
  static float[] hum(double seconds) {
    return signal(
        frames(seconds),
        i -> 0.5 * Math.sin(2 * Math.PI * 100 * i / RATE) * (1 - Math.exp(-i * 1e-3 * i * 1e-3)));
  }

  static float[] steady(double level, double seconds) {
    return signal(frames(seconds), i -> level);
  }

  static float[] noise(long seed, double level, int frames) {
    Random random = new Random(seed);
    return signal(frames, i -> level * (2 * random.nextDouble() - 1));
  }

  /** 1 at the first frame. */
  static float[] impulse() {
    return signal(512, i -> i == 0 ? 1 : 0);
  }

  static double largestDifference(float[] a, float[] b) {
    return Clip.peak(signal(Math.min(a.length, b.length), i -> a[i] - b[i]));
  }

  /** The largest third difference: small for a low tone, and large at a step or a corner. */
  static double roughness(Clip clip) {
    float[] x = clip.left;
    return Clip.peak(signal(x.length - 3, i -> x[i + 3] - 3.0 * x[i + 2] + 3.0 * x[i + 1] - x[i]));
  }

  /** What the library logs while this runs. */
  static String logOf(Runnable work) {
    return String.join("\n", Log.during(work));
  }
}
