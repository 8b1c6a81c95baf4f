package dev.earshot.tools.cli;

import dev.earshot.internal.control.format.PlanWriter;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.plan.Plan;
import dev.earshot.tools.scene.BankFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "plan",
    description = "Prints one line of JSON a play: the plan, or null when inaudible.",
    footer = {
      "",
      "A plan is pure, so --mix, --max-voices, --max-loops and --seconds change nothing."
    })
final class PlanCommand implements Runnable {
  @Mixin private BankOptions banks;
  @Mixin private RequestOptions flags;
  @Mixin private Terminal terminal;

  // A plan is pure and ignores these, but one set of flags can then serve plan, render and play.
  @SuppressWarnings("UnusedVariable")
  @Mixin
  private EngineOptions engine;

  @Option(
      names = "--batch",
      paramLabel = "FILE",
      description = "Requests, one JSON object a line; - is standard input.")
  private @Nullable Path batch;

  @Override
  public void run() {
    SoundRequest asked = batch == null ? flags.single("--batch") : flags.defaults();
    Bank bank = BankFile.merge(banks.each());
    if (batch == null) {
      asked.warnOfUnreadParams(bank, terminal);
    }
    List<SoundRequest> requests =
        batch == null ? List.of(asked) : Batch.read(batch, asked, bank, false, terminal);
    for (SoundRequest request : requests) {
      Supplier<@Nullable Plan> planner = request.planner(bank);
      for (int play = 0; play < request.plays(); play++) {
        Plan plan = planner.get();
        terminal.print(plan == null ? "null" : PlanWriter.write(plan));
      }
    }
  }
}
