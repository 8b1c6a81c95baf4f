package dev.earshot.internal.control.engine;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.FloorPlan;
import dev.earshot.internal.rendering.mixer.LoadMeter;
import dev.earshot.internal.text.Causes;
import dev.earshot.spi.OutputStatus;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Answers an attached room's requests, which are JSON. An engine has one at a time, and one thread
 * asks it.
 *
 * <ul>
 *   <li>{@code {"mixer": change}} goes to the {@link MixerView}.
 *   <li>{@code {"param": name, "value": number}} holds a parameter, and with no value lets it go.
 *   <li>{@code {"clear": true}} forgets the refusals so far.
 *   <li>Any other gets a report. It lists only the names that hold {@code find}, and leaves the
 *       floor plan out if {@code plan} is the stamp of the one in use.
 * </ul>
 */
public final class Profiler implements AutoCloseable {
  private static final List<String> FIELDS =
      List.of("mixer", "param", "value", "clear", "find", "plan");

  final ParameterHolds parameters;

  private final Engine engine;
  private final VoiceWatch voices;
  private final MixerView mixer;
  private final LoadMeter load;
  private FloorPlan plan = FloorPlan.EMPTY;
  private String planStamp = "";
  private boolean closed;

  /** Call within a transaction. */
  Profiler(Engine engine) {
    this.engine = engine;
    voices = new VoiceWatch(engine);
    parameters = new ParameterHolds(engine);
    mixer = new MixerView(engine);
    load = new LoadMeter(engine.setup().sampleRate());
    engine.mixer.load = load;
    engine.events.watch = voices;
  }

  /** A request that makes no sense is answered with {@code {"problem": text}}. */
  public String answer(String request) {
    Problems problems = new Problems("request");
    try {
      Fields fields =
          TreeParser.parse(request.getBytes(StandardCharsets.UTF_8), problems).fields(FIELDS);
      if (fields.has("mixer") || fields.has("param") || fields.has("clear")) {
        change(fields, problems);
        return "{}";
      }
      String find = Objects.requireNonNullElse(fields.get("find").text(), "");
      String stamp = fields.get("plan").text();
      problems.throwIfAny();
      return Json.write(report(name -> holds(name, find), stamp));
    } catch (InvalidFileException e) {
      return Json.write(Map.of("problem", Causes.of(e)));
    }
  }

  private static boolean holds(String name, String part) {
    for (int at = 0; at <= name.length() - part.length(); at++) {
      if (name.regionMatches(true, at, part, 0, part.length())) {
        return true;
      }
    }
    return false;
  }

  private void change(Fields fields, Problems problems) {
    String parameter = fields.get("param").text();
    double value = fields.get("value").number(Bounds.ANY, Double.NaN);
    boolean clears = fields.get("clear").flag(false);
    Node ofMixer = fields.get("mixer");
    problems.throwIfAny();
    try (Transaction t = engine.transaction()) {
      if (ofMixer.isPresent()) {
        mixer.change(ofMixer, problems);
      }
      if (parameter != null && !closed) {
        parameters.hold(parameter, value);
      }
      if (clears) {
        voices.clear();
      }
    }
  }

  /** Only what changes is read within the transaction, so that the game waits the least. */
  private Map<String, @Nullable Object> report(Predicate<String> wanted, @Nullable String stamp) {
    Map<String, @Nullable Object> report = new LinkedHashMap<>();
    ParameterHolds.Values values;
    try (Transaction t = engine.transaction()) {
      report.put("time", t.seconds(t.now()));
      report.put("buses", mixer.report());
      report.put("listeners", LevelMap.listeners(engine.acoustics.propagation));
      voices.report(wanted, report);
      values = parameters.values();
    }
    report.put("params", parameters.rows(values, wanted).collect(toImmutableList()));
    report.put("maxVoices", engine.setup().maxVoices());
    report.put("maxLoops", engine.setup().maxLoops());
    report.put("load", load.load());
    report.put("slowestBlock", load.slowestBlock());
    OutputStatus output = engine.output.status();
    report.put("output", output.description());
    report.put("sounding", output.isSounding());
    report.put("latency", output.latency());
    report.put("underruns", output.underruns());

    FloorPlan latest = engine.bank().floorPlan();
    if (planStamp.isEmpty() || !latest.equals(plan)) {
      plan = latest;
      planStamp = Long.toString(System.nanoTime());
    }
    if (!planStamp.equals(stamp)) {
      report.put("plan", LevelMap.of(plan, engine.setup().metric(), planStamp));
    }
    report.put("open", LevelMap.openings(plan, values.current()));
    return report;
  }

  /** Takes back all that the room has changed. Safe from any thread. */
  @Override
  public void close() {
    try (Transaction t = engine.transaction()) {
      if (!closed) {
        closed = true;
        engine.profiler = null;
        engine.events.watch = null;
        engine.mixer.load = null;
        mixer.close();
        parameters.releaseAll();
      }
    }
  }
}
