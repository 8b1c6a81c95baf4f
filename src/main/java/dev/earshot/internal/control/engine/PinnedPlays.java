package dev.earshot.internal.control.engine;

import dev.earshot.internal.control.limiter.Reason;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.PcmSpec;
import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.plan.SamplePlan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Starts pushed voices, playlists and scatterers. None could start again where it was, so each is
 * pinned. Each is planned as a sample with no takes, at full level, and steered from there. Calls
 * are made within a transaction.
 */
final class PinnedPlays {
  private final Engine engine;

  PinnedPlays(Engine engine) {
    this.engine = engine;
  }

  PlayResult playPcm(String id, PcmSpec spec, PlayOptions asked) {
    PlayOptions options = asked.with(PlayOption.LOOP, 0);
    double rate = options.get(PlayOption.RATE);
    return start(
        id,
        falloff(spec.falloff()),
        options,
        PlayRules.PINNED,
        voice -> voice.pcm = new PcmInput(engine, voice, spec, rate));
  }

  /** {@code probed} says that the options' occlusion is the callback's, and not the game's own. */
  PlayResult playSequence(
      String id, Sound.Sequence sequence, PlayOptions asked, PlayRules rules, boolean probed) {
    PlayOptions options = asked.with(PlayOption.RATE, 1);
    if (sequence instanceof ScatterSpec || Double.isNaN(asked.get(PlayOption.LOOP))) {
      options = options.with(PlayOption.LOOP, sequence.loops() ? 1 : 0);
    }
    String bus = asked.name(PlayOption.BUS);
    if (bus == null || engine.buses.findOrWarn(bus) == null) {
      options = options.with(PlayOption.BUS, sequence.bus());
    }
    PlayResult result =
        start(
            id,
            Falloff.NONE,
            options,
            rules.pin(),
            voice -> {
              voice.place.asksOcclusion |= probed;
              voice.setRate(asked.get(PlayOption.RATE));
              long seed = engine.planner.drawSeed(engine.planner.onStreamOf(id, asked));
              ClockedSequencer sequencer =
                  sequence instanceof PlaylistSpec playlist
                      ? new PlaylistSequencer(engine, voice, playlist, asked, seed)
                      : new ScatterSequencer(engine, voice, (ScatterSpec) sequence, seed);
              voice.sequencer = sequencer;
              engine.sequencers.add(sequencer);
            });
    if (result instanceof VoiceControl voice) {
      engine.events.captionOf(sequence, voice, id, voice);
    }
    return result;
  }

  private PlayResult start(
      String id,
      Falloff falloff,
      PlayOptions asked,
      PlayRules rules,
      Consumer<VoiceControl> setUp) {
    Transaction transaction = engine.transaction;
    if (transaction.queue().isCrowded()) {
      return engine.events.refused(id, Reason.STALLED);
    }
    PlayOptions options = asked.with(PlayOption.FROM, 0);
    Plan plan = SamplePlan.pushed(Sample.pushed(id, falloff), options.get(PlayOption.RATE));
    long delay = transaction.frames(options.get(PlayOption.DELAY));
    VoiceControl voice = new VoiceControl(engine, id, plan, options, 1, rules, List.of(), delay);
    setUp.accept(voice);
    engine.voices.start(voice, transaction.now() + delay);
    return voice;
  }

  private Falloff falloff(@Nullable String name) {
    Map<String, Falloff> curves = new LinkedHashMap<>(engine.bank().curves());
    curves.putIfAbsent("none", Falloff.NONE);
    if (name != null && !curves.containsKey(name)) {
      engine.warnings().unknown("curve", name, curves::keySet);
    }
    return curves.getOrDefault(name, Falloff.INVERSE);
  }
}
