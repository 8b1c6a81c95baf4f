package dev.earshot.tools.scene;

import dev.earshot.Internals;
import dev.earshot.SoundEvent;
import dev.earshot.SoundPlan;
import dev.earshot.Voice;
import dev.earshot.internal.control.engine.VoiceControl;
import dev.earshot.internal.control.json.Json;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** Collects what happens to plays, as one line of JSON an event. */
public final class EventLog {
  /** Far more than the block by which an event can be learnt late. */
  private static final double SETTLES_SECONDS = 1;

  private record Head(double t, SoundEvent.Type event, String sound) {}

  private record Sounding(int voice, @Nullable String as) {}

  private record Start(
      double requestedAt,
      double startAt,
      @Nullable String variant,
      List<String> files,
      List<Integer> takes) {}

  private record Cause(@Nullable Object reason) {}

  private record Caption(@Nullable String text, @Nullable String speaker, double direction) {}

  private final SceneRun run;
  private final List<SoundEvent> events = new ArrayList<>();
  private final Map<VoiceControl, Integer> numbers = new WeakHashMap<>();
  private final Map<Voice, SoundEvent> unfinished = new LinkedHashMap<>();
  private int lastNumber;

  public EventLog(SceneRun run) {
    this.run = run;
    run.audio().onEvent(events::add);
  }

  /** Takes the lines that no event can still come before, so that a long log need not be held. */
  public List<String> settledLines(double rendered) {
    double newest = events.isEmpty() ? 0 : events.get(events.size() - 1).time();
    return take(Math.min(rendered, newest) - SETTLES_SECONDS);
  }

  /** The remaining lines in order of time, up to the second at which the sound was cut. */
  public List<String> linesUntil(double end) {
    run.engine().replay().end();
    run.audio().update();
    List<String> lines = take(end);
    for (SoundEvent start : unfinished.values()) {
      lines.add(line(end, SoundEvent.Type.END, start, Map.of("cut", true)));
    }
    return lines;
  }

  /** The {@code voice} of a play's lines; 0 if none of them has been taken. */
  public int numberOf(VoiceControl play) {
    return numbers.getOrDefault(play, 0);
  }

  private List<String> take(double end) {
    // An ending is learnt only after its block, and so after the calls that were made within it.
    events.sort(Comparator.comparingDouble(SoundEvent::time));
    List<String> lines = new ArrayList<>();
    for (SoundEvent event : events) {
      if (event.time() > end) {
        break;
      }
      Object details = null;
      switch (event.type()) {
        case START -> {
          unfinished.put(event.voice(), event);
          details = start(event);
        }
        case REFUSED -> details = new Cause(event.voice().refusal().orElseThrow());
        case END, STOLEN -> {
          unfinished.remove(event.voice());
          details = new Cause(event.reason().orElse(null));
        }
        case CAPTION ->
            details =
                new Caption(
                    event.text().orElse(null),
                    event.speaker().orElse(null),
                    event.direction().orElse(Double.NaN));
        default -> {}
      }
      lines.add(line(event.time(), event.type(), event, details));
    }
    events.subList(0, lines.size()).clear();
    return lines;
  }

  private String line(
      double time, SoundEvent.Type type, SoundEvent event, @Nullable Object details) {
    Voice voice = event.voice();
    Sounding sounding = null;
    // Not by its refusal, which a play that is dropped for want of its files has too.
    if (Internals.result(voice) instanceof VoiceControl play) {
      sounding =
          new Sounding(numbers.computeIfAbsent(play, first -> ++lastNumber), run.nameOf(voice));
    }
    return Json.write(Json.joined(new Head(time, type, event.sound()), sounding, details));
  }

  private static Start start(SoundEvent event) {
    String planned = event.plan().map(SoundPlan::id).orElse(event.sound());
    String variant = planned.equals(event.sound()) ? null : planned;
    return new Start(event.requestedAt(), event.startAt(), variant, event.files(), event.takes());
  }
}
