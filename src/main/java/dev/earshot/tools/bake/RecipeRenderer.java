package dev.earshot.tools.bake;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Modulator;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.spi.Mix;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders recipes and loops alone: in mono, at full level, before distance, buses and the mix. */
public final class RecipeRenderer implements AutoCloseable {
  private static final Routing PLAIN = new Routing(BusSpec.MASTER, 1, Falloff.NONE, false);
  private static final double OVERLAP_SECONDS = 0.5;
  private static final double SEARCH_SECONDS = 0.05;
  private static final double MARGIN_SECONDS = 0.01;
  private static final double MEASURED_SECONDS = 8;

  /** Whatever the files' rate: filtered noise would be louder at a lower one. */
  public static final int RATE = 48_000;

  private final int rate;
  private final OfflineOutput output;
  private final Audio audio;
  private final Engine engine;

  /** A closed loop; {@code dips} if its ends cancel where they overlap. */
  @SuppressWarnings("ArrayRecordComponent")
  public record ClosedLoop(float[] samples, boolean dips) {}

  public RecipeRenderer(int rate, long seed, double noiseSeconds) {
    this.rate = rate;
    String bare =
        "{\"mixes\": {\"bare\": {\"limiter\": false, \"noise\": {\"seconds\": %s}}}}"
            .formatted(Json.number(noiseSeconds));
    output = OfflineOutput.stereo(RATE);
    audio =
        Audio.builder().bank(SoundBank.parse(bare)).mix("bare").seed(seed).output(output).open();
    engine = Internals.engine(audio);
  }

  /** One take, without the silence at its end; null if the recipe cannot be planned. */
  public float @Nullable [] take(OneShot recipe, PlayOptions request) {
    Sound alone = alone(recipe, recipe.layers());
    if (!(engine.play(alone, request, PlayRules.NONE) instanceof VoiceControl control)) {
      return null;
    }
    float[] take = new float[RATE];
    int length = 0;
    while (control.isPlaying()) {
      take = length + Mix.BLOCK_FRAMES > take.length ? Arrays.copyOf(take, 2 * take.length) : take;
      System.arraycopy(render(Mix.BLOCK_FRAMES), 0, take, length, Mix.BLOCK_FRAMES);
      length += Mix.BLOCK_FRAMES;
    }
    while (length > 1 && take[length - 1] == 0) {
      length--;
    }
    return Downsampler.convert(Arrays.copyOf(take, length), RATE, rate);
  }

  /** Unless the length must be {@code exact}, it grows a little to where the ends agree best. */
  public @Nullable ClosedLoop loop(
      Loop recipe, PlayOptions request, double seconds, boolean exact) {
    Sound alone = alone(recipe, recipe.layers());
    // The file is mono, and the mean of a bed's two sides would be 3 dB down.
    PlayOptions play =
        recipe.bed() ? request.with(PlayOption.PAN, -1).with(PlayOption.DISTANCE, 0) : request;
    if (!(engine.play(alone, play, PlayRules.NONE) instanceof VoiceControl control)) {
      return null;
    }
    render((int) (RATE * (LoopTraits.of(recipe).settlesAfter() + 1)));
    int shortest = frames(seconds);
    int longest = shortest + (exact ? 0 : frames(SEARCH_SECONDS));
    int overlap = Math.min(frames(OVERLAP_SECONDS), shortest / 2);
    // The margins take the edges that changing the rate leaves.
    int margin = frames(MARGIN_SECONDS);
    float[] whole = render((int) ((longest + overlap + 2L * margin) * RATE / rate));
    float[] sound = Downsampler.convert(whole, RATE, rate);
    Seam seam = new Seam(Arrays.copyOfRange(sound, margin, sound.length), overlap);
    control.stop(0);
    while (!audio.isIdle()) {
      render(Mix.BLOCK_FRAMES);
    }
    int length = seam.bestLength(shortest, longest);
    return new ClosedLoop(seam.close(length), seam.likeness(length) < Seam.LEAST_LIKENESS);
  }

  /** The one send with which a file feeds the reverb as much power as the sound's layers do. */
  public double wet(Sound.Single sound, List<PlayOptions> requests) {
    List<Double> sends = sound.layers().stream().map(RecipeRenderer::wetOf).distinct().toList();
    if (sends.size() == 1) {
      return sends.get(0);
    }
    List<Layer> sent = sound.layers().stream().map(RecipeRenderer::asSent).toList();
    double dry = 0;
    double wet = 0;
    for (PlayOptions request : requests) {
      dry += energy(sound, sound.layers(), request);
      wet += energy(sound, sent, request);
    }
    return dry == 0 ? 0 : Bounds.GAIN.clamp(Math.rint(1e4 * Math.sqrt(wet / dry)) / 1e4);
  }

  private static double wetOf(Layer layer) {
    return Objects.requireNonNullElse(layer.wet(), 0.0);
  }

  /** The layer as the reverb gets it: through one more gain stage, which draws nothing. */
  private static Layer asSent(Layer layer) {
    Modulator send =
        new Modulator(Modulator.Target.GAIN, null, Range.ZERO, Range.ZERO, false, wetOf(layer));
    return new Layer(
        layer.source(),
        layer.filterMode(),
        layer.filters(),
        Stream.concat(layer.modulators().stream(), Stream.of(send)).toList(),
        layer.envelope(),
        layer.at(),
        layer.duration(),
        layer.gain(),
        layer.tail(),
        layer.repeats(),
        layer.spacing(),
        null,
        layer.draws());
  }

  private double energy(Sound.Single sound, List<Layer> layers, PlayOptions request) {
    float[] samples;
    if (sound instanceof Loop loop) {
      ClosedLoop closed = loop(alone(loop, layers), request, MEASURED_SECONDS, true);
      samples = closed == null ? null : closed.samples();
    } else {
      samples = take(alone((OneShot) sound, layers), request);
    }
    double sum = 0;
    for (int i = 0; samples != null && i < samples.length; i++) {
      sum += samples[i] * samples[i];
    }
    return sum;
  }

  private static OneShot alone(OneShot recipe, List<Layer> layers) {
    return new OneShot(
        bare(recipe),
        PLAIN,
        recipe.order(),
        recipe.vars(),
        recipe.duration(),
        recipe.keepSilent(),
        layers);
  }

  /** A bed is played from the left alone, and so at twice the volume: see {@link #loop}. */
  private static Loop alone(Loop recipe, List<Layer> layers) {
    double volume = recipe.bed() ? 2 : 1;
    return new Loop(
        bare(recipe), PLAIN, layers, volume, 0, 0.01, recipe.frequencySmoothing(), recipe.bed());
  }

  /** The audio files that a recipe needed, and that could not be read. */
  public List<String> failures() {
    return engine.samples().failures();
  }

  private static Entry bare(Sound sound) {
    return new Entry(sound.id(), null, null, null, null);
  }

  /** At least this many frames, in whole blocks, so that the next play starts on the next frame. */
  private float[] render(int frames) {
    float[] mono = new float[-Math.floorDiv(-frames, Mix.BLOCK_FRAMES) * Mix.BLOCK_FRAMES];
    float[] block = new float[2 * Mix.BLOCK_FRAMES];
    for (int at = 0; at < mono.length; at += Mix.BLOCK_FRAMES) {
      output.render(block);
      for (int i = 0; i < Mix.BLOCK_FRAMES; i++) {
        mono[at + i] = (block[2 * i] + block[2 * i + 1]) / 2;
      }
    }
    return mono;
  }

  private int frames(double seconds) {
    return (int) Math.round(seconds * rate);
  }

  @Override
  public void close() {
    audio.close();
  }
}
