package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.text.Names;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names that plays have been given with {@code as}. A recording counts its voices from 1, so
 * the highest number stands for all those of its earlier pieces.
 */
final class VoiceNames {
  private final Set<String> names = new LinkedHashSet<>();
  private Set<String> recalled = new HashSet<>();
  private int highestEarlier = -1;

  static boolean isNumber(String name) {
    return !name.isEmpty()
        && name.length() < 10
        && name.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  void add(String name) {
    names.add(name);
  }

  boolean contains(String name) {
    if (!names.contains(name) && isNumber(name) && Integer.parseInt(name) <= highestEarlier) {
      names.add(name);
      recalled.add(name);
    }
    return names.contains(name);
  }

  /** The name that a field gives; null if it is absent or a mistake. */
  @Nullable String reference(Node node) {
    if (node.isText() && !contains(node.name()) && names.isEmpty()) {
      node.error(
          "unknown voice " + Names.quote(node.name()) + "; name an earlier play with \"as\"");
      return null;
    }
    return node.reference("voice", names);
  }

  /** Gives the voices of earlier pieces that this one has used. */
  Set<String> endPiece() {
    for (String name : names) {
      highestEarlier = Math.max(highestEarlier, isNumber(name) ? Integer.parseInt(name) : -1);
    }
    names.removeIf(VoiceNames::isNumber);
    Set<String> used = recalled;
    recalled = new HashSet<>();
    return used;
  }
}
