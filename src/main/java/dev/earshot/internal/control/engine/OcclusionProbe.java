package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.plan.SynthPlan;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.text.Warnings;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Asks the game what lies between the listener and a sound. It never asks within a transaction. */
public final class OcclusionProbe {
  /** A shorter one-shot is over before a new answer would matter. */
  private static final double LONG_SECONDS = 0.5;

  /** From the listener who hears a sound best to the sound. */
  record Ray(Point listener, Point source) {}

  private final ToDoubleBiFunction<Vector3fc, Vector3fc> callback;
  private final int callsPerUpdate;
  private int nextSounding;
  private int nextVirtual;

  public OcclusionProbe(ToDoubleBiFunction<Vector3fc, Vector3fc> callback, int callsPerUpdate) {
    this.callback = callback;
    this.callsPerUpdate = callsPerUpdate;
  }

  /** From 0 to 1, or NaN if the callback failed. */
  double ask(Ray ray, Warnings warnings) {
    try {
      double answer = callback.applyAsDouble(vector(ray.listener), vector(ray.source));
      return warnings.finite("occlusion", answer) ? answer : Double.NaN;
    } catch (Exception e) {
      warnings.callbackFailed("The occlusion callback", e);
      return Double.NaN;
    }
  }

  private static Vector3fc vector(Point point) {
    return new Vector3f((float) point.x(), (float) point.y(), (float) point.z());
  }

  /** Asks again for the next few long voices in transaction. */
  void update(Engine engine) {
    Map<VoiceControl, Ray> rays = new LinkedHashMap<>();
    try (Transaction t = engine.transaction()) {
      Set<VoiceControl> due = new LinkedHashSet<>();
      choose(engine.voices, due);
      due.forEach(voice -> rays.put(voice, voice.place.ray()));
    }
    rays.forEach(
        (voice, ray) -> {
          double answer = ask(ray, engine.warnings());
          if (!Double.isNaN(answer)) {
            apply(engine, voice, answer);
          }
        });
  }

  /** The callback's answer never overrides the game's own value. */
  private static void apply(Engine engine, VoiceControl voice, double answer) {
    try (Transaction t = engine.transaction()) {
      if (voice.place.asksOcclusion) {
        voice.steer(VoiceProperty.OCCLUSION, answer);
        voice.place.asksOcclusion = true;
      }
    }
  }

  private void choose(VoiceManager voices, Set<VoiceControl> due) {
    List<VoiceControl> loops = voices.pools.realLoops();
    List<VoiceControl> oneShots = voices.pools.oneShots();
    List<VoiceControl> virtual = voices.pools.virtualLoops();
    int sounding = loops.size() + oneShots.size();
    // The virtual loops share one place in the round: only a wall that has gone can bring one back.
    for (int seen = 0; seen <= sounding && due.size() < callsPerUpdate; seen++) {
      nextSounding = (nextSounding + 1) % (sounding + 1);
      if (nextSounding == sounding) {
        chooseVirtual(virtual, due);
      } else {
        int at = nextSounding;
        consider(at < loops.size() ? loops.get(at) : oneShots.get(at - loops.size()), due);
      }
    }
  }

  private void chooseVirtual(List<VoiceControl> virtual, Set<VoiceControl> due) {
    for (int seen = 0; seen < virtual.size(); seen++) {
      nextVirtual = (nextVirtual + 1) % virtual.size();
      VoiceControl loop = virtual.get(nextVirtual);
      if (loop.place.occlusion > 0 && consider(loop, due)) {
        return;
      }
    }
  }

  private static boolean consider(VoiceControl voice, Set<VoiceControl> due) {
    Placement place = voice.place;
    boolean brief = voice.plan() instanceof SynthPlan plan && plan.length() < LONG_SECONDS;
    if (!place.positioned || !place.asksOcclusion || brief) {
      return false;
    }
    due.add(voice);
    return true;
  }
}
