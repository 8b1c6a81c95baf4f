package dev.earshot.cue;

import dev.earshot.Internals;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.JsonFormat;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.platform.Backports;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Reads a cue table's JSON. */
final class CueTableReader {
  private static final JsonFormat FORMAT =
      new JsonFormat("cue table", "{\"cues\": {\"hits\": \"hit\"}}", 1, 1 << 20);
  private static final List<String> TABLE = List.of("$schema", "version", "note", "cues");
  private static final List<String> ROW =
      List.of(
          "sound",
          "volume",
          "rate",
          "pitchJitter",
          "volumeJitter",
          "maxConcurrent",
          "steal",
          "cooldown",
          "louder",
          "intenser",
          "note");

  private CueTableReader() {}

  static Map<String, CueSound> read(Asset file, String label) {
    return read(() -> FORMAT.bytes(file, label), label);
  }

  static Map<String, CueSound> read(Supplier<byte[]> json, String label) {
    try {
      Problems problems = new Problems(label);
      Map<String, CueSound> rows = new LinkedHashMap<>();
      for (Node row : FORMAT.parse(json.get(), problems).fields(TABLE).required("cues").members()) {
        if (rows.put(Backports.strip(row.key()), row(row, label)) != null) {
          row.error("the cue is repeated");
        }
      }
      problems.throwIfAny();
      return rows;
    } catch (InvalidFileException e) {
      throw Internals.loadException(e);
    }
  }

  private static CueSound named(Node id, String label) {
    return id.isPresent()
        ? CueSound.of(id.name(), label + ":" + id.line() + ": ")
        : CueSound.defaults();
  }

  private static CueSound row(Node row, String label) {
    if (!row.isObject()) {
      if (!row.isPresent()) {
        row.error("expected a sound; to silence a cue, write {\"volume\": 0}");
      }
      return named(row, label);
    }
    Fields fields = row.fields(ROW);
    CueSound sound = named(fields.get("sound"), label);
    sound = set(sound, fields.get("volume"), Bounds.GAIN, CueSound::volume);
    sound = set(sound, fields.get("rate"), Bounds.RATE, CueSound::rate);
    sound = set(sound, fields.get("pitchJitter"), CueSound.JITTER, CueSound::pitchJitter);
    sound = set(sound, fields.get("volumeJitter"), CueSound.JITTER, CueSound::volumeJitter);
    sound = set(sound, fields.get("cooldown"), Bounds.SECONDS, CueSound::cooldown);
    if (fields.has("maxConcurrent")) {
      sound = sound.maxConcurrent((int) fields.get("maxConcurrent").whole(Bounds.COUNT, 1));
    }
    if (fields.has("steal")) {
      sound = sound.steal(fields.get("steal").flag(false));
    }
    if (fields.has("louder")) {
      Fields louder = fields.get("louder").fields(List.of("gain", "at"));
      sound = sound.louder(louder.required("gain").number(Bounds.GAIN, 1), jump(louder));
    }
    if (fields.has("intenser")) {
      sound = sound.intenser(jump(fields.get("intenser").fields(List.of("at"))));
    }
    return sound;
  }

  private static int jump(Fields growth) {
    return (int) growth.required("at").whole(CueSound.JUMP, 2);
  }

  private static CueSound set(
      CueSound sound, Node value, Bounds bounds, BiFunction<CueSound, Double, CueSound> setter) {
    Double number = value.optionalNumber(bounds);
    return number == null ? sound : setter.apply(sound, number);
  }
}
