package dev.earshot.internal.rendering.voice;

import org.jspecify.annotations.Nullable;

/** The voices in the mixer, in the order of their starts. Only the audio thread uses it. */
public final class SoundingVoices {
  /** The state of more voices than this outgrows a processor's second-level cache. */
  private static final int CROWD = 384;

  /** In a crowd, so many are fetched into the cache at a time. */
  private static final int BATCH = 16;

  private final TrackRenderer renderer = new TrackRenderer();
  private final @Nullable EndedVoices ended;
  private @Nullable MixerVoice first;
  private @Nullable MixerVoice last;
  private int foreseeable;
  private boolean morphing;
  private int count;

  /** Kept only so that the compiler keeps the reads of {@link MixerVoice#prefetch}. */
  @SuppressWarnings("UnusedVariable")
  private double fetched;

  /** The forecast tells nobody of the voices that end in it. */
  public SoundingVoices(@Nullable EndedVoices ended) {
    this.ended = ended;
  }

  public void add(MixerVoice voice) {
    if (last == null) {
      first = voice;
    } else {
      last.nextSounding = voice;
    }
    last = voice;
  }

  public boolean isEmpty() {
    return first == null;
  }

  /** Adds a block of each voice to its bus, and says whether one that ducks others sounded. */
  public boolean render(long now) {
    boolean speaking = false;
    foreseeable = 0;
    morphing = false;
    boolean crowded = count > CROWD;
    count = 0;
    MixerVoice before = null;
    for (MixerVoice voice = first; voice != null; ) {
      MixerVoice next = voice.nextSounding;
      if (crowded && count % BATCH == 0) {
        prefetch(voice);
      }
      count++;
      int endsAt = voice.render(renderer, now);
      speaking |= voice.ducks && voice.isSounding();
      if (endsAt < 0) {
        before = voice;
        if (voice.isForeseeable()) {
          foreseeable++;
          morphing |= voice.isMorphing();
        }
      } else {
        if (before == null) {
          first = next;
        } else {
          before.nextSounding = next;
        }
        voice.nextSounding = null;
        voice.endBlock = now;
        voice.endFrame = now + endsAt;
        if (ended != null) {
          voice.ended = true;
          voice.stopStreaming();
          ended.add(voice);
        }
      }
      voice = next;
    }
    last = before;
    renderer.flush();
    return speaking;
  }

  private void prefetch(MixerVoice from) {
    MixerVoice voice = from;
    for (int i = 0; i < BATCH && voice != null; i++) {
      fetched += voice.prefetch();
      voice = voice.nextSounding;
    }
  }

  /** How many of the voices that the last block left have twins. */
  public int foreseeable() {
    return foreseeable;
  }

  /** Whether one of those changed in the last block in a way that its twin does not. */
  public boolean isMorphing() {
    return morphing;
  }

  public void clear() {
    while (first != null) {
      MixerVoice next = first.nextSounding;
      first.nextSounding = null;
      first = next;
    }
    last = null;
  }

  /** Replaces its voices with the twins of the other's, in the state that those are in now. */
  public void copyFrom(SoundingVoices other) {
    clear();
    for (MixerVoice voice = other.first; voice != null; voice = voice.nextSounding) {
      MixerVoice twin = voice.updatedTwin();
      if (twin != null) {
        add(twin);
      }
    }
  }
}
