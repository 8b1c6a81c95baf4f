package dev.earshot.world;

import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayResult;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceCommand;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.engine.VoiceProperty;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.wire.PacketWriter;
import org.jspecify.annotations.Nullable;

/** Plays a cue through the engine, as the player's overrides would have it. */
final class CuePlayer {
  static final double MUSIC_FADE_SECONDS = 1;

  private static final PlayRules MUSIC = PlayRules.music(Cue.Use.MUSIC.bus, MUSIC_FADE_SECONDS);

  /** A sound that can play now, or else whether one is on its way. */
  record Choice(@Nullable Sound sound, boolean loading) {
    static final Choice SILENCE = new Choice(null, false);
  }

  private final Engine engine;
  private final SoundLibrary library;

  /** In the game's units; NaN if sounds have no positions. */
  private final double tileSize;

  SoundOverrides overrides = SoundOverrides.none();

  CuePlayer(Engine engine, SoundLibrary library, double tileSize) {
    this.engine = engine;
    this.library = library;
    this.tileSize = tileSize;
  }

  /** Fixes where the cue is, from where the listener stands now. */
  Cue place(Cue cue) {
    if (Double.isNaN(tileSize)) {
      return cue;
    }
    Metric metric = engine.setup().metric();
    double metres = tileSize / metric.unitsPerMetre();
    Point body = engine.listenerBody();
    return cue.at(
        metric.toGame(
            new Point(body.x() + cue.x() * metres, body.y(), body.z() + cue.y() * metres)));
  }

  /** A replacement that cannot be loaded gives way to the usual sound. */
  Choice choose(Cue cue) {
    SoundOverrides.Entry line = overrides.of(cue.name());
    if (line.gain() == 0) {
      return Choice.SILENCE;
    }
    Choice replacement = Choice.SILENCE;
    if (line.own() != null) {
      replacement = recorded(cue, cue.name(), line.own());
    } else if (line.other() != null) {
      replacement = named(cue, line.other());
    }
    return replacement.sound != null || replacement.loading ? replacement : named(cue, cue.sound());
  }

  private Choice named(Cue cue, String sound) {
    Sound inBank = engine.bank().find(sound);
    if (inBank != null) {
      return new Choice(inBank, false);
    }
    // Music's name may fill a packet, and a server could make the client hoard a thousand of those.
    boolean plausible = !sound.isEmpty() && sound.length() <= PacketWriter.LONGEST_STRING;
    return plausible ? recorded(cue, sound, null) : Choice.SILENCE;
  }

  private Choice recorded(Cue cue, String sound, @Nullable Asset own) {
    SoundLoader loader = library.get(new SoundLibrary.Key(sound, own, cue.use()));
    return new Choice(loader.sample(), loader.isLoading());
  }

  /**
   * Null if the engine refuses. A bank's caption gives way to the player's, and is not repeated.
   */
  @Nullable VoiceControl start(Cue cue, Sound sound, boolean repeat) {
    PlayOptions request = PlayOptions.DEFAULT.with(PlayOption.VOLUME, volume(cue, sound));
    if (cue.position() != null) {
      // The message's range has done the work of distance.
      request = request.withPosition(cue.position()).with(PlayOption.DISTANCE, 0);
    } else if (cue.use() == Cue.Use.LOOP || !cue.isCentred()) {
      // With a distance the pan is a place, from which both sides of a stereo file come.
      request =
          request.with(PlayOption.PAN, Tiles.pan(cue.x(), cue.y())).with(PlayOption.DISTANCE, 0);
    } else if (cue.use() == Cue.Use.ONCE) {
      // Unpanned, so that a stereo file keeps its image, but no louder than a pan of 0 would be.
      request = request.with(PlayOption.VOLUME, request.get(PlayOption.VOLUME) * Math.sqrt(0.5));
    }
    PlayRules rules = cue.use() == Cue.Use.MUSIC ? MUSIC : PlayRules.NONE;
    if (repeat || !overrides.of(cue.name()).caption().isEmpty()) {
      rules = rules.withoutCaption();
    }
    try (Transaction t = engine.transaction()) {
      PlayResult result = engine.play(sound, request, rules);
      if (!(result instanceof VoiceControl voice)) {
        return null;
      }
      // No message could ever end a bank's loop that a server has asked to play once.
      if (cue.use() == Cue.Use.ONCE
          && (voice.loops()
              || voice.plan().parts().stream().anyMatch(part -> part.sound().loops()))) {
        voice.stop(0);
      }
      return voice;
    }
  }

  void steer(VoiceControl voice, Cue cue, Sound sound) {
    try (Transaction t = engine.transaction()) {
      voice.steer(VoiceProperty.VOLUME, volume(cue, sound));
      Point at = cue.position();
      if (at != null) {
        voice.steer(VoiceProperty.POSITION, at.x(), at.y(), at.z());
        voice.steer(VoiceProperty.DISTANCE, 0);
      } else if (cue.use() == Cue.Use.LOOP) {
        voice.steer(VoiceProperty.PAN, Tiles.pan(cue.x(), cue.y()));
      }
    }
  }

  private double volume(Cue cue, Sound sound) {
    double normal = sound instanceof Loop loop ? loop.volume() : 1;
    return normal * cue.gain() * overrides.of(cue.name()).gain();
  }

  void caption(Cue cue) {
    String text = overrides.of(cue.name()).caption();
    if (!text.isEmpty() && cue.gain() > 0) {
      double bearing = cue.isCentred() ? Double.NaN : StrictMath.atan2(cue.x(), -cue.y());
      engine.submit(new VoiceCommand.Caption(text, null, bearing, cue.name(), null));
    }
  }

  double time() {
    return engine.time();
  }
}
