package dev.earshot.internal.control.format;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import java.util.List;

/**
 * The fields of one kind of object in a bank. Each is a constant of its reader, named as its
 * definition is in the JSON Schema, which is tested against them.
 */
record Shape(List<String> names) {
  /** What every entry that can be played starts with. */
  static final String ENTRY = "$schema version id sources note caption ";

  /** How a sound is heard from its place. */
  static final String PLACE = "falloff pan cone radius ";

  /** What begins and ends a loop. */
  static final String ENDS = "start stop overlap ";

  static final String LIMITS = "group maxConcurrent cooldown maxDistance steal";

  /** Names with a space between them. */
  Shape(String names) {
    this(List.of(names.split(" ", -1)));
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
