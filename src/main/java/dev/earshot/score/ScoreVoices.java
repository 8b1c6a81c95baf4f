package dev.earshot.score;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.rendering.voice.Realizer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Hands the pieces and stems of one bus's scores to the mixer, each with the frame on which it
 * begins, so that no later call is needed. Calls are made within a transaction.
 */
final class ScoreVoices {
  private final Engine engine;
  private final String bus;

  ScoreVoices(Engine engine, String bus) {
    this.engine = engine;
    this.bus = bus;
  }

  /** Whether a piece's length cannot be known yet. */
  boolean isLoading(Score.@Nullable Piece piece) {
    return piece != null && engine.isLoading(piece.sound());
  }

  /** Null if there is no piece, or it cannot play. */
  ScoreRun.@Nullable Bridge bridge(Score.@Nullable Piece piece, Timeline start) {
    VoiceControl voice = piece == null ? null : play(piece.sound(), start, 0, List.of());
    return piece == null || voice == null
        ? null
        : new ScoreRun.Bridge(
            voice, start, engine.followTimeline(start, frames(piece, voice), 0, false));
  }

  /** Plays a score from its top. */
  ScoreRun begin(Score score, Timeline start, double fade, ScoreRun.@Nullable Bridge bridge) {
    List<VoiceControl> voices = new ArrayList<>();
    Score.Piece piece = score.intro();
    VoiceControl voice = piece == null ? null : play(piece.sound(), start, fade, List.of());
    long intro = 0;
    if (piece != null && voice != null) {
      voices.add(voice);
      intro = frames(piece, voice);
    }
    Timeline stems = intro > 0 ? engine.followTimeline(start, intro, 0, true) : start;
    playStems(score, stems, fade, voices);
    return new ScoreRun(
        new ScoreTime(score, engine.setup().sampleRate(), intro, 0), start, bridge, voices);
  }

  /** Plays a score's stems from part of the way through. */
  ScoreRun resume(ScoreTime time, Timeline start, double fade, ScoreRun.@Nullable Bridge bridge) {
    List<VoiceControl> voices = new ArrayList<>();
    Timeline stems = engine.followTimeline(start, 0, -time.stemsStart(), false);
    playStems(time.score(), stems, Math.max(fade, Realizer.SHORT_FADE_SECONDS), voices);
    return new ScoreRun(time, start, bridge, voices);
  }

  private void playStems(Score score, Timeline start, double fade, List<VoiceControl> voices) {
    for (Score.Stem stem : score.stems()) {
      VoiceControl voice = play(stem.sound(), start, fade, stem.gains());
      if (voice != null) {
        voices.add(voice);
      }
    }
  }

  private @Nullable VoiceControl play(String sound, Timeline on, double fade, List<Range> gains) {
    PlayRules rules = PlayRules.onTimeline(bus, on, fade, gains);
    return engine.play(sound, PlayOptions.DEFAULT, rules) instanceof VoiceControl voice
        ? voice
        : null;
  }

  /** A later bank may have made a loop of a piece, which would then have no end to wait for. */
  private long frames(Score.Piece piece, VoiceControl voice) {
    if (piece.seconds() > 0) {
      return Math.round(piece.seconds() * engine.setup().sampleRate());
    }
    return voice.loops() ? 0 : voice.plannedFrames();
  }

  void stop(VoiceControl voice, double fade, Timeline on) {
    engine.submit(new VoiceCommand.Stop(voice, fade, on));
  }
}
