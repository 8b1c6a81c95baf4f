package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The snapshots that are in, and the bus through which every sound is being played. These have no
 * sound of their own, so each may keep one playing to be heard on.
 */
final class LiveTreatments {
  private static final double BLEND_SECONDS = 0.1;

  /** The silence before a one-shot is played again, in which its tail can be heard. */
  private static final double REST_SECONDS = 1.5;

  private static final class Treatment {
    double weight = 1;
    @Nullable String on;
    PlayOptions options = PlayOptions.DEFAULT;

    /** Whether it started its sound, and did not find it playing. */
    boolean ownsSound;

    double soundDue;
  }

  private final Audio audio;
  private final Engine engine;
  private final LiveSounds sounds;
  private final Map<Item, Treatment> all = new LinkedHashMap<>();

  LiveTreatments(Audio audio, LiveSounds sounds) {
    this.audio = audio;
    this.sounds = sounds;
    engine = Internals.engine(audio);
  }

  /** Puts it on, or changes it if it is on. */
  void apply(AuditionRequest asked) {
    Item item = asked.item();
    if (item.type() == Item.Type.BUS) {
      items().filter(on -> on.type() == Item.Type.BUS && !on.equals(item)).forEach(this::stop);
      sounds.routeTo(item.id());
    } else {
      audio.snapshot(item.id(), asked.weight(), BLEND_SECONDS);
    }
    Treatment treatment = all.computeIfAbsent(item, first -> new Treatment());
    if (!Objects.equals(asked.on(), treatment.on)) {
      release(treatment);
    }
    treatment.weight = asked.weight();
    treatment.on = asked.on();
    treatment.options =
        PlayOptions.DEFAULT
            .withSeed(asked.seed())
            .with(
                PlayOption.BUS, item.type() == Item.Type.BUS ? null : asked.detour(engine.bank()));
    update();
  }

  /** Takes in a snapshot that an event has blended. */
  void adopt(String snapshot, double weight) {
    Item item = new Item(Item.Type.SNAPSHOT, snapshot);
    if (weight > 0) {
      all.computeIfAbsent(item, first -> new Treatment()).weight = weight;
    } else {
      Stream.ofNullable(all.remove(item)).forEach(this::release);
    }
  }

  boolean isOn(Item item) {
    return all.containsKey(item);
  }

  /** Keeps their sounds playing. */
  void update() {
    for (Treatment treatment : all.values()) {
      String on = treatment.on;
      if (on != null && audio.has(on)) {
        if (!sounds.isPlaying(on) && audio.time() >= treatment.soundDue) {
          sounds.play(on, treatment.options);
          treatment.ownsSound = true;
          treatment.soundDue = audio.time() + REST_SECONDS;
        } else if (sounds.isPlaying(on)) {
          treatment.soundDue = audio.time() + REST_SECONDS;
        }
      }
    }
  }

  /** Call when a sound is stopped by hand, so that it stays stopped. */
  void letGoOf(String sound) {
    all.values().stream().filter(each -> sound.equals(each.on)).forEach(this::release);
  }

  void stop(Item item) {
    Treatment treatment = all.remove(item);
    if (treatment == null) {
      return;
    }
    release(treatment);
    if (item.type() == Item.Type.BUS) {
      sounds.routeTo(null);
    } else {
      audio.snapshot(item.id(), 0, BLEND_SECONDS);
    }
  }

  private void release(Treatment treatment) {
    if (treatment.ownsSound && treatment.on != null) {
      sounds.stop(treatment.on);
    }
    treatment.on = null;
    treatment.ownsSound = false;
    treatment.soundDue = 0;
  }

  void stopAll() {
    items().forEach(this::stop);
  }

  /** The engine itself changes a snapshot or a bus as it sounds, so only a deleted one is ended. */
  void followSave() {
    items().filter(item -> !item.type().ids(engine.bank()).contains(item.id())).forEach(this::stop);
  }

  private Stream<Item> items() {
    return List.copyOf(all.keySet()).stream();
  }

  Stream<Playing> playing() {
    return all.entrySet().stream()
        .map(each -> new Playing(each.getKey(), true, status(each.getValue().weight)));
  }

  private static String status(double weight) {
    return weight < 1 ? Math.round(100 * weight) + "%" : "";
  }
}
