package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Entry;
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
    int kinds =
        Math.max(6, sounds.stream().mapToInt(sound -> sound.kind().length()).max().orElse(0));
    for (Sound sound : sounds) {
      terminal.print(json ? asJson(sound) : asRow(sound, width, kinds));
    }
  }

  private static String asRow(Sound sound, int width, int kinds) {
    String note = Objects.requireNonNullElse(sound.entry().note(), "").replaceAll("\\s+", " ");
    String id = sound.id() + " ".repeat(width - sound.id().length());
    return ("%s  %-" + kinds + "s  %-8s  %s")
        .formatted(id, sound.kind(), Objects.requireNonNullElse(sound.bus(), "-"), note)
        .stripTrailing();
  }

  private static String asJson(Sound sound) {
    Entry entry = sound.entry();
    return Json.write(new Line(sound.id(), sound.kind(), sound.bus(), entry.group(), entry.note()));
  }
}
