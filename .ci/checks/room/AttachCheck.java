import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The room attached to the dungeon sample, while that plays in real time. */
final class AttachCheck extends Check {
  /** Whether the map has a pixel of that colour of the theme's. */
  static String drawn(String colour) {
    return """
        ((canvas, hex) => {
          const wanted = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
          const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
          return data.some((_, i) => i %% 4 === 0 && data[i + 3] > 200 && wanted.every((part, c) => Math.abs(data[i + c] - part) < 4));
        })($('#game-map canvas'), getComputedStyle(document.body).getPropertyValue('--%s').trim())"""
        .formatted(colour);
  }

  /** Whether a table has a row whose first cells begin so. */
  static String row(String table, String... cells) throws Exception {
    return "$$('%s tbody tr').some((row) => %s.split('|').every((cell, i) => row.cells[i].textContent.startsWith(cell)))"
        .formatted(table, Browser.quoted(String.join("|", cells)));
  }

  static String strip(String bus, String part) {
    return "#game-mixer tr[data-bus=%s] %s".formatted(bus, part);
  }

  private static String hasSound(String bus) {
    return "/\\d/.test(text('" + strip(bus, ".rms") + "'))";
  }

  @Override
  void run() throws Exception {
    Program game = startDungeon();
    String room = openRoom("--attach", game.awaitOutput("room --attach (\\S+)\\s"));
    page.expect("text('#game-title').startsWith('Attached on port')");
    page.expect("/^\\d+\\.\\d%$/.test(text('#game-figures dd'))");
    page.expect(hasSound("master") + " && /\\d/.test(text('" + strip("master", ".loudness") + "'))");
    page.expect(row("#game-voices", "fire", "ambience", "looping"));
    page.expect("text('#game-map .where') === 'Listener at 14, 0, 7, in hall'");
    page.expect("/^Listeners: 1. Sounds: [1-9]\\d*. Rooms: 3. Portals: 2.$/.test($('#game-map canvas').ariaLabel)");
    for (String colour : List.of("voice", "level", "text")) {
      page.expect(drawn(colour));
    }
    page.expect("$('[data-param=door] [type=number]').value === '1'");
    page.expect(row("#game-losses", "", "Refused, global_full") + " && " + row("#game-losses", "", "Stolen, global_full"));
    page.expect(row("#game-voices", "creature_growl", "voices", "playing"));
    page.screenshot("attach");

    // Nothing plays on the music's bus, so its solo silences master.
    page.click(strip("music", ".solo"));
    page.expect("!" + hasSound("master") + " && " + hasSound("ambience"));
    page.expect("text('" + strip("ambience", ".why") + "') === 'not soloed'");
    page.reload();
    page.expect("$('" + strip("music", ".solo") + "')?.ariaPressed === 'true'");
    page.click(strip("ambience", ".solo"));
    page.expect(hasSound("master"));
    page.click(strip("ambience", ".mute"));
    page.expect("!" + hasSound("ambience"));

    // The game sets the door in every tick, and the room holds it shut all the same.
    page.click("[data-param=door] [type=number]");
    page.press(END + BACKSPACE + "0" + ENTER);
    page.expect("text('[data-param=door] .release') === 'Release to 1'");
    page.expect("$$('#game-voices tbody tr').some(({ title }) => /^fire_ignite|^arcade_explosion|^creature/.test(title) && title.endsWith('occlusion 1.00'))");
    page.screenshot("attach-steered");
    page.expect("$('#show-game').dataset.link === 'steered'");

    // With no page open, the game takes it all back.
    page.open("about:blank");
    game.awaitOutput("(?s)the room has left(?!.*has attached)");
    // A page that lacks the printed address's pass is not let near the game.
    page.open(room.replaceFirst("pass=\\w+", "pass=guess"));
    page.value("fetch('/game/report', { method: 'POST', body: '{}' }).then((r) => r.json()).then(({ state }) => (window.got = state)) && 0");
    page.expect("window.got === 'detached' && text('#game-title') === 'No game'");
    page.open("about:blank");
    page.open(room);
    page.expect(hasSound("master") + " && $('#show-game').dataset.link === 'attached'");
    page.expect("$('[data-param=door] [type=number]').value === '1'");

    game.close();
    page.expect("text('#game-title') === 'The game has ended' && $('#game-body').matches('.stale')");
  }

  /** Compiled here, so that it runs on the build under test. */
  private Program startDungeon() throws Exception {
    Path samples = fixtures.toAbsolutePath().resolve("../../../samples").normalize();
    String classPath =
        Stream.concat(
                Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)).map(Path::of),
                Stream.of(work, samples.resolve("dungeon/src/main/resources")))
            .map(entry -> entry.toAbsolutePath().toString())
            .collect(Collectors.joining(File.pathSeparator));
    List<String> javac = new ArrayList<>(List.of("javac", "-proc:none", "-cp", classPath, "-d", "."));
    for (String module : List.of("kit", "dungeon")) {
      try (Stream<Path> files = Files.walk(samples.resolve(module + "/src/main/java"))) {
        files.filter(Files::isRegularFile).forEach(file -> javac.add(file.toString()));
      }
    }
    Program compiler = start(new ProcessBuilder(javac));
    require(compiler.awaitStatus() == 0, compiler.output());
    ProcessBuilder game =
        new ProcessBuilder(
            "java",
            "-Djava.io.tmpdir=" + work,
            "-cp",
            classPath,
            "dev.earshot.samples.dungeon.Dungeon",
            "--headless",
            "--live-update",
            "--max-voices=1");
    game.environment().put("ALSOFT_DRIVERS", "null");
    return start(game);
  }
}
