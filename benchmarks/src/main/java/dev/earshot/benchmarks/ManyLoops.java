package dev.earshot.benchmarks;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import java.util.Random;
import org.joml.Vector3f;

/**
 * A listener who walks among 32 loops, with any number more over the surrounding square kilometres.
 */
final class ManyLoops implements Work {
  private static final int NEAR = 32;
  private static final int FRAMES = 600;
  private static final SoundBank BANK =
      SoundBank.parse(
          """
          {id: 'fire', bus: 'world', falloff: 'game_sfx', pan: true, volume: 0.2,
           source: {kind: 'noise', offset: 'random'}, filters: [{type: 'lowpass', frequency: 900}]}
          """);

  private final int count;

  ManyLoops(int count) {
    this.count = count;
  }

  @Override
  public Run prepare() {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    Audio audio = Audio.builder().bank(BANK).mix("dry").output(out).open();
    Random random = new Random(6);
    for (int i = 0; i < count; i++) {
      double radius =
          i < NEAR ? 25 * random.nextDouble() : 100 + 1000 * Math.sqrt(random.nextDouble());
      audio.play("fire", Play.at(onCircle(radius, 2 * Math.PI * random.nextDouble())));
    }
    float[] buffer = new float[2 * RATE / 60];
    return new Run(
        FRAMES,
        (frame, meter) -> {
          // Ten metres a second, round a circle of fifteen.
          double angle = frame / 90.0;
          audio.listener(onCircle(15, angle), angle);
          audio.update();
          out.render(buffer);
          meter.add(buffer);
        },
        () -> {
          if (audio.stats().loops() != NEAR || audio.stats().virtualLoops() != count - NEAR) {
            throw new IllegalStateException("Not the intended load: " + audio.stats());
          }
        });
  }

  private static Vector3f onCircle(double radius, double angle) {
    return new Vector3f((float) (radius * Math.cos(angle)), 0, (float) (radius * Math.sin(angle)));
  }
}
