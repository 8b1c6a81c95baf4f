package dev.earshot.internal.scene;

import dev.earshot.Bus;
import dev.earshot.Environment;
import dev.earshot.SoundBank;
import dev.earshot.internal.bridge.Bridge;
import dev.earshot.internal.json.Fields;
import dev.earshot.internal.json.Node;
import dev.earshot.internal.mixer.MixBus;
import dev.earshot.internal.recipe.Bounds;
import dev.earshot.internal.spatial.Listener;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.text.Names;
import java.util.function.Consumer;

/** The steps that act on the whole engine, or on a bus. */
final class EngineSteps {
  private static final Point AHEAD = new Point(0, 0, -1);
  private static final Point UP = new Point(0, 1, 0);

  private EngineSteps() {}

  static Consumer<Cast> bus(Fields fields, Script script) {
    String name = fields.get("bus").name();
    Double volume = fields.get("volume").optionalNumber(Bounds.GAIN);
    double fade = fields.get("fade").number(Bounds.SECONDS, MixBus.GLIDE_SECONDS);
    boolean muted = fields.get("mute").flag(false);
    boolean paused = fields.get("pause").flag(false);
    boolean mutes = fields.has("mute");
    boolean pauses = fields.has("pause");
    if (fields.has("fade") || !(mutes || pauses)) {
      fields.required("volume");
    }
    return cast -> {
      Bus bus = cast.audio().bus(name);
      if (volume != null) {
        bus.fade(volume, fade);
      }
      if (mutes) {
        bus.mute(muted);
      }
      if (pauses) {
        bus.pause(paused);
      }
    };
  }

  static Consumer<Cast> listener(Fields fields, Script script) {
    Point at = PlayFields.point(fields.get("listener"), Point.ORIGIN);
    boolean looks = fields.has("forward") || fields.has("up");
    if (looks && fields.has("yaw")) {
      fields.get("yaw").error("give either yaw, or forward and up");
    }
    Listener listener =
        looks
            ? Listener.looking(
                at,
                PlayFields.point(fields.get("forward"), AHEAD),
                PlayFields.point(fields.get("up"), UP))
            : Listener.facing(at, fields.get("yaw").number(Bounds.ANY, 0));
    if (!listener.right().isUsable()) {
      fields.get("forward").error("forward and up must not be zero or parallel");
    }
    Point velocity =
        fields.has("velocity") ? PlayFields.point(fields.get("velocity"), Point.ORIGIN) : null;
    return cast -> {
      cast.engine().stage().moveListener(listener);
      if (velocity != null) {
        cast.engine().stage().setListenerVelocity(velocity);
      }
    };
  }

  static Consumer<Cast> snapshot(Fields fields, Script script) {
    String name = fields.get("snapshot").name();
    double weight = fields.get("weight").number(Bounds.SHARE, 1);
    double fade = fields.get("fade").number(Bounds.SECONDS, 0);
    return cast -> cast.audio().snapshot(name, weight, fade);
  }

  static Consumer<Cast> doppler(Fields fields, Script script) {
    double factor = fields.get("doppler").number(Bounds.GAIN, 0);
    return cast -> cast.audio().doppler(factor);
  }

  static Consumer<Cast> travelDelay(Fields fields, Script script) {
    boolean on = fields.get("travelDelay").flag(false);
    return cast -> cast.audio().travelDelay(on);
  }

  static Consumer<Cast> param(Fields fields, Script script) {
    String name = fields.get("param").name();
    double value = fields.required("value").number(Bounds.ANY, 0);
    return cast -> cast.audio().param(name, value);
  }

  static Consumer<Cast> environment(Fields fields, Script script) {
    Environment environment = fields.get("environment").keyword(Environment.OUTDOOR);
    return cast -> cast.audio().environment(environment);
  }

  static Consumer<Cast> pause(Fields fields, Script script) {
    Node node = fields.get("pause");
    if (node.isText() && script.voices.contains(node.name())) {
      node.error(
          "to pause one voice, write \"set\": " + Names.quote(node.name()) + ", \"pause\": true");
      return cast -> {};
    }
    boolean paused = node.flag(true);
    return cast -> cast.audio().pause(paused);
  }

  static Consumer<Cast> hide(Fields fields, Script script) {
    boolean hidden = fields.get("hide").flag(true);
    return cast -> cast.audio().hide(hidden);
  }

  static Consumer<Cast> stopAll(Fields fields, Script script) {
    requireTrue(fields.get("stopAll"));
    double fade = fields.get("fade").number(Bounds.SECONDS, 0);
    return cast -> cast.audio().stopAll(fade);
  }

  static Consumer<Cast> addBank(Fields fields, Script script) {
    Node name = fields.get("addBank");
    BankFile bank = SceneHeader.loadBank(name, script.folder, script.banks).orElse(null);
    if (bank == null) {
      return cast -> {};
    }
    script.banks.add(bank);
    script.added.put(name.name(), bank);
    return cast -> cast.audio().addBank(Bridge.facade(bank.own(), SoundBank.class));
  }

  static Consumer<Cast> removeBank(Fields fields, Script script) {
    BankFile bank =
        script.added.get(fields.get("removeBank").reference("added bank", script.added.keySet()));
    if (bank == null) {
      return cast -> {};
    }
    return cast -> cast.audio().removeBank(Bridge.facade(bank.own(), SoundBank.class));
  }

  /** The reader of the scene takes the time; there is nothing to call. */
  static Consumer<Cast> end(Fields fields, Script script) {
    requireTrue(fields.get("end"));
    return cast -> {};
  }

  static void requireTrue(Node node) {
    if (!node.isBoolean() || !node.flag(false)) {
      node.expected("true");
    }
  }
}
