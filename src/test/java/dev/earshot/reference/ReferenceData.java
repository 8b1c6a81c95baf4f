package dev.earshot.reference;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.earshot.SoundBank;
import dev.earshot.internal.planning.plan.PlayOption;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.planning.spatial.Listener;
import dev.earshot.internal.planning.spatial.Point;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** Plans from the browser library that shares the format, and band levels measured in Chromium. */
final class ReferenceData {
  static final ObjectMapper JSON = new ObjectMapper();
  static final SoundBank BANK =
      SoundBank.load(AssetSource.classPath(ReferenceData.class), "reference/bank.json");

  private ReferenceData() {}

  static List<JsonNode> cases(String name) throws IOException {
    try (InputStream in =
        ReferenceData.class.getResourceAsStream("/reference/" + name + ".jsonl")) {
      return JSON.readerFor(JsonNode.class).<JsonNode>readValues(in).readAll();
    }
  }

  /** In doubles, which the public vectors cannot carry. */
  static PlayOptions request(JsonNode json) {
    PlayOptions request =
        PlayOptions.DEFAULT.with(PlayOption.VOLUME, json.path("volume").asDouble(1));
    request = request.with(PlayOption.OCCLUSION, json.path("occlusion").asDouble(0));
    request = request.withIndoor(json.path("environment").asText().equals("indoor"));
    if (json.has("distance")) {
      request = request.with(PlayOption.DISTANCE, json.get("distance").asDouble());
    }
    if (json.has("intensity")) {
      request = request.with(PlayOption.INTENSITY, json.get("intensity").asDouble());
    }
    if (json.has("position")) {
      request = request.withPosition(point(json.get("position")));
    }
    for (Map.Entry<String, JsonNode> param : json.path("params").properties()) {
      request = request.withParam(param.getKey(), param.getValue().asDouble());
    }
    return request;
  }

  static Listener listener(JsonNode json) {
    return Listener.facing(point(json.path("listener")), json.path("yaw").asDouble(0));
  }

  static boolean threeD(JsonNode json) {
    return json.path("mode").asText().equals("3d");
  }

  private static Point point(JsonNode json) {
    return new Point(json.path(0).asDouble(0), json.path(1).asDouble(0), json.path(2).asDouble(0));
  }
}
