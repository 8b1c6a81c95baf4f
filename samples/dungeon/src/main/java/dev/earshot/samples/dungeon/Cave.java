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
  static final int WIDTH = 28;
  static final int HEIGHT = 15;

  private static final int TICKS_BETWEEN_SHOUTS = 28;
  private static final int FIREBALL_REACH = 8;

  /** An object on the map. */
  final class Thing {
    final String kind;
    final Emitter emitter;
    int x;
    int y;
    int flown;

    Thing(ObjectSounds sounds, int x, int y) {
      kind = sounds.archetype();
      emitter = server.place(sounds, MAP, x, y);
      this.x = x;
      this.y = y;
    }

    void step(int east, int south, String event) {
      x = Math.max(0, Math.min(WIDTH - 1, x + east));
      y = Math.max(0, Math.min(HEIGHT - 1, y + south));
      emitter.moveTo(MAP, x, y).emit(event);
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
      case APPLY -> near(player, 1).forEach(thing -> thing.emitter.emit("apply"));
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
        thing.step(1, 0, "time");
        if (++thing.flown == FIREBALL_REACH) {
          explode(thing);
        }
      }
    }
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

  /** A line {@code x y kind} for each object. */
  String view() {
    return things.stream()
        .map(thing -> thing.x + " " + thing.y + " " + thing.kind)
        .collect(Collectors.joining("\n"));
  }
}
