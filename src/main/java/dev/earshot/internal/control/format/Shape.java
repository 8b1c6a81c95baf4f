package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import java.util.List;

/** The fields of each kind of object in a bank. The JSON Schema is tested against this. */
enum Shape {
  BANK(
      "$schema version id sounds loops sets samples groups buses curves mixes snapshots manifest "
          + "scores events sources note"),
  RECIPE(
      Shared.ENTRY
          + "bus layers order vars duration tail falloff pan priority keepSilent "
          + Shared.LIMITS),
  LOOP(
      Shared.ENTRY
          + "bus source filters modulators layers order smoothing startAbove volume falloff pan "
          + "priority"),
  SET(Shared.ENTRY + "variants weights rate repeat play " + Shared.LIMITS),
  SAMPLE(
      Shared.ENTRY
          + "bus priority close far crossover tiers tail pitch gain pan cutoffK falloff choke "
          + "fallback loop stream "
          + Shared.LIMITS),
  LAYER("source envelope at duration gain tail repeat wet filters modulators sources note"),
  LOOP_LAYER("source filters modulators gain wet sources note"),
  REPEAT("count spacing"),
  SMOOTHING("volume frequency"),
  NOISE("kind offset offsetScale loop"),
  OSC("kind wave frequency loop"),
  FORMANT_VOICE("kind wave frequency vibrato formants breath mix loop"),
  VIBRATO("rate depth"),
  FORMANT("frequency q"),
  BREATH("frequency q gain"),
  FILTERS("mode bank"),
  FILTER("type frequency q gain level"),
  MODULATOR("target rate depth wave base"),
  RELATIVE_DEPTH("scaleOf factor"),
  SWEEP("set from to curve over"),
  PARAM("param scale add points"),
  NO_FALLOFF("model occlusion sources note"),
  INVERSE_SQUARE("model k cutoffK scale minGain occlusion sources note"),
  LINEAR("model range scale minGain occlusion sources note"),
  OCCLUSION("gain cutoff"),
  GROUP("maxConcurrent cooldown maxDistance steal sources note"),
  BUS("parent priority volume effects sends duck sources note"),
  MIX("master noise compressor reverb limiter sources note"),
  DUCK("by gain threshold attack release sources note"),
  BUS_STATE("volume lowpass sends effects"),
  MIX_NOISE("seconds"),
  COMPRESSOR("threshold ratio"),
  REVERB("seconds decay wet"),
  TAKE("url gain offset duration"),
  CROSSOVER("from to"),
  TIER("name from close far"),
  TAIL("indoor outdoor gain at"),
  CHOKE("voices fade"),
  LOOP_REGION("start end"),
  SCORE("id bus bpm beatsPerBar stems sources note"),
  STEM("sound gain sources note"),
  RULE(
      "when play volume set score stopScore stinger on fade snapshot weight say speaker text "
          + "queue sources note"),
  INTERVAL("atLeast below"),
  ARGUMENT("arg");

  private static final class Shared {
    static final String ENTRY = "$schema version id sources note caption ";
    static final String LIMITS = "group maxConcurrent cooldown maxDistance steal";
  }

  private final String names;

  Shape(String names) {
    this.names = names;
  }

  List<String> names() {
    return List.of(names.split(" ", -1));
  }

  /** Reads an object of this shape, and checks the remarks that it may carry. */
  Fields of(Node node) {
    return checkRemarks(node.fields(names()));
  }

  static Fields checkRemarks(Fields fields) {
    fields.get("note").text();
    Node sources = fields.get("sources");
    if (!sources.isText()) {
      sources.items().forEach(Node::text);
    }
    return fields;
  }
}
