package dev.earshot;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.threads.Daemons;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Runs the mixer on a throwaway engine in the background until the JVM has compiled it.
 * Interpreted, a busy block takes longer to render than to play, so a game's first loud moment
 * would break up.
 */
final class WarmUp implements AudioOutput {
  /** The game's first play and its file get the processors first. */
  private static final long HEAD_START_NANOS = 50_000_000;

  private static final int ROUNDS = 6;
  private static final int BLOCKS_PER_ROUND = 48;
  private static final int TAKE_BYTES = 8192;
  private static final Set<Integer> WARM_CHANNEL_COUNTS = ConcurrentHashMap.newKeySet();
  private static final Set<EffectType> WARM_EFFECTS = ConcurrentHashMap.newKeySet();

  /** A little of everything that the realizer can do, and a place for effects. */
  @SuppressWarnings("InlineFormatString") // Too long to stand in its method.
  private static final String BANK =
      """
      {"buses": {"world": {"effects": [%s]}},
       "sounds": [{"id": "shot", "bus": "world", "duration": 0.1, "pan": true, "layers": [
        {"source": {"kind": "noise"}, "wet": 0.5,
         "filters": {"mode": "serial", "bank": [
           {"type": "bandpass", "frequency": {"from": 900, "to": 300, "curve": "exp"}}]},
         "envelope": [[0, 0, "set"], [0.01, 0.1, "linear"], ["1d", 0.001, "exp"]]},
        {"source": {"kind": "osc", "wave": "sawtooth", "frequency": {"from": 400, "to": 100}},
         "filters": {"mode": "parallel", "bank": [{"type": "lowpass", "frequency": {"set": 900}}]},
         "modulators": [{"target": "gain", "rate": 30, "depth": 0.05}],
         "envelope": [[0, 0.1, "set"], ["1d", 0, "linear"]]}]}],
       "samples": [{"id": "take", "bus": "world", "close": ["take.wav"]}],
       "loops": [{"id": "hum", "bus": "ambience", "pan": true,
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 100}},
         "modulators": [{"target": "frequency", "rate": 5, "depth": 10},
                        {"target": "gain", "rate": 9, "depth": 0.1, "base": 0.1}]}]}
      """;

  private final AudioOutput real;
  private final String bank;
  private @Nullable Mix mix;

  private WarmUp(AudioOutput real, String bank) {
    this.real = real;
    this.bank = bank;
  }

  /**
   * Loads OpenAL while the caller builds its engine. The output waits for it, and reports a fault.
   */
  static void loadNatives(AudioOutput output) {
    if (output instanceof OpenAlOutput) {
      inBackground("earshot-natives", OpenAlOutput::devices);
    }
  }

  /** Does nothing if the output can wait, or if this JVM is warm already. */
  static void start(AudioOutput output, List<Bank> banks) {
    if (output.realTime()) {
      inBackground("earshot-warm-up", () -> warm(output, banks));
    }
  }

  /** A failure is dropped: the game's own engine will meet its cause, and say so. */
  private static void inBackground(String name, Runnable work) {
    Daemons.thread(name, new FutureTask<>(work, null)).start();
  }

  private static void warm(AudioOutput output, List<Bank> banks) {
    LockSupport.parkNanos(HEAD_START_NANOS);
    // Only the kinds that the game has, since some take as long to warm as all the rest.
    String effects =
        banks.stream()
            .flatMap(bank -> bank.buses().values().stream())
            .flatMap(bus -> bus.effectsOrNone().stream())
            .flatMap(effect -> Backports.streamOfNullable(EffectType.named(effect.type())))
            .filter(WARM_EFFECTS::add)
            .map(WarmUp::json)
            .collect(Collectors.joining(","));
    if (WARM_CHANNEL_COUNTS.add(output.channels()) || !effects.isEmpty()) {
      new WarmUp(output, String.format(Locale.ROOT, BANK, effects)).run();
    }
  }

  private static String json(EffectType type) {
    return type.fields().stream()
        .filter(EffectType.Field::isRequired)
        .map(field -> ", " + field.name() + ": " + field.bounds().clamp(1000))
        .collect(
            Collectors.joining(
                "", "{type: '" + type + "'", type.needsFile() ? ", url: 'take.wav'}" : "}"));
  }

  private void run() {
    float[] block = new float[channels() * Mix.BLOCK_FRAMES];
    try (Audio audio =
        Audio.builder().bank(SoundBank.load(this::open, "bank.json")).output(this).open()) {
      for (int round = 0; round < ROUNDS; round++) {
        Voice hum = audio.play("hum", Play.at(new Vector3f(1, 0, 1)));
        for (int i = 0; i < BLOCKS_PER_ROUND; i++) {
          if (i % 4 == 0) {
            audio.play("shot", i % 8 == 0 ? Play.defaults() : Play.at(new Vector3f(i - 20, 0, 2)));
            audio.play("take", Play.at(new Vector3f(2, 0, i)));
            audio.listener(new Vector3f(), i);
          }
          Mix warming = Objects.requireNonNull(mix);
          warming.render(block, 0);
          warming.forecastFrame();
          warming.forecast(block, 0);
        }
        hum.stop();
      }
    }
  }

  private InputStream open(String name) {
    if (name.endsWith(".json")) {
      return new ByteArrayInputStream(ascii(bank));
    }
    // A silent 16-bit mono WAV. Java Sound could write it, but is slow to start.
    ByteBuffer wav = ByteBuffer.allocate(44 + TAKE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    wav.put(ascii("RIFF")).putInt(36 + TAKE_BYTES).put(ascii("WAVEfmt ")).putInt(16);
    wav.putShort((short) 1).putShort((short) 1).putInt(44_100).putInt(88_200);
    wav.putShort((short) 2).putShort((short) 16).put(ascii("data")).putInt(TAKE_BYTES);
    return new ByteArrayInputStream(wav.array());
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }

  @Override
  public int sampleRate() {
    return real.sampleRate();
  }

  @Override
  public int channels() {
    return real.channels();
  }

  @Override
  public boolean realTime() {
    return false;
  }

  @Override
  public void start(Mix source) {
    mix = source;
  }

  @Override
  public OutputStatus status() {
    return OutputStatus.silent("warming up");
  }

  @Override
  public void close() {}
}
