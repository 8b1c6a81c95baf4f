package dev.earshot.internal.diff;

import dev.earshot.Audio;
import dev.earshot.AudioBuilder;
import dev.earshot.DistanceMode;
import dev.earshot.Environment;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.diff.Signal.Kind;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.planning.bank.Origin;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.RoomSpec;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.internal.rendering.dsp.Block;
import dev.earshot.score.On;
import dev.earshot.score.Scores;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Plays each thing in a bank alone, for a comparison that has no scene. Sounds and scores go
 * through plain buses in the open air, and each bus and room is given a burst of noise, so that a
 * change is pinned on the one thing that has it.
 */
public final class Solo {
  public static final int RATE = 48_000;

  private static final int SEEDS = 3;
  private static final double LOOP_SECONDS = 3;
  private static final double TAIL_SECONDS = 3;
  private static final double FADE_SECONDS = 0.05;

  /** One seed is enough for a sound that lasts this long. Music is heard for no longer. */
  private static final double LONG_SECONDS = 10;

  private static final Play FAR = Play.at(12, 0, -16);
  private static final double FAR_METRES = 20;

  private static final String PROBE = "earshot:probe";
  private static final SoundBank PROBE_BANK =
      SoundBank.parse(
          """
          {"sounds": [{"id": "earshot:probe", "bus": "master", "layers": [
            {"duration": 0.3, "gain": 0.25, "source": {"kind": "noise"},
             "envelope": [[0, 1, "set"], ["1d", 0, "linear"]]},
            {"duration": 0.3, "gain": 1, "source": {"kind": "noise", "offset": "random"},
             "filters": [{"type": "lowpass", "frequency": 300}],
             "envelope": [[0, 1, "set"], ["1d", 0, "linear"]]}]}]}
          """);

  /** What is sounding: for how many seconds it is let play, and what then ends it. */
  private record Act(double seconds, Runnable stop) {}

  private final Bank bank;
  private final String mix;
  private final Map<String, Double> params;
  private final Survey survey;
  private final SoundBank plain;

  /** A parameter with no value here takes 1, 0.5 and 0.25 in turn. */
  public Solo(SoundBank bank, String mix, Map<String, Double> params, Survey survey) {
    this.bank = Internals.bank(bank);
    this.mix = mix;
    this.params = params;
    this.survey = survey;
    plain = staged(bus -> true, FloorPlan.EMPTY);
  }

  /** Plays what is wanted, and has the survey take the rest of the bank as it is written. */
  public void play(Predicate<Signal> wanted) {
    for (String id : bank.ids()) {
      if (wanted.test(new Signal(Kind.SOUND, id))) {
        playSound(Objects.requireNonNull(bank.find(id)));
      }
    }
    for (Score score : bank.scores().values()) {
      if (wanted.test(new Signal(Kind.SCORE, score.id()))) {
        playScore(score);
      }
    }
    bank.floorPlan()
        .rooms()
        .forEach(
            (name, room) -> {
              if (wanted.test(new Signal(Kind.ROOM, name))) {
                probeRoom(name, room);
              }
            });
    Bank all = Shipped.builtIn().with(bank);
    for (String bus : all.buses().keySet()) {
      if (wanted.test(new Signal(Kind.BUS, bus))) {
        probeBus(bus, all.buses());
      }
    }
    survey.define(Definitions.beyondSolos(all, mix));
  }

  /**
   * The bank with the probe, with some buses leaving their sound as it is, and with these rooms.
   */
  private SoundBank staged(Predicate<String> isPlain, FloorPlan rooms) {
    Map<String, BusSpec> buses = new LinkedHashMap<>(bank.buses());
    buses.replaceAll(
        (name, bus) -> isPlain.test(name) ? new BusSpec(bus.parent(), bus.priority()) : bus);
    Bank staged =
        new Bank(
            bank.id(),
            bank.sounds(),
            bank.samples(),
            bank.aliases(),
            bank.borrowed(),
            bank.groups(),
            buses,
            bank.curves(),
            bank.mixes(),
            Map.of(),
            bank.scores(),
            Map.of(),
            rooms,
            Origin.NONE);
    return Internals.soundBank(staged).with(PROBE_BANK);
  }

  private void playSound(Sound sound) {
    Set<String> names = parameters(sound);
    for (Kind kind : List.of(Kind.SOUND, Kind.FAR_SOUND)) {
      boolean far = kind == Kind.FAR_SOUND;
      Takes takes = new Takes(sound, bank, far ? FAR_METRES : 0);
      double seconds = 0;
      for (int seed = 1; seed <= Takes.MOST_SEEDS; seed++) {
        // Indoors, a sample has other tails.
        Play options =
            (far ? FAR : Play.defaults())
                .environment(seed % 2 == 0 ? Environment.INDOOR : Environment.OUTDOOR);
        boolean usual = seed <= (far ? 1 : SEEDS) && seconds < LONG_SECONDS;
        if (takes.drawsNew(seed, options, values(names, seed)) || usual) {
          seconds =
              render(
                  new Signal(kind, sound.id()),
                  Audio.builder().bank(plain),
                  seed,
                  names,
                  audio -> act(audio.play(sound.id(), options), far));
        }
      }
    }
  }

