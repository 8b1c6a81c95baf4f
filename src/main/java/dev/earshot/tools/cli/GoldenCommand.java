package dev.earshot.tools.cli;

import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.testing.GoldenPlans;
import dev.earshot.tools.scene.BankFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "golden",
    description =
        "Checks each bank's plans against its golden file and shows what moved, or records them.")
final class GoldenCommand implements Callable<Integer> {
  private static final String SUFFIX = ".golden.jsonl";

  @Mixin private BankOptions banks;
  @Mixin private Terminal terminal;

  @Parameters(paramLabel = "FILE", description = "Banks, as with --bank.")
  private List<Path> files = new ArrayList<>();

  @Option(names = "--record", description = "Accepts the plans as they are now.")
  private boolean record;

  @Option(
      names = "--dir",
      paramLabel = "FOLDER",
      description = "Holds each bank's NAME.golden.jsonl. Default: the bank's own folder.")
  private @Nullable Path folder;

  @Mixin private ParamOptions params;

  @Override
  public Integer call() {
    Map<String, Double> values = params.values();
    banks.add(files);
    List<BankFile> all = banks.each();
    List<Path> goldens = all.stream().map(this::goldenFile).toList();
    if (Set.copyOf(goldens).size() < goldens.size()) {
      throw terminal.badUsage("two of the banks have one name, and would share a golden file");
    }
    boolean moved = false;
    for (int i = 0; i < all.size(); i++) {
      SoundBank upToHere = Internals.soundBank(BankFile.merge(all.subList(0, i + 1)));
      GoldenPlans plans = GoldenPlans.of(upToHere).only(all.get(i).own().ids());
      for (Map.Entry<String, Double> param : values.entrySet()) {
        plans = plans.param(param.getKey(), param.getValue());
      }
      if (record) {
        plans.record(goldens.get(i));
        terminal.print(goldens.get(i) + ": recorded");
      } else {
        moved |= check(plans, goldens.get(i));
      }
    }
    if (moved) {
      terminal.note("If that is meant, run the same command with --record.");
    }
    return moved ? 1 : 0;
  }

  private boolean check(GoldenPlans plans, Path golden) {
    if (!Files.exists(golden)) {
      throw new BadInput(
          golden + ": no such file; make it with --record, or name its folder with --dir");
    }
    List<String> differences = plans.differences(golden);
    terminal.print(golden + (differences.isEmpty() ? ": ok" : ": plans have moved"));
    differences.forEach(line -> terminal.print("  " + line));
    return !differences.isEmpty();
  }

  private Path goldenFile(BankFile bank) {
    Path file = Objects.requireNonNullElseGet(bank.file(), () -> Path.of(bank.name()));
    file = file.endsWith(".") || file.endsWith("..") ? file.toAbsolutePath().normalize() : file;
    String name = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.json$", "") + SUFFIX;
    return folder != null ? folder.resolve(name) : file.resolveSibling(name);
  }
}
