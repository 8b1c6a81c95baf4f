package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.voice.Realizer;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Keeps playing voices, and their ranks, up with what changes: the game's steering, the listeners,
 * parameters, buses and time. Calls are made within a transaction.
 */
final class VoiceUpdates {
  /** Those that the passing of time alone will change. */
  private final List<VoiceControl> timed = new ArrayList<>();

  private final VoiceProperty.Value value = new VoiceProperty.Value();
  private final VoicePools pools;
  private final MixerVoices mixer;
  private final Warnings warnings;
  private final Consumer<VoiceControl> endLoop;

  /** {@code endLoop} stops a loop that has finished its last lap. */
  VoiceUpdates(
      VoicePools pools, MixerVoices mixer, Warnings warnings, Consumer<VoiceControl> endLoop) {
    this.pools = pools;
    this.mixer = mixer;
    this.warnings = warnings;
    this.endLoop = endLoop;
  }

  /** Sets a property, and says whether there was anything to set. */
  boolean steer(
      VoiceControl voice, VoiceProperty property, double x, double y, double z, String name) {
    boolean point = property.kind == VoiceProperty.Kind.POINT;
    if (point ? !Point.isUsable(x, y, z) : !Double.isFinite(x) || !Double.isFinite(y)) {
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
    boolean wasTimed = voice.isTimed();
    property.setter.accept(voice, value);
    if (!wasTimed && voice.isTimed() && !timed.contains(voice)) {
      timed.add(voice);
    }
    if (voice.hasFinishedLastLap()) {
      endLoop.accept(voice);
    } else if (voice.sought) {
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

  /** Ranks and steers it anew. */
  void changed(VoiceControl voice) {
    if (voice.state == VoiceControl.State.OVER) {
      return;
    }
    voice.rescore(!voice.isVirtual());
    if (voice.loops && voice.state == VoiceControl.State.PLAYING) {
      pools.of(voice.mastered).loops().rescored(voice);
    }
    mixer.steer(voice);
  }

  /** Steers the positioned voices anew, and the rooms' reverbs. */
  void followListener() {
    mixer.rooms.follow();
    for (VoicePool pool : pools.both) {
      followListener(pool.loops().real());
      followListener(pool.oneShots().voices());
    }
    followListener(mixer.fading);
  }

  private void followListener(List<VoiceControl> voices) {
    for (int i = 0; i < voices.size(); i++) {
      VoiceControl voice = voices.get(i);
      if (voice.place.positioned || voice.hasMembers()) {
        voice.rescore(!voice.isVirtual());
        mixer.steer(voice);
      }
    }
  }

  /** Ranks the loops anew; call after {@link #followListener}. */
  void listenerMoved(double metres) {
    for (VoicePool pool : pools.both) {
      pool.loops().listenerMoved(metres);
    }
  }

  void followParameter(String name) {
    for (VoicePool pool : pools.both) {
      followParameter(pool.loops().real(), name);
    }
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
    for (VoicePool pool : pools.both) {
      pool.rescore();
    }
  }

  void followBusRates() {
    pools.with(mixer.fading).forEach(voice -> voice.clock.followBusRate());
  }

  /**
   * Ranks anew those whose fades are done, ends the loops whose last laps are, and says if there
   * were any.
   */
  boolean followTime() {
    boolean any = false;
    for (int i = timed.size() - 1; i >= 0; i--) {
      VoiceControl voice = timed.get(i);
      if (voice.state == VoiceControl.State.PLAYING && voice.hasFinishedLastLap()) {
        any = true;
        endLoop.accept(voice);
      } else if (voice.volume.settle(voice.clock.elapsed())) {
        any = true;
        changed(voice);
      }
      if (!voice.isTimed()) {
        timed.remove(i);
      }
    }
    return any;
  }
}
