package dev.earshot.tools.criteria;

import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.plan.SamplePlan;
import dev.earshot.internal.text.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** C2: whether each action brings the recording that it should. */
final class RightSound {
  private RightSound() {}

  /** {@code failures} are those of the subject's own files. */
  static void check(Bench bench, List<String> failures, Notes notes) {
    String sound = bench.subject.sound();
    Map<String, String> actions = bench.subject.actions();
    if (!failures.isEmpty()) {
      reportFailures(sound, failures, notes);
    } else if (!actions.containsKey(sound)) {
      if (bench.samples().isEmpty()) {
        notes.cannotApply(Names.quote(sound) + " is synthesized, and has no files");
      } else {
        checkPlay(bench, sound, sound, notes);
      }
    }
    actions.forEach(
        (action, expected) -> {
          if (failures.isEmpty() || !action.equals(sound)) {
            checkAction(bench, action, expected, notes);
          }
        });
  }

  private static void checkAction(Bench bench, String action, String expected, Notes notes) {
    for (String id : List.of(action, expected)) {
      if (bench.bank.find(id) == null) {
        notes.check(
            false, "no bank has " + Names.quote(id) + Names.suggestion(id, bench.bank.ids()));
        return;
      }
    }
    List<String> failures = bench.failures(action);
    if (failures.isEmpty()) {
      checkPlay(bench, action, expected, notes);
    } else {
      reportFailures(action, failures, notes);
    }
  }

  private static void reportFailures(String action, List<String> failures, Notes notes) {
    failures.forEach(
        failure ->
            notes.check(false, Names.quote(action) + " cannot play from its files: " + failure));
  }

  private static void checkPlay(Bench bench, String action, String expected, Notes notes) {
    List<Sample> wanted = bench.samples(expected);
    Optional<Hearing> wrong =
        bench.series(action).stream()
            .filter(
                play -> play.recorded().stream().noneMatch(plan -> wanted.contains(plan.sound())))
            .findFirst();
    String from = (action.equals(expected) ? "" : Names.quote(expected) + " ") + "from its files";
    notes.check(
        wrong.isEmpty(),
        Names.quote(action)
            + " plays "
            + wrong.map(play -> describe(play) + ", not ").orElse("")
            + from);
  }

  private static String describe(Hearing play) {
    return !play.sounded()
        ? "nothing"
        : play.parts().stream()
            .map(part -> (part instanceof SamplePlan ? "" : "the recipe ") + Names.quote(part.id()))
            .collect(Collectors.joining(" with "));
  }
}
