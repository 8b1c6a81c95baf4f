package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.engine.EngineEvent.Kind;
import dev.earshot.internal.control.limiter.LoopRanking;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.control.limiter.VoiceLimiter;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.rendering.voice.EndedVoices;
import dev.earshot.internal.rendering.voice.MixerVoice;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The life of every voice, from its acceptance to its end: its place under the caps, and its
 * events. Calls are made within a transaction.
 */
final class VoiceManager {
  private final VoiceLimiter<VoiceControl> oneShots;
  private final LoopRanking<VoiceControl> loops;
  private final MixerVoices mixer;
  private final EndedVoices ended;
  private final EventQueue events;
  private final Transaction transaction;
  private final Warnings warnings;
  private final VoiceProperty.Value value = new VoiceProperty.Value();

  VoiceManager(
      EngineSetup setup,
      MixerVoices mixer,
      EndedVoices ended,
      EventQueue events,
      Transaction transaction,
      Warnings warnings) {
    this.mixer = mixer;
    this.ended = ended;
    this.events = events;
    this.transaction = transaction;
    this.warnings = warnings;
    oneShots = new VoiceLimiter<>(setup.maxVoices(), setup.sampleRate(), this::steal);
    loops = new LoopRanking<>(setup.maxLoops(), this::ranked);
  }

  List<VoiceControl> oneShots() {
    return oneShots.voices();
  }

  List<VoiceControl> realLoops() {
    return loops.real();
  }

  List<VoiceControl> virtualLoops() {
    return loops.virtual();
  }

  /** The first limit that a one-shot would break, or null. */
  @Nullable Reason refusal(
      List<VoiceGroup<VoiceControl>> groups, double distance, long start, double score) {
    return oneShots.refusal(groups, distance, start, score);
  }

  void start(VoiceControl voice, long startFrame) {
    voice.rescore(false);
    if (voice.loops) {
      loops.add(voice);
    } else {
      oneShots.enter(voice, voice.groups, startFrame);
    }
    events.note(Kind.START, voice, transaction.now());
    if (voice.isVirtual()) {
      events.note(Kind.VIRTUAL, voice, transaction.now());
      // Its bank may be gone by the time it is heard.
      mixer.fetchFiles(voice);
    } else {
      mixer.start(voice);
    }
  }

  /** Sets a property, and says whether there was anything to set. */
  boolean steer(
      VoiceControl voice, VoiceProperty property, double x, double y, double z, String name) {
    boolean point = property.kind == VoiceProperty.Kind.POINT;
    if (point ? !Point.isUsable(x, y, z) : !Double.isFinite(x)) {
      warnings.notFinite(property.label);
      return false;
    }
    if (voice.state == VoiceControl.State.OVER
        || (property == VoiceProperty.PAUSE && voice.clock.isPaused() == (x != 0))) {
      return false;
    }
    value.x = point ? x : property.bounds.clamp(x);
    value.y = y;
    value.z = z;
    value.name = name;
    property.setter.accept(voice, value);
    if (voice.sought) {
      voice.sought = false;
      restart(voice);
    } else if (property != VoiceProperty.SEEK) {
      changed(voice);
    }
    return true;
  }

  /** Replaces the mixer voices with new ones at the voice's own time. */
  private void restart(VoiceControl voice) {
    mixer.release(voice, Realizer.SHORT_FADE_SECONDS);
    if (!voice.isVirtual()) {
      mixer.start(voice);
    }
  }

  private void changed(VoiceControl voice) {
    if (voice.state == VoiceControl.State.OVER) {
      return;
    }
    voice.rescore(!voice.isVirtual());
    if (voice.loops && voice.state == VoiceControl.State.PLAYING) {
      loops.rescored(voice);
    }
    mixer.steer(voice);
  }

  /** Steers the positioned voices anew. */
  void followListener() {
    followListener(loops.real());
    followListener(oneShots.voices());
    followListener(mixer.fading);
  }

  private void followListener(List<VoiceControl> voices) {
    for (int i = 0; i < voices.size(); i++) {
      VoiceControl voice = voices.get(i);
      if (voice.place.positioned) {
        voice.rescore(!voice.isVirtual());
        mixer.steer(voice);
      }
    }
  }

  /** Ranks the loops anew; call after {@link #followListener}. */
  void listenerMoved(double metres) {
    loops.listenerMoved(metres);
  }

  void followParameter(String name) {
    followParameter(loops.real(), name);
    followParameter(mixer.fading, name);
  }

