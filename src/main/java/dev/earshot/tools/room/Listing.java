package dev.earshot.tools.room;

import dev.earshot.internal.control.format.Shipped;
import dev.earshot.internal.control.json.JsonWriter;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Describes the banks to the page: their sounds, their mixes and what is wrong with them. */
final class Listing {
  private static final int MOST_QUOTED = 240;

  private Listing() {}

  static String of(Banks.Saved banks, @Nullable Path scene) {
    JsonWriter json = new JsonWriter().beginObject().field("revision", banks.revision());
    json.field("scene", scene == null ? null : scene.toString());
    json.array("mixes", Shipped.builtIn().with(banks.merged()).mixes().keySet(), json::value);
    Map<String, List<String>> texts = new HashMap<>();
    banks.files().stream()
        .filter(bank -> bank.file() != null && !banks.problems().isEmpty())
        .forEach(bank -> texts.put(bank.name(), lines(Objects.requireNonNull(bank.file()))));
    json.array(
        "problems",
        banks.problems(),
        problem -> write(problem, texts.getOrDefault(problem.file(), List.of()), json));

    Map<String, String> homes = new HashMap<>();
    banks.files().forEach(bank -> bank.own().ids().forEach(id -> homes.put(id, bank.name())));
    Bank all = banks.merged();
    json.array(
        "sounds",
        all.ids(),
        id -> write(Objects.requireNonNull(all.find(id)), homes.get(id), all, json));
    return json.endObject().toString();
  }

  private static void write(Sound sound, @Nullable String home, Bank all, JsonWriter json) {
    json.beginObject().field("id", sound.id()).field("bank", home);
    json.field("note", sound.entry().note()).field("group", sound.entry().group());
    if (sound instanceof Sound.Single single) {
      json.field("kind", single instanceof Sample ? "sample" : single.loops() ? "loop" : "recipe");
      json.field("bus", single.routing().bus());
    } else {
      json.field("kind", "set");
    }
    json.array("params", Knobs.of(sound, all), knob -> write(knob, json)).endObject();
  }

  private static void write(Knobs.Knob knob, JsonWriter json) {
    json.beginObject().field("name", knob.name()).field("min", knob.min());
    json.field("max", knob.max()).field("drawn", knob.drawn()).endObject();
  }

  private static void write(Problem problem, List<String> lines, JsonWriter json) {
    json.beginObject().field("text", problem.toString()).field("line", problem.line());
    if (problem.line() >= 1 && problem.line() <= lines.size()) {
      String line = lines.get(problem.line() - 1).strip();
      json.field("source", line.substring(0, Math.min(line.length(), MOST_QUOTED)));
    }
    json.endObject();
  }

  private static List<String> lines(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return new String(in.readNBytes(BankLimits.BYTES), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException amongTheProblemsAlready) {
      return List.of();
    }
  }
}
