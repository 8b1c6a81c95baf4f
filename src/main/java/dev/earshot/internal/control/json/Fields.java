package dev.earshot.internal.control.json;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fields of one object, by their proper names whatever letter case they were typed in. */
public final class Fields {
  private final Node object;
  private final Map<String, Node> found = new HashMap<>();

  /** Fields whose misspelling was reported, and that need not be called missing as well. */
  private final List<String> misspelled = new ArrayList<>();

  Fields(Node object, List<String> known) {
    this.object = object;
    List<Node> unknown = new ArrayList<>();
    for (Node member : object.members()) {
      String name = known.stream().filter(member.key()::equalsIgnoreCase).findAny().orElse(null);
      if (name == null) {
        unknown.add(member);
      } else {
        Node earlier = found.putIfAbsent(name, member);
        if (earlier != null) {
          member.repeats(earlier);
        }
      }
    }
    unknown.forEach(member -> reject(member, known));
  }

  private void reject(Node member, List<String> known) {
    List<String> unused =
        known.stream().filter(name -> !found.containsKey(name)).collect(toImmutableList());
    List<String> offered = Names.nearest(member.key(), unused) == null ? known : unused;
    String meant = Names.nearest(member.key(), offered);
    if (meant != null) {
      misspelled.add(meant);
    }
    member.unknown("field", member.key(), offered);
  }

  public boolean has(String name) {
    return get(name).isPresent();
  }

  /** The field, or an absent node. */
  public Node get(String name) {
    Node node = found.get(name);
    return node != null ? node : object.absentChild(name);
  }

  /** The field; its absence is a problem. */
  public Node required(String name) {
    Node node = get(name);
    if (!node.isPresent() && object.isObject() && !misspelled.contains(name)) {
      object.error("the field " + Names.quote(name) + " is missing");
    }
    return node;
  }
}
