package dev.earshot.tools.scene;

import dev.earshot.SoundEvent;
import dev.earshot.Voice;
import dev.earshot.internal.control.json.JsonWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Collects what happens to plays, as one line of JSON an event. */
public final class EventLog {
  private final SceneRun run;
  private final List<SoundEvent> events = new ArrayList<>();
  private final Map<Voice, Integer> numbers = new HashMap<>();

  public EventLog(SceneRun run) {
    this.run = run;
    run.audio().onEvent(events::add);
  }

  /** The lines in order of time, up to the second at which the sound was cut. */
  public List<String> linesUntil(double end) {
    run.engine().replay().end();
    run.audio().update();
    // An ending is learnt only after its block, and so after the calls that were made within it.
    events.sort(Comparator.comparingDouble(SoundEvent::time));
    List<String> lines = new ArrayList<>();
    Map<Voice, SoundEvent> unfinished = new LinkedHashMap<>();
    for (SoundEvent event : events) {
      if (event.time() > end) {
        break;
      }
      JsonWriter line = begin(event.time(), event.type(), event);
      switch (event.type()) {
        case START -> {
          unfinished.put(event.voice(), event);
          describeStart(event, line);
        }
        case REFUSED -> line.field("reason", event.voice().refusal().orElseThrow());
        case END, STOLEN -> {
          unfinished.remove(event.voice());
          line.field("reason", event.reason().orElse(null));
        }
        case CAPTION -> describeCaption(event, line);
        default -> {}
      }
      lines.add(line.endObject().toString());
    }
    for (SoundEvent start : unfinished.values()) {
      lines.add(begin(end, SoundEvent.Type.END, start).field("cut", true).endObject().toString());
    }
    return lines;
  }

  private JsonWriter begin(double time, SoundEvent.Type type, SoundEvent event) {
    JsonWriter line = new JsonWriter().beginObject();
    line.field("t", time).field("event", type).field("sound", event.sound());
    Voice voice = event.voice();
    if (voice.refusal().isEmpty()) {
      numbers.putIfAbsent(voice, numbers.size() + 1);
      line.key("voice")
          .value(Objects.requireNonNull(numbers.get(voice)))
          .field("as", run.nameOf(voice));
    }
    return line;
  }

  private static void describeStart(SoundEvent event, JsonWriter line) {
    String planned = event.plan().orElseThrow().id();
    line.field("requestedAt", event.requestedAt()).field("startAt", event.startAt());
    line.field("variant", planned.equals(event.sound()) ? null : planned);
    line.array("files", event.files(), line::value);
    line.array("takes", event.takes(), take -> line.value(take));
  }

  private static void describeCaption(SoundEvent event, JsonWriter line) {
    line.field("text", event.text().orElse(null)).field("speaker", event.speaker().orElse(null));
    line.field("direction", event.direction().orElse(Double.NaN));
  }
}
