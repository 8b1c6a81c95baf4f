package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.AssetSource;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The banks inside the jar, each read once. */
public final class Shipped {
  public static final List<String> NAMES =
      List.of("game_sfx", "library", "cards", "ui", "arcade", "foley", "weather", "creatures");

  private static final Bank BUILT_IN = read("builtin", Bank.EMPTY);
  private static final Map<String, Bank> READ = new ConcurrentHashMap<>();

  private static final class All {
    static final Bank BANK = NAMES.stream().map(Shipped::bank).reduce(Bank.EMPTY, Bank::with);
  }

  private Shipped() {}

  /** The buses, curves, groups and mixes that every bank can use. */
  public static Bank builtIn() {
    return BUILT_IN;
  }

  /** One of {@link #NAMES}. */
  public static Bank bank(String name) {
    if (!NAMES.contains(name)) {
      throw new InvalidFileException(
          name, "no shipped bank has this name" + Names.choices(name, NAMES));
    }
    return READ.computeIfAbsent(name, unread -> read(unread, BUILT_IN));
  }

  public static Bank all() {
    return All.BANK;
  }

  /** The name of the shipped bank that has a sound, or null. */
  public static @Nullable String homeOf(String id) {
    return NAMES.stream().filter(name -> bank(name).find(id) != null).findFirst().orElse(null);
  }

  /** A shipped sound by its id, with every sound that it may play; empty if there is none. */
  public static Map<String, Sound> sound(String id) {
    return sound(all(), id);
  }

  /** The same among other shipped banks than today's. */
  public static Map<String, Sound> sound(Bank all, String id) {
    Map<String, Sound> found = new LinkedHashMap<>();
    Sound sound = all.find(id);
    if (sound != null) {
      found.put(id, sound);
    }
    if (sound instanceof SoundSet set) {
      set.variants().forEach(variant -> found.putAll(sound(all, variant)));
    } else if (sound instanceof Sound.Sequence sequence) {
      sequence.sounds().forEach(part -> found.putAll(sound(all, part)));
    }
    if (sound != null && sound.entry().ends() != null) {
      sound.entry().ends().sounds().forEach(end -> found.putAll(sound(all, end)));
    }
    return found;
  }

  private static Bank read(String name, Bank base) {
    Asset file =
        new Asset(AssetSource.classPath(Shipped.class), "dev/earshot/recipes/" + name + ".json");
    return BankReader.readShipped(file, base);
  }
}
