package dev.earshot.tools.cli;

import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.OutputStatus;
import dev.earshot.tools.scene.Scene;
import java.util.ArrayDeque;

/** A scene on its way to a sound device. */
final class LiveScene implements AutoCloseable {
  private final Scene scene;
  private final Relay relay;
  private final AudioOutput output;

  /** Starts the output with the scene's first moments. */
  LiveScene(Scene scene, Studio studio, AudioOutput output) {
    this.scene = scene;
    this.output = output;
    relay = new Relay(studio.rendering());
    relay.fill();
    output.start(relay);
  }

  OutputStatus status() {
    return output.status();
  }

  /** Returns when the device has taken all of it. Each step's note is shown as its time comes. */
  void playOut(Terminal terminal) {
    ArrayDeque<Scene.Note> waiting = new ArrayDeque<>(scene.notes());
    try (Progress progress = terminal.progress()) {
      while (relay.fill()) {
        double heard = relay.seconds() - output.status().latency();
        while (!waiting.isEmpty() && waiting.getFirst().time() <= heard) {
          terminal.note(waiting.removeFirst().text());
        }
        progress.show("Playing", heard, scene.seconds());
        DeviceOptions.pause();
      }
    }
  }

  @Override
  public void close() {
    output.close();
  }
}
