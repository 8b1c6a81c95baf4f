package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.spi.AssetSource;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The takes of the recorded comparisons: made in memory, and the same for every side. */
final class Takes {
  static final int FILE_RATE = 44_100;
  static final int FILES = 16;
  static final double SECONDS = 1.5;
  static final double GAIN = 0.05;
  static final double REVERB_SECONDS = 1.5;

  /** At this distance Earshot's lowpass is at 5 kHz, where OpenAL's shelf is. */
  private static final double DISTANCE = 300;

  private Takes() {}

  /** Low partials, which both lowpasses leave alone, so that the levels can be compared. */
  static float[] samples(int file, int frames) {
    float[] samples = new float[frames];
    for (int i = 0; i < frames; i++) {
      double turn = 2 * Math.PI * (110 + 13 * file) * i / FILE_RATE;
      samples[i] = (float) (0.4 * Math.sin(turn + file) + 0.2 * Math.sin(2.7 * turn));
    }
    return samples;
  }

  /** A header for this many frames, followed by the samples given. */
  static byte[] wav(long frames, float[] samples) {
    return wav(FILE_RATE, frames, samples);
  }

  private static byte[] wav(int rate, long frames, float[] samples) {
    ByteBuffer wav = ByteBuffer.allocate(44 + 4 * samples.length).order(ByteOrder.LITTLE_ENDIAN);
    wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt((int) (36 + 4 * frames));
    wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16).putShort((short) 3);
    wav.putShort((short) 1).putInt(rate).putInt(4 * rate).putShort((short) 4).putShort((short) 32);
    wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt((int) (4 * frames));
    wav.asFloatBuffer().put(samples);
    return wav.array();
  }

  static byte[] wav(float[] samples) {
    return wav(samples.length, samples);
  }

  /** Samples {@code t0}, {@code t1} and so on, with the files {@code 0}, {@code 1} and so on. */
  static SoundBank bank(int count, AssetSource files) {
    String json =
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    "{id: 't%d', bus: 'world', pitch: 0, falloff: 'none', close: '%d'}"
                        .formatted(i, i))
            .collect(Collectors.joining(",", "{samples: [", "]}"));
    return SoundBank.load(
        name ->
            name.equals("bank")
                ? new ByteArrayInputStream(json.getBytes(StandardCharsets.UTF_8))
                : files.open(name),
        "bank");
  }

  record Shot(int file, double rate, double pan) {}

  /** What every side of a comparison plays. */
  record Load(int fileRate, boolean filtered, boolean reverberant, List<Shot> shots) {
    /** A reverb gets noise, since its level at a single frequency is a matter of chance. */
    float[] samples(int file) {
      float[] samples = Takes.samples(file, 2 * FILE_RATE);
      Random random = new Random(file);
      for (int i = 0; reverberant && i < samples.length; i++) {
        samples[i] = 0.9f * (i == 0 ? 0 : samples[i - 1]) + random.nextFloat() - 0.5f;
      }
      return samples;
    }
  }

  /** 256 takes, each resampled at a rate of its own, through a lowpass. */
  static Load pitched() {
    return new Load(FILE_RATE, true, false, shots());
  }

  /** 64 takes that need only a gain and a pan. */
  static Load plain() {
    return new Load(
        Work.RATE,
        false,
        false,
        shots().stream().limit(64).map(shot -> new Shot(shot.file(), 1, shot.pan())).toList());
  }

  /** One take, of which only its reverb is heard. */
  static Load reverberant() {
    return new Load(Work.RATE, false, true, List.of(new Shot(0, 1, 0)));
  }

  private static List<Shot> shots() {
    Random random = new Random(5);
    return IntStream.range(0, SynthVoices.COUNT)
        .mapToObj(
            i ->
                new Shot(
                    i % FILES, 0.8 + 0.4 * random.nextDouble(), 1.7 * random.nextDouble() - 0.85))
        .toList();
  }

  static Work earshot(Load load) {
    List<byte[]> files =
        IntStream.range(0, FILES)
            .mapToObj(i -> wav(load.fileRate(), 2 * FILE_RATE, load.samples(i)))
            .toList();
    String effects =
        load.reverberant() ? "{type: 'reverb', mix: 1, seconds: " + REVERB_SECONDS + "}" : "";
    SoundBank bank =
        bank(FILES, name -> new ByteArrayInputStream(files.get(Integer.parseInt(name))))
            .with(SoundBank.parse("{buses: {world: {effects: [" + effects + "]}}}"));
    return () -> {
      OfflineOutput out = OfflineOutput.stereo(Work.RATE);
      Audio audio =
          Audio.builder().bank(bank).mix("dry").maxVoices(SynthVoices.COUNT).output(out).open();
      for (Shot shot : load.shots()) {
        audio.play(
            "t" + shot.file(),
            Play.defaults()
                .volume(GAIN)
                .distance(load.filtered() ? DISTANCE : 0)
                .rate(shot.rate())
                .pan(shot.pan()));
      }
      return Work.pulling(out, SECONDS);
    };
  }
}
