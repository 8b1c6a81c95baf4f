package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads the form of one score: its pieces, markers and transitions, in its own bars. */
final class FormReader {
  private static final Shape PIECE = new Shape("sound bars seconds sources note");
  private static final Shape MARKER = new Shape("name bar beat seconds sources note");
  private static final Shape TRANSITION = new Shape("to on marker fade via sources note");

  private static final Bounds BARS = new Bounds(0.01, 10_000);
  private static final Bounds LENGTH = new Bounds(0.01, 86_400, "seconds");
  private static final Bounds BAR = new Bounds(0, 10_000);
  private static final Bounds BEAT = new Bounds(0, 64);
  private static final Bounds TIME = new Bounds(0, 86_400, "seconds");
  private static final int MOST_TRANSITIONS = 256;

  private final double bpm;
  private final int beatsPerBar;
  private final References references;

  FormReader(double bpm, int beatsPerBar, References references) {
    this.bpm = bpm;
    this.beatsPerBar = beatsPerBar;
    this.references = references;
  }

  /** The seconds that {@code bars} or {@code seconds} gives; 0 if neither is written. */
  double length(Fields fields) {
    if (fields.has("bars") && fields.has("seconds")) {
      fields.get("seconds").error("a length is in \"bars\" or in \"seconds\"; write one");
    }
    Node bars = fields.get("bars");
    return fields.get("seconds").number(LENGTH, seconds(bars, bars.number(BARS, 0) * beatsPerBar));
  }

  private double seconds(Node written, double beats) {
    if (bpm == 0 && written.isPresent()) {
      written.error("a score with no \"bpm\" has no bars or beats; give it one, or use seconds");
    }
    return bpm == 0 ? 0 : beats * 60 / bpm;
  }

  Score.@Nullable Piece piece(Node node) {
    if (node.isText()) {
      return new Score.Piece(oneShot(node), 0);
    }
    if (!node.isObject()) {
      node.expected("a sound's id, or {\"sound\": id, \"bars\": n}");
      return null;
    }
    Fields fields = PIECE.of(node);
    return new Score.Piece(oneShot(fields.required("sound")), length(fields));
  }

  private String oneShot(Node node) {
    String id = node.name();
    Sound sound = id.isEmpty() ? null : references.resolvePlain(node);
    if (references.isLoop(sound)) {
      node.error(String.format(Locale.ROOT, "a piece plays once, and %s loops", Names.quote(id)));
    } else if (sound instanceof Sample sample && sample.pitch() > 0) {
      node.warn(
          String.format(
              Locale.ROOT,
              "%s varies in pitch, so it will be out of tune and time; give it \"pitch\": 0",
              Names.quote(id)));
    }
    return id;
  }

  /** {@code length} is the score's. */
  List<Score.Marker> markers(Node list, double length) {
    List<Score.Marker> markers = new ArrayList<>();
    for (Node node : list.items(0, Score.MOST_MARKERS, "markers")) {
      Score.Marker marker = marker(node.writtenObject());
      if (length > 0 && marker.seconds() >= length) {
        node.error("it is not before the score's end; bars and beats count from 0");
      }
      markers.add(marker);
    }
    if (length == 0 && !markers.isEmpty()) {
      list.error("markers come round with the stems, so the score needs \"bars\" or \"seconds\"");
    }
    markers.sort(Comparator.comparingDouble(Score.Marker::seconds));
    return List.copyOf(markers);
  }

  private Score.Marker marker(Node node) {
    Fields fields = MARKER.of(node);
    boolean counted = fields.has("bar") || fields.has("beat");
    if (node.isObject() && counted == fields.has("seconds")) {
      node.error("a marker's place is its \"bar\" and \"beat\", or else its \"seconds\"");
    }
    double beat = fields.get("beat").number(BEAT, 0);
    if (beat >= beatsPerBar) {
      fields
          .get("beat")
          .error(String.format(Locale.ROOT, "a bar has %d beats, which count from 0", beatsPerBar));
    }
    double beats = (double) fields.get("bar").whole(BAR, 0) * beatsPerBar + beat;
    double onBeat = seconds(fields.get(fields.has("bar") ? "bar" : "beat"), beats);
    return new Score.Marker(
        fields.required("name").name(), fields.get("seconds").number(TIME, onBeat));
  }

  /** Whether their scores exist is left to the caller, who is given the node that names each. */
  Map<String, Score.Change> transitions(Node list, List<Score.Marker> markers, List<Node> targets) {
    List<String> names =
        markers.stream().map(Score.Marker::name).distinct().collect(toImmutableList());
    Map<String, Score.Change> transitions = new LinkedHashMap<>();
    for (Node node : list.items(0, MOST_TRANSITIONS, "transitions")) {
      Fields fields = TRANSITION.of(node.writtenObject());
      Score.Moment on = ChangeReader.moment(fields, Score.Grid.BAR);
      if (on.marker() != null && !on.marker().isEmpty() && !names.contains(on.marker())) {
        fields.get("marker").unknown("marker", on.marker(), names);
      }
      if (bpm == 0 && fields.has("on") && on.grid() != Score.Grid.NOW) {
        fields.get("on").error("a score with no \"bpm\" has no bars or beats to wait for");
      }
      Node to = fields.required("to");
      String next = to.name();
      Score.Change change =
          new Score.Change(ChangeReader.fade(fields), on, piece(fields.get("via")));
      if (!next.isEmpty() && transitions.putIfAbsent(next, change) != null) {
        to.error(
            String.format(Locale.ROOT, "an earlier transition goes to %s too", Names.quote(next)));
      } else if (!next.isEmpty() && !next.equals(Score.ANY)) {
        targets.add(to);
      }
    }
    return Collections.unmodifiableMap(transitions);
  }
}
