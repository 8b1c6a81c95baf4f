package dev.earshot.tools.cli;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Refusal;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.WorldCommand;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.Mix;
import dev.earshot.tools.scene.Performance;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a request: each play when the one before has ended, and a loop for the request's seconds.
 */
final class Audition implements Performance {
  private static final double RETRY_SECONDS = 0.05;

  private final SoundRequest request;
  private final Audio audio;
  private final Consumer<String> warn;
  private final Engine engine;
  private @Nullable Voice voice;
  private int played;
  private boolean warned;
  private long nextTry;
  private long stopAt = Long.MAX_VALUE;

  Audition(SoundRequest request, Audio audio, Consumer<String> warn) {
    this.request = request;
    this.audio = audio;
    this.warn = warn;
    engine = Internals.engine(audio);
    engine.submit(new WorldCommand.MoveListener(request.listener()));
  }

  @Override
  public long advance(long blockStart) {
    audio.update();
    if (voice != null && voice.isPlaying()) {
      if (stopAt < blockStart + Mix.BLOCK_FRAMES) {
        try (Transaction transaction = engine.transaction()) {
          transaction.happensAt(stopAt);
          voice.stop(LOOP_FADE_SECONDS);
        }
      }
    } else if (played == request.plays()) {
      return audio.isIdle() ? blockStart : Long.MAX_VALUE;
    } else if (blockStart >= nextTry) {
      play(blockStart);
    }
    return Long.MAX_VALUE;
  }

  private void play(long now) {
    Voice next = audio.play(request.sound(), Internals.play(request.play()));
    Refusal refusal = next.refusal().orElse(null);
    if (refusal == Refusal.COOLDOWN) {
      nextTry = now + frames(RETRY_SECONDS);
      return;
    }
    played++;
    voice = next;
    boolean loops = Internals.result(next) instanceof VoiceControl control && control.loops();
    stopAt = loops ? now + frames(request.seconds()) : Long.MAX_VALUE;
    if (refusal == Refusal.INAUDIBLE || next.isVirtual()) {
      silent("is too far away or too quiet to hear");
    } else if (refusal == Refusal.DISTANCE) {
      silent("is at or beyond its maxDistance");
    } else if (refusal == Refusal.NOT_LOADED) {
      throw new BadInput(subject() + "has audio files that did not load, and no fallback");
    } else if (refusal != null) {
      throw new BadInput(subject() + "was refused: " + Names.keyword(refusal));
    }
  }

  /** Silence is the true answer to such a request, so it is no failure. */
  private void silent(String cause) {
    if (!warned) {
      warned = true;
      warn.accept(subject() + cause + ", so it is silent");
    }
  }

  private String subject() {
    return request.place() + Names.quote(request.sound()) + " ";
  }

  private long frames(double seconds) {
    return Math.round(seconds * engine.setup().sampleRate());
  }
}
