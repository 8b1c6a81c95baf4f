package dev.earshot.samples.dungeon;

import dev.earshot.world.Archetypes;
import dev.earshot.world.Emitter;
import dev.earshot.world.ObjectFile;
import dev.earshot.world.ObjectSounds;
import dev.earshot.world.SoundServer;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The game on the server. It says what happens to its objects, and names no sound. */
final class Cave {
  static final String MAP = "cave";

  private static final int TICKS_BETWEEN_SHOUTS = 28;
  private static final int FIREBALL_REACH = 8;

  /** An object on the map. */
  final class Thing {
    final String kind;
    final Emitter emitter;
    int x;
    int y;
    int flown;
    boolean open;

    Thing(ObjectSounds sounds, int x, int y) {
      kind = sounds.archetype();
      emitter = server.place(sounds, MAP, x, y);
      this.x = x;
      this.y = y;
    }

    /** Says whether the way was free. */
    boolean step(int east, int south, String event) {
      if (isBlocked(x + east, y + south)) {
        return false;
      }
      x += east;
      y += south;
      emitter.moveTo(MAP, x, y).emit(event);
      return true;
    }

    void apply() {
      if (kind.equals("door")) {
        open = !open;
        emitter.emit(open ? "open" : "close");
      } else {
        emitter.emit("apply");
      }
    }
  }

  private final SoundServer server;
  private final Archetypes archetypes;
  private final List<Thing> things = new CopyOnWriteArrayList<>();
  private int tick;

  Cave(SoundServer server, Archetypes archetypes, ObjectFile map) {
    this.server = server;
    this.archetypes = archetypes;
    for (ObjectFile.Item item : map.objects()) {
      things.add(new Thing(item.sounds(), item.x(), item.y()));
    }
  }

  Thing spawn(String archetype, int x, int y) {
    Thing thing = new Thing(archetypes.get(archetype), x, y);
    things.add(thing);
    return thing;
  }

  void act(Thing player, Action action) {
    switch (action) {
      case WAIT -> {}
      case NORTH -> player.step(0, -1, "move");
      case EAST -> player.step(1, 0, "move");
      case SOUTH -> player.step(0, 1, "move");
      case WEST -> player.step(-1, 0, "move");
      case APPLY -> near(player, 1).forEach(Thing::apply);
      case FIREBALL_SMALL, FIREBALL_MEDIUM, FIREBALL_LARGE ->
          spawn(action.name().toLowerCase(Locale.ROOT), player.x, player.y).emitter.emit("throw");
    }
  }

  void tick() {
    tick++;
    for (Thing thing : things) {
      if (thing.kind.equals("orc") && tick % TICKS_BETWEEN_SHOUTS == 0) {
        thing.emitter.emit("say");
      } else if (thing.kind.startsWith("fireball")) {
        if (!thing.step(1, 0, "time") || ++thing.flown == FIREBALL_REACH) {
          explode(thing);
        }
      }
    }
  }

  private boolean isBlocked(int x, int y) {
    return Walls.isRock(x, y)
        || things.stream()
            .anyMatch(
                thing -> thing.kind.equals("door") && !thing.open && thing.x == x && thing.y == y);
  }

  private void explode(Thing fireball) {
    int radius = fireball.kind.endsWith("small") ? 1 : fireball.kind.endsWith("medium") ? 2 : 3;
    end(fireball, "destroy");
    near(fireball, radius)
        .filter(thing -> thing.kind.equals("orc"))
        .forEach(orc -> end(orc, "death"));
  }

  private void end(Thing thing, String event) {
    thing.emitter.emit(event);
    thing.emitter.close();
    things.remove(thing);
  }

  private Stream<Thing> near(Thing centre, int tiles) {
    return things.stream()
        .filter(
            thing -> Math.max(Math.abs(thing.x - centre.x), Math.abs(thing.y - centre.y)) <= tiles);
  }

  /** A line {@code x y kind} for each object, beginning with this player. */
  String view(Thing player) {
    return Stream.concat(Stream.of(player), things.stream().filter(thing -> thing != player))
        .map(thing -> thing.x + " " + thing.y + " " + (thing.open ? "open_" : "") + thing.kind)
        .collect(Collectors.joining("\n"));
  }
}
