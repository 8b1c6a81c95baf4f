package dev.earshot.tools.scene;

import dev.earshot.DistanceMode;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Limits;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.spi.AssetSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the earlier lines of a scene have set up, for the readers of later ones. */
final class SceneContext {
  /** Whether it is a 2D scene. */
  final boolean isFlat;

  /** The folder that the scene's file names are relative to. */
  final Path folder;

  final VoiceNames voices = new VoiceNames();

  /** The header's banks, and all that steps have added. */
  final List<BankFile> banks;

  /** The banks that steps have added, by the name typed. */
  final Map<String, BankFile> added = new LinkedHashMap<>();

  /** A recording's voice groups and timelines, by their numbers. */
  final Map<Long, Limits> groups = new HashMap<>();

  final Set<Long> timelines = new HashSet<>();

  /** One object for each sample that is in no bank, since the cache knows a sample by identity. */
  final Map<Sample, Sample> outside = new HashMap<>();

  /** Null unless a game recorded the scene. */
  final @Nullable Archive archive;

  final int sampleRate;

  /** A recording is read more than once, and warns only on its {@code firstReading}. */
  SceneContext(Path folder, SceneHeader header, boolean firstReading) {
    isFlat = header.mode() == DistanceMode.XY;
    this.folder = folder;
    archive = header.archive() == null ? null : header.archive().fork(firstReading);
    sampleRate = header.sampleRate();
    banks = new ArrayList<>(header.banks());
  }

  boolean isRecorded() {
    return archive != null;
  }

  /** A typed name is trimmed. A recorded one is not, since the game's mistake must fail again. */
  String name(Node node) {
    return isRecorded() ? Objects.requireNonNullElse(node.text(), "") : node.name();
  }

  /** The file that an effect's url names. */
  Asset file(String url) {
    return isRecorded()
        ? Archive.identity(url, null)
        : new Asset(AssetSource.folder(folder), "").sibling(url);
  }

  /** The number of a timeline that an earlier step made; -1 if the field is absent. */
  long timeline(Node node) {
    return known(node, timelines, "timeline");
  }

  static long known(Node node, Set<Long> made, String kind) {
    long number = node.whole(Bounds.POSITIVE, -1);
    if (number >= 0 && !made.contains(number)) {
      node.error("no earlier step made the " + kind + " " + number);
    }
    return number;
  }
}
