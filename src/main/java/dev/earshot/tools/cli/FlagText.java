package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Names;
import java.math.BigDecimal;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads the value of a flag. A bad one ends the command with status 2. */
final class FlagText {
  private FlagText() {}

  /** The items of a list, which may be in brackets or braces as a batch has it. */
  static List<String> items(String list) {
    return List.of(list.strip().replaceAll("^[\\[{(]|[\\]})]$", "").split(",", -1));
  }

  static double number(CommandSpec command, String flag, String text) {
    try {
      double number = new BigDecimal(text.strip()).doubleValue();
      if (Double.isFinite(number)) {
        return number;
      }
    } catch (NumberFormatException e) {
      // Reported below.
    }
    throw new ParameterException(
        command.commandLine(), flag + ": expected a number, but found " + Names.quote(text));
  }

  static void require(CommandSpec command, String flag, double value, Bounds bounds) {
    if (!bounds.holds(value)) {
      throw new ParameterException(
          command.commandLine(),
          "%s must be from %s to %s, not %s"
              .formatted(
                  flag,
                  Json.number(bounds.min()),
                  Json.number(bounds.max()),
                  Double.isFinite(value) ? Json.number(value) : value));
    }
  }
}