  /** A recorded loop is heard for a whole lap. */
  private static Act act(Voice voice, boolean far) {
    double length = voice.length().orElse(0);
    double seconds = length > 0 ? 2 * length + 1 : LOOP_SECONDS;
    if (Internals.result(voice) instanceof VoiceControl control) {
      seconds = control.loops() ? Math.max(LOOP_SECONDS, length) : seconds;
      seconds = control.isSequence() ? LONG_SECONDS : seconds;
    }
    return new Act(far ? Math.min(seconds, LONG_SECONDS) : seconds, () -> voice.stop(FADE_SECONDS));
  }

  private void playScore(Score score) {
    Set<String> names = parametersIn(score);
    for (Score.Stem stem : score.stems()) {
      Sound sound = bank.find(stem.sound());
      names.addAll(sound == null ? Set.of() : parameters(sound));
    }
    for (int seed = 1; seed <= (names.isEmpty() ? 1 : SEEDS); seed++) {
      render(
          new Signal(Kind.SCORE, score.id()),
          Audio.builder().bank(plain),
          seed,
          names,
          audio -> {
            Scores.of(audio).start(score.id());
            return new Act(
                LONG_SECONDS, () -> Scores.of(audio).stop(score.bus(), FADE_SECONDS, On.NOW));
          });
    }
  }

  /** The room alone, with the listener and the probe in the middle of it. */
  private void probeRoom(String name, RoomSpec room) {
    RoomSpec bare = new RoomSpec(room.boxes(), room.reverb(), 0, room.indoor(), null, null);
    SoundBank staged = staged(bus -> true, new FloorPlan(Map.of(name, bare), Map.of()));
    Point low = room.boxes().isEmpty() ? Point.ORIGIN : room.boxes().get(0).low();
    Point high = room.boxes().isEmpty() ? Point.ORIGIN : room.boxes().get(0).high();
    float x = (float) ((low.x() + high.x()) / 2);
    float y = (float) ((low.y() + high.y()) / 2);
    float z = (float) ((low.z() + high.z()) / 2);
    render(
        new Signal(Kind.ROOM, name),
        Audio.builder()
            .bank(staged)
            .distanceMode(room.isFlat() ? DistanceMode.XY : DistanceMode.GROUND),
        1,
        Set.of(),
        audio -> {
          audio.listener(x, y, z, 0);
          return probe(audio, Play.at(x, y, z));
        });
  }

  private void probeBus(String name, Map<String, BusSpec> buses) {
    SoundBank staged =
        staged(bus -> !bus.equals(name) && BusSpec.isUnder(buses, name, bus), FloorPlan.EMPTY);
    Set<String> names = parametersIn(buses.get(name));
    for (int seed = 1; seed <= (names.isEmpty() ? 1 : SEEDS); seed++) {
      render(
          new Signal(Kind.BUS, name),
          Audio.builder().bank(staged),
          seed,
          names,
          audio -> probe(audio, Play.defaults().bus(name)));
    }
  }

  private static Act probe(Audio audio, Play options) {
    audio.play(PROBE, options);
    return new Act(LONG_SECONDS, () -> {});
  }

  /** Those that the game gives, and not those that the sound draws. */
  private Set<String> parameters(Sound sound) {
    Set<String> names = Parameters.names(sound, bank);
    Parameters.family(sound, bank)
        .forEach(
            member -> Parameters.variables(member).forEach(drawn -> names.remove(drawn.name())));
    return names;
  }

  private static Set<String> parametersIn(@Nullable Object part) {
    return Parameters.liveRanges(part)
        .map(Range.Live::param)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private Map<String, Double> values(Set<String> names, int seed) {
    double inTurn = 1.0 / (1 << (seed - 1) % SEEDS);
    return names.stream()
        .collect(Collectors.toMap(name -> name, name -> params.getOrDefault(name, inTurn)));
  }

  /** On a new engine; gives the seconds for which it sounded. */
  private double render(
      Signal signal, AudioBuilder engine, int seed, Set<String> names, Function<Audio, Act> start) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    try (Audio audio = engine.mix(mix).seed(seed).output(out).open()) {
      audio.onEvent(event -> survey.count(signal, event));
      values(names, seed).forEach(audio::param);
      Act act = start.apply(audio);
      float[] samples = new float[2 * Block.FRAMES];
      float[][] block = new float[2][Block.FRAMES];
      boolean stopped = false;
      while (!audio.isIdle() && audio.time() < act.seconds + TAIL_SECONDS) {
        if (audio.time() >= act.seconds && !stopped) {
          act.stop.run();
          stopped = true;
        }
        double time = audio.time();
        out.render(samples);
        for (int i = 0; i < samples.length; i++) {
          block[i % 2][i / 2] = samples[i];
        }
        survey.take(signal, block, time);
      }
      audio.update();
      survey.of(signal).finish();
      return audio.time();
    }
  }
}
