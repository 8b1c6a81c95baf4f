package dev.earshot.world;

import dev.earshot.internal.control.engine.VoiceControl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The sounds that play once: those waiting for a file, and those that a tag is still playing. */
final class OneShots {
  private static final int MOST_WAITING = 256;

  private record Emitted(int tag, String name) {}

  private record Waiting(Cue cue, @Nullable Emitted source, double until) {}

  private final CuePlayer cuePlayer;
  private final double maxDelay;
  private final List<Waiting> waiting = new ArrayList<>();
  private final Map<Emitted, VoiceControl> playing = new HashMap<>();

  OneShots(CuePlayer cuePlayer, double maxDelay) {
    this.cuePlayer = cuePlayer;
    this.maxDelay = maxDelay;
  }

  void play(Cue cue, @Nullable Integer tag) {
    playing.values().removeIf(voice -> !voice.isPlaying());
    Emitted source = tag == null ? null : new Emitted(tag, cue.name());
    if (cue.gain() == 0 || (source != null && isBusy(source))) {
      return;
    }
    cuePlayer.caption(cue);
    Waiting play = new Waiting(cue, source, cuePlayer.time() + maxDelay);
    if (!settle(play) && waiting.size() < MOST_WAITING) {
      waiting.add(play);
    }
  }

  private boolean isBusy(Emitted source) {
    return playing.containsKey(source)
        || waiting.stream().anyMatch(play -> source.equals(play.source) && !isLate(play));
  }

  private boolean isLate(Waiting play) {
    return cuePlayer.time() > play.until;
  }

  void update() {
    waiting.removeIf(play -> isLate(play) || settle(play));
  }

  /** Plays it if it can, and says whether there is nothing more to wait for. */
  private boolean settle(Waiting play) {
    CuePlayer.Choice choice = cuePlayer.choose(play.cue);
    VoiceControl voice =
        choice.sound() == null
            ? null
            : cuePlayer.start(play.cue, choice.sound(), /* repeat= */ false);
    if (voice != null && play.source != null) {
      playing.put(play.source, voice);
    }
    return !choice.loading();
  }

  void dropWaiting() {
    waiting.clear();
  }
}
