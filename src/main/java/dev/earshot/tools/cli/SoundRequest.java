package dev.earshot.tools.cli;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.Internals;
import dev.earshot.internal.control.format.Points;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlanException;
import dev.earshot.internal.planning.plan.Planning;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.RandomStream;
import dev.earshot.internal.planning.plan.Surroundings;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.room.Knobs;
import dev.earshot.tools.scene.Performance;
import dev.earshot.tools.scene.PlayFields;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing to plan, render or play.
 *
 * @param place the file and line to put before a message; empty for the command line
 * @param seconds how long a loop is heard
 */
record SoundRequest(
    String place,
    String sound,
    @Nullable Path out,
    long seed,
    PlayOptions play,
    Point listenerAt,
    double yaw,
    DistanceMode mode,
    int plays,
    double seconds) {
  static final SoundRequest DEFAULT =
      new SoundRequest(
          "",
          "",
          null,
          1,
          PlayOptions.DEFAULT,
          Point.ORIGIN,
          0,
          DistanceMode.GROUND,
          1,
          Performance.LOOP_SECONDS);

  static final List<String> FIELDS =
      List.of(
          ("sound out seed listener yaw mode plays seconds note " + PlayFields.NAMES)
              .split(" ", -1));

  private static final Bounds PLAYS = new Bounds(1, 100_000);

  /** This request with the fields laid over it. */
  SoundRequest with(Fields fields, String where) {
    DistanceMode newMode = PlayFields.mode(fields.get("mode"), mode);
    if (newMode != DistanceMode.XY) {
      Stream.of("position", "facing", "listener").map(fields::get).forEach(Points::requireThree);
    }
    return new SoundRequest(
        where,
        fields.has("sound") ? fields.get("sound").name() : sound,
        fields.has("out") ? path(fields.get("out")) : out,
        fields.get("seed").whole(PlayFields.SEED, seed),
        PlayFields.read(fields, play),
        PlayFields.point(fields.get("listener"), listenerAt),
        fields.get("yaw").number(Bounds.ANY, yaw),
        newMode,
        (int) fields.get("plays").whole(PLAYS, plays),
        fields.get("seconds").number(Bounds.SECONDS, seconds));
  }

  private static @Nullable Path path(Node node) {
    try {
      return Path.of(node.name());
    } catch (InvalidPathException e) {
      node.error("not a file name: " + e.getReason());
      return null;
    }
  }

  Listener listener() {
    return Listener.facing(listenerAt, yaw);
  }

  /** Gives the plan of one play after another, or null for one that is inaudible. */
  Supplier<@Nullable Plan> planner(Bank bank) {
    Sound recipe = bank.find(sound);
    if (recipe == null) {
      throw new BadInput(place + "unknown sound " + Names.quote(sound) + hint(bank));
    }
    Planning planning = new Planning(Surroundings.NONE, new RandomStream(seed));
    planning.aim(bank, play, listener(), new Metric(Metric.Mode.valueOf(mode.name()), 1));
    return () -> {
      try {
        return planning.plan(recipe);
      } catch (PlanException e) {
        throw new BadInput(place + e.getMessage());
      }
    };
  }

  private String hint(Bank bank) {
    return Shipped.NAMES.stream()
        .filter(name -> Shipped.bank(name).ids().contains(sound))
        .findFirst()
        .map(name -> "; for the shipped one, add --bank " + name)
        .orElseGet(() -> Names.suggestion(sound, bank.ids()));
  }

  /** Not for a batch, whose flags give the same parameters to many sounds. */
  void warnOfUnreadParams(Bank bank, Terminal terminal) {
    Sound recipe = bank.find(sound);
    if (recipe == null || play.params().isEmpty()) {
      return;
    }
    List<String> read = Knobs.of(recipe, bank).stream().map(Knobs.Knob::name).toList();
    for (String name : play.params().keySet()) {
      if (!read.contains(name)) {
        terminal.warn(
            Names.quote(sound)
                + " has no parameter "
                + Names.quote(name)
                + Names.suggestion(name, read));
      }
    }
  }

  /** Throws if the sound is unknown, or lacks a parameter. */
  void check(Bank bank) {
    if (!(bank.find(sound) instanceof Sound.Sequence)) {
      Plan unused = planner(bank).get();
    }
  }

  AudioBuilder engine(Bank bank) {
    return Audio.builder()
        .bank(Internals.soundBank(bank.withoutBeds()))
        .seed(seed)
        .distanceMode(mode);
  }
}
