package dev.earshot.tools.cli;

import dev.earshot.Play;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.tools.criteria.Calibration;
import dev.earshot.tools.criteria.Subject;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A mixin for the flags that say which sounds {@code measure} holds against the criteria. */
final class SubjectOptions {
  @Parameters(
      paramLabel = "SOUND",
      description =
          "Default: every recorded sound of the banks; with no --bank, the calibration sound.")
  private List<String> sounds = new ArrayList<>();

  @Mixin private ParamOptions params;

  @Option(
      names = "--action",
      paramLabel = "ID[=SOUND]",
      mapFallbackValue = "",
      description =
          "For C2: an id that the game plays, and the recorded sound that it should bring. May repeat.")
  private Map<String, String> actions = new LinkedHashMap<>();

  @Option(
      names = "--order",
      paramLabel = "SOUND",
      split = ",",
      description = "For C6: sounds from the loudest to the quietest.")
  private List<String> order = new ArrayList<>();

  /** The calibration sound, if neither a bank nor a sound was named. */
  List<Subject> in(Bank bank, boolean bankWasNamed, Terminal terminal) {
    if (order.size() == 1) {
      throw terminal.badUsage("--order needs two sounds or more, as in --order rifle,pistol");
    }
    Map<String, Double> values = params.values();
    if (sounds.isEmpty() && !bankWasNamed && actions.isEmpty() && order.isEmpty()) {
      return List.of(Calibration.SUBJECT);
    }
    List<String> ids = sounds.isEmpty() ? List.copyOf(bank.samples().keySet()) : sounds;
    if (ids.isEmpty()) {
      throw new BadInput("the banks have no recorded sound; name a SOUND to measure a recipe");
    }
    Play play = Play.defaults();
    for (Map.Entry<String, Double> param : values.entrySet()) {
      play = play.param(param.getKey(), param.getValue());
    }
    Map<String, String> expected = new LinkedHashMap<>(actions);
    expected.replaceAll((action, sound) -> sound.isEmpty() ? action : sound);
    List<String> loudestFirst = order.stream().map(String::strip).toList();
    List<Subject> subjects = new ArrayList<>();
    for (String id : ids) {
      // The lists speak of the whole bank, so one report has them.
      subjects.add(
          subjects.isEmpty()
              ? new Subject(id, play, expected, loudestFirst)
              : new Subject(id, play, Map.of(), List.of()));
    }
    return subjects;
  }
}
