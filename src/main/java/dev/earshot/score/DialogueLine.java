package dev.earshot.score;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.text.Names;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One line of dialogue. An empty speaker or key stands for none. Calls are made within a
 * transaction.
 */
final class DialogueLine {
  private static final double CUT_SECONDS = 0.05;
  private static final double CHARACTERS_A_SECOND = 15;
  private static final double LEAST_READING_SECONDS = 1;

  final String key;

  private final String speaker;
  private final String text;
  private @Nullable VoiceControl clip;
  private @Nullable Timeline shown;

  DialogueLine(@Nullable String speaker, @Nullable String text, @Nullable String key) {
    this.speaker = Objects.requireNonNullElse(speaker, "");
    this.text = Objects.requireNonNullElse(text, "");
    this.key = Objects.requireNonNullElse(key, "");
  }

  void begin(Engine engine) {
    clip = key.isEmpty() ? null : play(engine);
    shown = clip == null ? engine.startTimeline(BusSpec.DIALOGUE, null, 0) : null;
    caption(engine);
  }

  private @Nullable VoiceControl play(Engine engine) {
    // Looked up here, because the engine's fallback for unknown ids is no way to speak a line.
    Sound sound = engine.bank().find(key);
    if (sound == null) {
      engine
          .warnings()
          .once(
              "dialogue", "The line " + Names.quote(key) + " has no clip, so it is only captioned");
      return null;
    }
    if (!(engine.play(sound, PlayOptions.DEFAULT, PlayRules.dialogue())
        instanceof VoiceControl control)) {
      return null;
    }
    if (control.loops()) {
      control.stop(0);
      engine
          .warnings()
          .once(
              "dialogue",
              "The clip of the line " + Names.quote(key) + " loops, so it is not played");
      return null;
    }
    return control;
  }

  void caption(Engine engine) {
    String name = speaker.isEmpty() ? null : speaker;
    engine.submit(new VoiceCommand.Caption(text, name, Double.NaN, key, clip));
  }

  boolean isSpeaking() {
    return clip != null && clip.isPlaying();
  }

  /** A line with no clip lasts as long as it takes to read. */
  boolean isOver(Transaction transaction) {
    double reading = Math.max(LEAST_READING_SECONDS, text.length() / CHARACTERS_A_SECOND);
    return shown == null ? !isSpeaking() : shown.position() >= transaction.frames(reading);
  }

  void cut() {
    if (clip != null) {
      clip.stop(CUT_SECONDS);
    }
  }
}
