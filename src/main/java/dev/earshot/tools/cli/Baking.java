package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.bake.BakedBank;
import dev.earshot.tools.bake.LoopTraits;
import dev.earshot.tools.bake.RecipeRenderer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One bake: takes each sound through the renderer, into its files and into the new bank. */
final class Baking {
  private static final double LOOP_SECONDS = 8;

  /** {@code seconds} is null to let each loop find its own length. */
  record Options(int takes, @Nullable Double seconds, long seed, Map<String, Double> params) {}

  private final Bank source;
  private final Options options;
  private final RecipeRenderer renderer;
  private final BakeFolder folder;
  private final Consumer<String> warn;
  private final BakedBank baked;
  private int files;

  Baking(
      Bank source,
      Options options,
      RecipeRenderer renderer,
      BakeFolder folder,
      Consumer<String> warn) {
    this.source = source;
    this.options = options;
    this.renderer = renderer;
    this.folder = folder;
    this.warn = warn;
    baked = new BakedBank(source);
  }

  /** Says whether the sound could be planned. */
  boolean bake(Sound sound) {
    if (sound instanceof SoundSet set) {
      baked.addIfWhole(set);
      return true;
    }
    List<float[]> takes = sound instanceof Loop loop ? loop(loop) : takes((OneShot) sound);
    if (takes.isEmpty() && !renderer.failures().isEmpty()) {
      throw new BadInput(
          Names.quote(sound.id()) + " cannot be baked: " + String.join("; ", renderer.failures()));
    }
    double wet =
        takes.isEmpty()
            ? 0
            : renderer.wet(
                (Sound.Single) sound,
                IntStream.range(0, sound instanceof Loop ? 1 : options.takes())
                    .mapToObj(this::request)
                    .toList());
    List<BakedBank.Take> written = new ArrayList<>();
    for (float[] take : takes) {
      String number = sound instanceof Loop ? "" : "_" + (written.size() + 1);
      written.add(folder.write(sound.id() + number, take));
      files++;
    }
    if (!written.isEmpty()) {
      baked.add((Sound.Single) sound, written, wet);
    }
    return !written.isEmpty();
  }

  /** A recipe with nothing random in it gives one take. */
  private List<float[]> takes(OneShot recipe) {
    List<float[]> takes = new ArrayList<>();
    for (int i = 0; i < options.takes(); i++) {
      float[] take = renderer.take(recipe, request(i));
      if (take == null) {
        return List.of();
      }
      if (takes.stream().noneMatch(earlier -> Arrays.equals(earlier, take))) {
        takes.add(take);
      }
    }
    return takes;
  }

  private List<float[]> loop(Loop loop) {
    Score score =
        source.scores().values().stream()
            .filter(
                s ->
                    s.bpm() > 0
                        && s.stems().stream().anyMatch(stem -> stem.sound().equals(loop.id())))
            .findFirst()
            .orElse(null);
    double seconds =
        Objects.requireNonNullElse(
            options.seconds(), score == null ? LOOP_SECONDS : wholeBars(score));
    RecipeRenderer.ClosedLoop closed =
        renderer.loop(loop, request(0), seconds, options.seconds() != null || score != null);
    if (closed == null) {
      return List.of();
    }
    String name = Names.quote(loop.id());
    if (closed.dips()) {
      warn.accept(
          name
              + " dips at its seam, because its tones do not fit the length; try another --seconds");
    }
    for (String parameter : LoopTraits.of(loop).parameters()) {
      if (!options.params().containsKey(parameter)) {
        warn.accept(
            "%s follows %s, which a file cannot; it is baked at 0, or at what --param gives"
                .formatted(name, Names.quote(parameter)));
      }
    }
    return List.of(closed.samples());
  }

  private static double wholeBars(Score score) {
    double bar = 60 * score.beatsPerBar() / score.bpm();
    return Math.min(BankLimits.ONE_SHOT_SECONDS, bar * Math.ceil(LOOP_SECONDS / bar));
  }

  private PlayOptions request(int take) {
    PlayOptions request = PlayOptions.DEFAULT.withSeed(options.seed() + take);
    for (Map.Entry<String, Double> param : options.params().entrySet()) {
      request = request.withParam(param.getKey(), param.getValue());
    }
    return request;
  }

  /** Puts the files in their places, and says what was written. */
  String finish() {
    if (baked.isEmpty()) {
      throw new BadInput("there is no recipe or loop to bake");
    }
    folder.commit(baked.text());
    return folder.bankFile() + ": " + files + (files == 1 ? " file" : " files");
  }
}
