package dev.earshot.tools.room;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The page's own files, which lie beside this class in the jar. */
final class Page {
  private static final Pattern FILE = Pattern.compile("GET /([a-z-]+\\.([a-z]+))");
  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  private Page() {}

  static void serve(Call call) throws IOException {
    Matcher file = FILE.matcher(call.route().equals("GET /") ? "GET /index.html" : call.route());
    String type = file.matches() ? TYPES.get(file.group(2)) : null;
    try (InputStream in = type == null ? null : Page.class.getResourceAsStream(file.group(1))) {
      if (type == null || in == null) {
        throw new Rejection(404, "The room has no such page.");
      }
      call.send(200, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }
}