  private void followParameter(List<VoiceControl> voices, String name) {
    for (int i = 0; i < voices.size(); i++) {
      if (voices.get(i).follows(name)) {
        mixer.steer(voices.get(i));
      }
    }
  }

  /** Call when a bus has been paused or silenced, or has come back. */
  void busesChanged() {
    loops.real().forEach(loop -> loop.rescore(true));
    loops.rescoredAll();
  }

  /** A play's files have loaded or failed; {@code better} replaces a loop's fallback. */
  void filesSettled(VoiceControl voice, @Nullable Plan better) {
    if (!voice.isSounding() && !voice.isVirtual() && voice.clock.elapsed() > 0) {
      voice.clock.startOver();
    }
    if (better != null) {
      mixer.release(voice, MixerVoices.LOOP_SWAP_SECONDS);
      voice.replace(better);
    }
    if (!mixer.fetchFiles(voice)) {
      events.refused(voice.id(), Reason.NOT_LOADED);
      finish(voice, Kind.END, transaction.now());
    } else if (!voice.isVirtual()) {
      mixer.start(voice);
    }
    changed(voice);
  }

  private void ranked(VoiceControl loop) {
    events.note(loop.isVirtual() ? Kind.VIRTUAL : Kind.REAL, loop, transaction.now());
    if (!loop.isVirtual()) {
      mixer.resume(loop);
    } else if (loop.isInaudible()) {
      mixer.linger(loop);
    } else {
      mixer.release(loop, MixerVoices.LOOP_SWAP_SECONDS);
    }
  }

  /** Says whether it had not ended yet. */
  boolean stop(VoiceControl voice, @Nullable Timeline on, double fadeSeconds) {
    if (voice.state == VoiceControl.State.OVER) {
      return false;
    }
    mixer.fadeOut(voice, on, fadeSeconds);
    if (voice.state == VoiceControl.State.PLAYING) {
      if (voice.isVirtual() || !voice.isSounding()) {
        finish(voice, Kind.END, transaction.now());
      } else {
        voice.state = VoiceControl.State.STOPPING;
        unrank(voice);
        mixer.fading.add(voice);
      }
    }
    return true;
  }

  void stopAll(double fadeSeconds) {
    // The virtual ones go first, or each would be promoted just to be stopped.
    Stream.of(loops.virtual(), loops.real(), oneShots.voices(), mixer.fading)
        .flatMap(List::stream)
        .toList()
        .forEach(voice -> stop(voice, null, fadeSeconds));
  }

  /** Ends every stopped voice now, since the output may never render their last fades. */
  void endAll() {
    List.copyOf(mixer.fading).forEach(voice -> finish(voice, Kind.END, transaction.now()));
  }

  private void steal(VoiceControl voice, Reason why) {
    voice.stolenFor = why;
    mixer.fadeOut(voice, null, voice.stealFade());
    finish(voice, Kind.STOLEN, transaction.now());
  }

  private void unrank(VoiceControl voice) {
    if (voice.loops) {
      loops.remove(voice);
    } else {
      oneShots.leave(voice, voice.groups);
    }
  }

  private void finish(VoiceControl voice, Kind how, long frame) {
    boolean wasRanked = voice.state == VoiceControl.State.PLAYING;
    if (wasRanked) {
      mixer.stopLingering(voice);
    } else {
      mixer.fading.remove(voice);
    }
    voice.state = VoiceControl.State.OVER;
    events.note(how, voice, frame);
    if (wasRanked) {
      unrank(voice);
    }
  }

  /**
   * Learns which voices have ended, and lets go of the loops that have died away. Says whether that
   * concerned any loop.
   */
  boolean catchUp() {
    long now = transaction.now();
    boolean loopsChanged = false;
    for (MixerVoice sound = ended.poll(now); sound != null; sound = ended.poll(now)) {
      VoicePart part = (VoicePart) sound.owner();
      VoiceControl voice = part.voice;
      sound.release();
      loopsChanged |= voice.loops;
      if (sound.wasDropped()
          && voice.state == VoiceControl.State.PLAYING
          && part == voice.parts[0]) {
        events.refused(voice.id(), Reason.STALLED);
      }
      if (part.ended(sound) && !voice.isSounding() && voice.state != VoiceControl.State.OVER) {
        finish(voice, Kind.END, sound.endFrame());
      }
      if (sound.hasFailed()) {
        warnings.once(
            "faulty voice",
            "Silenced " + Names.quote(part.plan.id()) + ": its signal ran away or failed");
      }
    }
    return mixer.releaseSilentLoops() || loopsChanged;
  }
}
