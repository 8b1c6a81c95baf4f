package dev.earshot.internal.control.json;

import java.util.AbstractList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a list or an object holds. A large file has millions of values, so they are kept bare, and a
 * node is made for one only while it is read.
 */
final class Children {
  private final @Nullable Object[] values;

  /** Null in a list. */
  private final String @Nullable [] keys;

  /** Null where all are on their holder's line. */
  private final int @Nullable [] lines;

  private Children(Node holder, List<Node> nodes, String @Nullable [] keys) {
    this.keys = keys;
    values = new @Nullable Object[nodes.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] = nodes.get(i).held();
    }
    boolean oneLine = nodes.isEmpty() || nodes.get(nodes.size() - 1).line() == holder.line();
    lines = oneLine ? null : nodes.stream().mapToInt(Node::line).toArray();
  }

  static Children ofList(Node list, List<Node> items) {
    return new Children(list, items, null);
  }

  static Children ofObject(Node object, List<Node> members) {
    return new Children(object, members, members.stream().map(Node::key).toArray(String[]::new));
  }

  boolean haveKeys() {
    return keys != null;
  }

  List<Node> under(Node holder) {
    return new AbstractList<>() {
      @Override
      public Node get(int i) {
        return holder.child(
            keys == null ? null : keys[i], i, lines == null ? holder.line() : lines[i], values[i]);
      }

      @Override
      public int size() {
        return values.length;
      }
    };
  }
}
