package dev.earshot.tools.cli;

import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Causes;
import dev.earshot.openal.OpenAlOutput;
import dev.earshot.tools.room.Room;
import dev.earshot.tools.room.RoomSetup;
import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "room",
    description = "Serves the sound room on loopback, and prints its URL. Ctrl+C ends it.")
final class RoomCommand implements Callable<Integer> {
  private static final Bounds PORTS = new Bounds(0, 65_535);

  /** Not the usual mixin, which refuses a broken bank: the room is the place to mend one. */
  @Option(
      names = "--bank",
      paramLabel = "FILE",
      description =
          "A bank file or a folder of audio files to watch, or a shipped bank's name. May repeat. Default: the scene's banks, or the shipped ones.")
  private List<Path> banks = new ArrayList<>();

  @Option(names = "--scene", paramLabel = "FILE", description = "A scene to open as a timeline.")
  private @Nullable Path scene;

  @Option(
      names = "--attach",
      paramLabel = "PORT:SECRET",
      description = "A running game, by the address that its LiveUpdate printed.")
  private @Nullable String game;

  @Option(names = "--port", paramLabel = "N", description = "0 picks a free port. Default: 7340.")
  private int port = 7340;

  @Mixin private EngineOptions engine;
  @Mixin private Terminal terminal;

  @Override
  public Integer call() throws IOException {
    terminal.require("--port", port, PORTS);
    if (scene != null && !Files.isRegularFile(scene)) {
      throw new BadInput(scene + ": no such file");
    }
    double queueSeconds = OpenAlOutput.builder().build().queueDepth();
    try (Room room = new Room(new RoomSetup(banks, engine::applyTo, scene, queueSeconds), port)) {
      room.problems().forEach(problem -> terminal.warn(problem.toString()));
      terminal.print((game == null ? room.url() : attach(room, game)).toString());
      terminal.note("Open that address in a browser. Ctrl+C closes the room.");
      new CountDownLatch(1).await();
    } catch (BindException e) {
      throw new BadInput(
          "cannot listen on port %d: %s; --port 0 picks a free one".formatted(port, Causes.of(e)));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return 0;
  }

  private static URI attach(Room room, String address) {
    try {
      return room.attach(address);
    } catch (IllegalArgumentException e) {
      throw new BadInput("--attach: " + Causes.of(e));
    }
  }
}
