package dev.earshot.tools.cli;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.control.json.Problems;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A mixin for a request as flags. They are read as a line of a batch is, so the two agree. */
@SuppressWarnings("UnusedVariable") // The flags are read by name.
final class RequestOptions {
  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Parameters(arity = "0..1", paramLabel = "SOUND", description = "The sound's id.")
  private @Nullable String id;

  @Option(names = "--sound", paramLabel = "ID", description = "The same as SOUND.")
  private String sound;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Seeds the engine and the play. Default: 1.")
  private @Nullable Long seed;

  @Option(names = "--volume", paramLabel = "GAIN", description = "A linear gain.")
  private Double volume;

  @Option(
      names = "--distance",
      paramLabel = "METRES",
      description = "The distance from the listener.")
  private Double distance;

  @Option(names = "--position", paramLabel = "X,Y,Z", description = "Where the sound is.")
  private String position;

  @Option(
      names = "--listener",
      paramLabel = "X,Y,Z",
      description = "Where the listener is. Default: 0,0,0.")
  private String listener;

  @Option(
      names = "--yaw",
      paramLabel = "RADIANS",
      description = "The listener's turn to the left; 0 faces -Z.")
  private Double yaw;

  @Option(
      names = "--mode",
      paramLabel = "xz|3d|xy",
      description = "Distance along the ground, through the air, or on a 2D screen. Default: xz.")
  private String mode;

  @Option(names = "--pan", paramLabel = "SIDE", description = "From -1, left, to 1, right.")
  private Double pan;

  @Option(
      names = "--occlusion",
      paramLabel = "SHARE",
      description = "How blocked the sound is, from 0 to 1.")
  private Double occlusion;

  @Option(
      names = "--intensity",
      paramLabel = "X",
      description = "Usually from 0 to 1; chooses a recorded sound's tier.")
  private Double intensity;

  @Option(
      names = "--environment",
      paramLabel = "indoor|outdoor",
      description = "Chooses a recorded sound's tail.")
  private String environment;

  @Option(names = "--rate", paramLabel = "FACTOR", description = "Speed and pitch, as of a tape.")
  private Double rate;

  @Option(
      names = "--frequency",
      paramLabel = "HZ",
      description = "The frequency of a loop's oscillator.")
  private Double frequency;

  @Mixin private ParamOptions params;

  @Option(
      names = "--plays",
      paramLabel = "N",
      description = "Plays in a row, sharing one stream. Default: 1.")
  private Long plays;

  @Option(
      names = "--seconds",
      paramLabel = "S",
      description = "How long a loop is heard. Default: 3.")
  private Double seconds;

  /** The one request that the flags make. */
  SoundRequest single(String alternatives) {
    SoundRequest request = defaults();
    if (request.sound().isEmpty()) {
      throw badUsage("name a SOUND, or give " + alternatives);
    }
    return request;
  }

  /** What the flags say, for the lines of a batch to build on. */
  SoundRequest defaults() {
    Problems problems = new Problems("");
    try {
      Node node = Node.of(asFields(), problems);
      SoundRequest request = SoundRequest.DEFAULT.with(node.fields(SoundRequest.FIELDS), "");
      problems.throwIfAny();
      return request;
    } catch (InvalidFileException e) {
      Problem first = e.problems().get(0);
      throw badUsage(first.path().replace("$.", "--") + ": " + first.cause());
    }
  }

  /** The seed, if one was given; a scene takes nothing else of a request. */
  @Nullable Long seedForScene() {
    if (id != null) {
      throw badUsage("give either a SOUND or --scene");
    }
    for (OptionSpec flag : given()) {
      if (!field(flag).equals("seed")) {
        throw badUsage(
            flag.longestName() + " is for a SOUND; a scene's own steps say how it plays");
      }
    }
    return seed;
  }

  private List<OptionSpec> given() {
    return command.commandLine().getParseResult().matchedOptions().stream()
        .filter(flag -> SoundRequest.FIELDS.contains(field(flag)))
        // These two flags are about the WAV file.
        .filter(flag -> !List.of("out", "from").contains(field(flag)))
        .distinct()
        .toList();
  }

  private static String field(OptionSpec flag) {
    return flag.longestName().substring(2);
  }

  /** The flags as the fields of a batch's line. */
  private Map<String, Object> asFields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    if (id != null) {
      fields.put("sound", id);
    }
    for (OptionSpec flag : given()) {
      String name = field(flag);
      String value = Objects.toString(flag.getValue());
      fields.put(
          name,
          switch (name) {
            case "sound", "mode", "environment" -> value;
            case "position", "listener" ->
                FlagText.items(value).stream()
                    .map(item -> FlagText.number(command, "--" + name, item))
                    .toList();
            case "params" -> params.values();
            default -> FlagText.number(command, "--" + name, value);
          });
    }
    return fields;
  }

  private ParameterException badUsage(String cause) {
    return new ParameterException(command.commandLine(), cause);
  }
}
