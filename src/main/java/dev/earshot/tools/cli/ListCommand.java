package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Entry;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.tools.scene.BankFile;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "list", description = "Lists the sounds, each with its kind, bus and note.")
final class ListCommand implements Runnable {
  private record Line(
      String id,
      String kind,
      @Nullable String bus,
      @Nullable String group,
      @Nullable String note) {}

  @Mixin private BankOptions banks;
  @Mixin private Terminal terminal;

  @Option(names = "--json", description = "Prints one line of JSON a sound.")
  private boolean json;

  @Override
  public void run() {
    Bank bank = BankFile.merge(banks.each());
    List<Sound> sounds =
        bank.ids().stream().map(id -> Objects.requireNonNull(bank.find(id))).toList();
    int width = sounds.stream().mapToInt(sound -> sound.id().length()).max().orElse(1);
    for (Sound sound : sounds) {
      terminal.print(json ? asJson(sound) : asRow(sound, width));
    }
  }

  private static String asRow(Sound sound, int width) {
    String note = Objects.requireNonNullElse(sound.entry().note(), "").replaceAll("\\s+", " ");
    String id = sound.id() + " ".repeat(width - sound.id().length());
    return "%s  %-6s  %-8s  %s"
        .formatted(id, kind(sound), Objects.requireNonNullElse(bus(sound), "-"), note)
        .stripTrailing();
  }

  private static String asJson(Sound sound) {
    Entry entry = sound.entry();
    return Json.write(new Line(sound.id(), kind(sound), bus(sound), entry.group(), entry.note()));
  }

  private static @Nullable String bus(Sound sound) {
    return sound instanceof Sound.Single single ? single.routing().bus() : null;
  }

  private static String kind(Sound sound) {
    if (sound instanceof Sound.Single single) {
      return single instanceof Sample ? "sample" : single.loops() ? "loop" : "recipe";
    }
    return "set";
  }
}
