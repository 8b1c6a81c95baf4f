package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.spatial.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the scene in which an item other than a sound is plotted and downloaded. */
final class AuditionScene {
  private static final double SCORE_SECONDS = 8;
  private static final double SCORE_FADE_SECONDS = 0.5;

  private final List<String> lines = new ArrayList<>();

  private AuditionScene() {}

  static String of(AuditionRequest asked, Bank bank) {
    AuditionScene scene = new AuditionScene();
    scene.add("version", 1, "seed", asked.seed(), "mix", asked.mix());
    asked
        .options()
        .params()
        .forEach((name, value) -> scene.add("t", 0, "param", name, "value", value));
    scene.perform(asked, bank);
    return String.join("\n", scene.lines) + "\n";
  }

  private void perform(AuditionRequest asked, Bank bank) {
    String id = asked.id();
    switch (asked.item().type()) {
      case SCORE -> {
        Score score = Objects.requireNonNull(bank.scores().get(id));
        add("t", 0, "score", id);
        add("t", SCORE_SECONDS, "stopScore", score.bus(), "fade", SCORE_FADE_SECONDS);
      }
      case EVENT -> {
        Point at = asked.options().position();
        List<Double> position = at == null ? null : List.of(at.x(), at.y(), at.z());
        add("t", 0, "emit", id, "args", asked.args(), "position", position);
      }
      case LINE -> add("t", 0, "say", id);
      case SNAPSHOT -> add("t", 0, "snapshot", id, "weight", asked.weight());
      case SOUND, BUS -> {}
    }
    if (asked.on() != null) {
      add("t", 0, "play", asked.on(), "bus", asked.detour(bank));
    }
  }

  /** Takes names and values by turns, and leaves out a field whose value is null. */
  private void add(@Nullable Object... fields) {
    Map<String, Object> line = new LinkedHashMap<>();
    for (int i = 0; i < fields.length; i += 2) {
      Object value = fields[i + 1];
      if (value != null) {
        line.put(String.valueOf(fields[i]), value);
      }
    }
    lines.add(Json.write(line));
  }
}
