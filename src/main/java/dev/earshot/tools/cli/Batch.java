package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.text.Causes;
import dev.earshot.tools.scene.JsonLines;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a file of requests, and reports the mistakes of every line before any is carried out. */
final class Batch {
  private Batch() {}

  /** Each line is laid over {@code defaults}; with {@code writes} each needs a file of its own. */
  static List<SoundRequest> read(
      Path file, SoundRequest defaults, Bank bank, boolean writes, Terminal terminal) {
    Problems problems = new Problems(file.toString());
    List<SoundRequest> requests = new ArrayList<>();
    Map<Path, Integer> outputs = new HashMap<>();
    for (Node line : JsonLines.read(file, problems)) {
      int before = problems.count();
      Fields fields = line.fields(SoundRequest.FIELDS);
      if (defaults.sound().isEmpty()) {
        fields.required("sound");
      }
      SoundRequest request = defaults.with(fields, file + ":" + line.line() + ": ");
      if (problems.count() == before) {
        try {
          request.check(bank);
        } catch (BadInput e) {
          line.peek("sound").error(Causes.of(e).substring(request.place().length()));
        }
      }
      if (writes) {
        requireOwnFile(fields.required("out"), request.out(), outputs);
      }
      requests.add(request);
    }
    problems.throwIfAny();
    if (requests.isEmpty()) {
      terminal.warn(file + ": holds no requests");
    }
    return requests;
  }

  private static void requireOwnFile(Node node, @Nullable Path out, Map<Path, Integer> taken) {
    Integer earlier = out == null ? null : taken.put(out.toAbsolutePath().normalize(), node.line());
    if (earlier != null) {
      node.error("line " + earlier + " writes this file too");
    }
  }
}
