package dev.earshot.tools.room;

import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.internal.control.engine.Taps;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.tools.scene.BankFile;
import dev.earshot.tools.scene.EventLog;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.SceneHeader;
import dev.earshot.tools.scene.ScenePlayer;
import dev.earshot.tools.scene.SceneReader;
import dev.earshot.tools.scene.SceneRun;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Plays a scene on the room's banks, and gives its events, its buses' levels and what was unheard.
 */
final class Scenes {
  /** Steps that name a file, which an uploaded scene may not make the room read. */
  private static final List<String> FILE_STEPS = List.of("addBank", "removeBank");

  /** Ten minutes at the usual rate. */
  private static final int MOST_FRAMES = 600 * SceneHeader.DEFAULT_RATE;

  private record Played(
      double seconds,
      double levelSeconds,
      int floor,
      List<BusLevels.Row> buses,
      List<String> events,
      List<Plays.Accepted> voices,
      Map<String, Plays.Home> homes,
      Set<String> warnings) {}

  private final Banks.Saved banks;
  private final RoomSetup setup;
  private final Set<String> warnings = new LinkedHashSet<>();

  Scenes(Banks.Saved banks, RoomSetup setup) {
    this.banks = banks;
    this.setup = setup;
  }

  /** The scene that was named on the command line. */
  String named(TempWav wav) throws IOException {
    if (setup.scene() == null) {
      throw new Rejection(404, "The room was started without --scene.");
    }
    // Given no banks, a recording plays from its own copies of them and of the audio files.
    List<BankFile> given = banks.recorded() ? List.of() : banks.files();
    return play(SceneReader.read(setup.scene(), given, warnings::add), wav);
  }

  String uploaded(byte[] text, TempWav wav) throws IOException {
    Problems problems = new Problems("scene");
    List<Node> lines = new ArrayList<>();
    for (Node value : TreeParser.parseAll(text, problems, 0)) {
      for (Node line : value.isArray() ? value.items() : List.of(value)) {
        if (FILE_STEPS.stream().anyMatch(step -> line.peek(step).isPresent())) {
          warnings.add(
              "Steps that add or remove a bank were skipped; give the room that bank with --bank, or the scene with --scene.");
        } else if (line.isObject()) {
          lines.add(line);
        } else {
          line.expected("an object in braces");
        }
      }
    }
    if (!lines.isEmpty() && lines.get(0).peek("recorded").isPresent()) {
      warnings.add(
          "This recording plays on the room's banks. To hear it with the banks and files that it came with, start the room with --scene and no --bank.");
    }
    // The room's banks are never none, so they replace those that the header names.
    return play(SceneReader.read(lines, problems, Path.of(""), banks.files(), warnings::add), wav);
  }

  private String play(Scene scene, TempWav wav) throws IOException {
    int rate = scene.header().sampleRate();
    OfflineOutput output = OfflineOutput.stereo(rate);
    try (Audio audio = setup.engine().apply(scene.header().engine()).output(output).open()) {
      SceneRun run = new SceneRun(audio);
      EventLog log = new EventLog(run);
      Taps taps = run.engine().tap();
      BusLevels levels = new BusLevels(run.engine(), taps);
      Plays plays = new Plays(audio, taps, levels);
      ScenePlayer player = new ScenePlayer(scene, run, warnings::add);
      Rendering rendering = new Rendering(output, player);
      rendering.afterEachBlock(
          () -> {
            levels.afterBlock();
            plays.afterBlock();
          });
      int mostSeconds = MOST_FRAMES / Math.max(rate, SceneHeader.DEFAULT_RATE);
      String cut = wav.record(rendering, mostSeconds, (piece, count) -> {});
      if (cut != null) {
        warnings.add(cut);
      } else {
        // A play on the very last frame may lie in a block that is never rendered.
        player.advance(Math.round(rendering.seconds() * rate));
      }
      warnings.addAll(audio.loading().failures());

      List<String> events = log.linesUntil(rendering.seconds());
      return Json.write(
          new Played(
              rendering.seconds(),
              levels.stepSeconds(),
              BusLevels.FLOOR_DB,
              levels.rows(),
              events,
              plays.accepted(log),
              plays.homes(),
              warnings));
    }
  }
}
