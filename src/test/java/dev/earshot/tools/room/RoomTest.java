package dev.earshot.tools.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Wavs;
import dev.earshot.tools.cli.Cli;
import dev.earshot.tools.cli.Main;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoomTest {
  private static final String BANK =
      """
      {"loops": [{"id": "hum", "bus": "sfx", "layers": [{"gain": {"param": "power", "scale": 0.2},
         "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 440}}}]}],
       "sets": [{"id": "once", "cooldown": 1, "variants": ["sfx_pistol"]}, {"id": "any", "variants": ["hum"]}]}
      """;

  /** The text has one character for each byte. */
  private record Answer(int status, String headers, String text) {
    JsonNode json() throws IOException {
      return new ObjectMapper().readTree(text().lines().findFirst().orElseThrow());
    }

    byte[] wav() {
      return text.substring(text.indexOf('\n') + 1).getBytes(StandardCharsets.ISO_8859_1);
    }
  }

  @TempDir Path folder;
  private Path bank;
  private Room room;

  @BeforeEach
  void open() throws IOException {
    bank = Files.writeString(folder.resolve("bank.json"), BANK);
    reopen(null);
  }

  private void reopen(Path scene) throws IOException {
    close();
    room =
        new Room(
            new RoomSetup(List.of(Path.of("game_sfx"), bank), engine -> engine, scene, 0.04), 0);
  }

  @AfterEach
  void close() {
    if (room != null) {
      room.close();
    }
  }

  private Answer ask(String route, String body) throws IOException {
    return ask(route, "Host: " + room.url().getAuthority(), body);
  }

  /** By hand, because the JDK's client will not send another Host. */
  private Answer ask(String route, String headers, String body) throws IOException {
    try (Socket socket =
        new Socket(InetAddress.getByName(room.url().getHost()), room.url().getPort())) {
      socket.setSoTimeout(60_000);
      String request = "%s HTTP/1.1\r\n%s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s";
      socket
          .getOutputStream()
          .write(
              request
                  .formatted(route, headers, body.length(), body)
                  .getBytes(StandardCharsets.US_ASCII));
      byte[] all = socket.getInputStream().readAllBytes();
      String text = new String(all, StandardCharsets.ISO_8859_1);
      int end = text.indexOf("\r\n\r\n");
      return new Answer(
          Integer.parseInt(text.substring(9, 12)), text.substring(0, end), text.substring(end + 4));
    }
  }

  private byte[] rendered(String... args) throws IOException {
    Path out = folder.resolve("out.wav");
    Stream<String> fixed =
        Stream.of(
            "render", "--bank", "game_sfx", "--bank", bank.toString(), "--out", out.toString());
    PrintWriter ignored = new PrintWriter(new StringWriter());
    assertThat(
            Main.run(
                ignored, ignored, Stream.concat(fixed, Stream.of(args)).toArray(String[]::new)))
        .isZero();
    return Files.readAllBytes(out);
  }

  @Test
  void rendersTheSameBytesAsTheCommandLine() throws IOException {
    Answer shot = ask("POST /play", "{id: \"sfx_pistol\", seed: 7, distance: 12, occlusion: 0.5}");
    assertThat(shot.wav())
        .isEqualTo(rendered("sfx_pistol", "--seed", "7", "--distance", "12", "--occlusion", "0.5"));
    assertThat(ask("POST /play", "{id: \"hum\", params: {power: 1}}").wav())
        .isEqualTo(rendered("hum", "--param", "power=1"));
  }

  @Test
  void measuresWhatItRenders() throws IOException {
    JsonNode full = ask("POST /play", "{id: \"hum\", mix: \"dry\", params: {power: 1}}").json();
    JsonNode half = ask("POST /play", "{id: \"hum\", mix: \"dry\", params: {power: 0.5}}").json();
    assertThat(full.get("peak").asDouble() - half.get("peak").asDouble())
        .isCloseTo(6.02, within(0.05));
    assertThat(full.get("loudness").asDouble() - half.get("loudness").asDouble())
        .isCloseTo(6.02, within(0.05));
    assertThat(full.get("centroid").asDouble()).isCloseTo(440, within(20.0));
    assertThat(ask("POST /play", "{id: \"sfx_pistol\", volume: 0}").json().get("refusal").asText())
        .isEqualTo("inaudible");
  }

  @Test
  void listsTheParametersOfASetsVariants() throws IOException {
    JsonNode sounds = ask("GET /banks", "").json().get("items");
    assertThat(sounds.get(sounds.size() - 1).toString())
        .contains("\"id\":\"any\"", "\"name\":\"power\"");
  }

  @Test
  void playsAFolderAndABankOverIt() throws IOException {
    Path files = folder.resolve("files");
    Wavs.tone(files.resolve("car/idle.wav"), 500, 0.2);
    Files.writeString(
        bank, "{sampleAliases: [{id: 'low', file: 'car/idle', loop: true, baseFrequency: 30}]}");
    close();
    room = new Room(new RoomSetup(List.of(files, bank), engine -> engine, null, 0.04), 0);

    assertThat(
            ask("GET /banks", "")
                .json()
                .get("items")
                .valueStream()
                .map(row -> row.get("id").asText() + " " + row.get("followsFrequency")))
        .containsExactly("car/idle false", "low true");
    byte[] wav = ask("POST /play", "{id: 'low', mix: 'dry', frequency: 60}").wav();
    Clip heard = Cli.wav(Files.write(folder.resolve("low.wav"), wav));
    assertThat(heard.between(0.01, 2).amplitudeAt(1000)).isCloseTo(0.3, within(1e-3));
  }

  @Test
  void opensOnABrokenBankAndQuotesTheLine() throws IOException {
    Files.writeString(bank, BANK.replace("sine", "sign"));
    reopen(null);
    JsonNode problem = ask("GET /banks", "").json().get("problems").get(0);
    assertThat(problem.get("text").asText()).startsWith(bank + ":2: ");
    assertThat(problem.get("source").asText()).contains("\"sign\"");
    assertThat(ask("POST /play", "{id: \"sfx_pistol\"}").status()).isEqualTo(200);
  }

  @Test
  void answersOnlyItsOwnHostAndOrigin() throws IOException {
    int port = room.url().getPort();
    String own = "Host: localhost:" + port;
    Answer page = ask("GET /", own + "\r\nOrigin: http://localhost:" + port, "");
    assertThat(page.status()).isEqualTo(200);
    assertThat(page.headers()).contains("default-src 'none'").doesNotContain("unsafe");
    for (String headers :
        List.of(
            "Host: other.example:" + port,
            "Host: localhost.other.example:" + port,
            "Host: localhost",
            "Accept: */*",
            own + "\r\nOrigin: http://other.example",
            own + "\r\nOrigin: http://localhost:1",
            own + "\r\nOrigin: null",
            own + "\r\nSec-Fetch-Site: cross-site")) {
      assertThat(ask("GET /banks", headers, "").status()).as(headers).isEqualTo(403);
    }
  }

  @Test
  void servesNoFile() throws IOException {
    for (String path :
        List.of(
            bank.toUri().getRawPath(),
            "/../recipes/cards.json",
            "/%2e%2e/cli/demo.jsonl",
            "/play")) {
      assertThat(ask("GET " + path, "").status()).as(path).isEqualTo(404);
    }
  }

  @Test
  void anUploadedSceneReadsNoFile() throws IOException {
    String other =
        Files.writeString(folder.resolve("other.json"), BANK.replace("hum", "private"))
            .toString()
            .replace('\\', '/');
    String scene =
        """
        {"version": 1, "banks": ["%s"]}
        {"t": 0, "ADDBANK": "%s"}
        {"t": 0, "play": "private"}
        {"t": 0.1, "end": true}
        """
            .formatted(other, other);
    JsonNode uploaded = ask("POST /scene", scene).json();
    assertThat(uploaded.get("events").toString()).contains("unknown");
    assertThat(uploaded.get("warnings").toString()).contains("--bank");

    reopen(Files.writeString(folder.resolve("scene.jsonl"), scene));
    assertThat(ask("POST /named-scene", "").json().get("events").toString())
        .contains("start")
        .doesNotContain("unknown");
  }

  @Test
  void aRecordingPlaysFromItsOwnCopiesOfTheAudioFiles() throws IOException {
    Path take = Files.write(folder.resolve("take.wav"), rendered("sfx_pistol"));
    Files.writeString(bank, "{samples: [{id: 'shot', bus: 'sfx', close: 'take.wav'}]}");
    Path scene = folder.resolve("run.jsonl");
    OfflineOutput output = OfflineOutput.stereo(48_000);
    try (Audio game =
        Audio.builder().bank(SoundBank.load(bank)).record(scene).output(output).open()) {
      game.loading().await();
      game.play("shot");
      output.render(9_600);
    }
    Files.delete(take);

    close();
    room = new Room(new RoomSetup(List.of(), engine -> engine, scene, 0), 0);
    JsonNode heard = ask("POST /named-scene", "").json();
    assertThat(heard.get("events").toString()).contains("start").doesNotContain("refused");
    assertThat(heard.get("buses").get(0).get("levels").get(0).asInt()).isGreaterThan(-40);
    assertThat(heard.get("warnings")).isEmpty();
    assertThat(ask("POST /play", "{id: 'shot'}").json().get("warnings").toString())
        .contains("only in the Scene view");
    assertThat(ask("POST /scene", Files.readString(scene)).json().get("warnings").toString())
        .contains("--scene");
  }

  @Test
  void aSceneGivesItsSoundItsLossesAndItsBusLevels() throws IOException {
    String scene =
        """
        {"t": 0.5, "play": "once"}
        {"t": 0.501, "play": "once"}
        """;
    Answer answer = ask("POST /scene", scene);
    assertThat(answer.wav())
        .isEqualTo(
            rendered("--scene", Files.writeString(folder.resolve("s.jsonl"), scene).toString()));
    assertThat(answer.json().get("events").get(1).asText()).contains("refused", "cooldown");
    JsonNode master = answer.json().get("buses").get(0).get("levels");
    assertThat(master.get(20).asInt()).isEqualTo(-60);
    assertThat(master.get(26).asInt()).isGreaterThan(-30);
  }

  @Test
  void everyRequestHasLimits() throws IOException {
    assertThat(ask("POST /play", " ".repeat(65_537)).status()).isEqualTo(413);
    JsonNode day =
        ask("POST /scene", "{version: 1, sampleRate: 8000, mix: \"dry\"}\n{t: 86400, end: true}")
            .json();
    assertThat(day.get("seconds").asDouble()).isLessThanOrEqualTo(600);
    assertThat(day.get("warnings").toString()).contains("Only the first");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /play     | {id: "humm"}                    | hum
          /play     | {id: "hum", occlusion: 2}       | out of range
          /play     | {id: "hum", mix: "wet"}         | Unknown mix
          /play     | []                                 | expected an object
          /criteria | {id: "sfx_pistol", volume: 0}   | cannot be measured
          /scene    | {t: 1, plya: "hum"}                | scene:1
          /scene    | ''                                 | the scene is empty
          """)
  void aBadRequestSaysWhy(String path, String body, String cause) throws IOException {
    Answer answer = ask("POST " + path, body);
    assertThat(answer.status()).isEqualTo(400);
    assertThat(answer.text()).contains(cause);
  }

  @Test
  void aMistypedBankOrMixIsRefusedAtTheStart() {
    assertThatThrownBy(
            () -> new Room(new RoomSetup(List.of(bank), engine -> engine.mix("wet"), null, 0), 0))
        .hasMessageContaining("Unknown mix");
    assertThatThrownBy(
            () ->
                new Room(
                    new RoomSetup(List.of(folder.resolve("typo.json")), engine -> engine, null, 0),
                    0))
        .hasMessageContaining("typo.json: cannot be read: no such file");
  }
}
