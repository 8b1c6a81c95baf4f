package dev.earshot.tools.cli;

import dev.earshot.AudioBuilder;
import dev.earshot.internal.planning.bank.Bounds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** A mixin for the flags that set up an engine. */
final class EngineOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--mix",
      paramLabel = "NAME",
      description = "The mix profile: art_scene (the default), game, unity, dry or a bank's own.")
  private @Nullable String mix;

  private @Nullable Integer maxVoices;
  private @Nullable Integer maxLoops;

  @Option(
      names = "--max-voices",
      paramLabel = "N",
      description = "The most one-shots at once. Default: 32.")
  void maxVoices(int count) {
    maxVoices = inRange("--max-voices", count);
  }

  @Option(
      names = "--max-loops",
      paramLabel = "N",
      description = "The most loops rendered at once. Default: 32.")
  void maxLoops(int count) {
    maxLoops = inRange("--max-loops", count);
  }

  private int inRange(String flag, int count) {
    FlagText.require(command, flag, count, Bounds.COUNT);
    return count;
  }

  /** The builder, with the flags that were given laid over it. */
  AudioBuilder applyTo(AudioBuilder builder) {
    if (mix != null) {
      builder.mix(mix);
    }
    if (maxVoices != null) {
      builder.maxVoices(maxVoices);
    }
    if (maxLoops != null) {
      builder.maxLoops(maxLoops);
    }
    return builder;
  }
}
