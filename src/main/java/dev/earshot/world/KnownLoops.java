package dev.earshot.world;

import dev.earshot.wire.Message;
import dev.earshot.wire.SoundLoop;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The continuous sounds that one client has been told of, so that only changes are sent. */
final class KnownLoops {
  private record Told(int x, int y, int volume, int range, String name) {}

  private Map<Integer, Told> told = Map.of();

  void update(List<Emission> inRange, Spot listener, List<Message> out) {
    if (inRange.isEmpty() && told.isEmpty()) {
      return;
    }
    Map<Spot, Emission> loudestOnTile = new LinkedHashMap<>();
    for (Emission loop : inRange) {
      loudestOnTile.merge(
          loop.spot(), loop, (a, b) -> gain(b, listener) > gain(a, listener) ? b : a);
    }
    Map<Integer, Told> now = new LinkedHashMap<>();
    for (Emission loop : loudestOnTile.values()) {
      int x = loop.x() - listener.x();
      int y = loop.y() - listener.y();
      now.put(loop.tag(), new Told(x, y, loop.volume(), loop.range(), loop.name()));
    }
    for (int tag : told.keySet()) {
      if (!now.containsKey(tag)) {
        out.add(SoundLoop.end(tag));
      }
    }
    now.forEach(
        (tag, loop) -> {
          if (!loop.equals(told.get(tag))) {
            out.add(SoundLoop.of(loop.x, loop.y, tag, loop.volume, loop.range, loop.name));
          }
        });
    told = now;
  }

  private static double gain(Emission loop, Spot listener) {
    return Tiles.gain(
        loop.volume(), loop.range(), loop.x() - listener.x(), loop.y() - listener.y());
  }
}
