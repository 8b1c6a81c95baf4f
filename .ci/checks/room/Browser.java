import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;

/** A page of 1280 by 720 in a headless browser, through the WebDriver protocol. */
final class Browser {
  private static final int WIDTH = 1280;
  private static final int HEIGHT = 720;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String HELPERS =
      """
      const $ = (css) => document.querySelector(css);
      const $$ = (css) => [...document.querySelectorAll(css)];
      const text = (css) => $(css)?.textContent ?? '';
      """;

  /** How Firefox prints an uncaught error, and a page's {@code console.error}. */
  private static final String FIREFOX_ERROR =
      "JavaScript error: (http|blob|file).*|console\\.error: (\"|.*http://127\\.0\\.0\\.1).*";

  final Brand brand;
  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Program driver;
  private final List<String> logged = new ArrayList<>();
  private String address;

  Browser(Brand brand, Program driver, Path downloads) throws Exception {
    this.brand = brand;
    this.driver = driver;
    address = "http://127.0.0.1:" + driver.awaitOutput(brand.listening);
    Object wish = Map.of("capabilities", Map.of("alwaysMatch", brand.capabilities(downloads)));
    address += "/session/" + post("/session", wish).get("sessionId").asText();
    JsonNode frame = value("[outerWidth - innerWidth, outerHeight - innerHeight]");
    post(
        "/window/rect",
        Map.of("width", WIDTH + frame.get(0).asInt(), "height", HEIGHT + frame.get(1).asInt()));
    expect("innerWidth === " + WIDTH + " && innerHeight === " + HEIGHT);
  }

  void open(String url) throws Exception {
    post("/url", Map.of("url", url));
  }

  void reload() throws Exception {
    post("/refresh", Map.of());
  }

  JsonNode post(String path, Object body) throws Exception {
    return send("POST", path, JSON.writeValueAsString(body));
  }

  private JsonNode send(String method, String path, String body)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create(address + path))
            .timeout(Check.PATIENCE.plusMinutes(1))
            .method(method, HttpRequest.BodyPublishers.ofString(body))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    JsonNode value = JSON.readTree(response.body()).get("value");
    if (response.statusCode() != 200) {
      throw new IOException(path + ": " + value.path("message").asText());
    }
    return value;
  }

  /** The value of a JavaScript expression, which may use $, $$ and text. A promise is awaited. */
  JsonNode value(String expression) throws Exception {
    return post(
        "/execute/sync", Map.of("script", HELPERS + "return " + expression, "args", List.of()));
  }

  /** Waits until the expression is true. */
  void expect(String expression) throws Exception {
    Check.await(expression, () -> value("Boolean(" + expression + ")").asBoolean());
  }

  /** Presses keys, wherever the focus is. */
  void press(String keys) throws Exception {
    List<Object> actions = new ArrayList<>();
    for (String key : keys.split("")) {
      actions.add(Map.of("type", "keyDown", "value", key));
      actions.add(Map.of("type", "keyUp", "value", key));
    }
    post(
        "/actions",
        Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", actions))));
  }

  void tabTo(String selector) throws Exception {
    Check.await(
        "Tab reaches " + selector,
        () -> {
          press(Check.TAB);
          return value("document.activeElement.matches(" + quoted(selector) + ")").asBoolean();
        });
  }

  /** Clicks an element with the mouse, once it is there. An option's select takes it. */
  void click(String selector) throws Exception {
    post(element(selector) + "/click", Map.of());
  }

  /** Gives a file to a file input. */
  void pick(String selector, Path file) throws Exception {
    post(element(selector) + "/value", Map.of("text", file.toString()));
  }

  private String element(String selector) throws Exception {
    expect("$(" + quoted(selector) + ")");
    Object query = Map.of("using", "css selector", "value", selector);
    return "/element/" + post("/element", query).elements().next().asText();
  }

  /** Text as a JavaScript string. */
  static String quoted(String text) throws IOException {
    return JSON.writeValueAsString(text);
  }

  /** Every error that pages have logged. Only Chromium counts a request that failed. */
  List<String> errors() throws Exception {
    if (brand == Brand.FIREFOX) {
      return driver.output().lines().filter(line -> line.matches(FIREFOX_ERROR)).toList();
    }
    post("/se/log", Map.of("type", "browser"))
        .forEach(entry -> logged.add(entry.get("message").asText()));
    return List.copyOf(logged);
  }

  void screenshot(String name) throws Exception {
    String folder = System.getenv("ROOM_SHOTS");
    if (folder != null) {
      Files.write(
          Files.createDirectories(Path.of(folder)).resolve(name + "-" + brand + ".png"),
          Base64.getDecoder().decode(send("GET", "/screenshot", "").asText()));
    }
  }
}
