package dev.earshot.internal.control.engine;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;

/** The commands that change the world that sounds play in. The voices that depend on it follow. */
public sealed interface WorldCommand extends Command {
  /** {@code right} and {@code forward} are the listener's axes, of unit length. */
  record MoveListener(Point listener, Point right, Point forward) implements WorldCommand {
    public MoveListener(Listener to) {
      this(to.position(), to.right(), to.forward());
    }

    @Override
    public boolean applyTo(Engine engine) {
      if (!listener.isUsable() || !right.isUsable()) {
        engine.warnings().notFinite("listener");
        return false;
      }
      Listener before = engine.acoustics.listener;
      Listener next = new Listener(listener, right, forward);
      if (next.equals(before)) {
        return false;
      }
      engine.acoustics.listener = next;
      engine.voices.followListener();
      engine.voices.listenerMoved(
          before.distanceTo(listener.x(), listener.y(), listener.z(), true));
      return true;
    }
  }

  record SetListenerVelocity(Point listenerVelocity) implements WorldCommand {
    @Override
    public boolean applyTo(Engine engine) {
      if (!listenerVelocity.isUsable()) {
        engine.warnings().notFinite("velocity");
        return false;
      }
      engine.acoustics.listenerVelocity = listenerVelocity;
      engine.voices.followListener();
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
          || !engine.acoustics.setParameter(param, value)) {
        return false;
      }
      engine.voices.followParameter(param);
      engine.routing.followParameter(param);
      return true;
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
      engine.voices.followListener();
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
