package dev.earshot.internal.engine;

import dev.earshot.internal.plan.Request;
import dev.earshot.internal.recipe.Sample;
import dev.earshot.internal.recipe.Sound;
import dev.earshot.internal.spatial.Point;
import dev.earshot.internal.text.Warnings;
import dev.earshot.internal.voice.Reason;
import org.jspecify.annotations.Nullable;

/** The way in for a play: it asks the game for the occlusion, takes a turn and logs the call. */
final class Plays {
  private final Admission admission;
  private final Catalog catalog;
  private final Voices voices;
  private final @Nullable OcclusionProbe probe;
  private final Turn turn;
  private final Warnings warnings;
  private boolean closed;

  Plays(Admission admission, Catalog catalog, Voices voices, @Nullable OcclusionProbe probe) {
    this.admission = admission;
    this.catalog = catalog;
    this.voices = voices;
    this.probe = probe;
    turn = voices.turn;
    warnings = voices.warnings;
  }

  Outcome play(String id, @Nullable Sound given, Request request, PlayRules rules) {
    if (request.ignored() != null) {
      warnings.notFinite(request.ignored());
    }
    double occlusion = occlusionAtStart(id, given, request, rules);
    boolean probed = !Double.isNaN(occlusion);
    try (Turn t = turn.begin()) {
      if (closed) {
        return admission.refuse(id, Reason.CLOSED);
      }
      Request asked = probed ? request.withOcclusion(occlusion) : request;
      Outcome outcome = admission.play(id, find(id, given), asked, rules, probed);
      if (turn.log.isOn()) {
        boolean outside = given instanceof Sample && !given.equals(catalog.bank().find(id));
        turn.log.addAll(
            "play",
            String.valueOf(id),
            "as",
            outcome instanceof Handle ? outcome : null,
            "options",
            asked,
            "rules",
            rules,
            "outside",
            outside ? given : null);
      }
      return outcome;
    }
  }

  /** Within a turn, so that a play and a change of banks have one order. */
  private @Nullable Sound find(String id, @Nullable Sound given) {
    return given != null ? given : catalog.find(id);
  }

  private double occlusionAtStart(
      String id, @Nullable Sound given, Request request, PlayRules rules) {
    Point source = request.position();
    if (probe == null || source == null || !Double.isNaN(request.occlusion())) {
      return Double.NaN;
    }
    Point listener;
    try (Turn t = turn.begin()) {
      if (closed || !admission.wouldPass(find(id, given), request, rules)) {
        return Double.NaN;
      }
      listener = voices.stage.listener.position();
    }
    return probe.ask(listener, source, warnings);
  }

  /** Refuses all later plays, and says whether it was open. Call within a turn. */
  boolean close() {
    boolean wasOpen = !closed;
    closed = true;
    return wasOpen;
  }
}
