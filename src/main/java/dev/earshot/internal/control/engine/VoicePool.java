package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.LoopRanking;
import dev.earshot.internal.control.limiter.VoiceLimiter;
import java.util.List;
import java.util.stream.Stream;

/**
 * Voices that compete with each other for places, under one cap for one-shots and one for loops.
 */
record VoicePool(VoiceLimiter<VoiceControl> oneShots, LoopRanking<VoiceControl> loops) {
  void enter(VoiceControl voice, long startFrame) {
    if (voice.loops) {
      loops.add(voice);
    } else {
      oneShots.enter(voice, voice.groups, startFrame);
    }
  }

  void leave(VoiceControl voice) {
    if (voice.loops) {
      loops.remove(voice);
    } else {
      oneShots.leave(voice, voice.groups);
    }
  }

  /** Call when any voice's score may have changed. */
  void rescore() {
    oneShots.voices().forEach(voice -> voice.rescore(true));
    loops.real().forEach(loop -> loop.rescore(true));
    loops.rescoredAll();
  }

  /** The virtual loops come first, so that stopping them all promotes none. */
  Stream<VoiceControl> voices() {
    return Stream.of(loops.virtual(), loops.real(), oneShots.voices()).flatMap(List::stream);
  }
}
