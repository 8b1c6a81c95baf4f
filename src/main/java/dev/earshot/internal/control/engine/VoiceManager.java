package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.bus.BusControl;
import dev.earshot.internal.control.engine.EngineEvent.Kind;
import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.rendering.mixer.Timeline;
import dev.earshot.internal.rendering.voice.EndedVoices;
import dev.earshot.internal.rendering.voice.MixerVoice;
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
  final VoicePools pools;
  final VoiceUpdates updates;

  private final MixerVoices mixer;
  private final EndedVoices ended;
  private final EventQueue events;
  private final Transaction transaction;
  private final Warnings warnings;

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
    pools = new VoicePools(setup, this::steal, this::ranked);
    updates =
        new VoiceUpdates(
            pools, mixer, warnings, voice -> stop(voice, null, MixerVoices.LOOP_SWAP_SECONDS));
  }

  void start(VoiceControl voice, long startFrame) {
    voice.rescore(false);
    pools.of(voice.mastered).enter(voice, startFrame);
    events.note(Kind.START, voice, transaction.now());
    if (voice.isVirtual()) {
      events.note(Kind.VIRTUAL, voice, transaction.now());
      // Its bank may be gone by the time it is heard.
      mixer.fetchFiles(voice);
    } else if (voice.sequencer != null) {
      voice.sequencer.start();
    } else {
      mixer.start(voice);
    }
  }

  /** A play's files have loaded or failed; {@code better} replaces a loop's fallback. */
  void filesSettled(VoiceControl voice, @Nullable Plan better) {
    voice.awaitsFiles = false;
    if (!voice.isSounding() && !voice.isVirtual() && voice.clock.elapsed() > 0) {
      voice.clock.startOver();
      voice.volume.startOver();
    }
    if (better != null) {
      mixer.release(voice, MixerVoices.LOOP_SWAP_SECONDS);
      voice.replace(better);
    }
    if (!mixer.fetchFiles(voice)) {
      dropUnloaded(voice);
    } else if (!voice.isVirtual()) {
      mixer.start(voice);
    }
    updates.changed(voice);
  }

  /** Ends a play whose files have failed, or come too late. */
  void dropUnloaded(VoiceControl voice) {
    voice.droppedFor = Reason.NOT_LOADED;
    events.refused(voice.id(), Reason.NOT_LOADED);
    finish(voice, Kind.END, transaction.now());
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
    return stop(voice, on, fadeSeconds, false);
  }

  private boolean stop(VoiceControl voice, @Nullable Timeline on, double fadeSeconds, boolean all) {
    if (voice.state == VoiceControl.State.OVER) {
      return false;
    }
    voice.stopped = true;
    mixer.fadeOut(
        voice, on, voice.sequencer == null ? fadeSeconds : voice.sequencer.stop(fadeSeconds, all));
    if (voice.state == VoiceControl.State.PLAYING) {
      if (voice.isVirtual() || !(voice.isSounding() || voice.hasMembers())) {
        finish(voice, Kind.END, transaction.now());
      } else {
        voice.state = VoiceControl.State.STOPPING;
        unrank(voice);
        mixer.fading.add(voice);
      }
    }
    return true;
  }

  /** Stops all on a bus and under it. What is paused is silent already, so it gets no fade. */
  void stopAll(BusControl bus, double fadeSeconds) {
    bus.countStop();
    for (VoiceControl voice :
        pools.with(mixer.fading).filter(each -> each.isUnder(bus)).collect(toImmutableList())) {
      boolean atOnce = voice.clock.standsStill() && !voice.rules.plain();
      stop(voice, null, atOnce ? 0 : fadeSeconds, true);
    }
  }

  /** Ends every stopped voice now, since the output may never render their last fades. */
  void endAll() {
    List.copyOf(mixer.fading).forEach(voice -> finish(voice, Kind.END, transaction.now()));
  }

  /** Ends a play whose sequencer has nothing left, and says whether it did. */
  boolean endIfDone(VoiceControl voice, long frame) {
    Sequencer sequencer = voice.sequencer;
    if (sequencer == null
        || voice.state == VoiceControl.State.OVER
        || voice.hasMembers()
        || !sequencer.isExhausted()) {
      return false;
    }
    voice.ranOut = !voice.stopped;
    mixer.release(voice, 0);
    finish(voice, Kind.END, frame);
    return true;
  }

  private void steal(VoiceControl voice, Reason why) {
    voice.stolenFor = why;
    mixer.fadeOut(voice, null, voice.stealFade());
    finish(voice, Kind.STOLEN, transaction.now());
  }

  private void unrank(VoiceControl voice) {
    pools.of(voice.mastered).leave(voice);
  }

  private void finish(VoiceControl voice, Kind how, long frame) {
    boolean wasRanked = voice.state == VoiceControl.State.PLAYING;
    if (wasRanked) {
      mixer.stopLingering(voice);
    } else {
      mixer.fading.remove(voice);
    }
    voice.state = VoiceControl.State.OVER;
    mixer.rooms.leave(voice);
    events.note(how, voice, frame);
    for (int i = 0; i < voice.onEnd.size(); i++) {
      events.callSoon(voice.onEnd.get(i));
    }
    voice.onEnd = List.of();
    if (wasRanked) {
      unrank(voice);
    }
    voice.release();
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
      // A room's reverb rings from the moment that its voice is known to have ended.
      loopsChanged |= voice.loops || voice.room != null;
      if (sound.wasDropped()
          && voice.state == VoiceControl.State.PLAYING
          && part == voice.parts[0]) {
        events.refused(voice.id(), Reason.STALLED);
      }
      boolean silent = mixer.detach(part, sound) && !voice.isSounding();
      if (silent && voice.memberOf != null) {
        voice.memberOf.ended(voice, sound);
        loopsChanged |= endIfDone(voice.memberOf.owner, sound.endFrame());
      } else if (silent && !voice.hasMembers() && voice.state != VoiceControl.State.OVER) {
        voice.clock.hear(sound.rendered());
        voice.ranOut = !voice.stopped && !sound.wasDropped() && !sound.hasFailed();
        finish(voice, Kind.END, sound.endFrame());
      }
      mixer.free(sound);
      if (sound.hasFailed()) {
        warnings.once(
            "faulty voice",
            "Silenced " + Names.quote(part.plan.id()) + ": its signal ran away or failed");
      }
    }
    if (mixer.behind) {
      List<VoiceControl> real =
          Stream.concat(pools.oneShots().stream(), pools.realLoops().stream())
              .collect(toImmutableList());
      mixer.behind = false;
      real.forEach(mixer::start);
    }
    loopsChanged |= updates.followTime();
    return mixer.releaseSilentLoops() || loopsChanged;
  }
}
