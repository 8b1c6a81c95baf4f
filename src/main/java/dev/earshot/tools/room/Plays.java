package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.SoundEvent;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.Taps;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.tools.scene.EventLog;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a scene's event log does not tell of its plays: their buses, and which went unheard. */
final class Plays {
  /** {@code voice} is its number in the event log. */
  record Accepted(int voice, String bus, Hearing.@Nullable Unheard unheard) {}

  /** Where a sound that was refused belongs: on its bus, or if it is unknown, in a shipped bank. */
  record Home(@Nullable String bus, @Nullable String shipped) {}

  private final Engine engine;
  private final Taps taps;
  private final BusLevels buses;
  private final Map<VoiceControl, Hearing> all = new LinkedHashMap<>();
  private final Map<VoiceControl, Hearing> followed = new HashMap<>();
  private final Map<String, Home> refused = new LinkedHashMap<>();

  Plays(Audio audio, Taps taps, BusLevels buses) {
    engine = Internals.engine(audio);
    this.taps = taps;
    this.buses = buses;
    taps.separatePlays();
    audio.onEvent(this::take);
  }

  private void take(SoundEvent event) {
    if (event.type() == SoundEvent.Type.REFUSED) {
      refused.computeIfAbsent(event.sound(), this::home);
    } else if (Internals.result(event.voice()) instanceof VoiceControl play) {
      switch (event.type()) {
        case START -> {
          Hearing hearing = new Hearing(play, buses, event.time());
          all.put(play, hearing);
          followed.put(play, hearing);
        }
        case END, STOLEN -> Objects.requireNonNull(all.get(play)).ended(event);
        default -> {}
      }
    }
  }

  private Home home(String id) {
    Bank bank = engine.bank();
    Sound sound = bank.find(id);
    if (sound == null) {
      return new Home(null, Shipped.homeOf(id));
    }
    return new Home(
        Parameters.family(sound, bank).stream()
            .map(Sound::bus)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null),
        null);
  }

  /** Call after the buses' levels have taken the block. */
  void afterBlock() {
    taps.plays().entrySet().removeIf(tap -> !listen(tap.getKey(), tap.getValue()));
    double now = engine.time();
    followed.values().removeIf(hearing -> hearing.follow(now));
  }

  /**
   * Says whether the tap is still of use. A play's event can come a block after its first sound.
   */
  private boolean listen(VoiceControl play, float[][] block) {
    Hearing hearing = followed.get(play);
    if (hearing != null) {
      hearing.hear(Taps.takePeak(block));
    }
    return hearing != null || !all.containsKey(play);
  }

  /** Call once the log has given its last lines. */
  List<Accepted> accepted(EventLog log) {
    return all.entrySet().stream()
        .filter(play -> log.numberOf(play.getKey()) > 0)
        .map(
            play ->
                new Accepted(
                    log.numberOf(play.getKey()), play.getValue().bus(), play.getValue().verdict()))
        .toList();
  }

  /** By the ids of the sounds that were refused. */
  Map<String, Home> homes() {
    return refused;
  }
}
