package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Point;
import org.jspecify.annotations.Nullable;

/**
 * What every play goes through before and after its {@link Admission}: the occlusion callback, the
 * transaction and the log. Safe from any thread.
 */
final class Plays {
  private final Engine engine;
  private final @Nullable OcclusionProbe probe;

  Plays(Engine engine, @Nullable OcclusionProbe probe) {
    this.engine = engine;
    this.probe = probe;
  }

  /** {@code given} plays in place of the id's sound. */
  PlayResult play(String id, @Nullable Sound given, PlayOptions options, PlayRules rules) {
    double occlusion = occlusionAtStart(id, given, options, rules);
    boolean probed = !Double.isNaN(occlusion);
    try (Transaction t = engine.transaction()) {
      if (!prepare(options)) {
        return engine.events.refused(id, Reason.CLOSED);
      }
      PlayOptions asked = probed ? options.with(PlayOption.OCCLUSION, occlusion) : options;
      engine.events.playingAt(asked.position());
      PlayResult result = engine.admission.play(id, find(id, given), asked, rules, probed);
      engine.events.playingAt(null);
      if (engine.log().isOn()) {
        Sound outside =
            given instanceof Sample && !given.equals(engine.bank().find(id)) ? given : null;
        record(new VoiceCommand.Play(String.valueOf(id), asked, rules, outside), result);
      }
      return result;
    } catch (OutOfMemoryError e) {
      throw engine.log().brokenBy(e);
    }
  }

  PlayResult playPcm(String id, @Nullable PcmSpec spec, PlayOptions options) {
    try (Transaction t = engine.transaction()) {
      if (!prepare(options) || spec == null) {
        return engine.events.refused(id, engine.closed ? Reason.CLOSED : Reason.PARAMETER);
      }
      PlayResult result = new PinnedPlays(engine).playPcm(id, spec, options);
      record(new VoiceCommand.PlayPcm(id, spec, options), result);
      return result;
    } catch (OutOfMemoryError e) {
      throw engine.log().brokenBy(e);
    }
  }

  /** Sets up what a sound is to be heard through, and says whether the engine is open. */
  private boolean prepare(PlayOptions options) {
    if (options.ignored() != null) {
      engine.warnings().notFinite(options.ignored());
    }
    if (!engine.closed) {
      engine.routing.awaitFiles();
      engine.ambience.follow();
    }
    return !engine.closed;
  }

  private @Nullable Sound find(String id, @Nullable Sound given) {
    return given != null ? given : engine.catalog.find(id);
  }

  private void record(Command play, PlayResult result) {
    engine.log().add(play, result instanceof VoiceControl voice ? voice : null);
  }

  /** Asks the game, outside any transaction, unless the play would be refused anyway. */
  private double occlusionAtStart(
      String id, @Nullable Sound given, PlayOptions options, PlayRules rules) {
    Point source = options.position();
    if (probe == null || source == null || !Double.isNaN(options.get(PlayOption.OCCLUSION))) {
      return Double.NaN;
    }
    OcclusionProbe.Ray ray;
    try (Transaction t = engine.transaction()) {
      if (engine.closed || !engine.admission.wouldPass(find(id, given), options, rules)) {
        return Double.NaN;
      }
      Acoustics acoustics = engine.acoustics;
      ray = acoustics.ray(source.x(), source.y(), source.z(), acoustics.toEngine(options.line()));
    }
    return probe.ask(ray, engine.warnings());
  }
}
