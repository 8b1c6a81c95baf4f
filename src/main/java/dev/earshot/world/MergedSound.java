package dev.earshot.world;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.wire.Quantity;
import dev.earshot.wire.Sound3;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Sounds of one name in one compass sector, as the single message that a listener gets. */
final class MergedSound {
  private record Key(String name, int sector) {}

  private static final Comparator<MergedSound> LOUDEST_FIRST =
      Comparator.comparingDouble(MergedSound::gain).reversed();

  private Emission nearest;
  private int x;
  private int y;
  private int range;
  private long power;

  private MergedSound(Emission first, int x, int y) {
    nearest = first;
    this.x = x;
    this.y = y;
  }

  /** Merges what a listener hears, and keeps the loudest. Of equals, the earlier wins. */
  static List<Sound3> loudest(List<Emission> heard, Spot listener, int most) {
    if (heard.isEmpty()) {
      return List.of();
    }
    Map<Key, MergedSound> merges = new LinkedHashMap<>();
    for (Emission sound : heard) {
      int x = sound.x() - listener.x();
      int y = sound.y() - listener.y();
      merges
          .computeIfAbsent(
              new Key(sound.name(), Tiles.sector(x, y)), key -> new MergedSound(sound, x, y))
          .add(sound, x, y);
    }
    return merges.values().stream()
        .sorted(LOUDEST_FIRST)
        .limit(most)
        .map(MergedSound::message)
        .collect(toImmutableList());
  }

  private void add(Emission sound, int atX, int atY) {
    power += (long) sound.volume() * sound.volume();
    // The longest range, so that joining a faint sound never makes a far-carrying one quieter.
    range = Math.max(range, sound.range());
    int farther = Tiles.distance(atX, atY) - Tiles.distance(x, y);
    if (farther < 0 || (farther == 0 && atX * atX + atY * atY < x * x + y * y)) {
      nearest = sound;
      x = atX;
      y = atY;
    }
  }

  private int volume() {
    return (int) Math.min(Quantity.VOLUME.most, Math.round(Math.sqrt((double) power)));
  }

  private double gain() {
    return Tiles.gain(volume(), range, x, y);
  }

  private Sound3 message() {
    return Sound3.of(x, y, nearest.tag(), nearest.direction(), volume(), range, nearest.name());
  }
}
