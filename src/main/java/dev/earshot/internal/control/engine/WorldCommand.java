package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.propagation.Ears;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The commands that change the world that sounds play in. The voices that depend on it follow. */
public sealed interface WorldCommand extends Command {
  /**
   * The positions are in the game's coordinates, and {@code right} and {@code forward} are axes as
   * {@link Listener} has them.
   *
   * @param distanceFrom where distances count from, if not from the listener's own position
   */
  record MoveListener(
      Point listener,
      Point right,
      Point forward,
      @Nullable Point distanceFrom,
      @Nullable Integer index)
      implements WorldCommand {
    public MoveListener(Listener to, @Nullable Point distanceFrom, int index) {
      this(
          to.position(),
          to.right(),
          to.forward(),
          distanceFrom,
          index == 0 ? null : (Integer) index);
    }

    public MoveListener(Listener to) {
      this(to, null, 0);
    }

    @Override
    public boolean applyTo(Engine engine) {
      Point from = Objects.requireNonNullElse(distanceFrom, listener);
      if (!listener.isUsable() || !right.isUsable() || !forward.isUsable() || !from.isUsable()) {
        engine.warnings().notFinite("listener");
        return false;
      }
      Acoustics acoustics = engine.acoustics;
      int which = Objects.requireNonNullElse(index, 0);
      Ears ears = acoustics.propagation.listener(which);
      Listener before = ears == null ? Listener.AT_ORIGIN : ears.pose();
      Listener next =
          acoustics.metric.toEngine(new Listener(listener, right, forward)).after(before);
      Point body = acoustics.metric.toEngine(from);
      if (ears != null && next.equals(before) && body.equals(ears.body())) {
        return false;
      }
      double walked = ears == null ? Double.MAX_VALUE : ears.body().distanceTo(body);
      acoustics.propagation.move(which, next, body);
      engine.voices.updates.followListener();
      engine.voices.updates.listenerMoved(walked);
      return true;
    }

    @Override
    public void followUp(Engine engine) {
      engine.ambience.follow();
    }
  }

  /** Takes away a listener other than the first. */
  record RemoveListener(int removeListener) implements WorldCommand {
    @Override
    public boolean applyTo(Engine engine) {
      if (removeListener == 0 || engine.acoustics.propagation.listener(removeListener) == null) {
        return false;
      }
      engine.acoustics.propagation.remove(removeListener);
      engine.acoustics.listenerVelocities[removeListener] = Point.ORIGIN;
      engine.voices.updates.followListener();
      engine.voices.updates.listenerMoved(Double.MAX_VALUE);
      return true;
    }

    @Override
    public void followUp(Engine engine) {
      engine.ambience.follow();
    }
  }

  record SetListenerVelocity(Point listenerVelocity, @Nullable Integer index)
      implements WorldCommand {
    public SetListenerVelocity {
      index = index == null || index == 0 ? null : index;
    }

    @Override
    public boolean applyTo(Engine engine) {
      if (!listenerVelocity.isUsable()) {
        engine.warnings().notFinite("velocity");
        return false;
      }
      engine.acoustics.listenerVelocities[Objects.requireNonNullElse(index, 0)] =
          engine.acoustics.metric.toEngine(listenerVelocity);
      engine.voices.updates.followListener();
      return true;
    }
  }

  record SetParameter(String param, double value) implements WorldCommand {
    public SetParameter {
      param = String.valueOf(param);
      value = Bounds.ANY.admit(value);
    }

    @Override
    public boolean applyTo(Engine engine) {
      if (!engine.warnings().finite("parameter", value)
          || (engine.profiler != null && engine.profiler.parameters.keepsAside(param, value))
          || !engine.acoustics.setParameter(param, value)) {
        return false;
      }
      follow(engine, param, value);
      return true;
    }

    private static void follow(Engine engine, String param, double value) {
      engine.voices.updates.followParameter(param);
      engine.routing.followParameter(param);
      if (engine.acoustics.propagation.follow(param, value)) {
        engine.voices.updates.followListener();
        engine.voices.updates.listenerMoved(0);
      }
    }

    @Override
    public void followUp(Engine engine) {
      engine.routing.findTurnedOff();
    }
  }

  /** Leaves a parameter as it was before anything set it. */
  record UnsetParameter(String unsetParam) implements WorldCommand {
    @Override
    public boolean applyTo(Engine engine) {
      boolean wasSet = engine.acoustics.unsetParameter(unsetParam);
      if (wasSet) {
        SetParameter.follow(engine, unsetParam, Double.NaN);
      }
      return wasSet;
    }

    @Override
    public void followUp(Engine engine) {
      engine.routing.findTurnedOff();
    }
  }

  record SetDoppler(double doppler) implements WorldCommand {
    public SetDoppler {
      doppler = Bounds.GAIN.admit(doppler);
    }

    @Override
    public boolean applyTo(Engine engine) {
      if (!engine.warnings().finite("Doppler factor", doppler)) {
        return false;
      }
      engine.acoustics.doppler = doppler;
      engine.voices.updates.followListener();
      return true;
    }
  }

  record SetTravelDelay(boolean travelDelay) implements WorldCommand {
    @Override
    public boolean applyTo(Engine engine) {
      engine.acoustics.travelDelay = travelDelay;
      return true;
    }
  }

  /** The environment is {@code indoor} or {@code outdoor}. */
  record SetEnvironment(String environment) implements WorldCommand {
    public static SetEnvironment of(boolean indoor) {
      return new SetEnvironment(indoor ? "indoor" : "outdoor");
    }

    @Override
    public boolean applyTo(Engine engine) {
      engine.acoustics.indoor = environment.equals("indoor");
      return true;
    }
  }
}
