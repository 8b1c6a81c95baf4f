package dev.earshot.tools.cli;

import dev.earshot.LoadException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.world.Archetypes;
import dev.earshot.world.ObjectFile;
import dev.earshot.world.ObjectSounds;
import dev.earshot.world.SoundDefinition;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "objects",
    description =
        "Prints a line of JSON for each sound in force on each object of a Crossfire file.")
final class ObjectsCommand implements Runnable {
  private record Line(
      String object,
      String event,
      double chance,
      double volume,
      double range,
      List<String> names,
      @Nullable List<? extends Number> weights) {}

  @Mixin private Terminal terminal;

  @Parameters(arity = "1..*", paramLabel = "FILE", description = "Archetype files, then maps.")
  private List<Path> files = new ArrayList<>();

  @Override
  public void run() {
    Archetypes archetypes = Archetypes.create();
    List<String> problems = new ArrayList<>();
    for (Path path : files) {
      try {
        ObjectFile file = archetypes.read(path);
        problems.addAll(file.problems());
        for (ObjectFile.Item object : file.objects()) {
          ObjectSounds sounds = object.sounds();
          sounds.definitions().forEach(line -> terminal.print(json(sounds.archetype(), line)));
        }
      } catch (LoadException e) {
        problems.addAll(e.problems());
      }
    }
    if (!problems.isEmpty()) {
      throw new BadInput(String.join("\n", problems));
    }
  }

  private static String json(String object, SoundDefinition sound) {
    boolean weighted = sound.weights().stream().anyMatch(weight -> weight != 1);
    return Json.write(
        new Line(
            object,
            sound.event(),
            sound.chance(),
            sound.volume(),
            sound.range(),
            sound.names(),
            weighted ? sound.weights() : null));
  }
}
