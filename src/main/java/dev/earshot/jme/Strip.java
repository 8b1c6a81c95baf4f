package dev.earshot.jme;

import dev.earshot.Audio;
import dev.earshot.Bus;
import dev.earshot.SoundBank;
import org.jspecify.annotations.Nullable;

/**
 * The buses of one playing node. Its voice plays on the input, which feeds the dry filter's bus
 * and, by a send, the reverb filter's.
 */
final class Strip {
  final String parent;
  final Bus input;

  /** The engine's time when its last node stopped. */
  double freedAt;

  private final Audio audio;
  private final Reverb reverb;
  private final ToneControl dry;
  private @Nullable ToneControl wet;
  private double send;

  Strip(Audio audio, Reverb reverb, String name, String parent) {
    this.audio = audio;
    this.reverb = reverb;
    this.parent = parent;
    addBus(audio, name + "/dry", parent);
    input = addBus(audio, name, name + "/dry");
    dry = new ToneControl(audio.bus(name + "/dry"));
  }

  /** Adds a bus under one that the engine has. */
  static Bus addBus(Audio audio, String name, String parent) {
    String above = quote(parent);
    audio.addBank(
        SoundBank.parse(
            "{buses: {" + above + ": {}, " + quote(name) + ": {parent: " + above + "}}}"));
    return audio.bus(name);
  }

  private static String quote(String name) {
    return '"' + name.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }

  void set(Tone dryTone, @Nullable Tone wetTone, double level) {
    dry.set(dryTone);
    if (wetTone != null) {
      if (wet == null) {
        wet = new ToneControl(addBus(audio, input.name() + "/wet", reverb.input()));
      }
      wet.set(wetTone);
    }
    double next = wetTone == null ? 0 : level;
    if (next != send) {
      send = next;
      input.send(input.name() + "/wet", send);
    }
  }
}
