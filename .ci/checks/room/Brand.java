import static java.util.Map.entry;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** How each browser is started: headless, and with no way to any host but 127.0.0.1. */
enum Brand {
  CHROMIUM("successfully on port (\\d+)\\.", "chromedriver", "--port=0") {
    @Override
    Map<String, Object> capabilities(Path downloads) {
      List<String> flags =
          new ArrayList<>(
              List.of(
                  "--headless",
                  "--disable-gpu",
                  "--disable-quic",
                  "--no-first-run",
                  "--disable-background-networking",
                  "--disable-component-update",
                  "--disable-sync",
                  "--disable-dev-shm-usage",
                  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"));
      if (System.getProperty("user.name").equals("root")) {
        flags.add("--no-sandbox");
      }
      Object prefs = Map.of("download.default_directory", downloads.toString());
      return Map.of(
          "goog:chromeOptions", Map.of("args", flags, "prefs", prefs),
          "goog:loggingPrefs", Map.of("browser", "SEVERE"));
    }
  },

  FIREFOX("Listening on 127.0.0.1:(\\d+)\\s", "geckodriver", "--port=0", "--websocket-port=0") {
    @Override
    Map<String, Object> capabilities(Path downloads) {
      Object prefs =
          Map.ofEntries(
              entry("browser.download.folderList", 2),
              entry("browser.download.dir", downloads.toString()),
              entry("browser.download.alwaysOpenPanel", false),
              entry("network.dns.disabled", true),
              entry("network.trr.mode", 5),
              entry("network.proxy.type", 0),
              entry("network.captive-portal-service.enabled", false),
              entry("network.connectivity-service.enabled", false),
              entry("services.settings.server", "data:,#remote-settings-dummy/v1"),
              entry("dom.push.connection.enabled", false),
              entry("media.gmp-manager.updateEnabled", false),
              entry("dom.ipc.processPrelaunch.enabled", false),
              entry("devtools.console.stdout.content", true));
      // Without this, a release build ignores the choice of a settings server.
      Object env = Map.of("MOZ_REMOTE_SETTINGS_DEVTOOLS", "1");
      return Map.of(
          "moz:firefoxOptions", Map.of("args", List.of("-headless"), "prefs", prefs, "env", env));
    }
  };

  /** Matches what the driver prints once it listens; the group is the port. */
  final String listening;

  final List<String> driver;

  Brand(String listening, String... driver) {
    this.listening = listening;
    this.driver = List.of(driver);
  }

  abstract Map<String, Object> capabilities(Path downloads);

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
