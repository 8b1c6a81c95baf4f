package dev.earshot.space;

import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.format.BankReader;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.spi.AssetSource;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/**
 * Makes a bank of rooms and portals. Give that to {@code Audio.addBank} when the level begins, and
 * to {@code removeBank} when it ends. A name that is given again replaces the earlier one.
 */
public final class LevelBuilder {
  private final Map<String, Object> rooms = new LinkedHashMap<>();
  private final Map<String, Object> portals = new LinkedHashMap<>();
  private final Bank base;

  /** For a level that names no bed or snapshot of the game's. */
  public LevelBuilder() {
    base = Bank.EMPTY;
  }

  /** For a level that may name this bank's loops, snapshots and rooms. */
  public LevelBuilder(SoundBank base) {
    this.base = Internals.bank(base);
  }

  /** Adds a room. */
  public LevelBuilder room(String name, Room room) {
    rooms.put(name, room.fields());
    return this;
  }

  /** Adds a portal. */
  public LevelBuilder portal(String name, Portal portal) {
    portals.put(name, portal.description.fields());
    return this;
  }

  /**
   * The rooms and portals, without the base.
   *
   * @throws dev.earshot.LoadException with every mistake, named by its room or portal
   */
  public SoundBank build() {
    byte[] json =
        Json.write(new TreeMap<>(Map.of("rooms", rooms, "portals", portals)))
            .getBytes(StandardCharsets.UTF_8);
    try {
      return Internals.soundBank(
          BankReader.read(json, new Asset(AssetSource.folder(Paths.get("")), ""), "<level>", base));
    } catch (InvalidFileException e) {
      throw Internals.loadException(e);
    }
  }
}
