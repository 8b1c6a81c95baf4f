package dev.earshot;

import dev.earshot.android.AndroidOutput;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.EngineSetup;
import dev.earshot.internal.control.engine.OcclusionProbe;
import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.record.Recorder;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.spatial.Metric;
import dev.earshot.internal.platform.Platform;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Effect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Sets up an engine. A wrong value throws {@link IllegalArgumentException}, here or on opening. */
public final class AudioBuilder {
  private static final int DEFAULT_OCCLUSION_CALLS = 8;

  private final List<Bank> banks = new ArrayList<>();
  private final Map<String, Supplier<? extends Effect>> effects = new HashMap<>();
  private String mix = EngineSetup.DEFAULT_MIX;
  private long seed = 1;
  private int maxVoices = EngineSetup.DEFAULT_CAP;
  private int maxLoops = EngineSetup.DEFAULT_CAP;
  private Metric metric = Metric.DEFAULT;
  private @Nullable String fallback;
  private @Nullable Occlusion occlusion;
  private int occlusionCalls = DEFAULT_OCCLUSION_CALLS;
  private @Nullable AudioOutput output;
  private @Nullable Path scene;
  private @Nullable Long memoryBudget;

  AudioBuilder() {}

  /**
   * Adds a bank, whose ids replace those of earlier ones. With none, the shipped banks are used.
   */
  public AudioBuilder bank(SoundBank bank) {
    banks.add(bank.bank);
    return this;
  }

  /**
   * The mix profile: {@code art_scene} (the default), {@code game}, {@code unity}, {@code dry} or a
   * bank's own.
   */
  public AudioBuilder mix(String profile) {
    mix = profile;
    return this;
  }

  /** Seeds the engine's stream, its channels and its noise; 1 by default. */
  public AudioBuilder seed(long value) {
    seed = value;
    return this;
  }

  /** The most one-shots at once; 32 by default. */
  public AudioBuilder maxVoices(int count) {
    maxVoices = atLeastOne("maxVoices", count);
    return this;
  }

  /** The most loops rendered at once; 32 by default. The rest go virtual. */
  public AudioBuilder maxLoops(int count) {
    maxLoops = atLeastOne("maxLoops", count);
    return this;
  }

  /** How distances are measured; along the ground by default. */
  public AudioBuilder distanceMode(DistanceMode value) {
    metric = new Metric(value.mode, metric.unitsPerMetre());
    return this;
  }

  /**
   * How many of the game's units, such as pixels or tiles, make a metre; 1 by default. Positions,
   * velocities, rooms and portals are in those units. Distances, falloffs and radii stay in metres.
   */
  public AudioBuilder unitsPerMetre(double units) {
    metric = new Metric(metric.mode(), units);
    return this;
  }

  /** The sound that plays for an unknown id, such as the shipped {@code sfx_unknown}. */
  public AudioBuilder fallback(String id) {
    fallback = id;
    return this;
  }

  /** Muffles positioned sounds by the game's answer. Without it nothing is occluded. */
  public AudioBuilder occlusion(Occlusion callback) {
    occlusion = callback;
    return this;
  }

  /** The most times that one {@link Audio#update} asks the occlusion callback; 8 by default. */
  public AudioBuilder occlusionBudget(int callsPerUpdate) {
    occlusionCalls = atLeastOne("occlusionBudget", callsPerUpdate);
    return this;
  }

  /**
   * Registers an effect of the game's own, which a bank then names as {@code {"type": "custom",
   * "name": name}}. The factory is called once for each place in a chain, never on the audio
   * thread.
   */
  public AudioBuilder effect(String name, Supplier<? extends Effect> factory) {
    effects.put(name, factory);
    return this;
  }

  /**
   * Where the sound goes; by default, OpenAL's default device, or an {@code AndroidOutput} on
   * Android. The engine closes it.
   */
  public AudioBuilder output(AudioOutput value) {
    output = value;
    return this;
  }

  /**
   * The most memory for decoded audio files; by default 256 MB, or a quarter of the heap if that is
   * less. A file that does not fit is streamed.
   *
   * <p>No file fails for the budget. The largest are streamed first, and if even their openings do
   * not fit, those are shortened. A file that is to be held whole is streamed only if such files
   * alone exceed the budget. Each streaming voice also has a buffer of a second or two, outside the
   * budget.
   */
  public AudioBuilder memoryBudget(long bytes) {
    if (bytes < 0) {
      throw new IllegalArgumentException("memoryBudget must be 0 or more, not " + bytes);
    }
    memoryBudget = bytes;
    return this;
  }

  /**
   * Records the engine's sound as a scene, which {@code render --scene} turns into the same
   * samples. The file is replaced, and the banks and audio files are copied to a folder of the same
   * name with {@code .files} added. A failure to write is logged, and the game goes on.
   *
   * <p>An earlier scene of that name is replaced in one step, once the new header and banks are on
   * the disk, so a game that dies at any moment leaves one of the two whole. The copies that no
   * scene in the folder needs any more are then removed. Shipped banks are only named, with their
   * hashes.
   *
   * <p>{@link #open} takes up to half a second longer. After that a call only joins a queue, which
   * a thread of the recorder's own writes out, in memory that does not grow with the scene's
   * length. If that thread runs out of memory, it waits and loses nothing. {@link Audio#close} ends
   * the scene and waits for the file.
   *
   * <p>The recording ends early if one of the game's calls runs out of memory, a file cannot be
   * written or copied, the scene nears 8 GB or a day, or 200,000 calls are waiting; an offline
   * engine waits for the disk instead. The scene is exact up to there, and its replay gives the
   * same warning. Positions beyond 10^12 metres are written as that limit.
   */
  public AudioBuilder record(Path file) {
    scene = file;
    return this;
  }

  /**
   * Starts the engine. With no device it runs silent, and {@link Audio#status} says why. The mixer
   * warms up on a background thread, and this does not wait for it.
   */
  public Audio open() {
    AudioOutput out = output != null ? output : defaultOutput();
    if (out.sampleRate() < 8_000 || out.sampleRate() > 192_000 || out.channels() < 2) {
      throw new IllegalArgumentException(
          String.format(
              Locale.ROOT,
              "An output needs 8000 to 192000 frames a second and two channels or more, not %d and %d",
              out.sampleRate(),
              out.channels()));
    }
    WarmUp.loadNatives(out);
    EngineSetup setup =
        new EngineSetup(
            banks.isEmpty() ? List.of(Shipped.all()) : List.copyOf(banks),
            mix,
            seed,
            maxVoices,
            maxLoops,
            metric,
            fallback,
            out.sampleRate(),
            out.channels());
    Engine engine =
        new Engine(
            setup,
            occlusion == null ? null : new OcclusionProbe(occlusion::between, occlusionCalls),
            Map.copyOf(effects));
    if (memoryBudget != null) {
      engine.samples().setBudget(memoryBudget);
    }
    Recorder recorder = scene == null ? null : Recorder.listen(engine, scene);
    out.start(engine.mix());
    // Only now, so that an output that refuses to start costs nobody an earlier recording.
    if (recorder != null) {
      recorder.start(out.realTime());
    }
    Audio audio = new Audio(engine, out, recorder);
    WarmUp.start(out, setup.banks());
    return audio;
  }

  private static AudioOutput defaultOutput() {
    return Platform.IS_ANDROID ? AndroidOutput.create() : OpenAlOutput.builder().build();
  }

  private static int atLeastOne(String name, int count) {
    if (count < 1) {
      throw new IllegalArgumentException(name + " must be 1 or more, not " + count);
    }
    return count;
  }
}
