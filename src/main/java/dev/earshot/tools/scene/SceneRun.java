package dev.earshot.tools.scene;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Command;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.limiter.VoiceGroup;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.score.Dialogue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the steps of a running scene act on: the engine, and the voices by their names. */
public final class SceneRun {
  /** A recording's voice groups and timelines, by their numbers. */
  final Map<Long, VoiceGroup<VoiceControl>> groups = new HashMap<>();

  final Map<Long, Timeline> timelines = new HashMap<>();

  private final Audio audio;
  private final Map<String, Voice> named = new HashMap<>();
  private final Map<Voice, String> names = new WeakHashMap<>();
  private final Set<Voice> sounding = new LinkedHashSet<>();

  public SceneRun(Audio audio) {
    this.audio = audio;
    audio.onEvent(this::follow);
  }

  private void follow(SoundEvent event) {
    switch (event.type()) {
      case START -> sounding.add(event.voice());
      case END, STOLEN -> sounding.remove(event.voice());
      default -> {}
    }
  }

  public Audio audio() {
    return audio;
  }

  public Engine engine() {
    return Internals.engine(audio);
  }

  void submit(Command command) {
    engine().submit(command);
  }

  /** A name that is given again passes to the newer voice. */
  void name(String name, Voice voice) {
    named.put(name, voice);
    if (voice.refusal().isEmpty()) {
      names.put(voice, name);
    }
  }

  /** The voice of this name, or null if its play was refused. */
  @Nullable VoiceControl voice(String name) {
    Voice voice = named.get(name);
    return voice != null && Internals.result(voice) instanceof VoiceControl control
        ? control
        : null;
  }

  /** Lets go of the voices that no later step names. */
  void forget(Predicate<String> unused) {
    named.keySet().removeIf(unused);
  }

  @Nullable String nameOf(Voice voice) {
    return names.get(voice);
  }

  /** Fades out the voices that would never end by themselves, and gives their ids. */
  List<String> stopEndless(double fadeSeconds) {
    List<String> stopped = new ArrayList<>();
    for (Voice voice : sounding) {
      if (voice.isPlaying()
          && Internals.result(voice) instanceof VoiceControl control
          && (voice.isPaused()
              || control.pcm() != null
              || control.loops()
              || control.isHeld()
              || control.plan().parts().stream().anyMatch(this::isEndless))) {
        voice.stop(fadeSeconds);
        stopped.add(control.id());
      }
    }
    if (audio.bus(BusSpec.DIALOGUE).isPaused()) {
      Dialogue.of(audio).stop();
    }
    return stopped;
  }

  /** Whether nothing sounds, and no line waits its turn. */
  boolean isDone() {
    return audio.isIdle() && Dialogue.of(audio).queued() == 0;
  }

  private boolean isEndless(Plan.Single part) {
    // Any sound may be a stinger, which is held with the music whatever its own bus.
    return part.sound().loops()
        || audio.bus(part.sound().routing().bus()).isPaused()
        || audio.bus(BusSpec.MUSIC).isPaused();
  }
}
