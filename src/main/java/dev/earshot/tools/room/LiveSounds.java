package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The voices of a live engine, which follow their controls and their recipes as they sound. */
final class LiveSounds {
  private static final double FADE_SECONDS = 0.05;

  /** The seed alone chooses takes and variants, so that a play sounds as it is plotted. */
  private static final PlayRules RULES = PlayRules.cue(null);

  private static final List<PlayOption> STEERED =
      List.of(PlayOption.VOLUME, PlayOption.OCCLUSION, PlayOption.FREQUENCY);

  private static final class Sounding {
    final VoiceControl control;
    final Voice voice;
    final Sources sources;

    /** Emits the event that started it; null if it was played directly. */
    final @Nullable Runnable event;

    PlayOptions options;

    Sounding(VoiceControl control, Sources sources, PlayOptions options, @Nullable Runnable event) {
      this.control = control;
      this.sources = sources;
      this.options = options;
      this.event = event;
      voice = Internals.voice(control);
    }

    boolean lasts() {
      return control.loops() || control.isSequence();
    }
  }

  private final Engine engine;
  private final List<Sounding> all = new ArrayList<>();
  private @Nullable String detour;

  LiveSounds(Audio audio) {
    engine = Internals.engine(audio);
  }

  /** Plays a sound from its start, in place of any earlier play of it. */
  void play(String id, PlayOptions options) {
    of(id).forEach(this::cut);
    start(id, options, 0);
  }

  private void start(String id, PlayOptions options, double from) {
    Sources sources = Sources.of(family(id), engine.samples());
    PlayOptions routed = detour == null ? options : options.with(PlayOption.BUS, detour);
    if (from > 0) {
      routed = routed.with(PlayOption.FROM, from).with(PlayOption.FADE_IN, FADE_SECONDS);
    }
    if (engine.play(id, routed, RULES) instanceof VoiceControl control) {
      all.add(new Sounding(control, sources, options, null));
    }
  }

  /** Takes in a voice that an event started. */
  void adopt(Voice voice, Runnable event) {
    if (Internals.result(voice) instanceof VoiceControl control) {
      Sources sources = Sources.of(family(control.id()), engine.samples());
      all.add(new Sounding(control, sources, PlayOptions.DEFAULT, event));
    }
  }

  /** A playlist or a scatterer takes up a save by itself, so it has none. */
  private List<Sound> family(String id) {
    return engine.bank().find(id) instanceof Sound.Sequence
        ? List.of()
        : Families.of(Stream.of(id), engine.bank());
  }

  void steer(String id, PlayOptions options) {
    for (Sounding sounding : of(id)) {
      PlayOptions before = sounding.options;
      sounding.options = options;
      if (sounding.event == null && sounding.lasts() && !canGlide(before, options)) {
        restart(sounding);
      } else {
        glide(sounding, options);
      }
    }
  }

  /** A voice cannot be given back its own value, nor draw its plan again. */
  private static boolean canGlide(PlayOptions from, PlayOptions to) {
    return Objects.equals(from.seed(), to.seed())
        && Objects.equals(from.indoor(), to.indoor())
        && Objects.equals(from.written(PlayOption.INTENSITY), to.written(PlayOption.INTENSITY))
        && (from.position() == null || to.position() != null)
        && to.params().keySet().containsAll(from.params().keySet())
        && STEERED.stream().allMatch(it -> from.written(it) == null || to.written(it) != null);
  }

  private static void glide(Sounding sounding, PlayOptions to) {
    Point at = to.position();
    if (at != null) {
      sounding.control.steer(VoiceProperty.POSITION, at.x(), at.y(), at.z());
    }
    for (PlayOption option : STEERED) {
      if (to.written(option) != null) {
        sounding.control.steer(VoiceProperty.valueOf(option.name()), to.get(option));
      }
    }
    to.params().forEach(sounding.voice::param);
  }

  /** Has every sound play on this bus, or with null on its own. */
  void routeTo(@Nullable String bus) {
    if (!Objects.equals(bus, detour)) {
      detour = bus;
      sounding().filter(each -> each.lasts() && each.event == null).forEach(this::restart);
    }
  }

  /** Call when the banks or their files have changed. */
  void followSave() {
    for (Sounding each : sounding().filter(Sounding::lasts).toList()) {
      String id = each.control.id();
      if (engine.bank().find(id) == null) {
        cut(each);
      } else if (each.sources.areOutdatedBy(family(id), engine.samples())) {
        restart(each);
      }
    }
  }

  /** A loop goes on from where it was. */
  private void restart(Sounding old) {
    String id = old.control.id();
    double time = old.control.isSequence() ? 0 : old.voice.time();
    cut(old);
    Sound sound = engine.bank().find(id);
    if (old.event != null) {
      old.event.run();
    } else if (sound != null) {
      start(id, old.options, Families.lasts(sound, engine.bank()) ? time : 0);
    }
  }

  /** A loop that is paused ends without its stop sound. */
  private void cut(Sounding sounding) {
    if (sounding.sources.family().stream().anyMatch(sound -> sound.entry().ends() != null)) {
      sounding.voice.pause(true);
    }
    sounding.voice.stop(FADE_SECONDS);
  }

  void stop(String id) {
    of(id).forEach(sounding -> sounding.voice.stop(FADE_SECONDS));
  }

  void skip(String id) {
    of(id).forEach(sounding -> sounding.voice.skip());
  }

  boolean isPlaying(String id) {
    return !of(id).isEmpty();
  }

  Stream<Playing> playing() {
    return sounding()
        .map(it -> new Playing(Item.sound(it.control.id()), it.lasts(), status(it.voice)))
        .distinct();
  }

  private static String status(Voice voice) {
    return voice.isVirtual() ? "virtual" : voice.isPaused() ? "paused" : voice.track().orElse("");
  }

  private List<Sounding> of(String id) {
    return sounding().filter(each -> each.control.id().equals(id)).toList();
  }

  private Stream<Sounding> sounding() {
    all.removeIf(each -> !each.voice.isPlaying());
    return List.copyOf(all).stream();
  }
}
