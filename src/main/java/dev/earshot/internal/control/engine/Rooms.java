package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.propagation.Level;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;

/** Keeps the level as the banks have it. Calls are made within a transaction. */
final class Rooms {
  private final Acoustics acoustics;
  private final RoomReverbs reverbs;
  private final VoiceManager voices;
  private final Warnings warnings;

  Rooms(Acoustics acoustics, RoomReverbs reverbs, VoiceManager voices, Warnings warnings) {
    this.acoustics = acoustics;
    this.reverbs = reverbs;
    this.voices = voices;
    this.warnings = warnings;
  }

  void define(FloorPlan plan) {
    if (!plan.equals(acoustics.propagation.level().plan())) {
      plan.rooms().forEach(this::check);
      acoustics.propagation.use(new Level(plan, acoustics.metric, acoustics::parameter));
      reverbs.followLevel();
      voices.updates.followListener();
      voices.updates.listenerMoved(0);
    }
  }

  private void check(String name, RoomSpec room) {
    if (room.isFlat() && acoustics.metric.mode() != Metric.Mode.XY) {
      warnings.once(
          "room",
          "The room "
              + Names.quote(name)
              + " has corners of two numbers, which are x and y of a 2D game; in this engine's distance mode, write [x, y, z]");
    }
  }
}
