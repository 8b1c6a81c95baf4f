package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.Falloff;
import dev.earshot.internal.planning.bank.LoopEnds;
import dev.earshot.internal.planning.bank.PlaylistSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.ScatterSpec;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads playlists and scatterers, and checks the sounds that they and loops' ends name. */
final class SequenceReader {
  private static final Shape PLAYLIST =
      new Shape(Shape.ENTRY + "bus gain tracks order repeat crossfade gap");
  private static final Shape SCATTER =
      new Shape(Shape.ENTRY + "bus gain sounds every jitter distance voices");
  private static final Bounds FOLLOWED_EVERY = new Bounds(0, ScatterSpec.EVERY.max(), "seconds");
  private static final Bounds DISTANCE = new Bounds(0, 1e6, "metres");
  private static final Bounds VOICES = new Bounds(1, 128);
  private static final int MOST_TRACKS = 65_536;
  private static final int MOST_SOUNDS = 1024;

  private enum Order {
    SEQUENCE,
    SHUFFLE
  }

  private SequenceReader() {}

  static PlaylistSpec playlist(Node node, Definitions definitions) {
    Fields fields = PLAYLIST.of(node);
    return new PlaylistSpec(
        definitions.entry(fields),
        definitions.routing(fields, BusSpec.MUSIC, Falloff.NONE, false).bus(),
        fields.get("gain").number(Bounds.GAIN, 1),
        ids(fields.required("tracks").items(1, MOST_TRACKS, "tracks")),
        fields.get("order").keyword(Order.SEQUENCE) == Order.SHUFFLE,
        fields.get("repeat").flag(false),
        fields.get("crossfade").number(Bounds.SECONDS, 0),
        drawn(fields.get("gap"), Bounds.SECONDS));
  }

  static ScatterSpec scatter(Node node, Definitions definitions) {
    Fields fields = SCATTER.of(node);
    Node every = fields.required("every");
    return new ScatterSpec(
        definitions.entry(fields),
        definitions.routing(fields, "ambience", Falloff.NONE, false).bus(),
        fields.get("gain").number(Bounds.GAIN, 1),
        ids(fields.required("sounds").items(1, MOST_SOUNDS, "sounds")),
        new RangeReader()
            .range(every, every.isObject() ? FOLLOWED_EVERY : ScatterSpec.EVERY, Range.ONE),
        fields.get("jitter").number(Bounds.SHARE, 0),
        fields.has("distance") ? drawn(fields.get("distance"), DISTANCE) : null,
        (int) fields.get("voices").whole(VOICES, 16));
  }

  /** Null if the entry has neither a start nor a stop. */
  static @Nullable LoopEnds ends(Fields fields) {
    double overlap = fields.get("overlap").number(Bounds.SECONDS, 0);
    if (!fields.has("start") && !fields.has("stop")) {
      if (fields.has("overlap")) {
        fields.get("overlap").error("does nothing without \"start\" or \"stop\"");
      }
      return null;
    }
    return new LoopEnds(
        fields.has("start") ? fields.get("start").name() : null,
        fields.has("stop") ? fields.get("stop").name() : null,
        overlap);
  }

  private static List<String> ids(List<Node> names) {
    return names.stream().map(Node::name).collect(toImmutableList());
  }

  private static Range drawn(Node node, Bounds bounds) {
    if (node.isPresent() && !node.isNumber() && !(node.isArray() && node.items().size() == 2)) {
      node.expected("a number or [min, max]");
      return Range.ZERO;
    }
    return new RangeReader().range(node, bounds, Range.ZERO);
  }

  /** Call once the whole bank is known, with the node that the sound was read from. */
  static void check(Sound sound, Node node, References references) {
    if (sound instanceof Sound.Sequence) {
      boolean playlist = sound instanceof PlaylistSpec;
      Node names = node.peek(playlist ? "tracks" : "sounds");
      if (names.isArray()) {
        names.items().forEach(name -> requireEnding(sound, name, playlist, references));
      }
    }
    for (Node name : List.of(node.peek("start"), node.peek("stop"))) {
      if (sound.entry().ends() == null || !name.isPresent()) {
        continue;
      }
      if (references.isOneShot(sound)) {
        name.error("only a loop has a start and a stop; add \"loop\": true");
      } else {
        requireEnding(sound, name, false, references);
      }
    }
  }

  /** With {@code once}, a recorded loop will do, since it is played once through. */
  private static void requireEnding(Sound owner, Node name, boolean once, References references) {
    Sound sound = references.resolve(name);
    if (sound == null) {
      return;
    }
    String id = Names.quote(sound.id());
    if (sound.id().equals(owner.id())) {
      name.error(id + " contains itself");
    } else if (sound instanceof Sound.Sequence inner) {
      name.error(id + " is a " + inner.kind() + ", and cannot be inside another sound");
    } else if (references.isLoop(sound) && !(once && sound instanceof Sample)) {
      name.error(id + " loops, and would never end; name a one-shot");
    }
  }
}
