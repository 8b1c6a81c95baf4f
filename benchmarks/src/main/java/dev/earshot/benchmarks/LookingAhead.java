package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.joml.Vector3f;

/** What the forecast costs: the same sound, mixed with it and without. */
final class LookingAhead {
  private static final int SECONDS = 5;
  private static final int BLOCKS_A_FRAME = 6;
  private static final int FRAMES = SECONDS * Work.RATE / Mix.BLOCK_FRAMES / BLOCKS_A_FRAME;

  /** The most that the OpenAL output asks for. */
  private static final int FORESEEN_PER_BLOCK = 4;

  private static final SoundBank FIRE =
      SoundBank.parse(
          """
          {id: 'fire', bus: 'world', falloff: 'game_sfx', pan: true, volume: 0.05,
           source: {kind: 'noise', offset: 'random'}, filters: [{type: 'lowpass', frequency: 900}]}
          """);

  private LookingAhead() {}

  static void report() {
    Consumer<Audio> music = audio -> audio.play("theme");
    Consumer<Audio> fires =
        audio -> {
          for (int i = 0; i < 31; i++) {
            audio.play("fire", Play.at(new Vector3f(i / 2f - 8, 0, 5)));
          }
        };
    ObjIntConsumer<Audio> still = (audio, frame) -> {};
    ObjIntConsumer<Audio> shots = (audio, frame) -> audio.play("sfx_pistol");
    ObjIntConsumer<Audio> walk =
        (audio, frame) -> audio.listener(new Vector3f(frame / 60f, 0, 0), 0);
    compare("Shots alone", audio -> {}, shots);
    compare("A stream of music alone", music, still);
    compare("Music and shots", music, shots);
    compare("Music and 31 steady loops", music.andThen(fires), still);
    compare("The same with a walking listener", music.andThen(fires), walk);
  }

  private static void compare(String name, Consumer<Audio> begin, ObjIntConsumer<Audio> eachFrame) {
    List<Race.Result> results =
        Race.run(() -> run(begin, eachFrame, FORESEEN_PER_BLOCK), () -> run(begin, eachFrame, 0));
    Race.requireLevel(name, results.get(0), results.get(1).decibels(), 0);
    Race.print(
        "%s: %.1f%% of a core with the forecast, %.1f%% without: %s times the time",
        name,
        results.get(0).median() / SECONDS / 10,
        results.get(1).median() / SECONDS / 10,
        results.get(0).over(results.get(1), 1));
  }

  private static Work.Run run(
      Consumer<Audio> begin, ObjIntConsumer<Audio> eachFrame, int foreseen) {
    Pulled output = new Pulled();
    Audio audio = Audio.builder().bank(bank()).seed(1).output(output).open();
    audio.loading().await();
    begin.accept(audio);
    float[] block = new float[2 * Mix.BLOCK_FRAMES];
    return new Work.Run(
        FRAMES,
        (frame, meter) -> {
          eachFrame.accept(audio, frame);
          audio.update();
          for (int i = 0; i < BLOCKS_A_FRAME; i++) {
            output.mix.render(block, 0);
            meter.add(block);
            output.forecast(foreseen, block);
          }
        },
        audio::close);
  }

  private static SoundBank bank() {
    try {
      return SoundBank.shipped("game_sfx").with(FIRE).with(Signals.bank());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static final class Pulled implements AudioOutput {
    Mix mix;

    void forecast(int most, float[] block) {
      for (int i = 0; i < most; i++) {
        mix.forecastFrame();
        if (!mix.forecast(block, 0)) {
          return;
        }
      }
    }

    @Override
    public void start(Mix started) {
      mix = started;
    }

    @Override
    public int sampleRate() {
      return Work.RATE;
    }

    @Override
    public boolean realTime() {
      return false;
    }

    @Override
    public OutputStatus status() {
      return OutputStatus.sounding("the benchmark");
    }

    @Override
    public void close() {}
  }
}
