package dev.earshot.tools.room;

import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The page's own files, from the jar. */
final class Page {
  private static final List<String> FILES =
      List.of(
          ("index.html room.css icon.svg main.js server.js dom.js player.js list.js controls.js"
                  + " sound.js plots.js spectrum.js criteria.js scene.js timeline.js losses.js reasons.js plan.js")
              .split(" ", -1));
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Page() {}

  static void serve(Call call) throws IOException {
    String route = call.route().equals("GET /") ? "GET /index.html" : call.route();
    String file =
        FILES.stream()
            .filter(name -> route.equals("GET /" + name))
            .findAny()
            .orElseThrow(() -> new Rejection(404, "The room has no such page."));
    String type = Objects.requireNonNull(TYPES.get(file.substring(file.indexOf('.') + 1)));
    try (InputStream in =
        AssetSource.classPath(Page.class).open("dev/earshot/tools/room/" + file)) {
      call.send(200, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }
}
