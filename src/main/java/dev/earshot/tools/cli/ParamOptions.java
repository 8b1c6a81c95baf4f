package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A mixin for {@code --param}. */
final class ParamOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = {"--param", "--params"},
      paramLabel = "NAME=VALUE",
      description = "A parameter. May repeat, or be a list with commas.")
  private List<String> given = new ArrayList<>();

  Map<String, Double> values() {
    Map<String, Double> values = new LinkedHashMap<>();
    for (String pair : given.stream().flatMap(list -> FlagText.items(list).stream()).toList()) {
      String[] sides = pair.split("[=:]", 2);
      if (sides.length < 2) {
        throw badUsage("--param: expected NAME=VALUE, but found " + Names.quote(pair));
      }
      String name = sides[0].replace("\"", "").strip();
      double value = FlagText.number(command, "--param " + name, sides[1]);
      FlagText.require(command, "--param " + name, value, Bounds.ANY);
      if (values.put(name, value) != null) {
        throw badUsage("--param " + name + " is given twice");
      }
    }
    return values;
  }

  private ParameterException badUsage(String cause) {
    return new ParameterException(command.commandLine(), cause);
  }
}
