package dev.earshot.tools.room;

import dev.earshot.internal.planning.bank.Bank;
import java.util.LinkedHashSet;
import java.util.Set;

/** Something in a bank that can be heard. Each type has ids of its own. */
record Item(Type type, String id) {
  enum Type {
    SOUND,
    SCORE,
    EVENT,
    LINE,
    SNAPSHOT,
    BUS;

    /** In the order written. */
    Set<String> ids(Bank bank) {
      return switch (this) {
        case SOUND -> new LinkedHashSet<>(bank.ids());
        case SCORE -> bank.scores().keySet();
        case EVENT -> bank.events().keySet();
        case LINE -> Line.all(bank).keySet();
        case SNAPSHOT -> bank.snapshots().keySet();
        case BUS -> bank.buses().keySet();
      };
    }
  }

  static Item sound(String id) {
    return new Item(Type.SOUND, id);
  }

  static Item score(String id) {
    return new Item(Type.SCORE, id);
  }
}
