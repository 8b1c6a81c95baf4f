package dev.earshot.testing;

import dev.earshot.Internals;
import dev.earshot.LoadException;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Causes;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A golden file: a header, then a line for each case of each sound.
 *
 * @param plans by sound, then by case; an inaudible one is an absent node
 */
record GoldenFile(Map<String, Double> params, Map<String, Map<String, Node>> plans) {
  private static final int VERSION = 1;
  private static final String LATER_VERSION =
      "this Earshot reads golden files of version " + VERSION + "; upgrade Earshot";

  static String header(Map<String, Double> params) {
    return Json.write(Json.joined(Map.of("version", VERSION), Map.of("params", params))) + "\n";
  }

  static String line(String sound, String name, String planJson) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("sound", sound);
    fields.put("case", name);
    fields.put("plan", Json.raw(planJson));
    return Json.write(fields) + "\n";
  }

  /** Replaces the file only once the new one is whole. */
  static void write(Path file, byte[] text) {
    try {
      Draft.replace(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(
          new IOException(file + ": cannot be written: " + Causes.of(e), e));
    }
  }

  static GoldenFile read(Path file) {
    try {
      return parse(Files.readAllBytes(file), file);
    } catch (IOException e) {
      throw Internals.loadException(
          new InvalidFileException(file.toString(), "cannot be read: " + Causes.of(e)));
    }
  }

  /** The header's parameters. The rest is not read, so a file in a merge conflict keeps them. */
  static Map<String, Double> keptParams(Path file) {
    try (BufferedReader text = Files.newBufferedReader(file)) {
      String header = Objects.requireNonNullElse(text.readLine(), "");
      return parse(header.getBytes(StandardCharsets.UTF_8), file).params();
    } catch (IOException missing) {
      return Map.of();
    } catch (LoadException damaged) {
      // Recording mends a damaged file, but must not undo a later release's.
      if (damaged.problems().stream().anyMatch(problem -> problem.endsWith(LATER_VERSION))) {
        throw damaged;
      }
      return Map.of();
    }
  }

  static GoldenFile parse(byte[] text, Path file) {
    Problems problems = new Problems(file.toString());
    try {
      List<Node> lines = TreeParser.parseAll(text, problems, 0);
      if (lines.isEmpty() || !lines.get(0).peek("version").isPresent()) {
        problems.add(1, "", "not a golden file: the first line has no \"version\"");
      } else if (lines.get(0).peek("version").whole(Bounds.COUNT, VERSION) > VERSION) {
        lines.get(0).peek("version").error(LATER_VERSION);
      }
      problems.throwIfAny();
      GoldenFile golden = of(lines);
      problems.throwIfAny();
      return golden;
    } catch (InvalidFileException e) {
      throw Internals.loadException(e);
    }
  }

  private static GoldenFile of(List<Node> lines) {
    Map<String, Double> params = new TreeMap<>();
    for (Node param : lines.get(0).fields(List.of("version", "params")).get("params").members()) {
      params.put(param.key(), param.number(Bounds.ANY, 0));
    }
    Map<String, Map<String, Node>> plans = new TreeMap<>();
    for (Node line : lines.subList(1, lines.size())) {
      Fields fields = line.fields(List.of("sound", "case", "plan"));
      Map<String, Node> cases =
          plans.computeIfAbsent(fields.required("sound").name(), first -> new LinkedHashMap<>());
      if (cases.put(fields.required("case").name(), fields.get("plan")) != null) {
        line.error("this sound and case are on an earlier line too");
      }
    }
    return new GoldenFile(params, plans);
  }
}
