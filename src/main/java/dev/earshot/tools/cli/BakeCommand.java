package dev.earshot.tools.cli;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.bank.MixProfile;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.bake.RecipeRenderer;
import dev.earshot.tools.scene.BankFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "bake",
    description = "Renders recipes and loops to WAV files, with a bank that plays them instead.")
final class BakeCommand implements Runnable {
  private static final Bounds TAKES = new Bounds(1, 256);
  private static final Bounds LOOP_SECONDS = new Bounds(0.1, 600);
  private static final Bounds RATES = new Bounds(8_000, RecipeRenderer.RATE);

  @Mixin private BankOptions banks;
  @Mixin private Terminal terminal;

  @Parameters(paramLabel = "SOUND", description = "What to bake. Default: every recipe and loop.")
  private List<String> ids = new ArrayList<>();

  @Option(
      names = {"-o", "--out"},
      paramLabel = "FOLDER",
      description = "Required. Gets the WAV files and baked.json.")
  private @Nullable Path out;

  @Option(names = "--takes", paramLabel = "N", description = "Takes of each one-shot. Default: 4.")
  private int takes = 4;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "The exact length of each loop. Default: about 8.")
  private @Nullable Double seconds;

  @Option(
      names = "--sample-rate",
      paramLabel = "HZ",
      description = "From 8000 to 48000, the default.")
  private int rate = RecipeRenderer.RATE;

  @Option(names = "--float", description = "Writes 32-bit floats instead of 16 bits.")
  private boolean floats;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds the takes. Default: 1.")
  private long seed = 1;

  @Option(
      names = "--mix",
      paramLabel = "NAME",
      description = "The profile whose length of noise is used. Default: dry.")
  private String mix = "dry";

  @Mixin private ParamOptions params;

  @Override
  public void run() {
    if (out == null) {
      throw terminal.badUsage("give --out FOLDER, the folder to bake into");
    }
    terminal.require("--takes", takes, TAKES);
    terminal.require("--sample-rate", rate, RATES);
    terminal.require("--seconds", Objects.requireNonNullElse(seconds, 1.0), LOOP_SECONDS);
    Baking.Options options = new Baking.Options(takes, seconds, seed, params.values());

    Bank source = Shipped.builtIn().with(BankFile.merge(banks.each()));
    MixProfile profile = source.mixes().get(mix);
    if (profile == null) {
      throw new BadInput(
          "unknown mix " + Names.quote(mix) + Names.choices(mix, source.mixes().keySet()));
    }
    List<Sound> chosen = choose(source);
    try (BakeFolder folder = new BakeFolder(out, new FilesInUse(banks.each()), rate, floats);
        RecipeRenderer renderer = new RecipeRenderer(rate, seed, profile.noiseSeconds());
        Progress progress = terminal.progress()) {
      Baking baking = new Baking(source, options, renderer, folder, terminal::warn);
      for (int i = 0; i < chosen.size(); i++) {
        Sound sound = chosen.get(i);
        progress.show("Baking " + sound.id(), i, chosen.size());
        if (!baking.bake(sound)) {
          leaveOut(sound);
        }
      }
      terminal.print(baking.finish());
    }
  }

  private void leaveOut(Sound sound) {
    String cause =
        Names.quote(sound.id()) + " cannot be baked without other values; give them with --param";
    if (!ids.isEmpty()) {
      throw new BadInput(cause);
    }
    terminal.warn(cause);
  }

  /** What was asked for, with each set after its variants and each loop after its ends. */
  private List<Sound> choose(Bank source) {
    for (String id : ids) {
      Sound sound = source.find(id);
      if (sound == null) {
        throw new BadInput("unknown sound " + Names.quote(id) + Names.suggestion(id, source.ids()));
      }
      if (sound instanceof Sound.Sequence) {
        throw new BadInput(
            Names.quote(id) + " is a " + sound.kind() + "; bake the sounds that it plays");
      }
      if (sound instanceof Sample) {
        throw new BadInput(Names.quote(id) + " is a sample already, so there is nothing to bake");
      }
    }
    Map<String, Sound> chosen = new LinkedHashMap<>();
    (ids.isEmpty() ? source.ids() : ids).forEach(id -> collect(id, source, chosen));
    return List.copyOf(chosen.values());
  }

  private static void collect(String id, Bank source, Map<String, Sound> chosen) {
    Sound sound = source.find(id);
    if (sound != null
        && !(sound instanceof Sample || sound instanceof Sound.Sequence)
        && !chosen.containsKey(id)) {
      if (sound instanceof SoundSet set) {
        set.variants().forEach(variant -> collect(variant, source, chosen));
      }
      LoopEnds ends = sound.entry().ends();
      if (ends != null) {
        ends.sounds().forEach(end -> collect(end, source, chosen));
      }
      chosen.put(id, sound);
    }
  }
}
