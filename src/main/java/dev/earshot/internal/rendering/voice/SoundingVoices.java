package dev.earshot.internal.rendering.voice;

import org.jspecify.annotations.Nullable;

/** The voices in the mixer, in the order of their starts. Only the audio thread uses it. */
public final class SoundingVoices {
  private final TrackRenderer renderer = new TrackRenderer();
  private final EndedVoices ended;
  private @Nullable MixerVoice first;
  private @Nullable MixerVoice last;

  public SoundingVoices(EndedVoices ended) {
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
    MixerVoice before = null;
    for (MixerVoice voice = first; voice != null; ) {
      MixerVoice next = voice.nextSounding;
      int endsAt = voice.render(renderer);
      speaking |= voice.ducks && voice.isSounding();
      if (endsAt < 0) {
        before = voice;
      } else {
        if (before == null) {
          first = next;
        } else {
          before.nextSounding = next;
        }
        voice.nextSounding = null;
        voice.endBlock = now;
        voice.endFrame = now + endsAt;
        ended.add(voice);
      }
      voice = next;
    }
    last = before;
    renderer.flush();
    return speaking;
  }
}
