package dev.earshot.world;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an archetype or map file holds. Immutable. */
public final class ObjectFile {
  private final List<Item> objects;
  private final List<String> problems;

  ObjectFile(List<Item> objects, List<String> problems) {
    this.objects = List.copyOf(objects);
    this.problems = problems;
  }

  /** Every archetype and copy, parts and inventory included, in the order in which they begin. */
  public List<Item> objects() {
    return objects;
  }

  /** Each bad line as {@code file:line: cause}. */
  public List<String> problems() {
    return problems;
  }

  /** One {@code Object} or {@code arch} block. */
  public static final class Item {
    private final ObjectSounds sounds;
    private final int x;
    private final int y;
    private final @Nullable Item owner;

    Item(ObjectSounds sounds, int x, int y, @Nullable Item owner) {
      this.sounds = sounds;
      this.x = x;
      this.y = y;
      this.owner = owner;
    }

    /** Its archetype's sounds, with its own lines laid over them. */
    public ObjectSounds sounds() {
      return sounds;
    }

    /** Its own {@code x} line, or 0. */
    public int x() {
      return x;
    }

    /** Its own {@code y} line, or 0. */
    public int y() {
      return y;
    }

    /** The object that has it in its inventory, or the head to which {@code More} joins it. */
    public Optional<Item> owner() {
      return Optional.ofNullable(owner);
    }
  }
}
