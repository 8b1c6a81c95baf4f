package dev.earshot.tools.room;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes the banks to the page: their sounds, their mixes and what is wrong with them. */
final class Listing {
  private static final int MOST_QUOTED = 240;

  private record Page(
      String revision,
      @Nullable String scene,
      Set<String> mixes,
      List<Mistake> problems,
      List<Row> sounds) {}

  private record Mistake(String text, int line, @Nullable String source) {}

  private record Row(
      String id,
      @Nullable String bank,
      @Nullable String note,
      @Nullable String group,
      String kind,
      @Nullable String bus,
      boolean followsFrequency,
      Collection<Knobs.Knob> params) {}

  private Listing() {}

  static String of(Banks.Saved banks, @Nullable Path scene) {
    Map<String, List<String>> texts = new HashMap<>();
    banks.files().stream()
        .filter(bank -> bank.file() != null && !banks.problems().isEmpty())
        .forEach(bank -> texts.put(bank.name(), lines(Objects.requireNonNull(bank.file()))));
    Map<String, String> homes = new HashMap<>();
    banks.files().forEach(bank -> bank.own().ids().forEach(id -> homes.put(id, bank.name())));
    Bank all = banks.merged();
    return Json.write(
        new Page(
            banks.revision(),
            scene == null ? null : scene.toString(),
            Shipped.builtIn().with(all).mixes().keySet(),
            banks.problems().stream()
                .map(problem -> mistake(problem, texts.getOrDefault(problem.file(), List.of())))
                .toList(),
            all.ids().stream()
                .map(id -> row(Objects.requireNonNull(all.find(id)), homes.get(id), all))
                .toList()));
  }

  private static Row row(Sound sound, @Nullable String home, Bank all) {

    return new Row(
        sound.id(),
        home,
        sound.entry().note(),
        sound.entry().group(),
        sound.kind(),
        sound.bus(),
        sound instanceof Sample sample
            ? sample.loops() && sample.baseFrequency() != null
            : sound instanceof Loop,
        Knobs.of(sound, all));
  }

  private static Mistake mistake(Problem problem, List<String> lines) {
    String source = null;
    if (problem.line() >= 1 && problem.line() <= lines.size()) {
      String line = lines.get(problem.line() - 1).strip();
      source = line.substring(0, Math.min(line.length(), MOST_QUOTED));
    }
    return new Mistake(problem.toString(), problem.line(), source);
  }

  private static List<String> lines(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(BankLimits.BYTES), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException amongTheProblemsAlready) {
      return List.of();
    }
  }
}
