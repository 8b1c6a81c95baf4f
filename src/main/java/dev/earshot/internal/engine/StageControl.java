package dev.earshot.internal.engine;

import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.spatial.Listener;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.text.Warnings;
import java.util.List;

/** The callers' side of the stage. The voices that depend on a value follow it. */
public final class StageControl {
  private final Stage stage;
  private final Voices voices;
  private final Turn turn;
  private final Warnings warnings;

  StageControl(Stage stage, Voices voices, Turn turn, Warnings warnings) {
    this.stage = stage;
    this.voices = voices;
    this.turn = turn;
    this.warnings = warnings;
  }

  public void moveListener(Listener listener) {
    if (!listener.position().isUsable() || !listener.right().isUsable()) {
      warnings.notFinite("listener");
      return;
    }
    try (Turn t = turn.begin()) {
      if (!listener.equals(stage.listener)) {
        Point to = listener.position();
        double metres = stage.listener.distanceTo(to.x(), to.y(), to.z(), true);
        stage.listener = listener;
        turn.log.add("listener", listener);
        steerAll();
        voices.loops.listenerMoved(metres);
      }
    }
  }

  public void setParameter(String name, double value) {
    try (Turn t = turn.begin()) {
      if (warnings.finite("parameter", value)
          && stage.setParameter(name, Bounds.ANY.clamp(value))) {
        steerFollowers(voices.loops.real(), name);
        steerFollowers(voices.fading(), name);
        turn.log.add("param", String.valueOf(name), "value", Bounds.ANY.clamp(value));
      }
    }
  }

  public void setListenerVelocity(Point velocity) {
    if (!velocity.isUsable()) {
      warnings.notFinite("velocity");
      return;
    }
    try (Turn t = turn.begin()) {
      stage.listenerVelocity = velocity;
      turn.log.add("listenerVelocity", velocity);
      steerAll();
    }
  }

  public void setDoppler(double factor) {
    try (Turn t = turn.begin()) {
      if (warnings.finite("Doppler factor", factor)) {
        stage.doppler = Bounds.GAIN.clamp(factor);
        if (turn.log.isOn()) {
          turn.log.add("doppler", stage.doppler);
        }
        steerAll();
      }
    }
  }

  public void setTravelDelay(boolean on) {
    try (Turn t = turn.begin()) {
      stage.travelDelay = on;
      turn.log.add("travelDelay", on);
    }
  }

  public void setIndoor(boolean indoor) {
    try (Turn t = turn.begin()) {
      stage.indoor = indoor;
      turn.log.add("environment", indoor ? "indoor" : "outdoor");
    }
  }

  private void steerAll() {
    follow(voices.loops.real());
    follow(voices.oneShots.voices());
    follow(voices.fading());
  }

  private void follow(List<Handle> handles) {
    for (int i = 0; i < handles.size(); i++) {
      Handle handle = handles.get(i);
      if (handle.place.positioned) {
        handle.rescore(!handle.isVirtual());
        handle.steer(stage, turn.mailbox());
      }
    }
  }

  private void steerFollowers(List<Handle> handles, String name) {
    for (int i = 0; i < handles.size(); i++) {
      if (handles.get(i).follows(name)) {
        handles.get(i).steer(stage, turn.mailbox());
      }
    }
  }
}
