package dev.earshot.tools.room;

import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Parameters;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Sound;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line of dialogue, with what the bank knows of its words. Either may be empty. */
record Line(String speaker, String text) {
  static final Line UNKNOWN = new Line("", "");

  /** By key: the one-shots on the dialogue bus, and all that events say. */
  static Map<String, Line> all(Bank bank) {
    Map<String, Line> lines = new LinkedHashMap<>();
    for (String id : bank.ids()) {
      Sound sound = Objects.requireNonNull(bank.find(id));
      if (isSpeech(sound, bank)) {
        lines.put(id, new Line("", orEmpty(sound.entry().caption())));
      }
    }
    for (List<Rule> rules : bank.events().values()) {
      for (Rule.Action action : rules.stream().flatMap(rule -> rule.actions().stream()).toList()) {
        if (action instanceof Rule.Say say && !orEmpty(say.key().written()).isEmpty()) {
          lines.put(
              orEmpty(say.key().written()),
              new Line(orEmpty(say.speaker().written()), orEmpty(say.text().written())));
        }
      }
    }
    return lines;
  }

  private static boolean isSpeech(Sound sound, Bank bank) {
    return !Families.lasts(sound, bank)
        && Parameters.family(sound, bank).stream()
            .map(Sound::bus)
            .filter(Objects::nonNull)
            .findFirst()
            .filter(bus -> BusSpec.isUnder(bank.buses(), bus, BusSpec.DIALOGUE))
            .isPresent();
  }

  private static String orEmpty(@Nullable String text) {
    return Objects.requireNonNullElse(text, "");
  }

  String caption() {
    return speaker.isEmpty() ? text : speaker + ": " + text;
  }
}
