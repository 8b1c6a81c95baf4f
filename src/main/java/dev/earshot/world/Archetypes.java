package dev.earshot.world;

import dev.earshot.LoadException;
import dev.earshot.spi.AssetSource;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Reads Crossfire's archetype and map files, and remembers the archetypes. Read those first, then
 * any number of maps, from any thread.
 */
public final class Archetypes {
  private final Map<String, ObjectSounds> known = new ConcurrentHashMap<>();

  private Archetypes() {}

  /** Knows no archetype yet. */
  public static Archetypes create() {
    return new Archetypes();
  }

  /**
   * Reads a file. Its archetypes replace earlier ones of the same name. A bad line is listed in
   * {@link ObjectFile#problems}, and the rest still loads.
   *
   * @throws LoadException if the file cannot be read, is not text, or is over 64 MiB
   */
  public ObjectFile read(Path file) {
    return new ObjectReader(TextFile.read(file), known).read();
  }

  /** Like {@link #read(Path)}, from the class path or the game's own storage. */
  public ObjectFile read(AssetSource source, String name) {
    return new ObjectReader(TextFile.read(source, name), known).read();
  }

  /** The sounds of an archetype; an unknown one has none. */
  public ObjectSounds get(String name) {
    return Optional.ofNullable(known.get(name)).orElseGet(() -> ObjectSounds.named(name));
  }
}
