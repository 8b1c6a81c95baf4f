package dev.earshot.jme;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.OfflineOutput;

/** The adapter on an offline engine. */
final class EarshotStage extends Stage {
  final Audio audio;
  final EarshotRenderer earshot;
  private final OfflineOutput output = OfflineOutput.stereo(RATE);

  EarshotStage() {
    this(EarshotRenderer.engineBuilder());
  }

  EarshotStage(AudioBuilder builder) {
    audio = builder.output(output).open();
    earshot = new EarshotRenderer(audio);
    start(earshot);
  }

  @Override
  void render(float[] interleaved) {
    output.render(interleaved);
  }
}
