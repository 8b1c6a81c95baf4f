package dev.earshot.tools.room;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.plan.PlayOption;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes the banks to the page: their items, their mixes and what is wrong with them. */
final class Listing {
  private static final int MOST_QUOTED = 240;

  private record Page(
      String revision,
      @Nullable String scene,
      Set<String> mixes,
      List<Mistake> problems,
      Map<String, Bounds> bounds,
      List<Object> items) {}

  private record Mistake(String text, int line, @Nullable String source) {}

  private Listing() {}

  static String of(Banks.Saved banks, @Nullable Path scene) {
    Map<String, List<String>> texts = new HashMap<>();
    banks.files().stream()
        .filter(bank -> bank.file() != null && !banks.problems().isEmpty())
        .forEach(bank -> texts.put(bank.name(), lines(Objects.requireNonNull(bank.file()))));
    return Json.write(
        new Page(
            banks.revision(),
            scene == null ? null : scene.toString(),
            Shipped.builtIn().with(banks.merged()).mixes().keySet(),
            banks.problems().stream()
                .map(problem -> mistake(problem, texts.getOrDefault(problem.file(), List.of())))
                .toList(),
            Stream.of(PlayOption.values())
                .collect(Collectors.toMap(option -> option.key, option -> option.bounds)),
            Catalogue.of(banks)));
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
