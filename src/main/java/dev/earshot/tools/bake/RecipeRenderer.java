package dev.earshot.tools.bake;

import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.internal.control.engine.Engine;
import dev.earshot.internal.control.engine.PlayRules;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Routing;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.spi.Mix;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Renders recipes and loops alone: in mono, at full level, before distance, buses and the mix. */
public final class RecipeRenderer implements AutoCloseable {
  private static final Routing PLAIN = new Routing(BusSpec.MASTER, 1, Falloff.NONE, false);
  private static final double OVERLAP_SECONDS = 0.5;
  private static final double SEARCH_SECONDS = 0.05;
  private static final double MARGIN_SECONDS = 0.01;

  /** Whatever the files' rate: filtered noise would be louder at a lower one. */
  public static final int RATE = 48_000;

  private final int rate;
  private final OfflineOutput output;
  private final Audio audio;
  private final Engine engine;

  /** A closed loop; {@code dips} if its ends cancel where they overlap. */
  @SuppressWarnings("ArrayRecordComponent")
  public record Ring(float[] samples, boolean dips) {}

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
    Sound alone =
        new OneShot(
            bare(recipe),
            PLAIN,
            recipe.order(),
            recipe.vars(),
            recipe.duration(),
            recipe.keepSilent(),
            recipe.layers());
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
  public @Nullable Ring loop(Loop recipe, PlayOptions request, double seconds, boolean exact) {
    Sound alone =
        new Loop(bare(recipe), PLAIN, recipe.layers(), 1, 0, 0.01, recipe.frequencySmoothing());
    if (!(engine.play(alone, request, PlayRules.NONE) instanceof VoiceControl control)) {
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
    return new Ring(seam.close(length), seam.likeness(length) < Seam.LEAST_LIKENESS);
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
        mono[at + i] = block[2 * i];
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
